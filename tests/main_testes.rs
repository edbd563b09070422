//! The chess exercise's `MainTestes`, scenario by scenario.
#![cfg(test)]

use fliperama::domain::chess::{Color, Ending, Match, MoveError, PieceName};

fn try_move(game: &mut Match, text: &str) -> Result<(), MoveError> {
    game.play(text.parse()?).map(drop)
}

fn after(moves: &[&str]) -> Match {
    let mut game = Match::new();
    for text in moves {
        try_move(&mut game, text).unwrap();
    }
    game
}

fn on(game: &Match, square: &str) -> Option<(Color, PieceName)> {
    game.board().piece_on(square.parse().unwrap()).map(|piece| (piece.color(), piece.name()))
}

#[test]
fn set_up() {
    let game = Match::new();
    assert_eq!(on(&game, "e1"), Some((Color::White, PieceName::King)));
    assert_eq!(on(&game, "d8"), Some((Color::Black, PieceName::Queen)));
    assert_eq!(on(&game, "e4"), None);
    assert_eq!(game.player(Color::White).pieces(game.board()).len(), 16);
    assert_eq!(game.player(Color::Black).pieces(game.board()).len(), 16);
    assert_eq!(game.turn(), Color::White);
}

#[test]
fn valid_move() {
    let game = after(&["g1f3"]);
    assert_eq!(on(&game, "g1"), None);
    assert_eq!(on(&game, "f3"), Some((Color::White, PieceName::Knight)));
    assert_eq!(game.turn(), Color::Black);
}

#[test]
fn invalid_move() {
    let mut game = Match::new();
    assert_eq!(try_move(&mut game, "h1i1"), Err(MoveError::OffBoard));
    assert_eq!(try_move(&mut game, "a1b1"), Err(MoveError::OwnPiece));
    assert_eq!(try_move(&mut game, "g1g3"), Err(MoveError::InvalidMove));
    assert_eq!(try_move(&mut game, "e7e5"), Err(MoveError::OutOfTurn));
    assert_eq!(game.fen(), Match::new().fen());
}

#[test]
fn capture() {
    let game = after(&["e2e4", "d7d5", "e4d5"]);
    assert_eq!(on(&game, "d5"), Some((Color::White, PieceName::Pawn)));
    assert_eq!(game.player(Color::White).captured(), [PieceName::Pawn]);
    assert_eq!(game.player(Color::Black).pieces(game.board()).len(), 15);
}

#[test]
fn check() {
    let mut game = after(&["e2e4", "f7f6", "d1h5"]);
    assert!(game.is_in_check());
    assert_eq!(game.ending(), None);
    assert!(matches!(try_move(&mut game, "a7a6"), Err(MoveError::KingInCheck { .. })));
    assert_eq!(try_move(&mut game, "g7g6"), Ok(()));
}

#[test]
fn checkmate() {
    let mut game = after(&["f2f3", "e7e5", "g2g4", "d8h4"]);
    assert_eq!(game.ending(), Some(Ending::Checkmate(Color::Black)));
    assert_eq!(try_move(&mut game, "a2a3"), Err(MoveError::MatchOver));
}
