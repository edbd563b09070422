//! Why a program cannot run, or cannot run on: its own mistake, our gap, or a limit.

use std::fmt;
use std::rc::Rc;

/// A place in a source file. Both count from 1; the column counts characters.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    pub line: u32,
    pub column: u32,
}

/// Words for a student, in both languages.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Message {
    /// Names the kind of problem, for tests and links.
    pub code: &'static str,
    pub portuguese: String,
    pub english: String,
}

/// Whose fault a problem is. These never pass for one another.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    /// javac would refuse the program too.
    Error,
    /// The program may be right, but needs something that we lack.
    Unsupported,
    /// The program is past a stated limit.
    Limit,
}

/// A message, and the place that it is about.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Problem {
    pub cause: Cause,
    /// The source's path, as it was given.
    pub file: Rc<str>,
    pub position: Position,
    pub message: Message,
}

impl Problem {
    /// The place and the cause, which read the same in every language: `Main.java:12: error`.
    pub fn heading(&self) -> String {
        let cause = match self.cause {
            Cause::Error => "error",
            Cause::Unsupported => "not supported",
            Cause::Limit => "limit",
        };
        format!("{}:{}: {cause}", self.file, self.position.line)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}: {}", self.heading(), self.message.english)
    }
}

impl std::error::Error for Problem {}

/// Defines a function for each message, from its Portuguese and its English template.
macro_rules! messages {
    ($($name:ident($($argument:ident),*) => $portuguese:literal, $english:literal;)*) => {$(
        pub fn $name($($argument: impl std::fmt::Display),*) -> $crate::java::problem::Message {
            $crate::java::problem::Message {
                code: stringify!($name),
                portuguese: format!($portuguese),
                english: format!($english),
            }
        }
    )*};
}
pub(crate) use messages;
