//! One character: its figure, life and points.

use leptos::prelude::*;

use crate::shell::games::arena::Class;
use crate::shell::games::arena_words::shown_name;
use crate::ui::components::{Art, Icon, Keyed, use_beat, use_cue};
use crate::ui::context::t;

/// What a blow leaves as it is.
#[derive(Clone, PartialEq, Eq)]
pub struct Profile {
    pub name: String,
    pub class: Class,
    pub class_name: String,
    pub starting_life: i64,
    pub attack: i64,
    pub defense: i64,
    /// Magic, or a shield.
    pub extra: Option<i64>,
    pub is_defending: bool,
}

impl Profile {
    fn symbol(&self) -> String {
        format!("fighter-{}{}", self.class.word(), if self.is_defending { "-defending" } else { "" })
    }
}

/// Life that is lost or gained.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Change {
    Damage(i64),
    Healing(i64),
}

#[component]
pub fn Card(
    place: usize,
    profile: Memo<Option<Profile>>,
    life: Memo<i64>,
    /// What the last step did to it.
    #[prop(into)]
    struck: Signal<Option<Change>>,
    /// Changes at each step.
    #[prop(into)]
    step: Signal<Option<u64>>,
    #[prop(into)] is_acting: Signal<bool>,
    #[prop(into)] on_click: Callback<()>,
    children: Children,
) -> impl IntoView {
    let name = move || profile.get().map(|profile| profile.name).unwrap_or_default();
    let blow = use_cue(Memo::new(move |_| struck.get().and(step.get())));
    let wound =
        Memo::new(move |_| blow.get().filter(|_| matches!(struck.get_untracked(), Some(Change::Damage(_)))));
    view! {
        <button
            type="button"
            class="fighter"
            data-object=format!("fighters/{place}")
            data-testid=move || format!("fighter-{}", name())
            data-fallen=move || (life.get() <= 0).to_string()
            aria-pressed=move || is_acting.get().to_string()
            on:click=move |_| on_click.run(())
        >
            <Keyed by=blow>
                <Amount class="floating" change=struck.get_untracked() />
            </Keyed>
            <span class="figure" data-beat=use_beat(wound)>
                <Art symbol=move || profile.read().as_ref().map(Profile::symbol).unwrap_or_default() />
            </span>
            <ShowLet some=profile let:profile>
                <Sheet profile life />
            </ShowLet>
            {children()}
        </button>
    }
}

#[component]
pub(super) fn Amount(class: &'static str, change: Option<Change>) -> impl IntoView {
    let (tone, amount) = match change? {
        Change::Damage(damage) => ("damage", format!("−{damage}")),
        Change::Healing(life) => ("healing", format!("+{life}")),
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
            <span class="name">{shown_name(&name)}</span>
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
