//! A token, and the short spelling of it that the parser reads.

use crate::java::problem::Position;

/// How every name is spelled for the parser.
pub(super) const NAME: &str = "x";
/// How every literal is spelled for the parser.
pub(super) const LITERAL: &str = "\"\"";
/// A spelling that the parser accepts nowhere.
pub(super) const REFUSED: &str = "#";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Name,
    Keyword,
    Symbol,
    Literal,
    /// A whole method body that is put off.
    Body,
    /// Not in the source, but put there for the parser.
    Inserted,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Token<'s> {
    pub kind: Kind,
    pub text: &'s str,
    /// Only as much as decides the tree's shape. Values are read from `text`, so the parser's own ideas of
    /// literals and names never matter.
    pub spelling: &'s str,
    pub position: Position,
}

impl<'s> Token<'s> {
    pub fn new(kind: Kind, text: &'s str, position: Position) -> Self {
        let spelling = match kind {
            Kind::Name if !is_contextual_keyword(text) => NAME,
            Kind::Keyword if matches!(text, "goto" | "const") => REFUSED,
            Kind::Literal => LITERAL,
            Kind::Body => "{}",
            _ => text,
        };
        Self { kind, text, spelling, position }
    }

    /// A keyword, a name, or one of the literals that look like names.
    pub fn word(text: &'s str, position: Position) -> Self {
        let kind = match text {
            "true" | "false" | "null" => Kind::Literal,
            _ if is_keyword(text) => Kind::Keyword,
            _ => Kind::Name,
        };
        Self::new(kind, text, position)
    }

    pub fn inserted(text: &'s str, position: Position) -> Self {
        Self::new(Kind::Inserted, text, position)
    }

    pub fn is_name(&self) -> bool {
        self.kind == Kind::Name
    }

    pub fn opens(&self) -> bool {
        matches!(self.text, "(" | "[" | "{")
    }

    pub fn closes(&self) -> bool {
        matches!(self.text, ")" | "]" | "}")
    }

    pub fn is_assignment(&self) -> bool {
        self.kind == Kind::Symbol
            && self.text.ends_with('=')
            && !matches!(self.text, "==" | "!=" | "<=" | ">=")
    }

    /// Just after it, on the line where it ends.
    pub fn end(&self) -> Position {
        after(self.position, self.text)
    }
}

/// The position after `text`, which starts at `start`.
pub(super) fn after(start: Position, text: &str) -> Position {
    let count = |count: usize| u32::try_from(count).unwrap_or(u32::MAX);
    match text.rsplit_once('\n') {
        None => {
            Position { line: start.line, column: start.column.saturating_add(count(text.chars().count())) }
        }
        Some((before, last)) => {
            let breaks = before.bytes().filter(|&byte| byte == b'\n').count() + 1;
            Position {
                line: start.line.saturating_add(count(breaks)),
                column: count(last.chars().count() + 1),
            }
        }
    }
}

/// The text of the token at `index`, or nothing past either end.
pub(super) fn text_at<'s>(tokens: &[Token<'s>], index: Option<usize>) -> &'s str {
    index.and_then(|index| tokens.get(index)).map_or("", |token| token.text)
}

/// The index of the bracket that the last of `tokens` closes.
pub(super) fn opener(tokens: &[Token]) -> Option<usize> {
    let mut depth = 0;
    tokens.iter().rposition(|token| {
        depth += i32::from(token.closes()) - i32::from(token.opens());
        depth == 0
    })
}

/// `var` is left out: it parses as any type's name does, and spelling it would only make the parser fork.
fn is_contextual_keyword(word: &str) -> bool {
    matches!(word, "record" | "yield" | "sealed" | "non" | "permits" | "when" | "module")
}

#[rustfmt::skip]
fn is_keyword(word: &str) -> bool {
    matches!(
        word,
        "abstract" | "assert" | "boolean" | "break" | "byte" | "case" | "catch" | "char" | "class" | "const"
            | "continue" | "default" | "do" | "double" | "else" | "enum" | "extends" | "final" | "finally"
            | "float" | "for" | "goto" | "if" | "implements" | "import" | "instanceof" | "int" | "interface"
            | "long" | "native" | "new" | "package" | "private" | "protected" | "public" | "return" | "short"
            | "static" | "strictfp" | "super" | "switch" | "synchronized" | "this" | "throw" | "throws"
            | "transient" | "try" | "void" | "volatile" | "while"
    )
}
