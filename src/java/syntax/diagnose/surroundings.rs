//! What the tokens before a mistake leave open.

use crate::java::syntax::token::{Token, text_at};

/// A bracket that is not closed yet.
#[derive(Debug, Clone, Copy)]
pub(super) struct Open {
    pub index: usize,
    /// Where the statement or member around the bracket starts.
    outer_start: usize,
}

#[derive(Debug, Default)]
pub(super) struct Surroundings {
    /// Outermost first.
    pub open: Vec<Open>,
    /// Where the innermost unfinished statement or member starts.
    pub start: usize,
    /// The bracket that was closed last.
    pub last_closed: Option<usize>,
}

impl Surroundings {
    /// Reads up to the token at `end`. The parser has accepted those, so their brackets match.
    pub fn new(tokens: &[Token], end: usize) -> Self {
        let mut this = Self::default();
        for (index, token) in tokens.iter().enumerate().take(end) {
            if token.opens() {
                this.open.push(Open { index, outer_start: this.start });
            } else if token.closes()
                && let Some(open) = this.open.pop()
            {
                (this.start, this.last_closed) = (open.outer_start, Some(open.index));
            }
            if this.starts_statement_after(tokens, index) {
                this.start = index + 1;
            }
        }
        this
    }

    /// The innermost open bracket, or nothing at the top of the file.
    pub fn bracket<'s>(&self, tokens: &[Token<'s>]) -> &'s str {
        text_at(tokens, self.open.last().map(|open| open.index))
    }

    fn starts_statement_after(&self, tokens: &[Token], index: usize) -> bool {
        let first = text_at(tokens, Some(self.start));
        let before = |index: Option<usize>| text_at(tokens, index.and_then(|index| index.checked_sub(1)));
        match text_at(tokens, Some(index)) {
            _ if matches!(self.bracket(tokens), "(" | "[") => false,
            "{" | ";" | "else" | "do" => true,
            "}" => !self.is_in_value(tokens, index),
            ")" => matches!(before(self.last_closed), "if" | "while" | "for"),
            ":" | "->" => matches!(first, "case" | "default") || index == self.start + 1,
            _ => false,
        }
    }

    /// Whether the `}` at `index` ends an array, a lambda, a class or a switch within a longer statement.
    fn is_in_value(&self, tokens: &[Token], index: usize) -> bool {
        let mut before = tokens.iter().take(self.last_closed.unwrap_or(index)).skip(self.start);
        matches!(text_at(tokens, Some(index + 1)), "," | ".")
            || before.any(|token| matches!(token.text, "=" | "return" | "new"))
    }

    /// The brackets that would close everything open before the statement.
    pub fn closers(&self, tokens: &[Token]) -> Vec<&'static str> {
        let outer = self.open.iter().rev().filter(|open| open.index < self.start);
        let closer = |open: &Open| match text_at(tokens, Some(open.index)) {
            "(" => [")"].as_slice(),
            "[" => &["]"],
            _ => &["}"],
        };
        outer.flat_map(closer).copied().collect()
    }
}
