//! One student's submission, before and after it is judged.

use serde::{Deserialize, Serialize};

use super::student::Student;
use crate::grade::report::Report;
use crate::grade::words::Words;
use crate::shell::GameKind;
use crate::workshop::protocol::{File, Problem};

/// What a program can be compared by.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Likeness {
    /// The exercise's starter, with nothing added.
    Starter,
    /// Too little to compare.
    Slight,
    /// Equal for programs that differ only in names, comments, layout and the order of their members.
    Shape(String),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Submission {
    pub student: Student,
    /// Or why there are none.
    pub files: Result<Vec<File>, Problem>,
    /// What was chosen over what.
    pub notes: Vec<Words>,
    /// A checksum of the sources, which tells a second try from the first.
    pub version: String,
    pub likeness: Likeness,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Row {
    pub student: Student,
    pub version: String,
    pub likeness: Likeness,
    pub report: Report,
}

impl Submission {
    /// Its row, given the report on its files.
    pub fn judged(&self, mut report: Report) -> Row {
        report.notes.splice(..0, self.notes.iter().cloned());
        Row {
            student: self.student.clone(),
            version: self.version.clone(),
            likeness: self.likeness.clone(),
            report,
        }
    }

    /// Its row, when nothing of it could be judged.
    pub fn refused(&self, game: GameKind, problem: Problem) -> Row {
        self.judged(Report::refused(game, vec![problem]))
    }
}
