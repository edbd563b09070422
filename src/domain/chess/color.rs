use serde::Serialize;

/// The two sides.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[doc(alias = "Cor")]
pub enum Color {
    /// Moves first.
    #[doc(alias = "Branco")]
    White,
    /// Moves second.
    #[doc(alias = "Preto")]
    Black,
}

impl Color {
    /// The other side.
    #[doc(alias = "oposta")]
    pub fn opposite(self) -> Self {
        match self {
            Self::White => Self::Black,
            Self::Black => Self::White,
        }
    }

    /// The way along the ranks that this side's pawns go.
    #[doc(alias = "frente")]
    pub fn forward(self) -> i8 {
        match self {
            Self::White => 1,
            Self::Black => -1,
        }
    }

    /// The rank, from 0, where this side's king starts.
    #[doc(alias = "linhaInicial")]
    pub fn home_rank(self) -> i8 {
        match self {
            Self::White => 0,
            Self::Black => 7,
        }
    }
}
