//! Java's problems and messages, as the page is told them.

use super::protocol::{Cause, Place, Problem, Words};
use crate::java::problem;

impl From<problem::Message> for Words {
    fn from(message: problem::Message) -> Self {
        Self { pt: message.portuguese, en: message.english }
    }
}

impl From<problem::Problem> for Problem {
    fn from(problem: problem::Problem) -> Self {
        Self {
            cause: match problem.cause {
                problem::Cause::Error => Cause::Error,
                problem::Cause::Unsupported => Cause::Unsupported,
                problem::Cause::Limit => Cause::Limit,
            },
            place: Place { path: problem.file.to_string(), line: problem.position.line },
            column: problem.position.column,
            words: problem.message.into(),
        }
    }
}

impl Problem {
    pub(super) fn of_no_file(cause: Cause, message: problem::Message) -> Self {
        Self { cause, place: Place::default(), column: 0, words: message.into() }
    }
}
