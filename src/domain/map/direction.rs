use serde::Serialize;

/// One of the four ways to walk.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub enum Direction {
    /// Towards row 0.
    #[doc(alias = "Cima")]
    Up,
    /// Away from row 0.
    #[doc(alias = "Baixo")]
    Down,
    /// Towards column 0.
    #[doc(alias = "Esquerda")]
    Left,
    /// Away from column 0.
    #[doc(alias = "Direita")]
    Right,
}

impl Direction {
    /// The cell one step from (x, y). Rows count downwards, so up lowers y.
    #[doc(alias = "passo")]
    pub fn step(self, x: i32, y: i32) -> (i32, i32) {
        match self {
            Self::Up => (x, y.saturating_sub(1)),
            Self::Down => (x, y.saturating_add(1)),
            Self::Left => (x.saturating_sub(1), y),
            Self::Right => (x.saturating_add(1), y),
        }
    }
}
