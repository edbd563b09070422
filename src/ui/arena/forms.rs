//! A new character, and a new battle.

use leptos::prelude::*;

use crate::domain::arena::{Arena, Team};
use crate::shell::games::arena::{ArenaCommand, Class, name_at};
use crate::shell::games::arena_presets::PRESETS;
use crate::ui::dialog;
use crate::ui::session::Table;
use crate::ui::settings::{COMPUTER_TEAMS, say, t};
use crate::ui::widgets::{all, choice, field, form, group, line_of, live, nothing};

pub(super) fn new_character(table: Table<Arena>) {
    dialog::open(t("Novo personagem", "New character"), move || {
        let chosen = RwSignal::new(0);
        let class = move || Class::ALL[chosen.get()];
        let [name, life, attack, defense, extra] =
            ["", "100", "20", "8", "10"].map(|text| RwSignal::new(text.to_owned()));
        let extra_field = move || match class() {
            Class::Mage => field(t("Magia", "Magic"), "extra", "numeric", extra),
            Class::Warrior => field(t("Escudo", "Shield"), "extra", "numeric", extra),
            Class::Character | Class::Thief => nothing(),
        };
        let fields = vec![
            choice(t("Classe", "Class"), &["Character", "Thief", "Mage", "Warrior"], chosen),
            field(t("Nome", "Name"), "name", "text", name),
            group(
                "row",
                vec![
                    field(t("Vida", "Life"), "life", "numeric", life),
                    field(t("Ataque", "Attack"), "attack", "numeric", attack),
                    field(t("Defesa", "Defense"), "defense", "numeric", defense),
                    live(extra_field),
                ],
            ),
        ];
        form(fields, t("Criar", "Create"), move || {
            let class = untrack(class);
            let values = [name, life, attack, defense].into_iter().chain(class.has_extra().then_some(extra));
            table.session.run_together(&[line_of(&format!("add {}", class.word()), values)])
        })
    });
}

pub(super) fn new_battle(table: Table<Arena>) {
    dialog::open(t("Batalha", "Battle"), move || {
        let mut titles: Vec<String> = PRESETS.iter().map(|preset| say(&preset.title)).collect();
        titles.push(t("Quem está na arena", "Those in the arena").into());
        let cast = RwSignal::new(0);
        let players = [0, 1].map(|team| {
            RwSignal::new(usize::from(
                COMPUTER_TEAMS[team].get() == "on" || (team == 1 && COMPUTER_TEAMS[team].get().is_empty()),
            ))
        });
        // For each character, team 0, team 1, or 2 to sit it out.
        let side_at_first =
            |place: usize| RwSignal::new(if place < 2 * Team::MAX_MEMBERS { place % 2 } else { 2 });
        let sides: Vec<_> = table.state(|arena| {
            (0..arena.fighters().len()).map(|place| (name_at(arena, place), side_at_first(place))).collect()
        });
        let (shown, team_names) =
            (sides.clone(), [t("Time 1", "Team 1"), t("Time 2", "Team 2"), t("Fora", "Out")]);
        let pick_sides = move || {
            all(shown
                .iter()
                .filter(|_| cast.get() == PRESETS.len())
                .map(|(name, side)| choice(name, &team_names, *side)))
        };
        let who = [t("Pessoa", "Person"), t("Computador", "Computer")];
        let fields = vec![
            choice(t("Elenco", "Cast"), &titles.iter().map(String::as_str).collect::<Vec<_>>(), cast),
            live(pick_sides),
            group(
                "row",
                vec![choice(team_names[0], &who, players[0]), choice(team_names[1], &who, players[1])],
            ),
        ];
        form(fields, t("Lutar", "Fight"), move || {
            let team = |number: usize| {
                sides
                    .iter()
                    .filter(|(_, side)| side.get_untracked() == number)
                    .map(|(name, _)| name.clone())
                    .collect()
            };
            let commands = PRESETS
                .get(cast.get_untracked())
                .map_or_else(|| vec![ArenaCommand::Battle([team(0), team(1)])], |preset| preset.commands());
            table.session.run_together(&commands.iter().map(ToString::to_string).collect::<Vec<_>>())?;
            COMPUTER_TEAMS
                .iter()
                .zip(players)
                .for_each(|(setting, player)| setting.switch(player.get_untracked() == 1));
            Ok(())
        })
    });
}
