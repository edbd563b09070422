use std::fmt;

use super::{Letters, PieceName, Position};

/// A move in algebraic notation, such as `Nbd2` or `O-O`, free of any language.
#[derive(Clone, Copy, PartialEq, Eq)]
#[doc(alias = "Notacao")]
pub struct San {
    pub(super) form: Form,
    #[doc(alias = "sinal")]
    mark: Option<char>,
}

/// The two shapes of an algebraic move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    Castle {
        short: bool,
    },
    Normal {
        /// None when a whole starting square stands for the piece, as in `g1-f3`.
        name: Option<PieceName>,
        file: Option<i8>,
        rank: Option<i8>,
        capture: bool,
        to: Position,
        promotion: Option<PieceName>,
    },
}

impl San {
    #[doc(alias = "TRACOS")]
    const DASHES: [char; 6] = ['-', '\u{2010}', '\u{2011}', '\u{2013}', '\u{2014}', '\u{2212}'];

    /// An unmarked move.
    pub(super) fn new(form: Form) -> Self {
        Self { form, mark: None }
    }

    /// Reads a move as people write it. Marks of capture and check are often wrong, so they bind nothing.
    #[doc(alias = "ler")]
    pub fn read(text: &str, letters: Letters) -> Option<Self> {
        let text = text.trim_end_matches(['+', '#', '!', '?', '†', '‡']);
        let text = text
            .strip_suffix("e.p.")
            .or(text.strip_suffix("ep"))
            .unwrap_or(text)
            .trim_end_matches(['+', '#']);
        let noise = |symbol: &char| {
            Self::DASHES.contains(symbol) || matches!(symbol, 'x' | 'X' | ':' | '×' | '=' | '/' | '(' | ')')
        };
        let symbols: Vec<char> = text.chars().filter(|symbol| !noise(symbol)).take(8).collect();
        if matches!(symbols.len(), 2 | 3) && symbols.iter().all(|symbol| matches!(symbol, 'O' | 'o' | '0')) {
            return Some(Self::new(Form::Castle { short: symbols.len() == 2 }));
        }
        let (named, rest) = match symbols.split_first()? {
            ('a'..='h', _) => (None, &symbols[..]),
            (&letter, rest) => (Some(Self::piece(letter, letters)?), rest),
        };
        let (last, rest) = match rest.split_last()? {
            ('1'..='8', _) => (None, rest),
            (&letter, rest) => (Some(letter), rest),
        };
        let [origin @ .., to_file @ 'a'..='h', to_rank @ '1'..='8'] = rest else { return None };
        let from = |first: char, symbol: char| symbol as i8 - first as i8;
        let (file, rank) = match *origin {
            [] => (None, None),
            [file @ 'a'..='h'] => (Some(from('a', file)), None),
            [rank @ '1'..='8'] => (None, Some(from('1', rank))),
            [file @ 'a'..='h', rank @ '1'..='8'] => (Some(from('a', file)), Some(from('1', rank))),
            _ => return None,
        };
        let coordinates = named.is_none() && origin.len() == 2;
        let promotion = match last {
            // Coordinates end in English letters whatever the language around them.
            Some(letter @ ('q' | 'r' | 'n')) if coordinates => Letters::English.piece(letter),
            Some(letter) => Some(Self::piece(letter, letters)?),
            None => None,
        };
        let name = if coordinates { None } else { named.or(Some(PieceName::Pawn)) };
        let to = Position::new(from('a', *to_file), from('1', *to_rank));
        Some(Self::new(Form::Normal { name, file, rank, capture: false, to, promotion }))
    }

    /// The move as text, in a language's letters.
    #[doc(alias = "escrever")]
    pub fn write(&self, letters: Letters) -> String {
        let mut text = String::new();
        match self.form {
            Form::Castle { short } => text.push_str(if short { "O-O" } else { "O-O-O" }),
            Form::Normal { name, file, rank, capture, to, promotion } => {
                text.extend(name.filter(|&name| name != PieceName::Pawn).map(|name| letters.of(name)));
                text.extend(file.map(|file| char::from(b'a' + file as u8)));
                text.extend(rank.map(|rank| char::from(b'1' + rank as u8)));
                text.extend(capture.then_some('x'));
                text.push_str(&to.to_string());
                text.extend(promotion.iter().flat_map(|&name| ['=', letters.of(name)]));
            }
        }
        text.extend(self.mark);
        text
    }

    /// Whether it is marked as check or mate.
    #[doc(alias = "daXeque")]
    pub fn gives_check(&self) -> bool {
        self.mark.is_some()
    }

    /// The same move with `+` or `#`.
    #[doc(alias = "marcado")]
    pub(super) fn marked(self, check: bool, mate: bool) -> Self {
        Self { mark: check.then_some(if mate { '#' } else { '+' }), ..self }
    }

    /// The piece that a letter or a figurine stands for.
    #[doc(alias = "peca")]
    fn piece(symbol: char, letters: Letters) -> Option<PieceName> {
        match symbol {
            '♔'..='♟' => Some(PieceName::ALL[(symbol as usize - '♔' as usize) % PieceName::ALL.len()]),
            _ => letters.piece(symbol),
        }
    }
}

impl fmt::Debug for San {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.write(Letters::English))
    }
}
