//! From a program that is handed in to the judge of its exercise.

use super::judging::judge;
use super::protocol::{Entry, Standard};
use super::report::{Corrections, Report};
use super::subject::Program;
use crate::shell::GameKind;
use crate::workshop::protocol::File;

/// Loads some sources and judges them.
pub fn grade(game: GameKind, files: &[File], corrections: &Corrections) -> Report {
    let (files, corrections) = (files.to_vec(), corrections.clone());
    judge_entry(&Entry { standard: Standard::Handout(game), files, main: None, corrections })
}

pub fn judge_entry(Entry { standard, files, main, corrections }: &Entry) -> Report {
    match standard {
        Standard::Cases(exam) => super::cases::judge(exam, files, main.as_deref()),
        Standard::Handout(game) => match Program::of(files, main.as_deref()) {
            Ok(program) => judge(*game, &program, corrections),
            Err(problems) => Report::refused(*game, problems),
        },
    }
}
