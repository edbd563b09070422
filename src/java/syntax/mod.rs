//! From source text to a syntax tree.
//!
//! `lexer` finds the tokens, `adapt` fits them to the library's grammar, `grammar` runs its parser, and `convert`
//! makes the [`ast`]. The parser only says where it stopped; `diagnose` finds out why.

mod adapt;
pub mod ast;
mod convert;
mod diagnose;
mod grammar;
mod lexer;
mod literal;
mod messages;
mod outline;
mod text;
mod token;

use std::rc::Rc;

use super::problem::{Cause, Message, Position, Problem};
use grammar::Goal;
use lexer::Lexer;

/// The deepest tree that [`parse`] gives. Every later pass recurses over it.
pub const MAX_DEPTH: usize = 1_000;

/// How deep brackets may nest.
pub const MAX_BRACKETS: usize = 200;

/// Parses a student's file, or gives its first problem.
pub fn parse(path: &Rc<str>, text: &str) -> Result<ast::Unit, Problem> {
    let text = text::normalize(text);
    unit(path, &mut Lexer::new(&text)).map_err(|fault| fault.in_file(path))
}

/// Parses a library file, but puts off each method's body until it is asked for.
pub fn parse_outline(path: &Rc<str>, text: &'static str) -> Result<ast::Unit, Problem> {
    unit(path, &mut Lexer::for_outline(text)).map_err(|fault| fault.in_file(path))
}

fn unit(path: &Rc<str>, lexer: &mut Lexer) -> Result<ast::Unit, Fault> {
    let scanned = lexer.scan();
    let tokens = lexer.take_tokens();
    if adapt::is_module(&tokens) {
        return Ok(ast::Unit::default());
    }
    let tokens = adapt::unit(tokens);
    match (grammar::parse(Goal::Unit, &tokens, path), scanned) {
        (Ok(tree), Ok(())) => convert::unit(tree.root()),
        (Ok(tree), Err(fault)) => convert::unit(tree.root()).and(Err(fault)),
        (Err(stop), scanned) => Err(diagnose::explain(&tokens, stop, scanned.err(), path)),
    }
}

/// A problem that does not know its file yet.
#[derive(Debug)]
struct Fault {
    cause: Cause,
    position: Position,
    message: Message,
}

impl Fault {
    fn error(position: Position, message: Message) -> Self {
        Self { cause: Cause::Error, position, message }
    }

    fn unsupported(position: Position, message: Message) -> Self {
        Self { cause: Cause::Unsupported, position, message }
    }

    fn limit(position: Position, message: Message) -> Self {
        Self { cause: Cause::Limit, position, message }
    }

    fn in_file(self, path: &Rc<str>) -> Problem {
        Problem { cause: self.cause, file: Rc::clone(path), position: self.position, message: self.message }
    }
}
