//! The judge of the four characters.

mod bouts;
mod cast;
mod common;
mod examination;
mod extras;
mod fields;
mod formulas;
mod hints;
mod live;
mod look;
mod mould;
mod recipe;
mod ring;
mod rules;
mod source;
mod stances;
mod survey;
mod telling;
mod warrior;

pub use self::live::play;

use self::examination::Examination;
use self::rules::rules_in;
use super::report::{Corrections, Judgement};
use super::subject::Program;
use super::trial::{Roles, finding};
use crate::exercise::Rulebook;

pub fn judge(rules: &Rulebook, program: &Program, corrections: &Corrections) -> Judgement {
    let mut roles = Roles::new(corrections);
    let verdicts = Examination::of(program, rules_in(rules), &mut roles).verdicts;
    let findings = verdicts.into_iter().map(|(id, verdict)| finding(id, verdict)).collect();
    Judgement { findings, binding: roles.all, notes: Vec::new() }
}
