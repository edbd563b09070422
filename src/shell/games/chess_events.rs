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

impl Ply {
    /// What stands before it in a list of moves: `12.` for White, and `12...` for Black only at the top.
    pub fn number_label(&self, is_first: bool) -> Option<String> {
        match self.color {
            Color::White => Some(format!("{}.", self.number)),
            Color::Black => is_first.then(|| format!("{}...", self.number)),
        }
    }
}
