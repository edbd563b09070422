use serde::Serialize;
use tracing::instrument;

use super::piece::DIAGONAL;
use super::{Board, Piece, PieceBase, Position, Squares};

/// Slides along diagonals.
#[derive(Debug, Clone, Serialize)]
#[doc(alias = "Bispo")]
pub struct Bishop {
    base: PieceBase,
}

impl Bishop {
    /// A bishop adds no field to a piece.
    pub(super) fn new(base: PieceBase) -> Self {
        Self { base }
    }
}

impl Piece for Bishop {
    fn base(&self) -> &PieceBase {
        &self.base
    }

    fn base_mut(&mut self) -> &mut PieceBase {
        &mut self.base
    }

    /// As many files as ranks, and nothing is in the way.
    #[instrument(ret, fields(receiver = %self.position()))]
    fn is_valid_move(&self, destination: Position, board: &Board) -> bool {
        let (files, ranks) = self.position().distance_to(destination);
        files == ranks && files > 0 && board.is_path_clear(self.position(), destination)
    }

    fn destinations(&self, board: &Board) -> Squares {
        board.slide(self.position(), &DIAGONAL)
    }
}
