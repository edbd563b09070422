use serde::Serialize;
use tracing::instrument;

use super::piece::AROUND;
use super::{Board, Piece, PieceBase, Position, Squares};

/// Slides along ranks, files and diagonals.
#[derive(Debug, Clone, Serialize)]
#[doc(alias = "Rainha")]
pub struct Queen {
    base: PieceBase,
}

impl Queen {
    /// A queen adds no field to a piece.
    pub(super) fn new(base: PieceBase) -> Self {
        Self { base }
    }
}

impl Piece for Queen {
    fn base(&self) -> &PieceBase {
        &self.base
    }

    fn base_mut(&mut self) -> &mut PieceBase {
        &mut self.base
    }

    /// A rook's move or a bishop's.
    #[instrument(ret, fields(receiver = %self.position()))]
    fn is_valid_move(&self, destination: Position, board: &Board) -> bool {
        let (files, ranks) = self.position().distance_to(destination);
        let straight = (files == 0) != (ranks == 0);
        let diagonal = files == ranks && files > 0;
        (straight || diagonal) && board.is_path_clear(self.position(), destination)
    }

    fn destinations(&self, board: &Board) -> Squares {
        board.slide(self.position(), &AROUND)
    }
}
