//! Says why the parser stopped, on the line where javac would, by asking it what else it would have taken.
//!
//! javac blames a token that can start nothing on that token's line, and a missing token on the line of the one
//! before it.

mod misplaced;
mod missing;
mod surroundings;

use std::rc::Rc;

use super::grammar::{self, Goal, Stop};
use super::token::{Token, text_at};
use super::{Fault, convert};
use crate::java::problem::{Cause, Message, Position};
use surroundings::Surroundings;

/// The parser may give up on a chain such as `a + b + ...` that has more links than this.
const LONG_CHAIN: usize = 300;

/// The first fault in a file that does not parse. Its tokens end early if the lexer found a `lexical` fault.
pub(super) fn explain(tokens: &[Token], stop: Stop, lexical: Option<Fault>, path: &Rc<str>) -> Fault {
    let Stop::Refused(index) = stop else { return stop.fault(tokens) };
    let (accepted, rest) = tokens.split_at(index.min(tokens.len()));
    let mistake =
        Mistake { tokens, accepted, found: rest.first(), around: Surroundings::new(accepted), path };
    if mistake.around.longest_chain() > LONG_CHAIN {
        return Stop::TooDeep(index).fault(tokens);
    }
    mistake
        .earlier_error()
        .or(lexical.filter(|_| rest.is_empty()))
        .or_else(|| mistake.misplaced())
        .unwrap_or_else(|| mistake.missing())
}

struct Mistake<'t> {
    tokens: &'t [Token<'t>],
    /// The tokens before the one that the parser refused.
    accepted: &'t [Token<'t>],
    /// Nothing if the file ended too soon.
    found: Option<&'t Token<'t>>,
    around: Surroundings,
    path: &'t Rc<str>,
}

impl<'t> Mistake<'t> {
    fn text(&self) -> &'t str {
        self.found.map_or("", |token| token.text)
    }

    fn previous(&self) -> &'t str {
        self.accepted.last().map_or("", |token| token.text)
    }

    fn previous_end(&self) -> Position {
        self.accepted.last().map(Token::end).unwrap_or_default()
    }

    /// The unfinished statement or member, up to the refused token.
    fn statement(&self) -> &'t [Token<'t>] {
        self.accepted.get(self.around.start()..).unwrap_or_default()
    }

    fn first(&self) -> &'t str {
        text_at(self.tokens, Some(self.around.start()))
    }

    fn at(&self, index: usize, message: Message) -> Fault {
        Fault::error(
            self.tokens.get(index).map_or_else(|| self.previous_end(), |token| token.position),
            message,
        )
    }

    fn here(&self, message: Message) -> Fault {
        self.at(self.accepted.len(), message)
    }

    fn after_previous(&self, message: Message) -> Fault {
        Fault::error(self.previous_end(), message)
    }

    /// The first `count` tokens, and then `extra`.
    fn trial(&self, count: usize, extra: &[&'t str]) -> Vec<Token<'t>> {
        let extra = extra.iter().map(|text| Token::inserted(text, self.previous_end()));
        self.tokens.iter().take(count).copied().chain(extra).collect()
    }

    /// Whether the parser would have taken this instead of the refused token.
    fn accepts(&self, text: &'t str) -> bool {
        grammar::can_start_unit(&self.trial(self.accepted.len(), &[text]))
    }

    /// Conversion finds mistakes too, and one before this statement comes first.
    fn earlier_error(&self) -> Option<Fault> {
        let trial = self.trial(self.around.start(), &self.around.closers(self.tokens));
        let tree = grammar::parse(Goal::Unit, &trial, self.path).ok()?;
        convert::unit(tree.root()).err().filter(|fault| fault.cause == Cause::Error)
    }
}
