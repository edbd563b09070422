//! The pet's room, with the student's pet in it.

use leptos::prelude::*;

use super::state::{Play, Sides};
use crate::grade::play::{PetScene, Scene};
use crate::ui::components::{Due, Keyed};
use crate::ui::context::t;
use crate::ui::games::pet::gauge::{Gauge, Gauges, Level, Vitals};
use crate::ui::games::pet::room::{ActionButton, Counter, Room};

/// Each is a command, and the name of a drawing.
const ACTIONS: [&str; 4] = ["eat", "play", "clean", "sleep"];
/// The most characters that fit in the pet's bubble.
const LONGEST_SPEECH: usize = 60;

#[component]
pub(super) fn LivePet() -> impl IntoView {
    let play: Play = expect_context();
    let pet = play.sides(|scene| if let Scene::Pet(pet) = scene { Some(pet) } else { None });
    let vitals = Memo::new(move |_| pet.with(vitals_of));
    let action = Signal::derive(move || ACTIONS.into_iter().find(|&name| play.command() == name));
    let actions =
        move || ACTIONS.into_iter().filter(move |&name| name != "eat" || pet.read().actual.satiety.is_some());
    let due_life = Signal::derive(move || {
        let Sides { actual, expected } = pet.get();
        let words = if expected.is_alive { t("vivo", "alive") } else { t("morto", "dead") };
        (actual.is_alive != expected.is_alive).then(|| words.to_owned())
    });
    view! {
        <div class="pet-scene">
            <Room vitals step=play.beat() action>
                <div class="counters">
                    <Figure pet name="age" label=t("Idade", "Age") read=|pet| pet.age />
                    <Figure pet name="diamonds" label=t("Diamantes", "Diamonds") read=|pet| pet.diamonds />
                </div>
                <Due value=due_life />
                <Speech />
            </Room>
            <div class="vitals">
                <Gauges vitals />
            </div>
            <div class="pet-actions">
                <For each=actions key=|name| *name let:name>
                    <ActionButton name on_click=move || play.act(name) />
                </For>
            </div>
        </div>
    }
}

/// Nothing, for a pet that does not keep it.
#[component]
fn Figure(
    pet: Memo<Sides<PetScene>>,
    name: &'static str,
    label: &'static str,
    read: fn(&PetScene) -> Option<i64>,
) -> impl IntoView {
    let value = move || read(&pet.read().actual);
    let due = Signal::derive(move || {
        read(&pet.read().expected).filter(|&due| Some(due) != value()).map(|due| due.to_string())
    });
    view! {
        <Show when=move || value().is_some()>
            <Counter name label value=move || value().unwrap_or_default()>
                <Due value=due />
            </Counter>
        </Show>
    }
}

/// A short message of the program's, as if the pet had said it.
#[component]
fn Speech() -> impl IntoView {
    let play: Play = expect_context();
    let speech = Memo::new(move |_| {
        let output = play.shown.get()?.turn.ok()?.output;
        // The account under the scene names the exception.
        let said = output.rsplit("Exception: ").next()?.trim().to_owned();
        (1..=LONGEST_SPEECH).contains(&said.chars().count()).then_some(said)
    });
    let beat = play.beat();
    view! {
        <Keyed by=move || speech.get().and(beat.get())>
            <p class="speech" aria-hidden="true">
                {speech}
            </p>
        </Keyed>
    }
}

fn vitals_of(Sides { actual, expected }: &Sides<PetScene>) -> Vitals {
    let gauges = [
        (Gauge::Energy, Some(actual.energy), Some(expected.energy)),
        (Gauge::Satiety, actual.satiety, expected.satiety),
        (Gauge::Cleanliness, Some(actual.cleanliness), Some(expected.cleanliness)),
    ];
    let levels = gauges.into_iter().filter_map(|(gauge, actual, expected)| {
        let (value, maximum) = actual.map(|it| (it.value, it.max))?;
        Some(Level { gauge, value, maximum, due: expected.map(|it| it.value).filter(|&due| due != value) })
    });
    Vitals { levels: levels.collect(), age: actual.age.unwrap_or_default(), is_alive: actual.is_alive }
}
