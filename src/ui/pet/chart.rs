//! The gauges over this pet's last steps.

use leptos::prelude::*;

use super::gauge::Gauge;
use crate::domain::pet::{Pet, PetGame};
use crate::shell::games::pet::PetCommand;
use crate::ui::session::Table;
use crate::ui::settings::t;
use crate::ui::widgets::live_text;

const STEPS_SHOWN: usize = 30;
/// The chart is this many steps wide until there are more.
const NARROWEST: usize = 8;

pub(super) fn chart(table: Table<PetGame>) -> AnyView {
    let line = move |gauge: Gauge| {
        live_text(move || {
            let timeline = table.timeline.read();
            let now = timeline.state().pet();
            let own_life = timeline
                .past()
                .iter()
                .rev()
                .take(STEPS_SHOWN)
                .take_while(|step| !matches!(step.command(), PetCommand::Init(..)));
            let pets: Vec<&Pet> =
                [now].into_iter().chain(own_life.map(|step| &step.event().before)).collect();
            let width = (pets.len() - 1).max(NARROWEST);
            let point = |(index, pet): (usize, &&Pet)| {
                format!("L{} {}", index * 300 / width, 100 - gauge.percent(pet))
            };
            let points: String = pets.iter().rev().enumerate().map(point).collect();
            let is_drawn = Gauge::of(now.edition()).any(|known| known == gauge);
            if is_drawn { points.replacen('L', "M", 1) + "h2" } else { String::new() }
        })
    };
    view! {
        <svg class="chart extra" data-testid="pet-chart" viewBox="-6 -8 316 116" preserveAspectRatio="none" role="img"
            aria-label=t("Gráfico dos níveis nos últimos passos", "Chart of the gauges over the last steps")>
            <path class="axis" d="M0 100H304M0 50H304M0 0H304" />
            <path class="energy" d=line(Gauge::Energy) />
            <path class="satiety" d=line(Gauge::Satiety) />
            <path class="cleanliness" d=line(Gauge::Cleanliness) />
        </svg>
    }
    .into_any()
}
