//! The pet as a character: its mood follows its gauges, and its size its age.

use leptos::prelude::*;

use super::gauge::{Gauge, Vitals};
use crate::ui::components::{Art, Icon, Keyed, use_beat, use_cue};
use crate::ui::context::t;

/// A gauge at or under this percentage shows on the pet's face.
const LOW: i64 = 40;
/// The ages at which it becomes a youngster, then an adult.
const GROWS_AT: [i64; 2] = [10, 30];

#[component]
pub fn Room(
    vitals: Memo<Vitals>,
    /// Changes at each step.
    step: Memo<Option<u64>>,
    /// The name of the last action's drawing and animation.
    #[prop(into)]
    action: Signal<Option<&'static str>>,
    children: Children,
) -> impl IntoView {
    let mood = Memo::new(move |_| Mood::of(&vitals.read()));
    let stage = move || GROWS_AT.iter().filter(|&&age| vitals.read().age >= age).count();
    let body =
        move || if vitals.read().is_alive { format!("pet-body-{}", stage()) } else { "pet-ghost".into() };
    let step = use_cue(step);
    let action = Memo::new(move |_| step.get().and(action.get_untracked()));
    view! {
        <div class="habitat">
            <Art class="backdrop" symbol="pet-room" />
            <div
                class="pet"
                data-object="pet"
                data-testid="pet-figure"
                data-action=action
                data-mood=move || mood.get().face
                data-stage=move || stage().to_string()
            >
                <Keyed by=move || action.get().and(step.get())>
                    <Art
                        class="acting"
                        symbol=format!("prop-{}", action.get_untracked().unwrap_or_default())
                    />
                </Keyed>
                <div class="body" data-beat=use_beat(step)>
                    <Art class="layer" symbol=body />
                    <Art class="layer" symbol=move || format!("pet-{}", mood.get().face) />
                </div>
            </div>
            <span class="mood">{move || mood.get().words}</span>
            {children()}
        </div>
    }
}

/// A figure in the room's corner, with a remark.
#[component]
pub fn Counter(
    name: &'static str,
    label: &'static str,
    #[prop(into)] value: Signal<i64>,
    children: Children,
) -> impl IntoView {
    view! {
        <div class="counter" data-object=format!("pet/{name}")>
            <Icon name />
            <span>{label}</span>
            <b data-testid=format!("pet-{name}")>{move || value.get().to_string()}</b>
            {children()}
        </div>
    }
}

#[component]
pub fn ActionButton(
    /// Of its drawing.
    name: &'static str,
    #[prop(into)] on_click: Callback<()>,
    /// A preview of what it would do.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let label = match name {
        "eat" => t("Comer", "Feed"),
        "play" => t("Brincar", "Play"),
        "clean" => t("Banho", "Bathe"),
        _ => t("Dormir", "Sleep"),
    };
    view! {
        <button
            type="button"
            class="pet-action"
            data-testid=format!("pet-{name}")
            on:click=move |_| on_click.run(())
        >
            <Art class="prop" symbol=format!("prop-{name}") />
            <b>{label}</b>
            {children.map(|children| view! { <span class="preview">{children()}</span> })}
        </button>
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Mood {
    /// The name of a face in `art/pet.svg`.
    face: &'static str,
    words: &'static str,
}

impl Mood {
    fn of(Vitals { levels, is_alive, .. }: &Vitals) -> Self {
        let worst = match is_alive {
            true => levels.iter().min_by_key(|level| level.percent()).filter(|level| level.percent() <= LOW),
            false => levels.iter().find(|level| level.value <= 0),
        };
        let (face, words) = match (is_alive, worst.map(|level| level.gauge)) {
            (false, Some(Gauge::Energy)) => ("dead-weak", t("Morreu de fraqueza", "Died of weakness")),
            (false, Some(Gauge::Satiety)) => ("dead-hungry", t("Morreu de fome", "Died of hunger")),
            (false, Some(Gauge::Cleanliness)) => ("dead-dirty", t("Morreu de sujeira", "Died of dirt")),
            (false, None) => ("dead-weak", t("Morreu", "Died")),
            (true, Some(Gauge::Energy)) => ("tired", t("Cansado", "Tired")),
            (true, Some(Gauge::Satiety)) => ("hungry", t("Com fome", "Hungry")),
            (true, Some(Gauge::Cleanliness)) => ("dirty", t("Sujo", "Dirty")),
            (true, None) => ("happy", t("Feliz", "Happy")),
        };
        Self { face, words }
    }
}
