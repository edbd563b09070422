use serde::{Serialize, Serializer};

use super::Position;

/// A set of squares, one bit each. Positions off the board are never in it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[doc(alias = "Casas")]
pub struct Squares {
    bits: u64,
}

impl Squares {
    /// All 64, from a1 to h8 rank by rank.
    #[doc(alias = "TODAS")]
    pub const ALL: Self = Self { bits: u64::MAX };

    /// The squares that are one of these steps away.
    #[doc(alias = "emVolta")]
    pub fn around(centre: Position, steps: &[(i8, i8)]) -> Self {
        let mut squares = Self::default();
        for &step in steps {
            squares.insert(centre.offset(step));
        }
        squares
    }

    /// Whether the square is in the set.
    #[doc(alias = "contem")]
    #[inline(always)]
    pub fn contains(self, position: Position) -> bool {
        self.bits & Self::bit(position) != 0
    }

    /// Adds a square.
    #[doc(alias = "incluir")]
    #[inline(always)]
    pub fn insert(&mut self, position: Position) {
        self.bits |= Self::bit(position);
    }

    /// Takes a square out.
    #[doc(alias = "remover")]
    #[inline(always)]
    pub fn remove(&mut self, position: Position) {
        self.bits &= !Self::bit(position);
    }

    /// The squares in either set.
    #[doc(alias = "uniao")]
    #[inline(always)]
    pub fn union(self, other: Self) -> Self {
        Self { bits: self.bits | other.bits }
    }

    /// The squares that are not in the other set.
    #[doc(alias = "sem")]
    #[inline(always)]
    pub fn without(self, other: Self) -> Self {
        Self { bits: self.bits & !other.bits }
    }

    /// How many squares there are.
    #[doc(alias = "tamanho")]
    pub fn size(self) -> u32 {
        self.bits.count_ones()
    }

    /// The bit that stands for a square.
    #[inline(always)]
    fn bit(position: Position) -> u64 {
        if position.is_on_board() { 1 << (position.rank() * 8 + position.file()) } else { 0 }
    }
}

impl Iterator for Squares {
    type Item = Position;

    #[inline(always)]
    fn next(&mut self) -> Option<Position> {
        let index = (self.bits != 0).then_some(self.bits.trailing_zeros() as i8)?;
        self.bits &= self.bits - 1;
        Some(Position::new(index % 8, index / 8))
    }
}

impl Serialize for Squares {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let names: Vec<String> = self.map(|square| square.to_string()).collect();
        serializer.serialize_newtype_struct("Squares", &format!("{{{}}}", names.join(" ")))
    }
}
