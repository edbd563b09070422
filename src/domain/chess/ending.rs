use serde::Serialize;

use super::Color;

/// How a match ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[doc(alias = "Resultado")]
pub enum Ending {
    /// This side gave mate.
    #[doc(alias = "XequeMate")]
    Checkmate(Color),
    /// This side won because the other gave up.
    #[doc(alias = "Abandono")]
    Resignation(Color),
    /// The side to move has no move and is not in check.
    #[doc(alias = "Afogamento")]
    Stalemate,
    /// No mate can be built from the pieces left.
    #[doc(alias = "MaterialInsuficiente")]
    InsufficientMaterial,
    /// A position stood three times and was claimed, or five times.
    #[doc(alias = "Repeticao")]
    Repetition,
    /// Fifty moves without a capture or a pawn move, claimed.
    #[doc(alias = "CinquentaLances")]
    FiftyMoves,
    /// Seventy-five such moves, which need no claim.
    #[doc(alias = "SetentaECincoLances")]
    SeventyFiveMoves,
    /// The players agreed to a draw.
    #[doc(alias = "Acordo")]
    Agreement,
}

impl Ending {
    /// The side that won; none in a draw.
    #[doc(alias = "vencedor")]
    pub fn winner(self) -> Option<Color> {
        match self {
            Self::Checkmate(winner) | Self::Resignation(winner) => Some(winner),
            _ => None,
        }
    }
}
