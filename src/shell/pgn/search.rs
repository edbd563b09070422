//! Finding a game in a long file.

use super::{PgnError, PgnGame};

/// What was typed in a search box. Case, accents and the order of its words do not count.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Search(String);

impl Search {
    pub fn new(typed: &str) -> Self {
        Self(plain(typed.trim()))
    }

    /// Whether it is a game's number, counted from 1, or words from its names. A bad game answers to "error".
    pub fn finds(&self, number: usize, game: &Result<PgnGame, PgnError>) -> bool {
        let title = game.as_ref().map_or("erro error".into(), |game| plain(&game.title()));
        number.to_string() == self.0 || self.0.split_whitespace().all(|word| title.contains(word))
    }
}

fn plain(text: &str) -> String {
    let is_accent = |symbol: &char| ('\u{300}'..='\u{36f}').contains(symbol);
    text.to_lowercase().chars().filter(|symbol| !is_accent(symbol)).map(secular::lower_lay_char).collect()
}
