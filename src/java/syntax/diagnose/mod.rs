//! Says why the parser stopped, on the line where javac would, by asking it what else it would have taken.
//!
//! javac blames a token that can start nothing on that token's line, and a missing token on the line of the one
//! before it.

mod surroundings;

use std::rc::Rc;

use super::ast::StmtKind;
use super::grammar::{self, Goal, Stop};
use super::token::{Kind, LITERAL, NAME, Token, text_at};
use super::{Fault, convert, messages};
use crate::java::problem::{Cause, Message, Position};
use surroundings::Surroundings;

/// The parser cuts short a chain such as `a + b + ...` that has at least this many links.
const LONG_CHAIN: usize = 300;

impl Stop {
    /// The stop as it is, with no search for its reason.
    pub(super) fn fault(self, tokens: &[Token]) -> Fault {
        let (Self::Refused(index) | Self::TooDeep(index)) = self;
        let token = tokens.get(index).or(tokens.last());
        let (text, position) = token.map_or(("", Position::default()), |token| (token.text, token.position));
        match self {
            Self::Refused(_) => Fault::error(position, messages::unexpected(text)),
            Self::TooDeep(_) => Fault::limit(position, messages::too_deep()),
        }
    }
}

/// The first fault in a file that does not parse. Its tokens end early if the lexer found a `lexical` fault.
pub(super) fn explain(tokens: &[Token], stop: Stop, lexical: Option<Fault>, path: &Rc<str>) -> Fault {
    let Stop::Refused(index) = stop else { return stop.fault(tokens) };
    let mistake = Mistake { tokens, index, around: Surroundings::new(tokens, index), path };
    if mistake.is_in_long_chain() {
        return Stop::TooDeep(index).fault(tokens);
    }
    let lexical = lexical.filter(|_| index >= tokens.len());
    mistake.earlier_error().or(lexical).unwrap_or_else(|| mistake.fault())
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Place {
    File,
    Class,
    Block,
    /// Among an array's elements or an enum's constants, or before a switch's first case.
    List,
}

struct Mistake<'t> {
    tokens: &'t [Token<'t>],
    /// The token that the parser refused.
    index: usize,
    around: Surroundings,
    path: &'t Rc<str>,
}

impl<'t> Mistake<'t> {
    fn text(&self) -> &'t str {
        text_at(self.tokens, Some(self.index))
    }

    fn previous(&self) -> &'t str {
        text_at(self.tokens, self.index.checked_sub(1))
    }

    /// The unfinished statement or member, up to the refused token.
    fn statement(&self) -> &'t [Token<'t>] {
        self.tokens.get(self.around.start..self.index).unwrap_or_default()
    }

    fn first(&self) -> &'t str {
        text_at(self.tokens, Some(self.around.start))
    }

    fn at(&self, index: usize, message: Message) -> Fault {
        let token = self.tokens.get(index).or(self.tokens.last());
        Fault::error(token.map(|token| token.position).unwrap_or_default(), message)
    }

    fn here(&self, message: Message) -> Fault {
        self.at(self.index, message)
    }

    fn after_previous(&self, message: Message) -> Fault {
        let previous = self.index.checked_sub(1).and_then(|index| self.tokens.get(index));
        Fault::error(previous.map(Token::end).unwrap_or_default(), message)
    }

    /// The tokens before `index`, and then `extra`.
    fn trial(&self, index: usize, extra: &[&'t str]) -> Vec<Token<'t>> {
        let extra = extra.iter().map(|text| Token::inserted(text, Position::default()));
        self.tokens.iter().take(index).copied().chain(extra).collect()
    }

    fn accepts(&self, text: &'t str) -> bool {
        grammar::can_start_unit(&self.trial(self.index, &[text]))
    }

    fn place(&self) -> Place {
        let starts = |text| grammar::can_start_unit(&self.trial(self.around.start, text));
        match self.around.open.iter().any(|open| open.index < self.around.start) {
            false => Place::File,
            true if starts(&["throw"]) => Place::Block,
            true if starts(&["void", NAME]) => Place::Class,
            true => Place::List,
        }
    }

    fn is_in_long_chain(&self) -> bool {
        let links = self.statement().iter().filter(|token| token.kind == Kind::Symbol && token.text != ",");
        links.count() > LONG_CHAIN
    }

    /// Conversion finds mistakes too, and one before this statement comes first.
    fn earlier_error(&self) -> Option<Fault> {
        let trial = self.trial(self.around.start, &self.around.closers(self.tokens));
        let tree = grammar::parse(Goal::Unit, &trial, self.path).ok()?;
        convert::unit(tree.root()).err().filter(|fault| fault.cause == Cause::Error)
    }

    fn fault(&self) -> Fault {
        let place = self.place();
        let particular = match place {
            Place::File => self.in_file(),
            Place::Class => self.in_class(),
            Place::Block => self.in_block(),
            Place::List => None,
        };
        particular.or_else(|| self.well_known()).unwrap_or_else(|| self.missing_token())
    }

    fn has_only_modifiers(&self) -> bool {
        let mut previous = "";
        self.statement().iter().all(|token| {
            std::mem::replace(&mut previous, token.text) == "@"
                || token.text == "@"
                || convert::modifier_named(token.text).is_some()
        })
    }

    fn in_file(&self) -> Option<Fault> {
        let message = match self.text() {
            _ if !self.has_only_modifiers() => return None,
            "" => return None,
            "}" => messages::extra_brace(),
            word @ ("import" | "package") => messages::misplaced_heading(word),
            word => messages::outside_class(word),
        };
        Some(self.here(message))
    }

    fn in_class(&self) -> Option<Fault> {
        let is_name = |token: &Token| token.is_name() || token.text == ".";
        match self.text() {
            "" => None,
            word @ ("import" | "package") => Some(self.here(messages::misplaced_heading(word))),
            "if" | "else" | "for" | "while" | "do" | "switch" | "try" | "catch" | "return" | "throw"
            | "break" | "this" | "super" | "new" | "case"
                if self.statement().is_empty() =>
            {
                Some(self.here(messages::statement_outside_method()))
            }
            word if self.has_only_modifiers() => Some(self.here(messages::unexpected(word))),
            "(" | "=" | "++" | "--" | "+=" | "-=" if self.statement().iter().all(is_name) => {
                Some(self.after_previous(messages::statement_outside_method()))
            }
            _ => match self.statement() {
                [name, open, ..] if name.is_name() && open.text == "(" && !self.is_class_name(name.text) => {
                    Some(self.at(self.around.start, messages::statement_outside_method()))
                }
                _ => None,
            },
        }
    }

    fn is_class_name(&self, name: &str) -> bool {
        let declares = |pair: &[Token]| matches!(pair, [keyword, next] if next.text == name && matches!(keyword.text, "class" | "enum" | "record"));
        self.tokens.windows(2).any(declares)
    }

    fn in_block(&self) -> Option<Fault> {
        let start = self.around.start;
        let has_modifier = matches!(self.first(), "public" | "private" | "protected" | "static");
        if self.is_method_header() {
            return Some(
                self.at(if has_modifier { start } else { self.index }, messages::method_inside_method()),
            );
        }
        if has_modifier {
            return Some(self.at(start, messages::modifier_not_allowed(self.first())));
        }
        let closed_after = self.around.last_closed.and_then(|open| open.checked_sub(1));
        if let Some(keyword) = closed_after.filter(|index| text_at(self.tokens, Some(*index)) == "try")
            && self.previous() == "}"
        {
            return Some(self.at(keyword, messages::lone_try()));
        }
        self.not_a_statement()
    }

    /// Whether the statement reads as `modifiers type name(` or `modifiers Name(`.
    fn is_method_header(&self) -> bool {
        let rest = self.tokens.get(self.around.start..).unwrap_or_default();
        let end = rest.iter().position(|token| matches!(token.text, "(" | "=" | ";" | "{" | "}"));
        match end.and_then(|end| rest.get(..=end)) {
            Some([first, .., name, open]) if name.is_name() && open.text == "(" => {
                let is_declared =
                    matches!(first.text, "public" | "private" | "protected" | "static" | "void" | "@");
                is_declared || self.text() == "(" && self.is_followed_by_block()
            }
            _ => false,
        }
    }

    fn is_followed_by_block(&self) -> bool {
        let mut after = self.tokens.iter().skip(self.index).skip_while(|token| token.text != ")").skip(1);
        after.next().is_some_and(|token| matches!(token.text, "{" | "throws"))
    }

    /// javac blames an expression that does nothing at its operator, wherever it ends.
    fn not_a_statement(&self) -> Option<Fault> {
        let [open, keyword, end, close] =
            ["{", "throw", ";", "}"].map(|text| Token::inserted(text, Position::default()));
        let trial = [&[open, keyword], self.statement(), &[end, close]].concat();
        let StmtKind::Throw(value) = convert::lone_block(&trial, self.path).ok()?.statements.pop()?.kind
        else {
            return None;
        };
        let is_assigned = self.tokens.get(self.index).is_some_and(Token::is_assignment);
        (!is_assigned && !self.accepts(";"))
            .then(|| Fault::error(value.position, messages::not_a_statement()))
    }

    /// Mistakes that have words of their own.
    fn well_known(&self) -> Option<Fault> {
        let is_at_start = self.statement().is_empty() && self.accepts("if");
        let is_assigned = self.tokens.get(self.index).is_some_and(Token::is_assignment);
        let message = match self.text() {
            "" => return Some(self.after_previous(messages::end_of_file())),
            "else" if is_at_start => messages::else_without_if(),
            word @ ("catch" | "finally") if is_at_start => messages::clause_without_try(word),
            word @ ("case" | "default") if is_at_start => messages::case_outside_switch(word),
            word @ ("import" | "package") if is_at_start => messages::misplaced_heading(word),
            ":" | "->" if matches!(self.first(), "case" | "default") && !self.accepts(LITERAL) => {
                messages::mixed_cases()
            }
            "{" if self.previous() == "]" && self.accepts(";") => messages::array_with_size_and_values(),
            "{" if self.previous() == "=" => messages::array_without_new(),
            "," if self.statement().iter().any(|token| token.text == "extends")
                && self.accepts("implements") =>
            {
                messages::several_superclasses()
            }
            "(" if self.previous() == "else" => return None,
            _ if is_assigned && self.accepts("==") => messages::assignment_to_value(),
            _ => return None,
        };
        Some(self.here(message))
    }

    fn missing_token(&self) -> Fault {
        let (text, previous) = (self.text(), self.previous());
        if self.accepts(LITERAL) {
            return self.here(match self.around.bracket(self.tokens) {
                _ if self.statement().is_empty() => messages::unexpected(text),
                "(" if previous == "(" && self.accepts(")") && text == ";" => messages::missing_closer(")"),
                _ => messages::missing_value(previous, text),
            });
        }
        self.after_previous(self.missing_message())
    }

    fn missing_message(&self) -> Message {
        let (text, previous) = (self.text(), self.previous());
        let token = self.tokens.get(self.index);
        let is_on_same_line = token.map(|token| token.position.line)
            == Some(self.after_previous(messages::end_of_file()).position.line);
        let is_value = token.is_some_and(|token| matches!(token.kind, Kind::Name | Kind::Literal));
        if is_on_same_line && is_value && self.accepts("+") {
            return messages::missing_operator(previous, text);
        }
        let is_header = previous == ")" && self.accepts("{");
        let expected = if is_header {
            Some("{")
        } else {
            [";", ")", "]", NAME, "{", "(", "}", ":", "while", ">"]
                .into_iter()
                .find(|text| self.accepts(text))
        };
        match expected {
            Some(NAME) if is_on_same_line && token.is_some_and(|token| token.kind == Kind::Keyword) => {
                messages::reserved_word(text)
            }
            Some(NAME) => messages::missing_name(previous),
            Some(";") if !is_on_same_line || text == "}" => messages::missing_semicolon(previous),
            Some(closer @ (")" | "]" | "}")) => messages::missing_closer(closer),
            Some(expected) => messages::expected(expected, text),
            None => messages::unexpected(text),
        }
    }
}
