//! Where pieces stand, and which of them travelled between two positions.

use crate::domain::chess::{Color, Match, PieceName, Position, Squares};

pub type Man = (Color, PieceName);

#[derive(Clone, PartialEq, Eq)]
pub struct Layout([Option<Man>; 64]);

/// Rank by rank from a1.
fn index(square: Position) -> usize {
    (square.rank() * 8 + square.file()) as usize
}

/// The square at a row and a column of the screen.
pub(super) fn square_at(row: i8, column: i8, flipped: bool) -> Position {
    if flipped { Position::new(7 - column, row) } else { Position::new(column, 7 - row) }
}

impl Layout {
    pub(super) fn of(game: &Match) -> Self {
        Self::from_fn(&|square| game.board().piece_on(square).map(|piece| (piece.color(), piece.name())))
    }

    pub fn from_fn(man_on: &dyn Fn(Position) -> Option<Man>) -> Self {
        let mut men = [None; 64];
        for square in Squares::ALL {
            men[index(square)] = man_on(square);
        }
        Self(men)
    }

    pub fn on(&self, square: Position) -> Option<Man> {
        self.0[index(square)]
    }

    /// Where the piece on a square came from: the nearest like it that has left, or a pawn that it was or becomes.
    /// It comes of comparing positions, so castling, undo and a jump through history need no code of their own.
    pub(super) fn origin(&self, square: Position, before: &Self) -> Option<Position> {
        let (color, name) = self.on(square).filter(|&man| before.on(square) != Some(man))?;
        let left = Squares::ALL.filter(|&from| before.on(from) != self.on(from));
        let promotes = |from: Position, other: PieceName| {
            let edge = |square: Position| square.rank() == color.opposite().home_rank();
            from.distance_to(square).1 == 1
                && ((other == PieceName::Pawn && edge(square)) || (name == PieceName::Pawn && edge(from)))
        };
        let likely = left.filter(|&from| {
            before
                .on(from)
                .is_some_and(|(side, other)| side == color && (other == name || promotes(from, other)))
        });
        likely.min_by_key(|from| from.distance_to(square).0 + from.distance_to(square).1)
    }
}
