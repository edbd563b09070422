//! One character: its figure, life, points, and what a click on it would do.

use leptos::prelude::*;

use super::turn_controller::TurnController;
use crate::domain::arena::{Arena, Effect};
use crate::shell::games::arena::{ArenaEvent, Class, extra_of, is_defending};
use crate::ui::components::{Art, Icon, Keyed, use_beat, use_cue};
use crate::ui::context::t;

/// What a blow leaves as it is.
#[derive(Clone, PartialEq, Eq)]
struct Profile {
    name: String,
    class: Class,
    class_name: &'static str,
    starting_life: i64,
    attack: i64,
    defense: i64,
    /// Magic, or a shield.
    extra: Option<i64>,
    is_defending: bool,
}

impl Profile {
    fn at(arena: &Arena, place: usize) -> Option<Self> {
        let fighter = arena.fighters().get(place)?.as_ref();
        Some(Self {
            name: fighter.base().name().to_owned(),
            class: Class::of(fighter),
            class_name: fighter.class(),
            starting_life: *arena.starting_lives().get(place)?,
            attack: fighter.base().attack_points(),
            defense: fighter.base().defense_points(),
            extra: extra_of(fighter),
            is_defending: is_defending(fighter),
        })
    }

    fn symbol(&self) -> String {
        format!("fighter-{}{}", self.class.word(), if self.is_defending { "-defending" } else { "" })
    }
}

#[component]
pub(super) fn FighterCard(turns: TurnController, place: usize) -> impl IntoView {
    let game = turns.game;
    let profile = Memo::new(move |_| game.state(|arena| Profile::at(arena, place)));
    let life = Memo::new(move |_| {
        game.state(|arena| arena.fighters().get(place).map_or(0, |fighter| fighter.life()))
    });
    let name = move || profile.get().map(|profile| profile.name).unwrap_or_default();
    let struck = move || match game.last_event() {
        Some(ArenaEvent::Acted(deed)) if deed.target == name() => Some(deed.effect),
        _ => None,
    };
    let blow = use_cue(Memo::new(move |_| struck().and(game.session.shown_serial())));
    let wound = Memo::new(move |_| blow.get().filter(|_| matches!(untrack(struck), Some(Effect::Hit(_)))));
    view! {
        <button
            type="button"
            class="fighter"
            data-object=format!("fighters/{place}")
            data-testid=move || format!("fighter-{}", name())
            data-fallen=move || (life.get() <= 0).to_string()
            aria-pressed=move || (turns.actor() == Some(place)).to_string()
            on:click=move |_| turns.click(place)
        >
            <Keyed by=blow>
                <Amount class="floating" effect=untrack(struck) />
            </Keyed>
            <span class="figure" data-beat=use_beat(wound)>
                <Art symbol=move || profile.read().as_ref().map(Profile::symbol).unwrap_or_default() />
            </span>
            <ShowLet some=profile let:profile>
                <Sheet profile life />
            </ShowLet>
            {move || view! { <Amount class="forecast" effect=turns.preview(place) /> }}
        </button>
    }
}

#[component]
fn Amount(class: &'static str, effect: Option<Effect>) -> impl IntoView {
    let (tone, amount) = match effect? {
        Effect::Hit(hit) => ("damage", format!("−{}", hit.damage())),
        Effect::Healed(life) => ("healing", format!("+{life}")),
        Effect::Stance(_) => return None,
    };
    Some(view! {
        <span class=class>
            <span class=tone>{amount}</span>
        </span>
    })
}

#[component]
fn Sheet(profile: Profile, life: Memo<i64>) -> impl IntoView {
    let Profile { name, class, class_name, starting_life, attack, defense, extra, is_defending } = profile;
    let (attack_word, defense_word) = (t("ataque", "attack"), t("defesa", "defense"));
    let (icon, label) =
        if class == Class::Mage { ("magic", t("magia", "magic")) } else { ("shield", t("escudo", "shield")) };
    let percent = move || life.get().min(starting_life).max(0) * 100 / starting_life.max(1);
    let stance = (class == Class::Warrior).then(|| {
        view! {
            <span class="stance" class:guarding=is_defending>
                {if is_defending { defense_word } else { attack_word }}
            </span>
        }
    });
    view! {
        <span class="sheet">
            <span class="name">{name}</span>
            <span class="kind">{class_name} {stance}</span>
            <span class="life">
                <span class="bar" style=move || format!("--fill: {}%", percent()) />
                <span class="unseen">{t("vida", "life")}</span>
                <b>{move || life.get().to_string()}</b>
            </span>
            <span class="points">
                <Points icon="sword" label=attack_word value=attack />
                <Points icon="armour" label=defense_word value=defense />
                {extra.map(|value| view! { <Points icon label value /> })}
            </span>
        </span>
    }
}

#[component]
fn Points(icon: &'static str, label: &'static str, value: i64) -> impl IntoView {
    view! {
        <span title=label>
            <Icon name=icon />
            <span class="unseen">{label}</span>
            {value.to_string()}
        </span>
    }
}
