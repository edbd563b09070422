//! One of our characters on its card, with what a click on it would do.

use leptos::prelude::*;

use super::card::{Amount, Card, Change, Profile};
use super::turn_controller::TurnController;
use crate::domain::arena::{Arena, Effect};
use crate::shell::games::arena::{ArenaEvent, Class, extra_of, is_defending};

#[component]
pub(super) fn FighterCard(turns: TurnController, place: usize) -> impl IntoView {
    let game = turns.game;
    let profile = Memo::new(move |_| game.state(|arena| profile_at(arena, place)));
    let life = Memo::new(move |_| {
        game.state(|arena| arena.fighters().get(place).map_or(0, |fighter| fighter.life()))
    });
    let struck = Signal::derive(move || match (game.last_event(), &*profile.read()) {
        (Some(ArenaEvent::Acted(deed)), Some(profile)) if deed.target == profile.name => {
            change_of(deed.effect)
        }
        _ => None,
    });
    view! {
        <Card
            place
            profile
            life
            struck
            step=move || game.session.shown_serial()
            is_acting=move || turns.actor() == Some(place)
            on_click=move || turns.click(place)
        >
            {move || view! { <Amount class="forecast" change=turns.preview(place).and_then(change_of) /> }}
        </Card>
    }
}

fn profile_at(arena: &Arena, place: usize) -> Option<Profile> {
    let fighter = arena.fighters().get(place)?.as_ref();
    Some(Profile {
        name: fighter.base().name().to_owned(),
        class: Class::of(fighter),
        class_name: fighter.class().to_owned(),
        starting_life: *arena.starting_lives().get(place)?,
        attack: fighter.base().attack_points(),
        defense: fighter.base().defense_points(),
        extra: extra_of(fighter),
        is_defending: is_defending(fighter),
    })
}

fn change_of(effect: Effect) -> Option<Change> {
    match effect {
        Effect::Hit(hit) => Some(Change::Damage(hit.damage())),
        Effect::Healed(life) => Some(Change::Healing(life)),
        Effect::Stance(_) => None,
    }
}
