//! Hands a program to its game's judge.

use super::play::Live;
use super::report::{Corrections, Judgement, Outcome, Report};
use super::requirements::Requirement;
use super::subject::Program;
use super::words::Words;
use crate::shell::GameKind;
use crate::workshop::protocol::File;

/// Loads some sources and judges them.
pub fn grade(game: GameKind, files: &[File], corrections: &Corrections) -> Report {
    match Program::of(files, None) {
        Ok(program) => judge(game, &program, corrections),
        Err(problems) => Report::refused(game, problems),
    }
}

pub fn judge(game: GameKind, program: &Program, corrections: &Corrections) -> Report {
    let Judgement { mut findings, binding, notes } = match game {
        GameKind::Pet => super::pet::judge(program, corrections),
        GameKind::Map => super::map::judge(program, corrections),
        GameKind::Arena => super::arena::judge(program, corrections),
        _ => super::chess::judge(program, corrections),
    };
    findings.sort_by_key(|finding| Requirement::of(game).iter().position(|it| it.id == finding.id));
    for finding in &mut findings {
        if let Outcome::Fail(evidence) = &mut finding.outcome {
            evidence.source = evidence.place.as_ref().map(|place| program.line_at(place)).unwrap_or_default();
        }
    }
    let notes = [program.notes.clone(), notes].concat();
    Report { game, findings, binding, notes, problems: program.problems.clone() }
}

/// Binds a program for "play with my code", or says what is missing for that.
pub fn start_playing(
    game: GameKind,
    program: &Program,
    corrections: &Corrections,
) -> Result<Box<dyn Live>, Words> {
    match game {
        GameKind::Pet => super::pet::start_playing(program, corrections),
        GameKind::Map => super::map::play(program, corrections),
        GameKind::Arena => super::arena::play(program, corrections),
        _ => super::chess::play(program, corrections),
    }
}
