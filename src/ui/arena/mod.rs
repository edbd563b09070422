//! The RPG characters: free play, and battles in turns.

mod card;
mod director;
mod forms;

use std::sync::Arc;

use leptos::prelude::*;

use self::director::{Director, Intent};
use super::screen::{Parts, game_screen};
use super::session::Table;
use super::settings::{say, t, tr};
use super::widgets::{all, button, classes, group, keyed, live, live_text, note, span};
use crate::domain::arena::{Arena, Battle, Effect, Stance};
use crate::shell::games::arena::{ArenaCommand, ArenaEvent, name_at};
use crate::shell::games::arena_presets::one_of_each;
use crate::shell::games::arena_words::verdict_text;
use crate::shell::{Text, Timeline};

const LOG_LINES: usize = 3;
/// More characters than this get smaller figures.
const DRAWN_LARGE: usize = 4;

#[component]
pub fn BattleArena() -> impl IntoView {
    let timeline = RwSignal::new(Timeline::<Arena>::default());
    let table = Table::open(timeline, &one_of_each());
    let director = Director::new(table);
    let restart = move || {
        table.state(
            |arena| if arena.fighters().is_empty() { one_of_each() } else { ArenaCommand::restart(arena) },
        )
    };
    game_screen(
        table.session,
        Parts {
            scene: Box::new(move || scene(director)),
            restart: Arc::new(move || restart().iter().map(ToString::to_string).collect()),
            invitation: Text::new(
                "Escolha quem age, a ação e o alvo. A conta de cada golpe aparece aqui.",
                "Choose who acts, the action and the target. Each hit's arithmetic appears here.",
            ),
            opener: None,
        },
    )
}

fn scene(director: Director) -> AnyView {
    let table = director.table;
    let teams = Memo::new(move |_| {
        table.state(|arena| {
            arena.battle().map(|battle| battle.teams().each_ref().map(|team| team.members().to_vec()))
        })
    });
    let cards = move |places: Box<dyn Fn() -> Vec<usize> + Send>| {
        keyed(
            move || places().into_iter().map(|place| place as u64).collect(),
            move |place| card::card(director, place as usize),
        )
    };
    let field = move || match teams.get() {
        None => group(
            "fighters",
            vec![cards(Box::new(move || (0..table.state(|arena| arena.fighters().len())).collect()))],
        ),
        Some(teams) => {
            let side = |(number, members): (usize, Vec<usize>)| {
                group(
                    "fighters side",
                    vec![
                        span("banner", &tr!("Time {number}", "Team {number}")),
                        cards(Box::new(move || members.clone())),
                    ],
                )
            };
            all((1..).zip(teams).map(side))
        }
    };
    let crowd = move || {
        let (in_battle, count) = (teams.read().is_some(), table.state(|arena| arena.fighters().len()));
        classes(&[
            ("battlefield", true),
            ("in-battle", in_battle),
            ("crowded", in_battle || count > DRAWN_LARGE),
        ])
    };
    let modes = move || {
        let battle = button("arena", t("Batalha", "Battle"))
            .class("extra")
            .id("arena-battle")
            .on(move || forms::new_battle(table));
        all([
            battle,
            match teams.read().is_some() {
                true => {
                    button("cross", t("Sair", "Leave")).class("extra").id("arena-retreat").on(move || {
                        table.send(&ArenaCommand::Retreat);
                    })
                }
                false => button("plus", t("Criar", "Create"))
                    .class("extra")
                    .id("arena-new")
                    .on(move || forms::new_character(table)),
            },
        ])
    };
    let intent = move |intent: Intent, sign, id, label| {
        button(sign, label)
            .id(id)
            .pressed(move || director.intent.get() == intent)
            .on(move || director.intent.set(intent))
    };
    let stance = button("shield", t("Posição", "Stance"))
        .id("arena-stance")
        .enabled(move || director.actor().is_some())
        .on(move || director.switch_stance());
    group("arena-scene", vec![
        group("scene-head", vec![view! { <b class="grow" data-testid="arena-prompt">{live_text(move || prompt(director))}</b> }.into_any(), live(modes)]),
        view! { <div class=live_text(crowd)>{live(field)}</div> }.into_any(),
        group("arena-actions", vec![
            intent(Intent::Attack, "sword", "arena-attack", t("Atacar", "Attack")),
            intent(Intent::Heal, "heart", "arena-heal", t("Curar", "Heal")),
            stance,
        ]),
        view! { <div class="combat-log extra" data-testid="combat-log">{live(move || log(table))}</div> }.into_any(),
    ])
}

fn prompt(director: Director) -> String {
    if let Some(verdict) = director.table.state(|arena| arena.battle().and_then(Battle::verdict)) {
        return say(&verdict_text(verdict));
    }
    let Some(name) = director.actor().map(|place| director.table.state(|arena| name_at(arena, place))) else {
        let is_empty = director.table.state(|arena| arena.fighters().is_empty());
        return if is_empty { t("Arena vazia", "Empty arena") } else { t("Quem age?", "Who acts?") }.into();
    };
    match director.intent.get() {
        _ if director.is_computers_turn() => tr!("{name} pensa…", "{name} is thinking…"),
        Intent::Attack => tr!("{name} ataca quem?", "{name} attacks whom?"),
        Intent::Heal => tr!("{name} cura quem?", "{name} heals whom?"),
    }
}

fn log(table: Table<Arena>) -> AnyView {
    let timeline = table.timeline.read();
    let recent = timeline
        .past()
        .iter()
        .rev()
        .take(LOG_LINES)
        .take_while(|step| !matches!(step.event(), ArenaEvent::Cleared));
    let lines = recent.filter_map(|step| {
        let ArenaEvent::Acted(deed) = step.event() else { return None };
        let (actor, target) = (&deed.actor, &deed.target);
        Some(note(
            "",
            &match deed.effect {
                Effect::Hit(hit) => format!("{actor} → {target}: {hit}"),
                Effect::Healed(amount) => format!("{actor} → {target}: +{amount}"),
                Effect::Stance(Stance::Attack) => tr!("{actor}: posição de ataque", "{actor}: attack stance"),
                Effect::Stance(Stance::Defense) => {
                    tr!("{actor}: posição de defesa", "{actor}: defense stance")
                }
            },
        ))
    });
    let lines: Vec<AnyView> = lines.collect();
    if lines.is_empty() {
        note("tip", t("Diário de combate: ainda em paz.", "Combat log: all is quiet so far."))
    } else {
        all(lines)
    }
}
