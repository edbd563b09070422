//! Battles: their rules, their end, and the computer's tactics.
#![cfg(test)]

mod common;

use common::{played, reply, seeded};
use fliperama::domain::arena::{Action, Arena, Verdict};
use fliperama::shell::games::arena::{ArenaCommand, Class};
use fliperama::shell::games::arena_presets::PRESETS;
use fliperama::shell::{Game, GameKind, Machine, Status};
use proptest::prelude::*;

const CAST: &str = "add thief A 30 20 5;add mage B 30 5 5 6;add warrior C 30 15 5 9;add character D 30 10 5";

fn after_cast(commands: &str) -> String {
    reply(GameKind::Arena, &format!("{CAST};{commands}"))
}

fn verdict(arena: &Arena) -> Option<Verdict> {
    arena.battle().unwrap().verdict()
}

fn fought(commands: &[ArenaCommand]) -> Arena {
    let mut arena = Arena::default();
    assert!(commands.iter().all(|command| arena.apply(command).is_ok()));
    while arena.run("auto").status == Status::Changed {}
    arena
}

/// The first team's share of life left, less the second's, in percent.
fn lead(arena: &Arena) -> i64 {
    let share = |team: usize| {
        let members = arena.battle().unwrap().teams()[team].members();
        100 * members.iter().map(|&place| arena.fighters()[place].life().max(0)).sum::<i64>()
            / members.iter().map(|&place| arena.starting_lives()[place]).sum::<i64>()
    };
    share(0) - share(1)
}

#[test]
fn teams_alternate_and_members_rotate() {
    assert_eq!(after_cast("battle A B vs C D;attack B C"), "fail: nao e sua vez");
    assert_eq!(after_cast("battle A B vs C D;attack A B"), "fail: alvo invalido");
    assert_eq!(after_cast("battle A B vs C D;attack A D"), "derrotado: D");
    assert_eq!(after_cast("battle A B vs C D;attack A D;stance C;status"), "vez de B");
    assert_eq!(after_cast("battle A B vs C D;attack A D;stance C;heal B C"), "fail: alvo invalido");
    assert_eq!(after_cast("battle A B vs C D;attack A D;stance C;heal B A;status"), "vez de C");
    assert_eq!(after_cast("battle A vs D;attack A D"), "derrotado: D|vitoria: time 1");
    assert_eq!(after_cast("battle A vs D;attack A D;attack A B"), "fail: batalha encerrada");
    assert_eq!(after_cast("battle A vs D;attack A D;retreat;attack D B"), "");
    for teams in ["A vs A", "A A vs B", "A B C D vs A", "vs A", "A vs"] {
        assert_eq!(after_cast(&format!("battle {teams}")), "fail: times invalidos");
    }
}

#[test]
fn it_is_a_draw_when_nobody_can_win() {
    assert_eq!(
        after_cast("add thief X 9 5 99;add thief Y 9 5 99;battle X vs Y"),
        "empate: ninguem pode vencer"
    );
    let stall = "heal B B;stance C;".repeat(12);
    assert_eq!(after_cast(&format!("battle B vs C;{stall}status")), "empate: ninguem pode vencer");
}

#[test]
fn the_computer_heals_and_defends_to_save_a_life() {
    let choice = |setup: &str| played(GameKind::Arena, &format!("{setup};auto")).log().steps.pop().unwrap().0;
    let (ogre, friend) = ("add character O 500 30 0", "add thief F 99 9 0");
    assert_eq!(choice(&format!("{ogre};add mage M 99 1 0 9;add thief T 20 9 0;battle M T vs O")), "heal M T");
    assert_eq!(choice(&format!("{ogre};add mage M 99 1 0 9;{friend};battle M F vs O")), "attack M O");
    assert_eq!(choice(&format!("{ogre};add warrior W 20 9 0 25;{friend};battle W F vs O")), "stance W");
    assert_eq!(choice(&format!("{ogre};add warrior W 20 9 0 25;battle W vs O")), "attack W O");
    assert_eq!(choice(&format!("{ogre};add warrior W 99 9 0 25;stance W;battle W vs O")), "stance W");
}

#[test]
fn presets_are_close_and_no_class_is_useless() {
    for preset in &PRESETS {
        let commands = preset.commands();
        let fair = fought(&commands);
        assert!(matches!(verdict(&fair), Some(Verdict::Victory(_))), "{:?}", preset.title);
        assert!(lead(&fair).abs() <= 40, "{:?}: {}", preset.title, lead(&fair));
        for place in 0..fair.fighters().len() {
            let mut weakened = commands.clone();
            let ArenaCommand::Add(class, name, points) = &mut weakened[place + 1] else {
                panic!("not an arrival")
            };
            let (name, sign) = (name.clone(), if place < preset.teams[0].len() { 1 } else { -1 });
            (*class, points[1]) = (Class::Character, 0);
            assert!(
                sign * lead(&fought(&weakened)) < sign * lead(&fair),
                "{name} adds nothing to {:?}",
                preset.title
            );
        }
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_battle_always_ends(
        recruits in prop::collection::vec((0_usize..4, [1_i64..60, 0_i64..25, 0_i64..25, 0_i64..25]), 2..=6),
        whims in prop::collection::vec((0_usize..4, 0_usize..6), 1..40),
    ) {
        let mut arena = Arena::default();
        for (place, (class, points)) in recruits.iter().enumerate() {
            arena.apply(&ArenaCommand::Add(Class::ALL[*class], place.to_string(), *points)).ok().unwrap();
        }
        let places: Vec<usize> = (0..recruits.len()).collect();
        let (first, second) = places.split_at(places.len() / 2);
        arena.start_battle(first, second).unwrap();
        // Each stretch of 24 turns must take at least one point off somebody's lowest life.
        let bound = 24 * (arena.starting_lives().iter().sum::<i64>() as usize + 1);
        for &(whim, target) in whims.iter().cycle().take(bound) {
            let Some(actor) = arena.battle().unwrap().actor(arena.fighters()) else { break };
            let action = [Action::Attack(target), Action::Heal(target), Action::SwitchStance].get(whim).copied();
            if action.is_none_or(|action| arena.act(actor, action).is_err()) {
                prop_assert_eq!(arena.run("auto").status, Status::Changed);
            }
        }
        prop_assert!(verdict(&arena).is_some());
    }
}
