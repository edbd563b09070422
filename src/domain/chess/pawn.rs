use serde::Serialize;
use tracing::instrument;

use super::{Board, Piece, PieceBase, Position, Squares};

/// Walks straight ahead, and captures on the diagonal.
#[derive(Debug, Clone, Serialize)]
#[doc(alias = "Peao")]
pub struct Pawn {
    base: PieceBase,
}

impl Pawn {
    /// A pawn adds no field to a piece.
    pub(super) fn new(base: PieceBase) -> Self {
        Self { base }
    }

    /// Whether it has yet to move.
    #[doc(alias = "naCasaInicial")]
    fn is_at_start(&self) -> bool {
        self.base.position.rank() == self.base.color.home_rank() + self.base.color.forward()
    }

    /// A rival stands there, or has just passed over it.
    #[doc(alias = "podeCapturar")]
    fn can_capture(&self, square: Position, board: &Board) -> bool {
        let rival = self.base.color.opposite();
        board.squares_of(rival).contains(square) || board.en_passant_against(rival) == Some(square)
    }
}

impl Piece for Pawn {
    fn base(&self) -> &PieceBase {
        &self.base
    }

    fn base_mut(&mut self) -> &mut PieceBase {
        &mut self.base
    }

    /// One empty square ahead, two from the start, or one diagonal step to capture.
    #[instrument(ret, fields(receiver = %self.position()))]
    fn is_valid_move(&self, destination: Position, board: &Board) -> bool {
        let (from, forward) = (self.position(), self.color().forward());
        if destination == from.offset((0, forward)) {
            board.is_empty(destination)
        } else if destination == from.offset((0, 2 * forward)) {
            self.is_at_start() && board.is_empty(destination) && board.is_path_clear(from, destination)
        } else {
            self.attacks(destination, board) && self.can_capture(destination, board)
        }
    }

    fn destinations(&self, board: &Board) -> Squares {
        let forward = self.base.color.forward();
        let ahead = self.base.position.offset((0, forward));
        let mut squares = Squares::default();
        if board.is_empty(ahead) {
            squares.insert(ahead);
            if self.is_at_start() && board.is_empty(ahead.offset((0, forward))) {
                squares.insert(ahead.offset((0, forward)));
            }
        }
        for square in [ahead.offset((-1, 0)), ahead.offset((1, 0))] {
            if self.can_capture(square, board) {
                squares.insert(square);
            }
        }
        squares
    }

    /// The one piece that does not capture the way it moves.
    #[instrument(ret, skip(_board), fields(receiver = %self.position()))]
    fn attacks(&self, square: Position, _board: &Board) -> bool {
        let ahead = self.position().offset((0, self.color().forward()));
        ahead.distance_to(square) == (1, 0)
    }
}
