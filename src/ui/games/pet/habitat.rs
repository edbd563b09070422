//! The pet as a character: its mood follows its gauges, and its size its age.

use leptos::prelude::*;

use super::actions::action_name;
use super::gauge::Gauge;
use super::new_pet::NewPet;
use crate::domain::pet::{Death, Edition, Pet, PetGame};
use crate::session::Mode;
use crate::ui::components::{Art, Icon, Keyed, use_beat, use_cue};
use crate::ui::context::{GameHandle, t, tr, use_session, use_settings};

/// A gauge at or under this percentage shows on the pet's face.
const LOW: i32 = 40;
/// The ages at which it becomes a youngster, then an adult.
const GROWS_AT: [i32; 2] = [10, 30];

#[component]
pub(super) fn Habitat(game: GameHandle<PetGame>, pet: Memo<Pet>) -> impl IntoView {
    let settings = use_settings();
    let mood = Memo::new(move |_| Mood::of(&pet.read()));
    view! {
        <div class="habitat">
            <Art class="backdrop" symbol="pet-room" />
            <Figure game pet mood />
            <span class="mood">{move || mood.get().words}</span>
            <div class="counters">
                <Counter
                    name="age"
                    label=t("Idade", "Age")
                    value=move || pet.read().age()
                    best=settings.best_age
                />
                <Show when=move || pet.read().edition() == Edition::ThreeGauges>
                    <Counter
                        name="diamonds"
                        label=t("Diamantes", "Diamonds")
                        value=move || pet.read().diamonds()
                        best=settings.best_diamonds
                    />
                </Show>
            </div>
            <NewPet pet />
        </div>
    }
}

#[component]
fn Figure(game: GameHandle<PetGame>, pet: Memo<Pet>, mood: Memo<Mood>) -> impl IntoView {
    let stage = move || GROWS_AT.iter().filter(|&&age| pet.read().age() >= age).count();
    let body =
        move || if pet.read().is_alive() { format!("pet-body-{}", stage()) } else { "pet-ghost".into() };
    let step = use_cue(Memo::new(move |_| game.session.shown_serial()));
    let action = Memo::new(move |_| action_name(&step.get().and(untrack(|| game.last_event()))?.command));
    view! {
        <div
            class="pet"
            data-object="pet"
            data-testid="pet-figure"
            data-action=action
            data-mood=move || mood.get().face
            data-stage=move || stage().to_string()
        >
            <Keyed by=move || action.get().and(step.get())>
                <Art class="acting" symbol=format!("prop-{}", action.get_untracked().unwrap_or_default()) />
            </Keyed>
            <div class="body" data-beat=use_beat(step)>
                <Art class="layer" symbol=body />
                <Art class="layer" symbol=move || format!("pet-{}", mood.get().face) />
            </div>
        </div>
    }
}

/// A figure with its record, which only the visitor's own pet can raise.
#[component]
fn Counter(
    name: &'static str,
    label: &'static str,
    #[prop(into)] value: Signal<i32>,
    best: RwSignal<i32>,
) -> impl IntoView {
    let mode = use_session().mode();
    Effect::new(move || {
        if value.get() > best.get_untracked() && matches!(*mode.read(), Mode::Own { .. }) {
            best.set(value.get());
        }
    });
    let record = move || {
        let best = best.get();
        tr!("recorde {best}", "best {best}")
    };
    view! {
        <div class="counter" data-object=format!("pet/{name}")>
            <Icon name />
            <span>{label}</span>
            <b data-testid=format!("pet-{name}")>{move || value.get().to_string()}</b>
            <small data-testid=format!("pet-best-{name}")>{record}</small>
        </div>
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Mood {
    /// The name of a face in `art/pet.svg`.
    face: &'static str,
    words: &'static str,
}

impl Mood {
    fn of(pet: &Pet) -> Self {
        let lowest = Gauge::of(pet.edition()).min_by_key(|gauge| gauge.percent(pet));
        let (face, words) = match (pet.deaths().first(), lowest.filter(|gauge| gauge.percent(pet) <= LOW)) {
            (Some(Death::Weakness), _) => ("dead-weak", t("Morreu de fraqueza", "Died of weakness")),
            (Some(Death::Hunger), _) => ("dead-hungry", t("Morreu de fome", "Died of hunger")),
            (Some(Death::Dirt), _) => ("dead-dirty", t("Morreu de sujeira", "Died of dirt")),
            (None, Some(Gauge::Energy)) => ("tired", t("Cansado", "Tired")),
            (None, Some(Gauge::Satiety)) => ("hungry", t("Com fome", "Hungry")),
            (None, Some(Gauge::Cleanliness)) => ("dirty", t("Sujo", "Dirty")),
            (None, None) => ("happy", t("Feliz", "Happy")),
        };
        Self { face, words }
    }
}
