use serde::Serialize;

use super::{Bishop, Color, King, Knight, Pawn, Piece, PieceBase, Position, Queen, Rook};

/// What a piece is called.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[doc(alias = "NomeDaPeca")]
pub enum PieceName {
    /// See [`King`].
    #[doc(alias = "Rei")]
    King,
    /// See [`Queen`].
    #[doc(alias = "Rainha")]
    Queen,
    /// See [`Rook`].
    #[doc(alias = "Torre")]
    Rook,
    /// See [`Bishop`].
    #[doc(alias = "Bispo")]
    Bishop,
    /// See [`Knight`].
    #[doc(alias = "Cavalo")]
    Knight,
    /// See [`Pawn`].
    #[doc(alias = "Peao")]
    Pawn,
}

impl PieceName {
    /// All six.
    #[doc(alias = "TODOS")]
    pub const ALL: [Self; 6] = [Self::King, Self::Queen, Self::Rook, Self::Bishop, Self::Knight, Self::Pawn];
    /// What a pawn may become.
    #[doc(alias = "PROMOCOES")]
    pub const PROMOTIONS: [Self; 4] = [Self::Queen, Self::Rook, Self::Bishop, Self::Knight];

    /// Makes a piece of the class that has this name.
    #[doc(alias = "criar")]
    pub fn create(self, color: Color, position: Position) -> Box<dyn Piece> {
        let base = PieceBase::new(color, position, self);
        match self {
            Self::King => Box::new(King::new(base)),
            Self::Queen => Box::new(Queen::new(base)),
            Self::Rook => Box::new(Rook::new(base)),
            Self::Bishop => Box::new(Bishop::new(base)),
            Self::Knight => Box::new(Knight::new(base)),
            Self::Pawn => Box::new(Pawn::new(base)),
        }
    }
}
