//! Method bodies that are put off. A program calls few of the library's methods, and pays to parse only those.

use std::cell::OnceCell;
use std::fmt;
use std::rc::Rc;

use super::ast::Block;
use super::lexer::{self, Lexer};
use super::token::{self, Token};
use super::{Fault, adapt, convert};
use crate::java::problem::{Position, Problem};

pub(super) enum Body {
    Parsed(Block),
    PutOff { path: Rc<str>, text: Box<str>, position: Position, block: OnceCell<Block> },
}

/// Shows the same, whether or not it was put off.
impl fmt::Debug for Body {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.block().fmt(out)
    }
}

impl Body {
    pub fn put_off(path: &Rc<str>, token: Token) -> Self {
        let (path, text) = (Rc::clone(path), token.text.into());
        Self::PutOff { path, text, position: token.position, block: OnceCell::new() }
    }

    pub fn block(&self) -> Result<&Block, Problem> {
        match self {
            Self::Parsed(block) => Ok(block),
            Self::PutOff { path, text, position, block } => match block.get() {
                Some(block) => Ok(block),
                None => {
                    let parsed = parse(path, text, *position).map_err(|fault| fault.in_file(path))?;
                    Ok(block.get_or_init(|| parsed))
                }
            },
        }
    }
}

fn parse(path: &Rc<str>, text: &str, position: Position) -> Result<Block, Fault> {
    let mut lexer = Lexer::starting_at(text, position);
    lexer.scan()?;
    convert::lone_block(&adapt::code(lexer.take_tokens()), path)
}

/// Whether the last of `tokens` end the header of a method or a constructor.
pub(super) fn ends_with_header(tokens: &[Token]) -> bool {
    let in_throws = |token: &Token| token.is_name() || matches!(token.text, "throws" | "," | ".");
    let Some(close) = tokens.iter().rposition(|token| !in_throws(token)) else { return false };
    let (header, throws) = tokens.split_at(close + 1);
    if token::text_at(header, Some(close)) != ")" || throws.first().is_some_and(|word| word.text != "throws")
    {
        return false;
    }
    // These come before the name of an anonymous class, a record, or an enum's constant.
    let is_class = |before: &Token| matches!(before.text, "new" | "." | "record" | "{" | ",");
    let before_parameters = token::opener(header).and_then(|open| header.get(..open));
    matches!(before_parameters, Some([.., before, name]) if name.is_name() && !is_class(before))
}

/// The length of the block that starts `text`.
pub(super) fn body_length(text: &str) -> usize {
    let (mut depth, mut at) = (0, 0);
    while let Some(byte) = text.as_bytes().get(at) {
        let rest = || text.get(at..).unwrap_or_default();
        let mut length = 1;
        match byte {
            b'{' => depth += 1,
            b'}' if depth == 1 => return at + 1,
            b'}' => depth -= 1,
            b'"' | b'\'' => length = lexer::quoted_length(rest()).unwrap_or(1),
            b'/' if rest().starts_with("//") || rest().starts_with("/*") => {
                length = lexer::comment_length(rest()).unwrap_or(1);
            }
            _ => {}
        }
        at += length;
    }
    text.len()
}
