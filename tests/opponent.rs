//! The computer's chess.
#![cfg(test)]

mod common;

use common::{KIWIPETE, reply};
use fliperama::domain::chess::{Color, Ending, Match, Move};
use fliperama::opponent::{Job, Level};
use fliperama::shell::GameKind::Chess;

fn best(game: &Match, level: Level) -> Move {
    // Through text, as it goes to the worker.
    Job::parse(&Job::best(game, level).to_string()).unwrap().run().parse().unwrap()
}

fn play_out(fen: &str, mut choose: impl FnMut(&Match) -> Move) -> Match {
    let mut game = Match::from_fen(fen).unwrap();
    while game.ending().is_none() && game.claimable_draw().is_none() {
        game.play(choose(&game)).unwrap();
    }
    game
}

#[test]
fn every_level_is_repeatable_and_takes_a_mate() {
    for level in Level::ALL {
        let game = Match::from_fen(KIWIPETE).unwrap();
        assert_eq!(best(&game, level), best(&game, level));
        assert_eq!(
            best(&Match::from_fen("6k1/5ppp/8/8/8/8/8/R6K w - -").unwrap(), level).to_string(),
            "a1a8"
        );
    }
}

#[test]
fn it_mates_with_king_and_rook() {
    for fen in ["8/8/8/4k3/8/8/8/R3K3 w - -", "7K/8/8/8/3k4/8/8/6R1 w - -"] {
        let game = play_out(fen, |game| {
            best(game, if game.turn() == Color::White { Level::Master } else { Level::Club })
        });
        assert_eq!(game.ending(), Some(Ending::Checkmate(Color::White)), "{fen}");
    }
}

#[test]
fn when_lost_it_steers_into_a_repetition() {
    let shuffle = "init 7k/8/8/8/8/q7/8/1N5K b - -;move a3a4;move b1c3;move a4a5;move c3b1;move a5a4;best";
    assert_eq!(reply(Chess, shuffle), "b1c3");
}

#[test]
fn it_writes_castling_as_the_king_s_move() {
    // Castling long checks the king and attacks the rook at once.
    assert_eq!(reply(Chess, "init 3k4/8/8/8/8/8/1r6/R3K3 w Q -;best"), "e1c1");
}

#[test]
fn it_moves_in_positions_that_no_game_reaches() {
    assert_eq!(reply(Chess, "init 7k/6pp/8/8/8/PPPP4/PPPPPPPP/K3QQQQ w - -;best").len(), 4);
    assert_eq!(reply(Chess, "init 4k3/8/8/8/8/8/8/R3K3 w - - 120 90;best").len(), 4);
    assert_eq!(reply(Chess, "resign;best"), "fail: partida encerrada");
}

#[test]
fn each_of_the_lower_levels_loses_to_the_next() {
    for pair in Level::ALL[..3].windows(2) {
        let wins = ["e2e4", "d2d4", "c2c4", "g1f3"].into_iter().filter(|opening| {
            let mut game = Match::new();
            game.play(opening.parse().unwrap()).unwrap();
            let game = play_out(&game.fen(), |game| best(game, pair[game.turn() as usize]));
            game.ending().and_then(Ending::winner) == Some(Color::Black)
        });
        assert!(wins.count() >= 3, "{pair:?}");
    }
}
