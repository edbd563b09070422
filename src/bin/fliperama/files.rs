//! Reading files, and complaining about them.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use fliperama::shell::characters::is_direction_control;
use fliperama::shell::decode::decode;
use fliperama::shell::limits::FILE_BYTES;
use fliperama::shell::{Language, Text};

/// The decoded text of a source, reading no more than it takes to see that it is past the limit.
pub fn read_all(source: impl Read) -> Result<String, String> {
    let mut bytes = Vec::new();
    source.take(FILE_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(|error| error.to_string())?;
    decode(&bytes).map_err(|why| english(&why))
}

pub fn read(path: &Path) -> Result<String, String> {
    read_all(File::open(path).map_err(|error| error.to_string())?)
}

/// Reports are in English whatever the locale, because programs read them.
pub fn english(text: &Text) -> String {
    text.get(Language::English).to_owned()
}

/// The language of what only people read.
pub fn language() -> Language {
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"]
        .iter()
        .find_map(|name| std::env::var(name).ok().filter(|value| !value.is_empty()));
    Language::of_locale(&locale.unwrap_or_default())
}

/// A file's control characters must not drive the terminal.
pub fn printable(text: &str) -> String {
    text.replace(|symbol: char| symbol.is_control() || is_direction_control(symbol), "¤")
}

/// Writes a line to stderr; `eprintln!` would panic if that were closed.
pub fn warn(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}
