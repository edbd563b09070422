//! Hands a program to its judge.

use super::play::{Live, Uncompared};
use super::protocol::{Entry, Standard};
use super::report::{Corrections, Judgement, Report};
use super::requirements::Requirement;
use super::subject::Program;
use super::words::Words;
use crate::exercise::Rulebook;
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

pub fn judge(game: GameKind, program: &Program, corrections: &Corrections) -> Report {
    judge_by(&Rulebook::Handout(game), program, corrections)
}

/// By a game's requirements, with the numbers of a variant.
pub fn judge_by(rules: &Rulebook, program: &Program, corrections: &Corrections) -> Report {
    let game = rules.game();
    let Judgement { mut findings, binding, notes } = match game {
        GameKind::Pet => super::pet::judge(rules, program, corrections),
        GameKind::Map => super::map::judge(program, corrections),
        GameKind::Arena => super::arena::judge(rules, program, corrections),
        _ => super::chess::judge(program, corrections),
    };
    findings.sort_by_key(|finding| Requirement::of(game).iter().position(|it| it.id == finding.id));
    findings.iter_mut().for_each(|finding| program.quote_source(finding));
    let notes = [program.notes.clone(), notes].concat();
    Report { game: Some(game), findings, binding, notes, problems: program.problems.clone() }
}

/// Binds a program for "play with my code", or says what is missing for that.
pub fn start_playing(
    rules: &Rulebook,
    program: &Program,
    corrections: &Corrections,
) -> Result<Box<dyn Live>, Words> {
    let live = match rules.game() {
        GameKind::Pet => super::pet::start_playing(rules, program, corrections),
        GameKind::Map => super::map::play(rules, program, corrections),
        GameKind::Arena => super::arena::play(rules, program, corrections),
        _ => super::chess::play(program, corrections),
    }?;
    Ok(if matches!(rules, Rulebook::Unknown(_)) { Box::new(Uncompared(live)) } else { live })
}
