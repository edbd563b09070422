use serde::Serialize;

use super::{Color, PieceName, Position};

/// The fields that every piece inherits. It is no piece itself, just as an abstract class has no objects.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct PieceBase {
    #[doc(alias = "cor")]
    pub(super) color: Color,
    #[doc(alias = "posicao")]
    pub(super) position: Position,
    #[doc(alias = "nome")]
    pub(super) name: PieceName,
}

impl PieceBase {
    /// The inherited part of a new piece.
    pub(super) fn new(color: Color, position: Position, name: PieceName) -> Self {
        Self { color, position, name }
    }
}
