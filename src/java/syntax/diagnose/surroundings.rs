//! What the tokens before a mistake leave open.

use crate::java::syntax::token::{Kind, Token, text_at};

/// An unfinished statement or member. The body of an `if`, a loop or a case counts as one of its own.
#[derive(Debug, Clone, Copy, Default)]
struct Statement {
    start: usize,
    /// Whether a `}` in it would end an array, a lambda, a class or a switch, rather than the statement.
    has_value: bool,
    /// The operators and dots in a row so far, within the innermost bracket.
    links: usize,
}

#[derive(Debug, Default)]
pub(super) struct Surroundings {
    /// Each bracket that is not closed yet, outermost first, and the statement around it.
    open: Vec<(usize, Statement)>,
    statement: Statement,
    /// The token before the bracket that was closed last, such as `if` or `try`.
    pub last_header: Option<usize>,
    /// Where the statement before the unfinished one starts.
    pub previous_start: usize,
}

impl Surroundings {
    /// Reads tokens that the parser has accepted, so their brackets match.
    pub fn new(tokens: &[Token]) -> Self {
        let mut this = Self::default();
        for (index, token) in tokens.iter().enumerate() {
            if token.opens() {
                this.open.push((index, this.statement));
                this.statement.links = 0;
            } else if token.closes()
                && let Some((open, outer)) = this.open.pop()
            {
                (this.statement, this.last_header) = (outer, open.checked_sub(1));
            }
            this.statement.links += usize::from(token.kind == Kind::Symbol);
            this.statement.has_value |= matches!(token.text, "=" | "return" | "new" | "yield" | "throw");
            if this.ends_statement(tokens, index) {
                this.previous_start = this.start();
                this.statement = Statement { start: index + 1, ..Statement::default() };
            } else if token.text == "," {
                this.statement.links = 0;
            }
        }
        this
    }

    /// Where the innermost unfinished statement or member starts.
    pub fn start(&self) -> usize {
        self.statement.start
    }

    /// The most links in any unfinished chain such as `a + b + ...` or `a.b().c()...`.
    pub fn longest_chain(&self) -> usize {
        self.open.iter().map(|(_, outer)| outer.links).fold(self.statement.links, usize::max)
    }

    fn ends_statement(&self, tokens: &[Token], index: usize) -> bool {
        let bracket = text_at(tokens, self.open.last().map(|(open, _)| *open));
        let is_case = || matches!(text_at(tokens, Some(self.start())), "case" | "default");
        match text_at(tokens, Some(index)) {
            _ if matches!(bracket, "(" | "[") => false,
            "{" | ";" | "else" | "do" => true,
            "}" => !self.statement.has_value,
            ")" => matches!(text_at(tokens, self.last_header), "if" | "while" | "for"),
            ":" => is_case() || index == self.start() + 1,
            "->" => is_case(),
            _ => false,
        }
    }

    /// What would end everything that is open around the statement; nothing at the top of the file.
    pub fn closers(&self, tokens: &[Token]) -> Vec<&'static str> {
        let mut outer = self.open.iter().rev().filter(|(open, _)| *open < self.start()).peekable();
        let bracket = |open: usize| text_at(tokens, Some(open));
        let mut closers = Vec::new();
        while let Some((open, statement)) = outer.next() {
            closers.push(match bracket(*open) {
                "(" => ")",
                "[" => "]",
                _ => "}",
            });
            let is_in_braces = outer.peek().is_some_and(|(open, _)| bracket(*open) == "{");
            if is_in_braces && (statement.has_value || bracket(*open) != "{") {
                closers.push(";");
            }
        }
        closers
    }
}
