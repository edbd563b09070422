//! The judge of chess.
//!
//! `binding` finds the board (`grid`, `sight`) and the way to move on it (`forms`, `console`, `exam`). `survey` then
//! tries moves in the positions of `lines`, and `blame` lays what goes wrong at one requirement's door.

mod argument;
mod binding;
mod blame;
mod callers;
mod console;
mod doubts;
mod evidence;
mod exam;
mod facts;
mod forms;
mod grid;
mod hints;
mod inherit;
mod lines;
mod live;
mod naming;
mod opening;
mod route;
mod rules;
mod sight;
mod signals;
mod source;
mod start;
mod survey;
mod table;
mod telling;
mod trial;
mod verdicts;

pub use self::live::play;

use self::binding::Binding;
use self::callers::{Callers, acquit, forgets_handover};
use self::lines::Walk;
use self::signals::Signals;
use self::survey::Survey;
use self::trial::Referee;
use self::verdicts::{IDS, Verdicts};
use super::report::{Corrections, Finding, Judgement};
use super::subject::Program;

/// In the subject's steps: a common program is judged within the first, and what must be tried may take the second.
const USUAL_BUDGET: u64 = 40_000_000;
const FULL_BUDGET: u64 = 150_000_000;

pub fn judge(program: &Program, corrections: &Corrections) -> Judgement {
    let (binding, mut roles) = Binding::of(program, corrections);
    let (fresh, (why, role)) = (program.start(), binding.lack(program));
    let unknown = |id| Finding::unknown(id, why.clone(), &[role]);
    let board =
        binding.table.as_ref().map(|table| start::judge(program, table, binding.playable().is_some()));
    let inherit = inherit::judge(program, fresh.outline(), binding.table.as_ref().map(|table| &table.sight));
    let mut findings = vec![board.unwrap_or_else(|| unknown("board")), inherit];
    if let Some(table) = binding.playable() {
        let spent = fresh.steps_spent();
        let mut walk = Walk::scripted(table, spent + FULL_BUDGET / 2);
        let signals = Signals::learn(table, &walk.reached, corrections);
        let learnt = fresh.steps_spent();
        walk.wander(table, spent + USUAL_BUDGET / 2);
        let referee = Referee { table, signals: &signals };
        let mut survey = Survey::of(referee, &walk, [learnt + FULL_BUDGET, spent + USUAL_BUDGET]);
        if let Some(console) = binding.console.as_ref().filter(|_| !table.mover.is_typed()) {
            acquit(console, &mut survey.trials);
        }
        let callers = Callers::of(program, &binding, table, &signals);
        let forgets_handover = forgets_handover(program, table);
        findings.extend(Verdicts { referee, survey: &survey, callers, forgets_handover }.findings());
        roles.extend(signals.roles.clone());
    } else {
        findings.extend(IDS.map(unknown));
    }
    Judgement { findings, binding: roles, notes: Vec::new() }
}
