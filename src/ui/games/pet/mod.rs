//! The virtual pet.

mod actions;
mod chart;
pub mod gauge;
mod habitat;
mod new_pet;
pub mod room;

use leptos::prelude::*;

use self::actions::Actions;
use self::chart::Chart;
use self::gauge::{Gauges, Vitals};
use self::habitat::Habitat;
use crate::domain::pet::PetGame;
use crate::shell::games::pet::PetCommand;
use crate::shell::{Text, Timeline};
use crate::ui::context::GameHandle;
use crate::ui::screen::GameScreen;

#[component]
pub fn PetCard() -> impl IntoView {
    let timeline = RwSignal::new(Timeline::<PetGame>::default());
    let game = GameHandle::open(timeline, &[]);
    let pet = Memo::new(move |_| game.state(|state| state.pet().clone()));
    let vitals = Memo::new(move |_| Vitals::of(&pet.read()));
    let edition = Memo::new(move |_| pet.read().edition());
    let invitation = Text::new(
        "Cuide dele: se um nível chegar a 0, ele morre.",
        "Look after it: if a gauge reaches 0, it dies.",
    );
    let restart = move || vec![PetCommand::rebirth(&pet.read()).to_string()];
    view! {
        <GameScreen invitation restart>
            <div class="pet-scene">
                <Habitat game pet vitals />
                <div class="vitals">
                    <Gauges vitals />
                    <Chart game />
                </div>
                <Actions game edition />
            </div>
        </GameScreen>
    }
}
