//! Words that students use. They settle what trials leave open, and a program needs none of them.

use crate::domain::chess::PieceName;
use crate::grade::subject::Value;

pub const WHITE: &[&str] = &["branc", "white", "blanc", "clar"];
pub const BLACK: &[&str] = &["pret", "black", "negr", "escur"];
pub const MOVED: &[&str] = &["mov", "primeir", "first", "mexe"];
pub const CHECK: &[&str] = &["xeque", "cheque", "check", "jaque"];
pub const MATE: &[&str] = &["mate"];
pub const OVER: &[&str] = &[
    "encerr",
    "acab",
    "termin",
    "fim",
    "finaliz",
    "andamento",
    "venc",
    "ganh",
    "over",
    "ended",
    "finish",
    "winner",
];
pub const LOOKS: &[&str] = &[
    "string", "simbolo", "symbol", "letr", "letter", "nome", "name", "desenh", "print", "tipo", "type",
    "clon",
];

const PIECES: [(PieceName, &[&str]); 6] = [
    (PieceName::Queen, &["rainha", "dama", "queen", "reina"]),
    (PieceName::King, &["rei", "king", "rey"]),
    (PieceName::Rook, &["torre", "rook", "tower"]),
    (PieceName::Bishop, &["bispo", "bishop", "alfil"]),
    (PieceName::Knight, &["cavalo", "knight", "horse", "caballo"]),
    (PieceName::Pawn, &["peao", "peão", "piao", "pawn", "peon"]),
];

/// The words of a text or of a name, in small letters: `isGameOver` has three.
pub fn words_in(text: &str) -> Vec<String> {
    let (mut spaced, mut was_small) = (String::new(), false);
    for letter in text.chars() {
        if !letter.is_alphabetic() || (was_small && letter.is_uppercase()) {
            spaced.push(' ');
        }
        spaced.extend(letter.to_lowercase().filter(|it| it.is_alphabetic()));
        was_small = letter.is_lowercase();
    }
    spaced.split_whitespace().map(str::to_owned).collect()
}

/// Whether a word starts with one of the stems, or is "checkmate" and the stem its end.
pub fn is_hinted(text: &str, stems: &[&str]) -> bool {
    let has = |word: &str| stems.iter().any(|stem| word.starts_with(stem));
    let rest = |word: &str| CHECK.iter().filter_map(|start| word.strip_prefix(start)).any(has);
    words_in(text).iter().any(|word| has(word) || rest(word))
}

pub fn piece_named(text: &str) -> Option<PieceName> {
    PIECES.iter().find(|(_, stems)| is_hinted(text, stems)).map(|(name, _)| *name)
}

pub fn spelled(value: &Value) -> String {
    match value {
        Value::Text(text) | Value::Constant(_, text) => text.clone(),
        Value::Char(letter) => letter.to_string(),
        _ => String::new(),
    }
}

/// Whether the first of two values of a field stands for White, if their words tell.
pub fn is_white_first(field: &str, [first, second]: &[Value; 2]) -> Option<bool> {
    let is_white = |text: &str| Some(is_hinted(text, WHITE)).filter(|it| *it != is_hinted(text, BLACK));
    if let Value::Bool(value) = first {
        return is_white(field).map(|is_white| is_white == *value);
    }
    // Alone, a `b` could be "branco" or "black".
    match [first, second].map(|it| spelled(it).to_lowercase()).each_ref().map(String::as_str) {
        ["b", "p"] | ["w", "b"] => Some(true),
        ["p", "b"] | ["b", "w"] => Some(false),
        [first, _] => is_white(first),
    }
}
