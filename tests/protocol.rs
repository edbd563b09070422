//! The protocol's own rules, and the corners of each game that the suites leave out.
#![cfg(test)]

mod common;

use common::{english, played, reply};
use fliperama::domain::map::Random;
use fliperama::shell::GameKind::{Arena, Chess, Map, Pet};
use fliperama::shell::{GameKind, Log, Status};

const ARGUMENT: &str = "fail: argumento invalido";

#[test]
fn command_words_ignore_case_dollar_and_spaces() {
    assert_eq!(reply(Pet, "  $  PLAY ;\u{feff}Show\u{a0}"), "E:18/20, S:9/10, L:12/15, D:1, I:1");
    assert_eq!(reply(Chess, "MOVE E2E4;move e7 e5;moves G1"), "g1e2 g1f3 g1h3");
    assert_eq!(reply(Arena, "add THIEF a 1 2 3;show"), "a (Thief) V:1, A:2, D:3");
}

#[test]
fn names_are_1_to_24_characters_of_any_script() {
    let longest = "ç".repeat(24);
    assert_eq!(
        reply(Map, &format!("add {longest};add \"Pé  de Pano\" 2;list")),
        format!("1. {longest} (nivel 1)|2. Pé  de Pano (nivel 2)")
    );
    for bad in [&format!("{longest}ç"), "\"\"", "a\"b", "\"open", "\"a\tb\"", "\"a\"b"] {
        assert_eq!(reply(Map, &format!("add {bad}")), ARGUMENT, "{bad}");
    }
}

#[test]
fn missing_surplus_and_out_of_range_arguments_are_refused() {
    let cases = [
        (
            Pet,
            "init|init 5|init 1 2 3 4|init 1.5 2 3|init 0 1|init 1000001 1 1|play 2|show x|end now|help me",
        ),
        (
            Map,
            "move|move dir dir|dir 2|goto 1|goto a b|init A 5|init A 1 1 9223372036854775808|release -2147483648|add A 101",
        ),
        (Arena, "init x|attack A|stance|add mage M 1 1 1|add thief T 1 1 1 1|add bard B 1 1 1|battle A B"),
        (Chess, "move|move e2 e4 q|move e2 x|moves z9|perft 0|perft 7|fen x|players A"),
    ];
    for (kind, lines) in cases {
        for line in lines.split('|') {
            assert_eq!(reply(kind, line), ARGUMENT, "{line}");
        }
    }
    assert_eq!(reply(Map, "goto 99999999999999999999 0"), "fail: posicao invalida");
}

#[test]
fn a_hint_names_the_cause_and_the_usage() {
    let note = Map.machine().run("goto 1 x").note;
    assert_eq!(english(&note), "Row: “x” is not a whole number. Usage: goto X Y");
}

#[test]
fn help_lists_commands_that_exist() {
    for &kind in GameKind::ALL {
        let lines = kind.machine().run("help").lines;
        assert!(lines.len() > 8);
        for word in lines.iter().filter_map(|line| line.split(' ').next()).filter(|word| *word != "best") {
            assert_ne!(reply(kind, word), "fail: comando invalido", "{word}");
        }
    }
}

#[test]
fn only_a_change_is_an_undo_step_and_a_death_is_one() {
    let mut history = played(Pet, "init 2 9 9;show;sleep;dance;play;play");
    assert_eq!(history.length(), 2);
    history.undo();
    assert_eq!(history.run("show").lines, ["E:2/2, S:9/9, L:9/9, D:0, I:0"]);
    history.redo();
    assert_eq!(history.run("eat").lines, ["fail: pet esta morto"]);
}

#[test]
fn joined_steps_are_undone_together() {
    let mut history = played(Chess, "move e4;move e5");
    history.join_last();
    history.run("move Nf3");
    history.undo();
    assert_eq!(history.cursor(), 2);
    history.undo();
    assert_eq!(history.cursor(), 0);
    history.redo();
    assert_eq!(history.cursor(), 2);
}

#[test]
fn history_keeps_coordinates() {
    let lines: Vec<String> =
        played(Chess, "move Cf3;move d5").log().steps.into_iter().map(|step| step.0).collect();
    assert_eq!(lines, ["move g1f3", "move d7d5"]);
}

#[test]
fn limits_are_refused_by_name_and_lose_nothing() {
    assert_eq!(reply(Pet, &format!("{:1000}", "play")), "");
    assert_eq!(reply(Pet, &format!("{:1001}", "play")), "fail: linha com mais de 1000 caracteres");
    let mut history = Map.history();
    let steps: Vec<_> =
        ["dir", "esq"].iter().cycle().take(100_000).map(|line| (line.to_string(), false)).collect();
    history.load(&Log::of(steps.clone())).unwrap();
    assert_eq!(history.run("dir").lines, ["fail: historico com mais de 100000 passos"]);
    assert_eq!(history.run("show").lines.last().unwrap(), "Ana (0, 0)");
    let too_many = Log::of([steps, vec![("dir".into(), false)]].concat());
    assert!(english(&history.load(&too_many).unwrap_err()).contains("100,000"));
    assert_eq!(history.length(), 100_000);
}

#[test]
fn random_draws_what_java_draws() {
    let mut random = Random::new(42);
    assert_eq!(
        [random.next_float(), random.next_float(), random.next_float()],
        [0.727_563_7, 0.054_665_208, 0.683_223_4]
    );
}

#[test]
fn encounters_and_catches_come_at_the_rates_of_the_spec() {
    let mut game = Map.machine();
    game.run("init Ana 10 5 42");
    let (mut met, mut caught, mut expected, mut levels) = (0, 0, 0.0, std::collections::BTreeSet::new());
    for _ in 0..20_000 {
        game.run("goto 0 0");
        let Some(line) = game.run("baixo").lines.pop() else { continue };
        let level: u32 = line.trim_end_matches(')').rsplit(' ').next().unwrap().parse().unwrap();
        (met, expected) = (met + 1, expected + 0.6 * (1.0 - f64::from(level) / 100.0) + 0.05);
        levels.insert(level);
        caught += i32::from(game.run("catch").lines[0].starts_with("capturou"));
        game.run("release 1");
    }
    assert!((9_700..10_300).contains(&met), "{met}");
    assert!((f64::from(caught) - expected).abs() < 200.0, "{caught} for {expected}");
    assert!(levels.into_iter().eq(1..=30));
}

#[test]
fn a_full_team_cannot_catch_and_the_creature_waits() {
    let mut history = played(Map, "init Ana 10 5 42;add A;add B;add C;add D;add E;add F");
    assert_eq!(history.run("catch").lines, ["fail: nenhum pokemon por perto"]);
    while history.run("baixo").lines.is_empty() {
        history.run("goto 0 0");
    }
    assert_eq!(history.run("catch").lines, ["fail: equipe cheia"]);
    history.run("release 1");
    assert_eq!(history.run("catch").status, Status::Changed);
}
