//! PGN as people have it.
#![cfg(test)]

mod common;

use common::{KIWIPETE, english, seeded};
use fliperama::domain::chess::{Letters, Match};
use fliperama::shell::games::chess::ChessCommand;
use fliperama::shell::pgn::{PgnReader, export};
use fliperama::shell::{History, Timeline};
use proptest::prelude::*;

/// Each game as its moves in coordinates, or as its error.
fn read(text: &str) -> Vec<String> {
    let moves = |game: fliperama::shell::pgn::PgnGame| {
        game.moves.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
    };
    PgnReader::new(text, None)
        .map(|game| game.map_or_else(|error| english(&error.text()).to_owned(), moves))
        .collect()
}

#[test]
fn one_game_in_many_hands() {
    let spellings = [
        "1. e4 d5 2. exd5 Nf6 3. Bb5+ c6 4. Nf3 cxb5 5. O-O *",
        "1.e4 1…d5 2.ed5 2. ... Cf6 3.Bb5 c6 4.Cf3 c:b5 5.0–0 1–0",
        "e2-e4 d7-d5 e4xd5 Ng8-f6 Bf1-b5+ c7-c6 Ng1-f3 c6×b5 o-o ½-½",
        "e2e4, d7d5, e4d5, g8f6, f1b5, c7c6, g1f3, c6b5, e1g1",
        "% note\n[Event “x”] [White \"A \"B\" C\"]\n{a ( b} 1. e4!? $1 d5 ; c4 {\n2. exd5 (2. e5 {)} (2. -- 1-0)) ♞f6 ± 3. ♗b5++ c6$2 4. \u{200b}Ngf3 +/- cxb5?! N 5. O-O* {end}",
        "[Event \"x\"]\n\n1. e4 d5 { quoted\n[Event \"y\"]\n} 2. exd5 Nf6 3. Bb5+ c6 4. Nf3 cxb5 5. O-O\n\u{1a}",
    ];
    for text in spellings {
        assert_eq!(read(text), ["e2e4 d7d5 e4d5 g8f6 f1b5 c7c6 g1f3 c6b5 e1g1"], "{text}");
    }
}

#[test]
fn promotions_and_en_passant_in_many_hands() {
    for moves in ["e8=Q g1=N", "e8(Q) g1/N", "e8D g1=C", "e8q g1n", "e7e8q g2g1n", "e8=♕ g1=♞"] {
        assert_eq!(
            read(&format!("[FEN \"8/4P3/7k/8/8/8/6p1/K7 w - -\"]\n{moves}")),
            ["e7e8q g2g1n"],
            "{moves}"
        );
    }
    for capture in ["exd6 e.p.", "exd6e.p.", "exd6ep", "exd6 (e.p.)"] {
        assert_eq!(
            read(&format!("e4 a6 e5 d5 {capture} a5")),
            ["e2e4 a7a6 e4e5 d7d5 e5d6 a6a5"],
            "{capture}"
        );
    }
}

#[test]
fn letters_come_from_the_moves_and_english_wins_a_tie() {
    let letters = |text: &str, forced| {
        PgnReader::new(text, forced).next().unwrap().map(|game| (game.letters, game.moves[0].to_string()))
    };
    let both = "[FEN \"r3k3/8/8/8/8/8/8/R3K3 w - -\"]\nRd1";
    assert_eq!(letters(both, None), Ok((Letters::English, "a1d1".into())));
    assert_eq!(letters(both, Some(Letters::Portuguese)), Ok((Letters::Portuguese, "e1d1".into())));
    assert_eq!(letters("e4 e5 Re2", None).unwrap().0, Letters::Portuguese);
}

#[test]
fn an_error_names_game_ply_and_token_and_costs_no_other_game() {
    let deep = format!("e4 {}{} e5", "(".repeat(101), ")".repeat(101));
    let faults = [
        ("e4 e5 Bb6", "ply 3: “Bb6” is refused"),
        ("d4 d5 Nf3 Nf6 Nd2", "ply 5: “Nd2” is refused. “Nd2” fits more than one move"),
        ("e4 e5 Nf3 Cc6", "ply 4: “Cc6” uses the piece letters of another language"),
        ("1. e4 e5 2. N f3", "ply 3: “N” does not read"),
        ("e4 banana", "ply 2: “banana” does not read"),
        ("e4 -- d4", "ply 2: “--” is a null move"),
        ("f3 e5 g4 Qh4 a3", "ply 5: “a3” is refused. The match is over"),
        ("e4 { never closed", "ply 2: “{” opens a comment"),
        ("e4 ( d4", "ply 2: “(” opens a variation"),
        ("e4 ) e5", "ply 2: “)” closes"),
        (&deep, "ply 2: variations nest past the limit of 100"),
        ("[Variant \"Atomic\"]\ne4", "ply 0: the variant “Atomic”"),
        ("[FEN \"8/8/8/8/8/8/8/K7 w - -\"]\n*", "ply 0: invalid FEN. Black needs one king"),
        ("[Site \"open\ne4", "ply 0: “[Site \"open” does not read as a tag"),
    ];
    for (bad, message) in faults {
        let games =
            read(&format!("[Event \"1\"]\nd4 *\n[Event \"2\"]\n{bad}\n\n[Event \"3\"]\nc4 {{fine}} *"));
        assert_eq!((games.len(), games[0].as_str(), games[2].as_str()), (3, "d2d4", "c2c4"), "{bad}");
        assert!(games[1].starts_with(&format!("game 2, {message}")), "{}", games[1]);
    }
    assert_eq!(read(&format!("e4 {}{} e5", "(".repeat(100), ")".repeat(100))), ["e2e4 e7e5"]);
}

#[test]
fn games_are_neither_merged_nor_invented() {
    assert_eq!(read("1. e4 e5 2. Nf3\n\n1. d4 1... d5"), ["e2e4 e7e5 g1f3", "d2d4 d7d5"]);
    for ending in ["1-0 (time)", "1-0 1-0", "1 - 0", "1/2 - 1/2 {drawn}", "* (2. Nf3)"] {
        assert_eq!(
            read(&format!("1. e4 e5 {ending}\n[White \"C\"]\n1. d4 {ending}")),
            ["e2e4 e7e5", "d2d4"],
            "{ending}"
        );
    }
    assert!(read("1. e4 e5 * 2. Nf3 Nc6 *")[1].contains("moves after the result"));
    let games = read("[White \"A\"]\n1. e4\n\n[Event \"x\n[White \"C\"]\n1. d4 *");
    assert!(games.len() == 2 && games[0] == "e2e4" && games[1].starts_with("game 2, ply 0"), "{games:?}");
    let forgetful = PgnReader::new("1. e4 {good e5 2. Nf3 {pin} a6 *", None).next().unwrap().unwrap();
    assert!(english(&forgetful.notice.unwrap()).contains("is missing"));
}

#[test]
fn play_goes_past_an_unclaimed_draw_but_not_an_automatic_one() {
    let game = PgnReader::new(&"Nf3 Nf6 Ng1 Ng8 ".repeat(5), None).next().unwrap().unwrap();
    assert_eq!(game.moves.len(), 16);
    assert!(english(&game.notice.unwrap()).contains("4 ply(s) after that were dropped"));
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn export_then_import_is_the_same_game(
        fen in prop::option::of(Just(KIWIPETE.replace(" w ", " b "))),
        picks in prop::collection::vec(any::<prop::sample::Index>(), 0..150),
        last in prop::sample::select(&["resign", "draw", "show"][..]),
    ) {
        let mut timeline = Timeline::<Match>::default();
        timeline.send(&ChessCommand::Init(fen));
        timeline.run("players \"A\\ ]B\\\" Conceição");
        for pick in picks {
            let moves = timeline.state().legal_moves();
            if !moves.is_empty() {
                timeline.send(&ChessCommand::Move(*pick.get(&moves)));
            }
        }
        timeline.run(last);
        let text = export(&timeline);
        prop_assert!(text.lines().all(|line| line.len() < 80 || line.starts_with('[')));
        let games: Vec<_> = PgnReader::new(&text, None).collect();
        prop_assert_eq!(games.len(), 1);
        let mut imported = Timeline::<Match>::default();
        imported.load(&games[0].as_ref().unwrap().to_log()).unwrap();
        prop_assert_eq!(imported.length(), timeline.length());
        prop_assert_eq!(imported.state().fen(), timeline.state().fen());
        prop_assert_eq!(export(&imported), text);
    }
}

#[test]
fn export_holds_the_whole_game_and_its_result_wherever_the_cursor_is() {
    for movetext in ["1. e4 e5 2. Nf3 1-0", "1. e4 e5 2. Nf3 0-1", "1. e4 e5 1-0", "1. e4 e5 1/2-1/2"] {
        let mut timeline = Timeline::<Match>::default();
        let game = PgnReader::new(&format!("[White \"A\"]\n{movetext}"), None).next().unwrap().unwrap();
        timeline.load(&game.to_log()).unwrap();
        let end = timeline.length();
        timeline.run("init 4k3/p7/8/8/8/8/8/4K3 b - - 0 9");
        timeline.run("move a6");
        assert!(export(&timeline).ends_with("\n9... a6 *\n"));
        for cursor in 0..=end {
            timeline.seek(cursor);
            let text = export(&timeline);
            assert!(text.contains("[White \"A\"]") && text.ends_with(&format!("\n{movetext}\n")), "{text}");
        }
    }
}

#[test]
fn a_search_ignores_case_accents_and_order() {
    let game =
        PgnReader::new("[White \"João Conceição\"]\n[Black \"Rene\u{301}e\"]\n1. e4 *", None).next().unwrap();
    let finds = |typed| fliperama::shell::pgn::Search::new(typed).finds(7, &game);
    assert_eq!(
        ["joao", "CONCEICAO joão", "renée", "7", "", "maria", "8", "error"].map(finds),
        [true, true, true, true, true, false, false, false]
    );
}

#[test]
fn a_file_that_is_not_pgn_holds_no_game() {
    for path in ["docs/verdict-en.png", "README.md", "Cargo.toml", "suites/pet.md", "src/lib.rs"] {
        let text = fliperama::shell::decode::decode(&std::fs::read(path).unwrap()).unwrap();
        assert_eq!(PgnReader::new(&text, None).count(), 0, "{path}");
    }
}
