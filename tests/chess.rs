//! The laws of chess, against known counts and against cozy-chess.
#![cfg(test)]

mod common;

use common::{KIWIPETE, english, played, reply, seeded};
use fliperama::domain::chess::{Color, FenError, Letters, Match, San, Squares};
use fliperama::shell::GameKind::Chess;
use fliperama::shell::games::chess_presets::PRESETS;
use proptest::prelude::*;

const STARTS: [&str; 4] = [
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
    KIWIPETE,
    "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1",
    "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1",
];

#[test]
fn perft_gives_the_published_counts() {
    let counts = STARTS.map(|fen| Match::from_fen(fen).unwrap().perft(4));
    assert_eq!(counts, [197_281, 4_085_603, 43_238, 422_333]);
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn random_games_agree_with_cozy_chess(start in 0..STARTS.len(), picks in prop::collection::vec(any::<prop::sample::Index>(), 120)) {
        let mut game = Match::from_fen(STARTS[start]).unwrap();
        let mut oracle: cozy_chess::Board = STARTS[start].parse().unwrap();
        for pick in picks {
            let mut theirs = Vec::new();
            oracle.generate_moves(|moves| {
                theirs.extend(moves.into_iter().map(|step| cozy_chess::util::display_uci_move(&oracle, step).to_string()));
                false
            });
            prop_assert_eq!(game.is_in_check(), !oracle.checkers().is_empty());
            if game.ending().is_some() {
                prop_assert_eq!(game.ending().unwrap().winner().is_some(), theirs.is_empty() && game.is_in_check());
                break;
            }
            let moves = game.legal_moves();
            let mut ours: Vec<String> = moves.iter().map(ToString::to_string).collect();
            ours.sort();
            theirs.sort();
            prop_assert_eq!(ours, theirs);
            prop_assert_eq!(Match::from_fen(&game.fen()).unwrap().fen(), game.fen());

            let (step, mut before) = (*pick.get(&moves), game.clone());
            let san = game.play(step).unwrap();
            let their_step = cozy_chess::util::parse_uci_move(&oracle, &step.to_string()).unwrap();
            prop_assert_eq!(san.write(Letters::English), cozy_chess::util::display_san_move(&oracle, their_step).to_string());
            for letters in Letters::BOTH {
                prop_assert_eq!(before.find_move(&[San::read(&san.write(letters), letters).unwrap()]), Ok(step));
            }
            oracle.play(their_step);
        }
    }

    #[test]
    fn a_piece_s_two_rules_agree(start in 0..STARTS.len(), picks in prop::collection::vec(any::<prop::sample::Index>(), 30)) {
        let mut game = Match::from_fen(STARTS[start]).unwrap();
        for pick in picks {
            let board = game.board();
            for piece in Squares::ALL.filter_map(|square| board.piece_on(square)) {
                let asked: Vec<_> = Squares::ALL.filter(|&square| piece.is_valid_move(square, board)).collect();
                prop_assert_eq!(asked, piece.destinations(board).collect::<Vec<_>>(), "{:?}", piece);
            }
            let moves = game.legal_moves();
            if !moves.is_empty() {
                game.play(*pick.get(&moves)).unwrap();
            }
        }
    }
}

#[test]
fn a_bad_fen_names_its_fault() {
    let fault = |fen| Match::from_fen(fen).unwrap_err();
    assert_eq!(fault("k7/8/8/8/8/8/8/K7 w"), FenError::FieldCount);
    assert_eq!(fault("k7/8/8/K7 w - -"), FenError::RankCount);
    assert_eq!(fault("k8/8/8/8/8/8/8/K7 w - -"), FenError::Rank(8));
    assert_eq!(fault("k7/8/8/8/8/8/44/K7 w - -"), FenError::Rank(2));
    assert_eq!(fault("k7/8/8/8/8/8/8/K7 x - -"), FenError::Turn);
    assert_eq!(fault("k7/8/8/8/8/8/8/K7 w X -"), FenError::Castling);
    assert_eq!(fault("k7/8/8/8/8/8/8/K7 w - z3"), FenError::EnPassant);
    assert_eq!(fault("k7/8/8/8/8/8/8/K7 w - - -1 1"), FenError::Counter);
    assert_eq!(fault("kk6/8/8/8/8/8/8/K7 w - -"), FenError::KingCount(Color::Black, 2));
    assert_eq!(fault("k6P/8/8/8/8/8/8/K7 w - -"), FenError::PawnOnEndRank("h8".parse().unwrap()));
    assert_eq!(fault("k7/8/8/8/8/8/8/RK6 w - -"), FenError::IdleSideInCheck(Color::Black));
    assert_eq!(reply(Chess, "init 4k3/p7/8/8/8/8/8/R3K3 w KQkq e6;fen"), "4k3/p7/8/8/8/8/8/R3K3 w Q - 0 1");
}

#[test]
fn notation_takes_both_languages_and_never_guesses() {
    let italian = "move e4;move e5;move Cf3;move Nc6;move Bc4;move Bc5";
    assert_eq!(reply(Chess, &format!("{italian};move Rf1")), "fail: lance ambiguo");
    assert_eq!(reply(Chess, &format!("{italian};move Kg1")), "fail: movimento invalido");
    assert_eq!(played(Chess, &format!("{italian};move Rg1")).log().steps[6].0, "move h1g1");
    assert_eq!(played(Chess, "move N1f3").log().steps[0].0, "move g1f3");
    assert_eq!(reply(Chess, "move e2e4q"), "fail: movimento invalido");
    assert_eq!(reply(Chess, "init 8/P6k/8/8/8/8/8/K7 w - -;move a8=K"), "fail: movimento invalido");
}

#[test]
fn a_refusal_says_what_is_in_the_way() {
    let why = |commands| english(&played(Chess, commands).shown().unwrap().response.note).to_owned();
    assert_eq!(why("move a1a3"), "The piece on a2 is in the way.");
    assert_eq!(why("move e4;move e5;move Nf3;move a6;move e1g1"), "The piece on f1 is in the way.");
    assert!(why("move e4;move e5;move e4e5").starts_with("The piece on e5 blocks the pawn"));
    assert!(why("move g1g3").starts_with("A knight jumps"));
    assert_eq!(
        why("move e4;move e6;move a3;move Qh4;move f3"),
        "The king would be attacked on e1, by the queen on h4."
    );
}

#[test]
fn each_preset_shows_what_it_is_named_for() {
    // The reply, and the pieces after it: half of these moves print nothing, and differ on the board alone.
    let expected = [
        ("Valid move", "", "rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R"),
        ("Invalid move", "fail: movimento invalido", "4k3/8/8/8/8/8/P7/R3K3"),
        ("Capture", "", "rnbqkbnr/ppp1pppp/8/3P4/8/8/PPPP1PPP/RNBQKBNR"),
        ("Check", "xeque", "rnbqkbnr/ppppp1pp/5p2/7Q/4P3/8/PPPP1PPP/RNB1KBNR"),
        ("Checkmate", "xeque-mate: pretas vencem", "rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR"),
        ("Pin", "fail: rei em xeque", "4r2k/8/8/8/8/3p4/4B3/4K3"),
        ("Castling", "", "r3k2r/pppppppp/8/8/8/8/PPPPPPPP/R4RK1"),
        ("En passant", "", "4k3/8/3P4/8/8/8/8/4K3"),
        ("Promotion", "", "Q7/7k/8/8/8/8/8/K7"),
        ("Stalemate", "empate: afogamento", "7k/8/5KQ1/8/8/8/8/8"),
    ];
    assert_eq!(PRESETS.len(), expected.len());
    for (preset, (title, line, pieces)) in PRESETS.iter().zip(expected) {
        let commands = format!("init {};move {}", preset.fen, preset.try_move);
        let fen = reply(Chess, &format!("{commands};fen"));
        assert_eq!(
            (english(&preset.title), reply(Chess, &commands).as_str(), fen.split(' ').next().unwrap()),
            (title, line, pieces)
        );
    }
}

#[test]
fn a_hint_and_a_refused_castling_are_put_in_words() {
    let hint =
        |step: &str| fliperama::shell::games::chess_words::hint_text(&Match::new(), step.parse().unwrap());
    assert_eq!(english(&hint("g1f3").unwrap()), "Hint: Nf3: white knight from g1 to f3.");
    assert_eq!(hint("g1g3"), None);
    let refusal = played(Chess, "init 4k3/8/8/8/8/8/8/4K2R w - -;move e1g1").shown().unwrap().response;
    assert!(english(&refusal.note).contains("set up without it"));
}

#[test]
fn the_computer_takes_a_draw_only_when_it_is_not_ahead() {
    let answers = |fen| {
        [Color::White, Color::Black]
            .map(|side| fliperama::opponent::accepts_draw(&Match::from_fen(fen).unwrap(), side))
    };
    assert_eq!(answers(STARTS[0]), [true, true]);
    assert_eq!(answers("4k3/8/8/8/8/8/8/QQQ1K3 b - - 0 1"), [false, true]);
    assert_eq!(answers("4k3/8/8/8/8/8/8/QQQ1K3 b - - 100 90"), [true, true]);
    assert_eq!(answers("6k1/1r3ppp/8/8/8/8/5PPP/R5K1 w - - 0 1"), [false, true]);
    assert_eq!(answers("4k3/8/8/8/8/P7/PPPPPPPP/4K3 w - - 0 1"), [false, true]);
}
