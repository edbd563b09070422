//! The battlefield, with one character of each of the student's classes.

use leptos::prelude::*;

use super::state::{Play, Sides};
use crate::grade::play::{ArenaScene, FighterScene, Scene};
use crate::shell::games::arena::Class;
use crate::shell::games::arena_words::shown_name;
use crate::ui::components::Due;
use crate::ui::context::t;
use crate::ui::games::arena::actions::{Actions, Intent};
use crate::ui::games::arena::card::{Card, Change, Profile};
use crate::ui::platform::dom::focus_soon;

/// Who is about to act, and how.
#[derive(Clone, Copy)]
struct Orders {
    play: Play,
    arena: Memo<Sides<ArenaScene>>,
    actor: RwSignal<Option<usize>>,
    intent: RwSignal<Intent>,
}

impl Orders {
    fn name_at(self, place: usize) -> String {
        self.arena.read().actual.fighters.get(place).map(|it| it.name.clone()).unwrap_or_default()
    }

    fn click(self, place: usize) {
        let target = self.name_at(place);
        match (self.actor.get(), self.intent.get()) {
            (None, _) => self.actor.set(Some(place)),
            (Some(actor), Intent::Attack) if actor == place => self.actor.set(None),
            (Some(actor), Intent::Attack) => self.give(format!("attack {} {target}", self.name_at(actor))),
            (Some(actor), Intent::Heal) => self.give(format!("heal {} {target}", self.name_at(actor))),
        }
    }

    /// Its button is then disabled, so the character takes the focus.
    fn switch_stance(self) {
        if let Some(actor) = self.actor.get() {
            self.give(format!("stance {}", self.name_at(actor)));
            focus_soon(&format!(".fighter[data-object='fighters/{actor}']"));
        }
    }

    fn give(self, command: String) {
        self.play.act(command);
        self.actor.set(None);
        self.intent.set(Intent::Attack);
    }
}

#[component]
pub(super) fn LiveArena() -> impl IntoView {
    let play: Play = expect_context();
    let (actor, intent) = (RwSignal::new(None), RwSignal::new(Intent::Attack));
    let orders = Orders { play, arena: play.sides(arena_of), actor, intent };
    let prompt = move || match actor.get() {
        Some(place) => intent.get().question(&shown_name(&orders.name_at(place))),
        None => t("Quem age?", "Who acts?").to_owned(),
    };
    view! {
        <div class="arena-scene">
            <div class="scene-head">
                <b class="grow" data-testid="arena-prompt">
                    {prompt}
                </b>
            </div>
            <div class="battlefield scrolls">
                <div class="fighters">
                    <For
                        each=move || 0..orders.arena.read().actual.fighters.len()
                        key=|place| *place
                        let:place
                    >
                        <Fighter orders place />
                    </For>
                </div>
            </div>
            <Actions
                intent
                can_switch=move || actor.get().is_some()
                on_switch=move || orders.switch_stance()
            />
        </div>
    }
}

#[component]
fn Fighter(orders: Orders, place: usize) -> impl IntoView {
    let Orders { play, arena, actor, .. } = orders;
    let actual = move || arena.read().actual.fighters.get(place).cloned();
    let profile = Memo::new(move |_| actual().map(profile_of));
    let life = Memo::new(move |_| actual().map_or(0, |fighter| fighter.life.value));
    let due = Signal::derive(move || due_of(&actual()?, arena.read().expected.fighters.get(place)?));
    view! {
        <Card
            place
            profile
            life
            struck=Signal::derive(move || change_at(play, place))
            step=play.beat()
            is_acting=move || actor.get() == Some(place)
            on_click=move || orders.click(place)
        >
            <Due value=due />
        </Card>
    }
}

fn arena_of(scene: Scene) -> Option<ArenaScene> {
    if let Scene::Arena(arena) = scene { Some(arena) } else { None }
}

fn profile_of(fighter: FighterScene) -> Profile {
    let FighterScene { name, kind, class, life, attack, defense, extra, is_defending } = fighter;
    let (class, class_name) = (Class::named(&kind).unwrap_or(Class::Character), class);
    Profile { name, class, class_name, starting_life: life.max, attack, defense, extra, is_defending }
}

fn due_of(actual: &FighterScene, expected: &FighterScene) -> Option<String> {
    let stance = if expected.is_defending { t("defesa", "defense") } else { t("ataque", "attack") };
    let life = (actual.life != expected.life).then(|| expected.life.value.to_string());
    life.or_else(|| (actual.is_defending != expected.is_defending).then(|| stance.to_owned()))
}

/// What the last step did to a character's life. A blow that did nothing still shows on its target.
fn change_at(play: Play, place: usize) -> Option<Change> {
    let steps = play.steps.read();
    let turns = steps.iter().rev().filter_map(|step| step.turn.as_ref().ok());
    let mut fighters = turns.map(|turn| arena_of(turn.actual.clone())?.fighters.into_iter().nth(place));
    let (now, before) = (fighters.next()??, fighters.next()??);
    let command = play.command();
    let was_attacked = command.starts_with("attack") && command.rsplit(' ').next() == Some(now.name.as_str());
    match before.life.value.saturating_sub(now.life.value) {
        0 if !was_attacked => None,
        loss @ 0.. => Some(Change::Damage(loss)),
        loss => Some(Change::Healing(loss.saturating_neg())),
    }
}
