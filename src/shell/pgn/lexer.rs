//! Splits PGN into tokens. Comments and glyphs are read past; nothing else is.

use crate::shell::characters::is_invisible;

const QUOTES: [char; 4] = ['"', '“', '”', '„'];
const DASHES: [char; 6] = ['-', '\u{2010}', '\u{2011}', '\u{2013}', '\u{2014}', '\u{2212}'];
/// Signs that judge a move or a position.
const GLYPHS: &str = "!?+-=/#~±∓⩲⩱∞□△∆→↑⇆⇄⊕⨀⊙⟳−–‼⁇⁉⁈†‡";

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Token<'a> {
    Tag(&'a str, String),
    /// Anything that should be a move.
    Word(&'a str),
    /// In standard spelling.
    Result(&'static str),
    /// A move number; a word may be glued to it.
    Number(u32),
    /// A comment that holds a `{`, as one does when its own `}` was forgotten.
    DoubtfulComment,
    Open,
    Close,
    BrokenTag(&'a str),
    UnclosedComment,
}

pub(super) struct Lexer<'a> {
    rest: &'a str,
    at_line_start: bool,
}

impl<'a> Lexer<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { rest: text, at_line_start: true }
    }

    pub(super) fn bytes_left(&self) -> usize {
        self.rest.len()
    }

    fn take(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(bytes);
        self.rest = rest;
        taken
    }

    fn take_line(&mut self) -> &'a str {
        self.take(self.rest.find('\n').unwrap_or(self.rest.len()))
    }

    /// Passes a comment. One that never closes stops at the next game's tags, so that game is not lost.
    fn comment(&mut self) -> Option<Token<'a>> {
        let mut next_game = None;
        for (index, byte) in self.rest.bytes().enumerate().skip(1) {
            match byte {
                b'}' => {
                    return self.take(index + 1)[1..].contains('{').then_some(Token::DoubtfulComment);
                }
                b'{' if next_game.is_some() => break,
                b'\n'
                    if next_game.is_none()
                        && tag(self.rest[index + 1..].trim_start_matches([' ', '\t'])).is_some() =>
                {
                    next_game = Some(index)
                }
                _ => {}
            }
        }
        self.take(next_game.unwrap_or(self.rest.len()));
        Some(Token::UnclosedComment)
    }

    /// A result, a move number or a move; nothing for a glyph.
    fn in_moves(&mut self) -> Option<Token<'a>> {
        if let Some(result) = self.result() {
            return Some(Token::Result(result));
        }
        let after_digits = self.rest.trim_start_matches(|c: char| c.is_ascii_digit());
        let is_bare_number = !self.rest.starts_with('0') && after_digits.chars().next().is_none_or(is_blank);
        if after_digits.starts_with(['.', '…']) || is_bare_number {
            let digits = self.take(self.rest.len() - after_digits.len());
            self.rest = after_digits.trim_start_matches(['.', '…']);
            return digits.parse().ok().map(Token::Number);
        }
        let word = self.word();
        // `N` marks a novelty, but in `N f3` it is a knight, and skipping it would move a pawn.
        let is_novelty = matches!(word, "N" | "TN")
            && !self.rest.trim_start().starts_with(|c: char| matches!(c, 'a'..='h' | 'x'));
        if is_novelty { None } else { classify(word) }
    }

    /// Takes a result, with or without spaces around its dash.
    fn result(&mut self) -> Option<&'static str> {
        let start = self.rest;
        for words in [3, 1].into_iter().filter(|_| start.starts_with(['0', '1', '½'])) {
            let mut joined = String::new();
            for _ in 0..words {
                self.rest = self.rest.trim_start_matches(' ');
                joined += if self.rest.is_empty() { "" } else { self.word() };
            }
            if let Some(found) = result(&joined) {
                return Some(found);
            }
            self.rest = start;
        }
        None
    }

    fn word(&mut self) -> &'a str {
        let ends = |c: char| is_blank(c) || matches!(c, '{' | '}' | '(' | ')' | '[' | ';' | '$' | '*');
        let first = self.rest.chars().next().map_or(0, char::len_utf8);
        let mut length = self.rest[first..].find(ends).map_or(self.rest.len(), |end| first + end);
        // `e8(Q)` is a promotion, not a variation.
        if let [b'1' | b'8', b'(', letter, b')', ..] = self.rest.as_bytes()[length - 1..]
            && letter.is_ascii_alphabetic()
        {
            length += 3;
        }
        self.take(length)
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            let symbol = self.rest.chars().next()?;
            let at_line_start = self.at_line_start;
            self.at_line_start = symbol == '\n' || (at_line_start && is_blank(symbol));
            match symbol {
                _ if is_blank(symbol) => drop(self.take(symbol.len_utf8())),
                ';' => drop(self.take_line()),
                '%' if at_line_start => drop(self.take_line()),
                '(' | ')' | '*' => {
                    return Some(match self.take(1) {
                        "(" => Token::Open,
                        ")" => Token::Close,
                        _ => Token::Result("*"),
                    });
                }
                '[' => {
                    let Some((name, value, length)) = tag(self.rest) else {
                        return Some(Token::BrokenTag(self.take_line()));
                    };
                    self.take(length);
                    return Some(Token::Tag(name, value));
                }
                _ => {
                    if let Some(token) = if symbol == '{' { self.comment() } else { self.in_moves() } {
                        return Some(token);
                    }
                }
            }
        }
    }
}

/// A result in its standard spelling.
pub(super) fn result(word: &str) -> Option<&'static str> {
    let (left, right) = word.split_once(|c| DASHES.contains(&c) || c == ':').unwrap_or((word, word));
    let is_half = |side| matches!(side, "1/2" | "½" | "0.5");
    match (left, right) {
        ("1", "0") => Some("1-0"),
        ("0", "1") => Some("0-1"),
        _ => (is_half(left) && is_half(right)).then_some("1/2-1/2"),
    }
}

fn is_blank(symbol: char) -> bool {
    symbol.is_whitespace() || symbol == ',' || (!symbol.is_ascii_graphic() && is_invisible(symbol))
}

/// Nothing for a glyph.
fn classify(word: &str) -> Option<Token<'_>> {
    let is_digit = |c: char| c.is_ascii_digit();
    if let Some(number) = word.strip_prefix('$').filter(|number| number.starts_with(is_digit)) {
        return number.contains(|c| !is_digit(c)).then_some(Token::Word(word));
    }
    let bare = word.trim_end_matches(|c: char| !c.is_ascii_alphanumeric() && GLYPHS.contains(c));
    match bare {
        "" if !word.is_empty() && word.chars().all(|c| DASHES.contains(&c)) => Some(Token::Word(word)),
        "" | "e.p." | "e.p" | "ep" => None,
        _ => Some(Token::Word(bare)),
    }
}

/// The name, value and length of the tag that starts a text. Quotes inside the value need no escape.
fn tag(text: &str) -> Option<(&str, String, usize)> {
    let inside = text.strip_prefix('[')?.trim_start_matches(' ');
    let (name, after) = inside
        .split_at(inside.find(|c: char| !c.is_ascii_alphanumeric() && c != '_').filter(|&end| end > 0)?);
    let after = after.trim_start_matches(|c: char| c != '\n' && c.is_whitespace());
    let quoted = after.strip_prefix(QUOTES);
    let body = quoted.unwrap_or(after);
    let mut escaped_close = None;
    let mut close = None;
    for (index, symbol) in body.char_indices().take_while(|&(_, symbol)| symbol != '\n') {
        let before = || body[..index].trim_end();
        let value = (symbol == ']')
            .then(|| if quoted.is_some() { before().strip_suffix(QUOTES) } else { Some(before()) })
            .flatten();
        match value {
            Some(value) if (value.len() - value.trim_end_matches('\\').len()) % 2 == 1 => {
                escaped_close = Some((value, index))
            }
            Some(value) => {
                close = Some((value, index));
                break;
            }
            None if symbol == '[' && escaped_close.is_some() => break,
            None => {}
        }
    }
    let (value, index) = close.or(escaped_close)?;
    let value = value.replace("\\\\", "\0").replace("\\\"", "\"").replace('\0', "\\");
    Some((name, value, text.len() - body.len() + index + 1))
}
