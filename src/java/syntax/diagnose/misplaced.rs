//! Code that would be right somewhere else.

use super::Mistake;
use crate::java::syntax::ast::{Expr, ExprKind, StmtKind};
use crate::java::syntax::token::{NAME, Token, text_at};
use crate::java::syntax::{Fault, convert, grammar, messages};

impl Mistake<'_> {
    pub(super) fn misplaced(&self) -> Option<Fault> {
        self.found?;
        let starts = |texts| grammar::can_start_unit(&self.trial(self.around.start(), texts));
        if matches!(self.text(), "import" | "package") && self.statement().is_empty() {
            Some(self.here(messages::misplaced_heading(self.text())))
        } else if self.around.closers(self.tokens).is_empty() {
            self.in_file()
        } else if starts(&["throw"]) {
            self.in_block()
        } else if starts(&["void", NAME]) {
            self.in_class()
        } else {
            self.after_try().or_else(|| self.switch_with_value()).or_else(|| self.in_switch())
        }
    }

    /// Whether the statement has nothing so far but modifiers and annotations.
    fn has_only_modifiers(&self) -> bool {
        let (mut depth, mut previous) = (0, "");
        let mut outside_arguments = self.statement().iter().filter(|token| {
            depth += i32::from(token.opens()) - i32::from(token.closes());
            depth == 0 && !token.closes()
        });
        let are_modifiers = outside_arguments.all(|token| {
            let is_annotation = std::mem::replace(&mut previous, token.text) == "@" || token.text == "@";
            is_annotation || convert::modifier_named(token.text).is_some()
        });
        are_modifiers && depth == 0 && previous != "@"
    }

    fn in_file(&self) -> Option<Fault> {
        let message =
            if self.text() == "}" { messages::extra_brace() } else { messages::outside_class(self.text()) };
        self.has_only_modifiers().then(|| self.here(message))
    }

    fn in_class(&self) -> Option<Fault> {
        let is_name = |token: &Token| token.is_name() || token.text == ".";
        let outside = messages::statement_outside_method();
        match (self.statement(), self.text()) {
            ([], word) if starts_statement(word) => Some(self.here(outside)),
            (_, word) if self.has_only_modifiers() => Some(self.here(messages::unexpected(word))),
            (names, "(" | "=" | "++" | "--" | "+=" | "-=") if names.iter().all(is_name) => {
                Some(self.after_previous(outside))
            }
            ([name, open, ..], _)
                if name.is_name() && open.text == "(" && !self.declares_class(name.text) =>
            {
                Some(Fault::error(name.position, outside))
            }
            _ => None,
        }
    }

    fn declares_class(&self, name: &str) -> bool {
        let mut pairs = self.accepted.iter().zip(self.accepted.iter().skip(1));
        pairs.any(|(keyword, next)| next.text == name && matches!(keyword.text, "class" | "enum" | "record"))
    }

    fn in_block(&self) -> Option<Fault> {
        let start = self.around.start();
        match (is_member_modifier(self.first()), self.is_method_header()) {
            (true, true) => Some(self.at(start, messages::method_inside_method())),
            (true, false) => Some(self.at(start, messages::modifier_not_allowed(self.first()))),
            (false, true) => Some(self.here(messages::method_inside_method())),
            (false, false) => self.stray_clause().or_else(|| self.not_a_statement()),
        }
    }

    /// Whether the statement reads as `modifiers type name(...)`, past the refused token too.
    fn is_method_header(&self) -> bool {
        let rest = self.tokens.get(self.around.start()..).unwrap_or_default();
        let mut parts = rest.split_inclusive(|token| matches!(token.text, "(" | ")" | "=" | ";" | "{" | "}"));
        match parts.next() {
            Some([first, .., name, open]) if name.is_name() && open.text == "(" => {
                let has_body = matches!(text_at(parts.nth(1).unwrap_or_default(), Some(0)), "{" | "throws");
                is_member_modifier(first.text) || has_body && matches!(self.text(), "(" | "void")
            }
            _ => false,
        }
    }

    fn stray_clause(&self) -> Option<Fault> {
        let message = match self.text() {
            _ if !self.statement().is_empty() => return None,
            word if self.previous() == "->" && starts_statement(word) => messages::statement_after_arrow(),
            "else" => messages::else_without_if(),
            word @ ("catch" | "finally") => messages::clause_without_try(word),
            word @ ("case" | "default") => messages::case_outside_switch(word),
            _ => return None,
        };
        Some(self.here(message))
    }

    /// javac blames an expression that does nothing at its operator, wherever it ends.
    fn not_a_statement(&self) -> Option<Fault> {
        let value = self.as_expression(self.statement())?;
        let is_over = !self.found?.is_assignment() && !self.accepts(";");
        is_over.then(|| Fault::error(value.position, messages::not_a_statement()))
    }

    /// A switch statement with `case 1 -> "one";` is refused only at its end, since it might have been a value.
    fn switch_with_value(&self) -> Option<Fault> {
        let switch = self.accepted.get(self.around.previous_start..)?;
        let ExprKind::Switch(switch) = self.as_expression(switch)?.kind else { return None };
        switch.cases.iter().flat_map(|case| &case.body).find_map(|statement| match &statement.kind {
            StmtKind::Yield(value) if !has_effect(value) => {
                Some(Fault::error(value.position, messages::not_a_statement()))
            }
            _ => None,
        })
    }

    fn as_expression(&self, tokens: &[Token]) -> Option<Expr> {
        let [open, keyword, end, close] =
            ["{", "throw", ";", "}"].map(|text| Token::inserted(text, self.previous_end()));
        let trial = [&[open, keyword], tokens, &[end, close]].concat();
        match convert::lone_block(&trial, self.path).ok()?.statements.pop()?.kind {
            StmtKind::Throw(value) => Some(value),
            _ => None,
        }
    }

    fn after_try(&self) -> Option<Fault> {
        let keyword =
            self.around.last_header.filter(|header| text_at(self.tokens, Some(*header)) == "try")?;
        self.statement().is_empty().then(|| self.at(keyword, messages::lone_try()))
    }

    fn in_switch(&self) -> Option<Fault> {
        (self.statement().is_empty() && self.accepts("case")).then(|| self.here(messages::outside_case()))
    }
}

fn is_member_modifier(word: &str) -> bool {
    matches!(word, "public" | "private" | "protected" | "static")
}

fn starts_statement(word: &str) -> bool {
    matches!(
        word,
        "if" | "else" | "for" | "while" | "do" | "switch" | "case" | "break" | "continue" | "return"
    ) || matches!(word, "try" | "catch" | "throw" | "this" | "super" | "new")
}

fn has_effect(value: &Expr) -> bool {
    matches!(
        value.kind,
        ExprKind::Assign { .. } | ExprKind::Increment { .. } | ExprKind::Call(_) | ExprKind::New(_)
    )
}
