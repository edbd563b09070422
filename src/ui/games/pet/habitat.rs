//! Our pet in its room, with its records.

use leptos::prelude::*;

use super::actions::action_name;
use super::gauge::Vitals;
use super::new_pet::NewPet;
use super::room::{Counter, Room};
use crate::domain::pet::{Edition, Pet, PetGame};
use crate::session::Mode;
use crate::ui::context::{GameHandle, t, tr, use_session, use_settings};

#[component]
pub(super) fn Habitat(game: GameHandle<PetGame>, pet: Memo<Pet>, vitals: Memo<Vitals>) -> impl IntoView {
    let settings = use_settings();
    let step = Memo::new(move |_| game.session.shown_serial());
    let action = Signal::derive(move || action_name(&game.last_event()?.command));
    view! {
        <Room vitals step action>
            <div class="counters">
                <Record
                    name="age"
                    label=t("Idade", "Age")
                    value=move || pet.read().age()
                    best=settings.best_age
                />
                <Show when=move || pet.read().edition() == Edition::ThreeGauges>
                    <Record
                        name="diamonds"
                        label=t("Diamantes", "Diamonds")
                        value=move || pet.read().diamonds()
                        best=settings.best_diamonds
                    />
                </Show>
            </div>
            <NewPet pet />
        </Room>
    }
}

/// A figure with its record, which only the visitor's own pet can raise.
#[component]
fn Record(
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
        (best > 0).then(|| tr!("recorde {best}", "best {best}"))
    };
    view! {
        <Counter name label value=move || i64::from(value.get())>
            <small data-testid=format!("pet-best-{name}")>{record}</small>
        </Counter>
    }
}
