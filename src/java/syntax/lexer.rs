//! Splits text into tokens, up to the first thing that is no token.

use super::text::{self, ESCAPED_BREAK};
use super::token::{self, Kind, Token};
use super::{Fault, MAX_BRACKETS, messages, outline};
use crate::java::problem::{Message, Position};

/// The symbols of more than one character, each before its own prefixes.
const LONG_SYMBOLS: [&str; 25] = [
    "==", "++", "->", "&&", "||", "!=", "<=", ">=", "+=", "-=", "--", "::", "*=", "/=", "%=", "&=", "|=",
    "^=", ">>>=", ">>>", ">>=", ">>", "<<=", "<<", "...",
];

pub(super) const TEXT_BLOCK: &str = "\"\"\"";

pub(super) struct Lexer<'s> {
    rest: &'s str,
    position: Position,
    tokens: Vec<Token<'s>>,
    open_brackets: usize,
    skips_bodies: bool,
}

impl<'s> Lexer<'s> {
    pub fn new(text: &'s str) -> Self {
        Self::starting_at(text, Position { line: 1, column: 1 })
    }

    pub fn starting_at(text: &'s str, position: Position) -> Self {
        Self { rest: text, position, tokens: Vec::new(), open_brackets: 0, skips_bodies: false }
    }

    /// Makes one token of each method's body.
    pub fn for_outline(text: &'s str) -> Self {
        Self { skips_bodies: true, ..Self::new(text) }
    }

    /// Reads to the end, or to a fault; the tokens before that are kept.
    pub fn scan(&mut self) -> Result<(), Fault> {
        while let Some(first) = self.rest.chars().next() {
            self.step(first)?;
        }
        Ok(())
    }

    pub fn take_tokens(&mut self) -> Vec<Token<'s>> {
        std::mem::take(&mut self.tokens)
    }

    fn step(&mut self, first: char) -> Result<(), Fault> {
        let second = self.rest.as_bytes().get(1);
        match first {
            ' ' | '\t' | '\n' | '\u{c}' | ESCAPED_BREAK => {
                self.advance(self.rest.len() - self.rest.trim_ascii_start().len());
            }
            '/' if matches!(second, Some(b'/' | b'*')) => self.comment()?,
            '"' | '\'' => self.push(Kind::Literal, quoted_length(self.rest).map_err(|why| self.error(why))?),
            '0'..='9' => self.push(Kind::Literal, number_length(self.rest)),
            '.' if second.is_some_and(u8::is_ascii_digit) => {
                self.push(Kind::Literal, number_length(self.rest))
            }
            '{' if self.skips_bodies && outline::ends_with_header(&self.tokens) => {
                self.push(Kind::Body, outline::body_length(self.rest));
            }
            '(' | '[' | '{' => self.open()?,
            ')' | ']' | '}' => self.close(first)?,
            ';' | ',' | '@' | '?' | '~' => self.push(Kind::Symbol, 1),
            '.' | '=' | '+' | '-' | '*' | '/' | '%' | '&' | '|' | '^' | '!' | '<' | '>' | ':' => {
                self.operator()
            }
            _ if starts_name(first) => self.word(),
            _ => return Err(self.error(illegal_character(first))),
        }
        Ok(())
    }

    fn advance(&mut self, length: usize) -> &'s str {
        let (text, rest) = self.rest.split_at_checked(length).unwrap_or((self.rest, ""));
        self.rest = rest;
        self.position = token::after(self.position, text);
        text
    }

    fn push(&mut self, kind: Kind, length: usize) {
        let position = self.position;
        let text = self.advance(length);
        self.tokens.push(Token::new(kind, text, position));
    }

    fn error(&self, message: Message) -> Fault {
        Fault::error(self.position, message)
    }

    fn comment(&mut self) -> Result<(), Fault> {
        let length = comment_length(self.rest).ok_or_else(|| self.error(messages::unclosed_comment()))?;
        if let Some(at) = self.rest.get(..length).and_then(text::malformed_escape) {
            self.advance(at);
            return Err(self.error(messages::bad_unicode_escape()));
        }
        self.advance(length);
        Ok(())
    }

    fn open(&mut self) -> Result<(), Fault> {
        self.open_brackets += 1;
        if self.open_brackets > MAX_BRACKETS {
            return Err(Fault::limit(self.position, messages::too_many_brackets(MAX_BRACKETS)));
        }
        self.push(Kind::Symbol, 1);
        Ok(())
    }

    /// Nothing after a bracket that closes nothing can matter, but the parser may find a mistake up to it.
    fn close(&mut self, bracket: char) -> Result<(), Fault> {
        self.push(Kind::Symbol, 1);
        let still_open = self.open_brackets.checked_sub(1);
        self.open_brackets = still_open.ok_or_else(|| self.error(messages::unexpected(bracket)))?;
        Ok(())
    }

    fn operator(&mut self) {
        let is_alone = !self.rest.as_bytes().get(1).is_some_and(u8::is_ascii_punctuation);
        let long =
            LONG_SYMBOLS.iter().take_while(|_| !is_alone).find(|symbol| self.rest.starts_with(**symbol));
        self.push(Kind::Symbol, long.map_or(1, |symbol| symbol.len()));
    }

    fn word(&mut self) {
        let position = self.position;
        let text = self.advance(self.rest.find(|next| !continues_name(next)).unwrap_or(self.rest.len()));
        self.tokens.push(Token::word(text, position));
    }
}

fn starts_name(character: char) -> bool {
    matches!(character, 'a'..='z' | 'A'..='Z' | '_' | '$')
        || !character.is_ascii()
            && (character.is_alphabetic() || matches!(character, '¢'..='¥' | '₠'..='₿' | '‿' | '⁀'))
}

fn continues_name(character: char) -> bool {
    let is_accent = matches!(character, '\u{300}'..='\u{36f}');
    starts_name(character) || character.is_ascii_digit() || is_accent || is_ignorable(character)
}

/// Invisible characters, which javac allows within a name and leaves out of it.
pub(super) fn is_ignorable(character: char) -> bool {
    matches!(
        character,
        '\0'..='\u{8}' | '\u{e}'..='\u{1b}' | '\u{7f}'..='\u{9f}' | '\u{ad}' | '\u{200b}'..='\u{200f}'
            | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2064}' | '\u{feff}'
    )
}

fn illegal_character(character: char) -> Message {
    match character {
        '“' | '”' | '‘' | '’' | '`' | '´' => messages::curly_quote(character),
        _ if character.is_whitespace() || character.is_control() || is_ignorable(character) => {
            messages::invisible_character(format!("U+{:04X}", u32::from(character)))
        }
        _ => messages::illegal_character(character),
    }
}

/// The length of the comment that starts `text`, unless it never ends.
pub(super) fn comment_length(text: &str) -> Option<usize> {
    match text.strip_prefix("/*") {
        Some(rest) => rest.find("*/").map(|end| end + "/**/".len()),
        None => Some(text.find(['\n', ESCAPED_BREAK]).unwrap_or(text.len())),
    }
}

/// The length of the string, character or text block that starts `text`.
pub(super) fn quoted_length(text: &str) -> Result<usize, Message> {
    let (quote, unclosed): (&str, fn() -> Message) = match text {
        _ if text.starts_with(TEXT_BLOCK) => (TEXT_BLOCK, messages::unclosed_text_block),
        _ if text.starts_with('"') => ("\"", messages::unclosed_string),
        _ => ("'", messages::unclosed_character),
    };
    let mut is_escaped = false;
    for (at, byte) in text.bytes().enumerate().skip(quote.len()) {
        if quote != TEXT_BLOCK && matches!(char::from(byte), '\n' | ESCAPED_BREAK) {
            break;
        }
        if !is_escaped && matches!(byte, b'"' | b'\'') && text.get(at..at + quote.len()) == Some(quote) {
            return Ok(at + quote.len());
        }
        is_escaped = !is_escaped && byte == b'\\';
    }
    Err(unclosed())
}

/// Takes in stray letters too, so that `1st` is one bad number.
fn number_length(text: &str) -> usize {
    let exponent = if text.starts_with("0x") || text.starts_with("0X") { b'p' } else { b'e' };
    let mut previous = 0;
    let in_number = |byte: &u8| {
        let is_sign = matches!(byte, b'+' | b'-') && previous == exponent;
        previous = byte.to_ascii_lowercase();
        is_sign || byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'.')
    };
    text.bytes().take_while(in_number).count()
}
