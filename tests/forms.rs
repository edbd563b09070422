//! What the page's forms and buttons ask of the shell.
#![cfg(test)]

mod common;

use common::{english, played, reply, state};
use fliperama::domain::arena::Arena as ArenaGame;
use fliperama::shell::GameKind::{Arena, Chess, Map, Pet};
use fliperama::shell::games::arena::ArenaCommand;
use fliperama::shell::games::arena_presets::{PRESETS, leave_battle};
use fliperama::shell::{Field, History, Log, Timeline, share};

const CAST: &str = "add thief A 9 20 0;add thief B 9 1 0;add mage C 9 1 0 2";

#[test]
fn a_bad_argument_names_its_field() {
    for (game, commands, field) in [
        (Pet, "init \"\" 5 5", Field::Energy),
        (Pet, "init 5 0 5", Field::Satiety),
        (Pet, "init 5 x", Field::Cleanliness),
        (Map, "init \"\" 5 5", Field::Name),
        (Map, "init A 101 5", Field::Width),
        (Map, "init A 5 0", Field::Height),
        (Map, "init A 5 5 x", Field::Seed),
        (Map, "add A 0", Field::Level),
        (Arena, "add thief A 0 1 1", Field::Life),
        (Arena, "add thief A 1 1 -1", Field::Defense),
        (Arena, "add warrior A 1 1 1", Field::Shield),
        (Arena, "add thief A 1 1 1;add thief A 1 1 1", Field::Name),
        (Chess, "players A \"\"", Field::Black),
    ] {
        let response = played(game, commands).shown().unwrap().response;
        let cause = english(response.cause());
        assert_eq!(response.field(), Some(field), "{commands}");
        assert!(
            cause.starts_with(english(&field.label())) && !cause.contains("Usage") && !cause.contains("“”"),
            "{cause}"
        );
    }
}

#[test]
fn a_name_cannot_turn_its_line_round() {
    assert_eq!(reply(Map, "add a\u{202e}b"), "fail: argumento invalido");
    let added = played(Map, "add שלום 5").shown().unwrap().response.note;
    assert!(english(&added).starts_with("\u{2068}שלום\u{2069} (level 5)"));
    let stored = ["add thief a\u{202e} 9 5 0", "add thief a\u{202d} 9 5 0", "attack a\u{202e} a\u{202d}"];
    let mut history = Arena.history();
    history.load(&Log::of(stored.map(|line| (line.to_owned(), false)).into())).unwrap();
    assert_eq!(history.run("show").lines, ["aⓞ (Thief) V:9, A:5, D:0", "aⓝ (Thief) V:-1, A:5, D:0"]);
}

#[test]
fn one_character_can_be_removed_or_edited_outside_a_battle() {
    let after = |commands: &str| reply(Arena, &format!("{CAST};{commands}"));
    assert_eq!(
        after("remove A;edit B warrior D 5 6 7 8;show"),
        "D (Warrior) V:5, A:6, D:7, E:8, P:ataque|C (Mage) V:9, A:1, D:0, M:2"
    );
    assert_eq!([after("edit B thief B 1 1 1"), after("edit B thief A 1 1 1")], ["", "fail: nome repetido"]);
    assert_eq!(after("remove D"), "fail: personagem nao encontrado");
    assert_eq!(
        [after("battle A vs B;remove C"), after("battle A vs B;edit A thief A 1 1 1")],
        ["fail: batalha em curso"; 2]
    );
    let refusal = played(Arena, &format!("{CAST};attack A B;attack A C;battle A vs B C")).shown().unwrap();
    assert_eq!(english(&refusal.response.note), "No life left to fight: B, C.");
}

#[test]
fn leaving_a_preset_battle_brings_back_the_characters_that_it_replaced() {
    let together = |timeline: &mut Timeline<ArenaGame>, commands: Vec<ArenaCommand>| {
        for (index, command) in commands.iter().enumerate() {
            assert!(!timeline.send(command).is_refusal());
            if index > 0 {
                timeline.join_last();
            }
        }
    };
    let mut timeline = Timeline::default();
    CAST.split(';').for_each(|line| drop(timeline.run(line)));
    let own = state(Arena, timeline.machine());
    timeline.run("battle A vs B");
    assert_eq!(leave_battle(&timeline), [ArenaCommand::Retreat]);
    for preset in &PRESETS {
        together(&mut timeline, preset.commands());
        timeline.run("auto");
    }
    let leaving = leave_battle(&timeline);
    together(&mut timeline, leaving);
    assert!(state(Arena, timeline.machine()) == own);
}

#[test]
fn a_position_is_shared_without_its_past_its_future_or_its_names() {
    let mut puzzle = played(Chess, "move d4;init;players Ana Bia;move e4;move e5");
    puzzle.undo();
    let fen = "init rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1";
    assert_eq!(share::position(puzzle.as_ref()), Log::of(vec![(fen.into(), true)]));
    assert_eq!(
        english(&share::beyond_position(puzzle.as_ref()).unwrap()),
        "The link also carries: the moves, the undone steps, earlier games, the players' names."
    );
    let mut pet = played(Pet, "play;init 9 9 9;eat;play");
    pet.undo();
    assert_eq!(share::position(pet.as_ref()), played(Pet, "init 9 9 9;eat").log());
    assert_eq!(share::beyond_position(played(Pet, "init 9 9 9;eat").as_ref()), None);
}
