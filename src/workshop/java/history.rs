//! The latest steps of a run, and snapshots from which any of them can be reached again.

use std::collections::VecDeque;
use std::ops::RangeInclusive;
use std::rc::Rc;

use super::calls::Record;
use super::run::give;
use crate::java::machine::{Machine, Pause, Spot};
use crate::workshop::protocol::Input;

/// How many steps are kept, at the least.
const KEPT: u64 = 100_000;
/// The work between two snapshots, until they have to be thinned: so many lines, or so many instructions.
const SPACING: (u64, u64) = (500, 1_000_000);
/// What the snapshots may take together, each counted as its objects and some bookkeeping.
const SNAPSHOT_BYTES: usize = 48 << 20;
const BOOKKEEPING_BYTES: usize = 64 << 10;

pub struct Step {
    pub spot: Spot,
    pub printed: usize,
    pub call: Option<Rc<Record>>,
}

/// A machine at one step.
#[derive(Clone)]
pub struct Snapshot {
    pub number: u64,
    pub machine: Machine,
    inputs_given: usize,
}

#[derive(Default)]
pub struct History {
    /// From that of the first snapshot on.
    steps: VecDeque<Step>,
    snapshots: VecDeque<Snapshot>,
    pub inputs: Vec<Input>,
    /// How often the spacing has been doubled.
    thinnings: u32,
}

impl History {
    pub fn first(&self) -> u64 {
        self.snapshots.front().map_or(0, |snapshot| snapshot.number)
    }

    pub fn next_number(&self) -> u64 {
        self.first() + self.steps.len() as u64
    }

    pub fn numbers(&self) -> Option<RangeInclusive<u64>> {
        Some(self.first()..=self.next_number().checked_sub(1)?)
    }

    pub fn step(&self, number: u64) -> Option<&Step> {
        self.steps.get(usize::try_from(number.checked_sub(self.first())?).ok()?)
    }

    /// Adds the step that the machine is at.
    pub fn push(&mut self, step: Step, machine: &Machine) {
        let number = self.next_number();
        self.steps.push_back(step);
        let is_due = self.snapshots.back().is_none_or(|last| {
            (number - last.number) >> self.thinnings >= SPACING.0
                || (machine.steps_used() - last.machine.steps_used()) >> self.thinnings >= SPACING.1
        });
        if is_due {
            self.snapshots.push_back(Snapshot {
                number,
                machine: machine.clone(),
                inputs_given: self.inputs.len(),
            });
            self.forget_the_oldest(number);
            self.thin();
        }
    }

    fn forget_the_oldest(&mut self, last: u64) {
        while let Some(second) =
            self.snapshots.get(1).map(|it| it.number).filter(|second| last - second >= KEPT)
        {
            self.steps.drain(..(second - self.first()) as usize);
            self.snapshots.pop_front();
        }
    }

    fn thin(&mut self) {
        let bytes: usize = self.snapshots.iter().map(|it| it.machine.heap_bytes() + BOOKKEEPING_BYTES).sum();
        if bytes > SNAPSHOT_BYTES && self.snapshots.len() > 2 {
            self.snapshots = std::mem::take(&mut self.snapshots).into_iter().step_by(2).collect();
            self.thinnings += 1;
        }
    }

    /// The last snapshot at or before a step.
    pub fn snapshot_before(&self, number: u64) -> Option<Snapshot> {
        self.snapshots.iter().rev().find(|snapshot| snapshot.number <= number).cloned()
    }

    pub fn replay_to(&self, number: u64) -> Option<Snapshot> {
        let mut snapshot = self.snapshot_before(number)?;
        while snapshot.number < number {
            self.advance(&mut snapshot)?;
        }
        Some(snapshot)
    }

    /// Takes a snapshot one step on, with the input that the run had.
    pub fn advance(&self, snapshot: &mut Snapshot) -> Option<()> {
        loop {
            match snapshot.machine.step() {
                Pause::Stepped => break,
                Pause::NeedsInput => give(&mut snapshot.machine, self.inputs.get(snapshot.inputs_given)?),
                _ => return None,
            }
            snapshot.inputs_given += 1;
        }
        snapshot.number += 1;
        Some(())
    }
}
