//! Positions worth showing: the exercise's test scenarios, then the rules that students miss.

use crate::shell::Text;

/// A position, and the move to try in it.
pub struct Preset {
    pub title: Text,
    pub fen: &'static str,
    pub try_move: &'static str,
}

const fn preset(
    portuguese: &'static str,
    english: &'static str,
    fen: &'static str,
    try_move: &'static str,
) -> Preset {
    Preset { title: Text::new(portuguese, english), fen, try_move }
}

/// `tests/chess.rs` plays each one's move.
pub static PRESETS: [Preset; 10] = [
    preset(
        "Movimento válido",
        "Valid move",
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
        "g1f3",
    ),
    preset("Movimento inválido", "Invalid move", "4k3/8/8/8/8/8/P7/R3K3 w - - 0 1", "a1a3"),
    preset("Captura", "Capture", "rnbqkbnr/ppp1pppp/8/3p4/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2", "e4d5"),
    preset("Xeque", "Check", "rnbqkbnr/ppppp1pp/5p2/8/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2", "d1h5"),
    preset(
        "Xeque-mate",
        "Checkmate",
        "rnbqkbnr/pppp1ppp/8/4p3/6P1/5P2/PPPPP2P/RNBQKBNR b KQkq - 0 2",
        "d8h4",
    ),
    preset("Cravada", "Pin", "4r2k/8/8/8/8/3p4/4B3/4K3 w - - 0 1", "e2d3"),
    preset("Roque", "Castling", "r3k2r/pppppppp/8/8/8/8/PPPPPPPP/R3K2R w KQkq - 0 1", "e1g1"),
    preset("En passant", "En passant", "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2", "e5d6"),
    preset("Promoção", "Promotion", "8/P6k/8/8/8/8/8/K7 w - - 0 1", "a7a8q"),
    preset("Afogamento", "Stalemate", "7k/8/5K2/8/8/8/8/6Q1 w - - 0 1", "g1g6"),
];
