//! Characters that need care in names and pasted text.

/// Whether a character is a space that copying from a page or a document leaves behind.
pub fn is_no_break_space(symbol: char) -> bool {
    matches!(symbol, '\u{a0}' | '\u{2007}' | '\u{202f}')
}

/// Whether a character takes no room, and so is there without anyone knowing.
pub fn is_invisible(symbol: char) -> bool {
    matches!(symbol, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{ad}' | '\u{1a}')
}

/// Whether a character turns round the text after it, as U+202E does.
pub fn is_direction_control(symbol: char) -> bool {
    matches!(symbol, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Whether a character is of a script that is written from right to left.
pub fn is_right_to_left(symbol: char) -> bool {
    matches!(symbol, '\u{590}'..='\u{8ff}' | '\u{200f}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
        || matches!(symbol, '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}')
}

/// A name for use in a sentence. One in a right-to-left script is fenced off, or it would reorder its neighbours.
pub fn isolated(name: &str) -> String {
    if name.contains(is_right_to_left) { format!("\u{2068}{name}\u{2069}") } else { name.to_owned() }
}

/// A small circled letter in place of each direction control; any other character as it is.
pub(super) fn harmless(symbol: char) -> char {
    let circled = || char::from_u32(u32::from('ⓐ') + u32::from(symbol) % 16);
    if is_direction_control(symbol) { circled().unwrap_or(char::REPLACEMENT_CHARACTER) } else { symbol }
}
