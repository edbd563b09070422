//! One student's submission, before and after it is judged.

use serde::{Deserialize, Serialize};

use super::student::Student;
use crate::grade::report::{Outcome, Report, explain};
use crate::grade::words::{Words, words};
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

/// One version of one student's program, which is what a teacher's remark is on.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Work {
    /// A [`Student::key`].
    pub student: String,
    pub version: String,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Row {
    pub student: Student,
    pub work: Work,
    pub likeness: Likeness,
    pub report: Report,
}

impl Submission {
    pub fn work(&self) -> Work {
        Work { student: self.student.key(), version: self.version.clone() }
    }

    /// Its row, given the report on its files.
    pub fn judged(&self, mut report: Report) -> Row {
        report.notes.splice(..0, self.notes.iter().cloned());
        Row { student: self.student.clone(), work: self.work(), likeness: self.likeness.clone(), report }
    }
}

impl Row {
    /// What it must say beside its verdicts: why it could not be judged in full, or that it holds no work.
    pub fn caveat(&self) -> Option<Words> {
        let untouched = || words("É o código inicial, sem mudanças.", "It is the starter, unchanged.");
        let problem = self.report.problems.first().map(explain);
        problem
            .or_else(|| (self.likeness == Likeness::Starter).then(untouched))
            .or_else(|| self.why_undecided())
    }

    /// The first reason, if no requirement at all was decided.
    fn why_undecided(&self) -> Option<Words> {
        let reasons = self.report.findings.iter().map(|finding| match &finding.outcome {
            Outcome::Unknown { why, .. } => Some(why),
            _ => None,
        });
        reasons.collect::<Option<Vec<_>>>()?.first().copied().cloned()
    }
}
