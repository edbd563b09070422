use serde::Serialize;
use tracing::instrument;

use super::piece::STRAIGHT;
use super::{Board, Piece, PieceBase, Position, Squares};

/// Slides along ranks and files.
#[derive(Debug, Clone, Serialize)]
#[doc(alias = "Torre")]
pub struct Rook {
    base: PieceBase,
}

impl Rook {
    /// A rook adds no field to a piece.
    pub(super) fn new(base: PieceBase) -> Self {
        Self { base }
    }
}

impl Piece for Rook {
    fn base(&self) -> &PieceBase {
        &self.base
    }

    fn base_mut(&mut self) -> &mut PieceBase {
        &mut self.base
    }

    /// Only the file or only the rank changes, and nothing is in the way.
    #[instrument(ret, fields(receiver = %self.position()))]
    fn is_valid_move(&self, destination: Position, board: &Board) -> bool {
        let (files, ranks) = self.position().distance_to(destination);
        (files == 0) != (ranks == 0) && board.is_path_clear(self.position(), destination)
    }

    fn destinations(&self, board: &Board) -> Squares {
        board.slide(self.position(), &STRAIGHT)
    }
}
