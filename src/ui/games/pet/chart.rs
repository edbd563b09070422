//! The gauges over this pet's last steps.

use leptos::prelude::*;

use super::gauge::Gauge;
use crate::domain::pet::{Pet, PetGame};
use crate::shell::Timeline;
use crate::shell::games::pet::PetCommand;
use crate::ui::context::{GameHandle, t};

const STEPS_SHOWN: usize = 30;
/// The chart is this many steps wide until there are more.
const NARROWEST: usize = 8;

#[component]
pub(super) fn Chart(game: GameHandle<PetGame>) -> impl IntoView {
    let line = move |gauge| move || path_of(gauge, &game.timeline.read());
    view! {
        <figure class="chart extra">
            <svg
                data-testid="pet-chart"
                viewBox="-6 -8 316 116"
                preserveAspectRatio="none"
                aria-hidden="true"
            >
                <path class="axis" d="M0 100H304M0 50H304M0 0H304" />
                <path class="energy" d=line(Gauge::Energy) />
                <path class="satiety" d=line(Gauge::Satiety) />
                <path class="cleanliness" d=line(Gauge::Cleanliness) />
            </svg>
            <figcaption>{t("Níveis a cada passo", "Gauges at each step")}</figcaption>
        </figure>
    }
}

fn path_of(gauge: Gauge, timeline: &Timeline<PetGame>) -> String {
    let now = timeline.state().pet();
    if Gauge::of(now.edition()).all(|known| known != gauge) {
        return String::new();
    }
    let recent = timeline.past().iter().rev().take(STEPS_SHOWN);
    let own_life = recent.take_while(|step| !matches!(step.command(), PetCommand::Init(..)));
    let pets: Vec<&Pet> = [now].into_iter().chain(own_life.map(|step| &step.event().before)).collect();
    let width = (pets.len() - 1).max(NARROWEST);
    let point =
        |(index, pet): (usize, &Pet)| format!("{} {}", index * 300 / width, 100 - gauge.level(pet).percent());
    format!("M{}h2", pets.into_iter().rev().enumerate().map(point).collect::<Vec<_>>().join("L"))
}
