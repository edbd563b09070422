//! The judge of the trainer on a map.

mod atlas;
mod binding;
mod cast;
mod compass;
mod constants;
mod conventions;
mod display;
mod grid;
mod live;
mod making;
mod movement;
mod mover;
mod plan;
mod position;
mod privacy;
mod roster;
mod size;
mod source;
mod steering;
mod team;
mod trainer;
mod typing;
mod verdicts;

pub use self::live::play;

use self::binding::Binding;
use self::cast::with_cast;
use super::report::{Corrections, Judgement};
use super::subject::Program;
use super::{sheet, trial};

pub fn judge(program: &Program, corrections: &Corrections) -> Judgement {
    with_cast(program, corrections, |cast, roles| {
        let findings = verdicts::findings(&Binding::of(cast, roles));
        Judgement { findings, binding: std::mem::take(&mut roles.all), notes: Vec::new() }
    })
}
