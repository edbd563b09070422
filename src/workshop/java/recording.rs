//! A run that notes each of its steps, and the way through them.

use std::collections::VecDeque;

use super::calls::{self, Calls};
use super::drawing::{Drawing, Watch};
use super::history::{History, Step};
use super::run::{give, state_after, take_output};
use super::{changes, values};
use crate::java::machine::{Machine, Pause};
use crate::workshop::protocol::{Call, Input, Moment, Motion, Place, Progress, State};

/// Noting steps is slow, so an endless loop is given fewer of them.
const MOST_INSTRUCTIONS: u64 = 100_000_000;
/// The work between two answers.
const SLICE: u64 = 300_000;
/// How far back calls are looked for.
const CALL_REACH: u64 = 5_000;

pub struct Recording {
    machine: Machine,
    pub(super) history: History,
    calls: Calls,
    printed: usize,
    /// Lines that were typed ahead. Each is given when it is asked for, as it will be in a replay.
    typed: VecDeque<Input>,
    /// The step on display, and what can be followed in its drawing.
    shown: (u64, Vec<(String, Watch)>),
}

impl Recording {
    pub fn new(mut machine: Machine) -> Self {
        machine.allow_steps(MOST_INSTRUCTIONS);
        Self {
            machine,
            history: History::default(),
            calls: Calls::default(),
            printed: 0,
            typed: VecDeque::new(),
            shown: Default::default(),
        }
    }

    pub fn proceed(&mut self, input: Option<Input>) -> Progress {
        self.typed.extend(input);
        let (mut output, until) = (Vec::new(), self.machine.steps_used() + SLICE);
        let mut state = State::Running;
        while state == State::Running && self.machine.steps_used() < until {
            let number = self.history.next_number();
            let pause =
                self.machine.step_watching(|machine, crossing| self.calls.note(machine, crossing, number));
            for chunk in take_output(&mut self.machine) {
                self.printed += chunk.text.len();
                output.push(chunk);
            }
            match pause {
                Pause::Stepped => self.note_step(number),
                Pause::NeedsInput if let Some(input) = self.typed.pop_front() => {
                    give(&mut self.machine, &input);
                    self.history.inputs.push(input);
                }
                pause => state = state_after(pause),
            }
        }
        Progress { output, state }
    }

    fn note_step(&mut self, number: u64) {
        let Some(spot) = self.machine.spot() else { return };
        self.calls.unwind_to(spot.depth, number);
        self.history
            .push(Step { spot, printed: self.printed, call: self.calls.current.clone() }, &self.machine);
    }

    /// None if no step has been recorded.
    pub fn go(&mut self, motion: &Motion) -> Option<Moment> {
        let numbers = self.history.numbers()?;
        let kept = |number: u64| number.clamp(*numbers.start(), *numbers.end());
        let number = kept(self.destination(kept(self.shown.0), motion)?);
        let (moment, watches) = self.moment(kept(number.saturating_sub(1)), number)?;
        self.shown = (number, watches);
        Some(moment)
    }

    fn destination(&self, from: u64, motion: &Motion) -> Option<u64> {
        let depth = self.history.step(from)?.spot.depth;
        let next = |backwards: bool, is_wanted: &dyn Fn(&Step) -> bool| {
            let is_wanted = |number: &u64| self.history.step(*number).is_some_and(is_wanted);
            if backwards {
                (self.history.first()..from).rev().find(is_wanted).unwrap_or(0)
            } else {
                (from + 1..self.history.next_number()).find(is_wanted).unwrap_or(u64::MAX)
            }
        };
        Some(match motion {
            Motion::Step { number } => *number,
            Motion::Last => u64::MAX,
            Motion::Into { backwards } => next(*backwards, &|_| true),
            Motion::Over { backwards } => next(*backwards, &|step| step.spot.depth <= depth),
            Motion::Out { backwards } => next(*backwards, &|step| step.spot.depth < depth),
            Motion::Breakpoint { backwards, places } => next(*backwards, &|step| {
                places.iter().any(|place| place.line == step.spot.line && *place == self.place_of(step))
            }),
            Motion::LastChange { slot } => {
                let watch = self.shown.1.iter().find(|(id, _)| id == slot);
                watch.and_then(|(_, watch)| changes::last(&self.history, from, *watch)).unwrap_or(from)
            }
        })
    }

    /// A step, with what has changed since an earlier one.
    pub(super) fn moment(&self, since: u64, number: u64) -> Option<(Moment, Vec<(String, Watch)>)> {
        let (step, mut snapshot) = (self.history.step(number)?, self.history.replay_to(since)?);
        let before = Drawing::of(snapshot.machine.clone()).memory;
        while snapshot.number < number {
            self.history.advance(&mut snapshot)?;
        }
        let alive = snapshot.machine.reachable_objects();
        let Drawing { mut memory, watches } = Drawing::of(snapshot.machine);
        changes::mark(&mut memory, before, &alive);
        let moment = Moment {
            number,
            first: self.history.first(),
            last: self.history.next_number() - 1,
            place: self.place_of(step),
            previous: self.history.step(since).filter(|_| since < number).map(|step| self.place_of(step)),
            printed: step.printed,
            memory,
            calls: self.calls_between(number.saturating_sub(CALL_REACH), number),
        };
        Some((moment, watches))
    }

    pub(super) fn calls_between(&self, first: u64, last: u64) -> Vec<Call> {
        let latest = (first..=last).rev().filter_map(|number| self.history.step(number)?.call.as_deref());
        calls::list(self.machine.world(), latest, last)
    }

    fn place_of(&self, step: &Step) -> Place {
        let world = self.machine.world();
        values::place(world, world.method(step.spot.method).owner, step.spot.line)
    }
}
