//! Code that lacks a token, or has the wrong one.

use super::Mistake;
use crate::java::problem::Message;
use crate::java::syntax::token::{Kind, LITERAL, NAME, Token};
use crate::java::syntax::{Fault, messages};

/// What might be missing, likeliest first.
const CANDIDATES: [&str; 10] = [";", ")", "]", NAME, "{", "(", "}", ":", "while", ">"];

impl Mistake<'_> {
    pub(super) fn missing(&self) -> Fault {
        let Some(found) = self.found else { return self.after_previous(messages::end_of_file()) };
        if let Some(message) = self.well_known(found) {
            return self.here(message);
        }
        let wants_value = self.accepts(LITERAL);
        let is_after_separator = matches!(self.previous(), "{" | "}" | ";")
            && self.statement().is_empty()
            && !self.accepts("while")
            || self.previous() == ",";
        match (self.previous(), found.text) {
            ("(", ";") if self.accepts(")") => self.here(messages::missing_closer(")")),
            _ if wants_value && !self.statement().is_empty() => {
                self.here(messages::missing_value(self.previous(), found.text))
            }
            _ if wants_value || is_after_separator => self.here(messages::unexpected(found.text)),
            _ => self.after_previous(self.missing_token(found)),
        }
    }

    /// Mistakes that have words of their own.
    fn well_known(&self, found: &Token) -> Option<Message> {
        let is_case = matches!(self.first(), "case" | "default");
        Some(match (self.previous(), found.text) {
            (_, ":") if is_case && self.accepts("->") && !self.accepts(LITERAL) => messages::mixed_cases(),
            (_, "->") if is_case && self.accepts(":") => messages::mixed_cases(),
            ("[", _) if found.kind != Kind::Symbol && self.accepts("]") && !self.accepts(NAME) => {
                messages::size_in_array_type()
            }
            ("]", ";") if self.accepts("{") => messages::array_without_size(),
            ("]", "{") if self.accepts(";") => messages::array_with_size_and_values(),
            ("=" | "return", "{") => messages::array_without_new(),
            ("(" | ",", "void") if self.accepts("int") && !self.accepts(LITERAL) => {
                messages::void_parameter()
            }
            (_, ",") if self.accepts("implements") && !self.accepts("extends") => {
                messages::several_superclasses()
            }
            _ if found.is_assignment() && self.accepts("==") => messages::assignment_to_value(),
            _ => return None,
        })
    }

    fn missing_token(&self, found: &Token) -> Message {
        let previous = self.previous();
        let is_on_same_line = found.position.line == self.previous_end().line;
        if is_on_same_line && matches!(found.kind, Kind::Name | Kind::Literal) && self.accepts("+") {
            return messages::missing_operator(previous, found.text);
        }
        // After a method's header `;` would do too, but a body is likelier.
        let body = (previous == ")" && !self.accepts("+")).then_some("{");
        match body.into_iter().chain(CANDIDATES).find(|candidate| self.accepts(candidate)) {
            Some(NAME) if is_on_same_line && found.kind == Kind::Keyword => {
                messages::reserved_word(found.text)
            }
            Some(NAME) => messages::missing_name(previous),
            Some(";") if !is_on_same_line || found.text == "}" => messages::missing_semicolon(previous),
            Some(closer @ (")" | "]" | "}")) => messages::missing_closer(closer),
            Some(expected) => messages::expected(expected, found.text),
            None => messages::unexpected(found.text),
        }
    }
}
