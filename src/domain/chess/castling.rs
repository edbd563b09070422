use super::{Color, Position};

/// One of the four ways to castle.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[doc(alias = "Roque")]
pub struct Castling {
    #[doc(alias = "cor")]
    color: Color,
    #[doc(alias = "curto")]
    short: bool,
}

impl Castling {
    /// Castling on the king's side when `short`, else on the queen's.
    pub const fn new(color: Color, short: bool) -> Self {
        Self { color, short }
    }

    /// The castling that a king's move would be, if any.
    #[doc(alias = "de")]
    pub fn of(color: Color, from: Position, to: Position) -> Option<Self> {
        let castling = Self::new(color, to.file() > from.file());
        (from == castling.king_from() && to == castling.king_to()).then_some(castling)
    }

    /// Where the king starts.
    #[doc(alias = "origemDoRei")]
    pub fn king_from(self) -> Position {
        Position::new(4, self.color.home_rank())
    }

    /// Where the king lands.
    #[doc(alias = "destinoDoRei")]
    pub fn king_to(self) -> Position {
        Position::new(if self.short { 6 } else { 2 }, self.color.home_rank())
    }

    /// Where the rook starts.
    #[doc(alias = "origemDaTorre")]
    pub fn rook_from(self) -> Position {
        Position::new(if self.short { 7 } else { 0 }, self.color.home_rank())
    }

    /// Where the rook lands: the square that the king crosses.
    #[doc(alias = "destinoDaTorre")]
    pub fn rook_to(self) -> Position {
        Position::new(if self.short { 5 } else { 3 }, self.color.home_rank())
    }
}
