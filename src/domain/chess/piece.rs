use std::fmt::{self, Debug};

use dyn_clone::DynClone;
use tracing::instrument;

use super::{Board, Color, PieceBase, PieceName, Position, Squares};

/// Steps along a rank or a file.
pub(super) const STRAIGHT: [(i8, i8); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];
/// Steps along a diagonal.
pub(super) const DIAGONAL: [(i8, i8); 4] = [(1, 1), (-1, 1), (-1, -1), (1, -1)];
/// Steps to all eight neighbours.
pub(super) const AROUND: [(i8, i8); 8] =
    [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)];

/// The abstract piece. The board and the match know no other kind.
#[doc(alias = "Peca")]
pub trait Piece: Debug + DynClone + erased_serde::Serialize + Send + Sync {
    /// The inherited fields: Java's `super`.
    fn base(&self) -> &PieceBase;

    /// The inherited fields, to change.
    fn base_mut(&mut self) -> &mut PieceBase;

    /// Whether this piece's own rule lets it go there. Turns, friends and check are the match's concern.
    #[doc(alias = "movimentoValido")]
    fn is_valid_move(&self, destination: Position, board: &Board) -> bool;

    /// Every square that passes `is_valid_move`, found without asking about all 64.
    #[doc(alias = "destinos")]
    fn destinations(&self, board: &Board) -> Squares;

    /// Whether it could capture on a square. Most pieces capture the way they move.
    #[doc(alias = "ataca")]
    #[instrument(ret, fields(class = ?self.name(), receiver = %self.position()))]
    fn attacks(&self, square: Position, board: &Board) -> bool {
        self.is_valid_move(square, board)
    }

    /// Its side.
    #[doc(alias = "getCor")]
    fn color(&self) -> Color {
        self.base().color
    }

    /// Where it stands.
    #[doc(alias = "getPosicao")]
    fn position(&self) -> Position {
        self.base().position
    }

    /// What it is called.
    #[doc(alias = "getNome")]
    fn name(&self) -> PieceName {
        self.base().name
    }
}

dyn_clone::clone_trait_object!(Piece);
erased_serde::serialize_trait_object!(Piece);

impl fmt::Display for dyn Piece + '_ {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} {}", self.name(), self.position())
    }
}
