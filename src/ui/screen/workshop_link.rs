use leptos::prelude::*;

use crate::session::{Address, Visit};
use crate::shell::GameKind;
use crate::ui::components::Icon;
use crate::ui::context::t;

/// From a game to its exercise, and back; from any other program, to the exercises.
#[component]
pub fn WorkshopLink(game: Memo<Option<GameKind>>, is_workshop: Memo<bool>) -> impl IntoView {
    move || {
        let (address, icon, label, test_id) = match (game.get(), is_workshop.get()) {
            (None, false) => return None,
            (None, true) => (Address::Catalogue, "statement", t("Exercícios", "Exercises"), "to-exercises"),
            (Some(kind), false) => {
                (Address::Workshop(Some(kind), None), "code", t("Exercício", "Exercise"), "to-workshop")
            }
            (Some(kind), true) => (Address::Game(kind, Visit::Own), kind.id(), t("Jogar", "Play"), "to-game"),
        };
        Some(view! {
            <a class="button roomy" href=address.to_string() title=label data-testid=test_id>
                <Icon name=icon />
                <span>{label}</span>
            </a>
        })
    }
}
