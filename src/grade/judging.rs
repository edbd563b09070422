//! Hands a program to its game's judge.

use super::play::{Live, Uncompared};
use super::report::{Corrections, Judgement, Report};
use super::requirements::Requirement;
use super::subject::Program;
use super::words::Words;
use crate::exercise::Rulebook;
use crate::shell::GameKind;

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
