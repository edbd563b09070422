//! Portable Game Notation, as people really have it.

mod export;
mod game;
mod lexer;
mod reader;
mod search;

pub use export::export;
pub use game::PgnGame;
pub use reader::{PgnError, PgnReader, is_pgn};
pub use search::Search;

/// The refusal for a file in which the reader found nothing.
pub fn no_game() -> super::Text {
    super::Text::new("O arquivo não tem nenhuma partida.", "The file holds no game.")
}
