use super::{Color, PieceName};

/// The language of piece letters. `R` is a rook in English and a king in Portuguese.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[doc(alias = "Letras")]
pub enum Letters {
    /// K Q R B N.
    #[doc(alias = "Ingles")]
    English,
    /// R D T B C.
    #[doc(alias = "Portugues")]
    Portuguese,
}

impl Letters {
    /// Both, with the one that wins a tie first.
    #[doc(alias = "AMBAS")]
    pub const BOTH: [Self; 2] = [Self::English, Self::Portuguese];

    /// The capital letter of a piece.
    #[doc(alias = "de")]
    pub fn of(self, name: PieceName) -> char {
        let letters = match self {
            Self::English => ['K', 'Q', 'R', 'B', 'N', 'P'],
            Self::Portuguese => ['R', 'D', 'T', 'B', 'C', 'P'],
        };
        letters[name as usize]
    }

    /// The letter as FEN has it: a capital for White, a small one for Black.
    #[doc(alias = "comCor")]
    pub fn colored(self, name: PieceName, color: Color) -> char {
        if color == Color::White { self.of(name) } else { self.of(name).to_ascii_lowercase() }
    }

    /// The piece that a letter of either case stands for.
    #[doc(alias = "peca")]
    pub fn piece(self, letter: char) -> Option<PieceName> {
        PieceName::ALL.into_iter().find(|&name| self.of(name) == letter.to_ascii_uppercase())
    }

    /// The same, among the pieces that a pawn may become.
    #[doc(alias = "promocao")]
    pub fn promotion(self, letter: char) -> Option<PieceName> {
        self.piece(letter).filter(|name| PieceName::PROMOTIONS.contains(name))
    }
}
