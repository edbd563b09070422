use serde::Serialize;
use tracing::instrument;

use super::piece::AROUND;
use super::{Board, Castling, Piece, PieceBase, Position, Squares};

/// Steps to any neighbour, or castles.
#[derive(Debug, Clone, Serialize)]
#[doc(alias = "Rei")]
pub struct King {
    base: PieceBase,
}

impl King {
    /// A king adds no field to a piece.
    pub(super) fn new(base: PieceBase) -> Self {
        Self { base }
    }

    /// The right is still held, and nothing stands between king and rook.
    #[doc(alias = "podeRocar")]
    fn can_castle(&self, destination: Position, board: &Board) -> bool {
        Castling::of(self.color(), self.position(), destination).is_some_and(|castling| {
            board.may_castle(castling) && board.is_path_clear(self.position(), castling.rook_from())
        })
    }
}

impl Piece for King {
    fn base(&self) -> &PieceBase {
        &self.base
    }

    fn base_mut(&mut self) -> &mut PieceBase {
        &mut self.base
    }

    /// One square in any direction, or two to castle.
    #[instrument(ret, fields(receiver = %self.position()))]
    fn is_valid_move(&self, destination: Position, board: &Board) -> bool {
        let (files, ranks) = self.position().distance_to(destination);
        files.max(ranks) == 1 || self.can_castle(destination, board)
    }

    fn destinations(&self, board: &Board) -> Squares {
        let mut squares = Squares::around(self.position(), &AROUND);
        for side in [(2, 0), (-2, 0)] {
            if self.can_castle(self.position().offset(side), board) {
                squares.insert(self.position().offset(side));
            }
        }
        squares
    }

    /// Castling captures nothing.
    #[instrument(ret, skip(_board), fields(receiver = %self.position()))]
    fn attacks(&self, square: Position, _board: &Board) -> bool {
        let (files, ranks) = self.position().distance_to(square);
        files.max(ranks) == 1
    }
}
