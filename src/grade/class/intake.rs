//! From the files that one student handed in to the sources that are judged.

use super::likeness::{CHECKSUM, likeness};
use super::row::{Likeness, Submission};
use super::student::Student;
use crate::java::problem::Problem;
use crate::program::Files;
use crate::workshop::protocol::{self, File};
use crate::workshop::sources_of;

pub fn submission(starter: &[File], student: Student, files: Result<Files, Problem>) -> Submission {
    match files.and_then(sources_of) {
        Ok((files, notes)) => Submission {
            student,
            likeness: likeness(&files, starter),
            version: version(&files),
            files: Ok(files),
            notes,
        },
        Err(problem) => Submission {
            student,
            likeness: Likeness::Slight,
            version: String::new(),
            files: Err(on_no_line(problem.into())),
            notes: Vec::new(),
        },
    }
}

/// An archive or a folder has no lines.
fn on_no_line(mut problem: protocol::Problem) -> protocol::Problem {
    problem.place.line = 0;
    problem
}

/// The same for the same texts, however they were packed.
fn version(files: &[File]) -> String {
    let sum = files.iter().map(|file| CHECKSUM.checksum(file.text.as_bytes())).fold(0, u64::wrapping_add);
    format!("{sum:016x}")
}
