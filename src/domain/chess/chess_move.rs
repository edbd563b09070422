use std::fmt;
use std::str::FromStr;

use super::{Letters, MoveError, PieceName, Position};

/// A move in coordinates, legal or not. Castling is the king's move of two squares.
#[derive(Clone, Copy, PartialEq, Eq)]
#[doc(alias = "Lance")]
pub struct Move {
    #[doc(alias = "origem")]
    from: Position,
    #[doc(alias = "destino")]
    to: Position,
    #[doc(alias = "promocao")]
    promotion: Option<PieceName>,
}

impl Move {
    /// A move that promotes nothing.
    pub fn new(from: Position, to: Position) -> Self {
        Self { from, to, promotion: None }
    }

    /// The same move, naming what the pawn becomes.
    #[doc(alias = "promovendo")]
    pub fn promoting(self, promotion: Option<PieceName>) -> Self {
        Self { promotion, ..self }
    }

    /// The square left.
    #[doc(alias = "getOrigem")]
    pub fn from(self) -> Position {
        self.from
    }

    /// The square reached.
    #[doc(alias = "getDestino")]
    pub fn to(self) -> Position {
        self.to
    }

    /// What the pawn becomes.
    #[doc(alias = "getPromocao")]
    pub fn promotion(self) -> Option<PieceName> {
        self.promotion
    }
}

impl FromStr for Move {
    type Err = MoveError;

    /// Reads `e2e4` or `e7e8q`.
    fn from_str(text: &str) -> Result<Self, MoveError> {
        let starts: Vec<usize> = text.match_indices(char::is_alphabetic).map(|(index, _)| index).collect();
        let (to, end) = match starts[..] {
            [0, to] => (to, text.len()),
            [0, to, letter] if letter + 1 == text.len() => (to, letter),
            _ => return Err(MoveError::Unreadable),
        };
        let named = |letter: char| Letters::BOTH.iter().find_map(|letters| letters.promotion(letter));
        let promotion = text[end..].chars().next().map(|letter| named(letter).ok_or(MoveError::Unreadable));
        Ok(Self::new(text[..to].parse()?, text[to..end].parse()?).promoting(promotion.transpose()?))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.from, self.to)?;
        self.promotion.map_or(Ok(()), |name| write!(f, "{}", Letters::English.of(name).to_ascii_lowercase()))
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
