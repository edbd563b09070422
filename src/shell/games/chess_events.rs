//! What the commands of chess do.

use crate::domain::chess::{Color, Ending, Move, PieceName, San};

/// What a change of a match did.
#[derive(Debug, Clone)]
pub enum ChessEvent {
    /// From this FEN, or from the opening position.
    Started(Option<String>),
    Moved(Ply),
    Named,
    Ended(Ending),
}

/// One side's move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Ply {
    pub step: Move,
    pub san: San,
    pub name: PieceName,
    pub color: Color,
    pub number: u32,
    pub ending: Option<Ending>,
}
