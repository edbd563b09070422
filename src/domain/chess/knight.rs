use serde::Serialize;
use tracing::instrument;

use super::{Board, Piece, PieceBase, Position, Squares};

/// Jumps in an L.
#[derive(Debug, Clone, Serialize)]
#[doc(alias = "Cavalo")]
pub struct Knight {
    base: PieceBase,
}

impl Knight {
    #[doc(alias = "SALTOS")]
    pub(super) const JUMPS: [(i8, i8); 8] =
        [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

    /// A knight adds no field to a piece.
    pub(super) fn new(base: PieceBase) -> Self {
        Self { base }
    }
}

impl Piece for Knight {
    fn base(&self) -> &PieceBase {
        &self.base
    }

    fn base_mut(&mut self) -> &mut PieceBase {
        &mut self.base
    }

    /// Two squares one way and one the other. It jumps, so it never asks the board.
    #[instrument(ret, skip(_board), fields(receiver = %self.position()))]
    fn is_valid_move(&self, destination: Position, _board: &Board) -> bool {
        matches!(self.position().distance_to(destination), (1, 2) | (2, 1))
    }

    fn destinations(&self, _board: &Board) -> Squares {
        Squares::around(self.position(), &Self::JUMPS)
    }
}
