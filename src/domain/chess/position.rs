use std::fmt;
use std::str::FromStr;

use serde::{Serialize, Serializer};

use super::MoveError;

/// A file and a rank, both counted from 0. It may lie off the board: the board is the judge of that.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[doc(alias = "Posicao")]
pub struct Position {
    #[doc(alias = "coluna")]
    file: i8,
    #[doc(alias = "linha")]
    rank: i8,
}

impl Position {
    /// `Position::new(4, 1)` is e2.
    pub const fn new(file: i8, rank: i8) -> Self {
        Self { file, rank }
    }

    /// The file: 0 is a.
    #[doc(alias = "getColuna")]
    #[inline(always)]
    pub fn file(self) -> i8 {
        self.file
    }

    /// The rank: 0 is White's first.
    #[doc(alias = "getLinha")]
    #[inline(always)]
    pub fn rank(self) -> i8 {
        self.rank
    }

    /// Whether this is one of the 64 squares.
    #[doc(alias = "noTabuleiro")]
    #[inline(always)]
    pub fn is_on_board(self) -> bool {
        (self.file as u8) < 8 && (self.rank as u8) < 8
    }

    /// Whether the square is dark, as a1 is.
    #[doc(alias = "escura")]
    pub fn is_dark(self) -> bool {
        self.file.rem_euclid(2) == self.rank.rem_euclid(2)
    }

    /// The position so many files and ranks away.
    #[doc(alias = "deslocar")]
    #[inline(always)]
    pub fn offset(self, (files, ranks): (i8, i8)) -> Self {
        Self::new(self.file.wrapping_add(files), self.rank.wrapping_add(ranks))
    }

    /// How many files and how many ranks apart two positions are.
    #[doc(alias = "distancia")]
    pub fn distance_to(self, other: Self) -> (u8, u8) {
        (self.file.abs_diff(other.file), self.rank.abs_diff(other.rank))
    }

    /// One step towards another position.
    #[doc(alias = "passoPara")]
    pub fn step_towards(self, other: Self) -> (i8, i8) {
        (other.file.cmp(&self.file) as i8, other.rank.cmp(&self.rank) as i8)
    }

    /// The letter of the file.
    #[doc(alias = "letra")]
    pub fn file_letter(self) -> char {
        char::from(b'a'.wrapping_add_signed(self.file))
    }
}

impl FromStr for Position {
    type Err = MoveError;

    /// Reads a letter and a number, such as `e4`, or `i9`, which is off the board.
    fn from_str(text: &str) -> Result<Self, MoveError> {
        let [letter, digits @ ..] = text.as_bytes() else { return Err(MoveError::Unreadable) };
        if !letter.is_ascii_alphabetic() || !matches!(digits, [b'0'..=b'9'] | [b'1'..=b'9', b'0'..=b'9']) {
            return Err(MoveError::Unreadable);
        }
        let number = digits.iter().fold(0, |number, digit| number * 10 + (digit - b'0') as i8);
        Ok(Self::new((letter.to_ascii_lowercase() - b'a') as i8, number - 1))
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.file_letter(), i32::from(self.rank) + 1)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_newtype_struct("Position", &self.to_string())
    }
}
