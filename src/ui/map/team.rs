//! The six slots of the team, and the wild creature that could fill one.

use leptos::prelude::*;

use super::forms;
use crate::domain::map::{MapGame, Pokemon};
use crate::shell::games::map::MapCommand;
use crate::ui::dialog;
use crate::ui::session::Table;
use crate::ui::settings::{t, tr};
use crate::ui::widgets::{all, art, button, group, icon, live, note, span};

/// A species has its own figure; any other name always gets the same one of them.
pub(super) fn creature(name: &str) -> AnyView {
    let borrowed = || name.bytes().map(usize::from).sum::<usize>() % Pokemon::SPECIES.len();
    art(
        "creature",
        &format!(
            "creature-{}",
            Pokemon::SPECIES.iter().position(|species| *species == name).unwrap_or_else(borrowed)
        ),
    )
}

fn level(pokemon: &Pokemon) -> String {
    let level = pokemon.level();
    tr!("nível {level}", "level {level}")
}

pub(super) fn encounter(table: Table<MapGame>) -> AnyView {
    let state = Memo::new(move |_| {
        table.state(|game| {
            (game.wild().cloned(), game.trainer().list().len(), game.trainer().pokemons().len())
        })
    });
    let content = move || {
        let (wild, members, slots) = state.get();
        let full = (members == slots).then(|| span("full", t("Equipe cheia", "Team full")));
        let Some(wild) = wild else {
            return group(
                "team-count",
                vec![span("", &tr!("Equipe: {members} de {slots}", "Team: {members} of {slots}")), all(full)],
            );
        };
        let chance = (wild.catch_chance() * 100.0).round() as i32;
        view! {
            <div class="encounter" data-object="wild" data-testid="encounter">
                {creature(wild.name())}
                {group("grow", vec![span("strong", wild.name()), full.unwrap_or_else(|| span("", &format!("{} · {chance}%", level(&wild))))])}
                {button("net", t("Capturar", "Catch")).class("primary").id("map-catch").on(move || { table.send(&MapCommand::Catch); })}
            </div>
        }
        .into_any()
    };
    live(content)
}

pub(super) fn team(table: Table<MapGame>) -> AnyView {
    let slots = Memo::new(move |_| table.state(|game| game.trainer().pokemons().to_vec()));
    let slot = move |(index, member): (i32, Option<Pokemon>)| {
        let (class, content) = match &member {
            Some(member) => (
                "member-card",
                all([creature(member.name()), span("strong", member.name()), span("", &level(member))]),
            ),
            None => (
                "member-card empty",
                all([icon("plus"), span("unseen", t("Vaga livre: adicionar", "Empty slot: add"))]),
            ),
        };
        let open = move |_| match member.clone() {
            Some(member) => show_member(table, index + 1, member),
            None => forms::add_pokemon(table),
        };
        view! {
            <button type="button" class=class data-testid=format!("slot-{}", index + 1) data-object=format!("trainer/pokemons/{index}") on:click=open>
                {content}
            </button>
        }
        .into_any()
    };
    group("team", vec![live(move || all((0..).zip(slots.get()).map(slot)))])
}

fn show_member(table: Table<MapGame>, number: i32, member: Pokemon) {
    dialog::open(t("Na equipe", "On the team"), move || {
        let release = move || {
            table.send(&MapCommand::Release(number));
            dialog::close();
        };
        group(
            "portrait",
            vec![
                creature(member.name()),
                note("strong", &format!("{number}. {} · {}", member.name(), level(&member))),
                button("cross", t("Soltar", "Release")).id("map-release").on(release),
            ],
        )
    });
}
