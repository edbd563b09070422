//! What is known, at one point of a body, of the variables that were declared without a value.

use fixedbitset::FixedBitSet;

/// Each variable has a slot. Both sets are empty at a point that no path reaches.
#[derive(Debug, Clone, Default)]
pub struct State {
    maybe_unassigned: FixedBitSet,
    maybe_assigned: FixedBitSet,
}

impl State {
    pub fn may_be_unassigned(&self, slot: usize) -> bool {
        self.maybe_unassigned.contains(slot)
    }

    pub fn may_be_assigned(&self, slot: usize) -> bool {
        self.maybe_assigned.contains(slot)
    }

    pub fn declare(&mut self, slot: usize) {
        self.maybe_unassigned.grow_and_insert(slot);
        remove(&mut self.maybe_assigned, slot);
    }

    pub fn assign(&mut self, slot: usize) {
        self.maybe_assigned.grow_and_insert(slot);
        remove(&mut self.maybe_unassigned, slot);
    }

    /// Lets another path lead here too.
    pub fn join(&mut self, other: &Self) {
        self.maybe_unassigned.union_with(&other.maybe_unassigned);
        self.join_assignments(other);
    }

    /// Allows for the other's assignments, without counting on them.
    pub fn join_assignments(&mut self, other: &Self) {
        self.maybe_assigned.union_with(&other.maybe_assigned);
    }

    /// Runs a `finally` block, given the state at its end.
    pub fn pass_through(&mut self, finally: &Self) {
        self.maybe_unassigned.intersect_with(&finally.maybe_unassigned);
        self.join_assignments(finally);
    }
}

fn remove(set: &mut FixedBitSet, slot: usize) {
    if set.contains(slot) {
        set.remove(slot);
    }
}

/// The states after a condition.
#[derive(Debug, Default)]
pub struct Branches {
    pub when_true: State,
    pub when_false: State,
}

impl Branches {
    pub fn swapped(self) -> Self {
        Self { when_true: self.when_false, when_false: self.when_true }
    }

    pub fn joined(mut self) -> State {
        self.when_true.join(&self.when_false);
        self.when_true
    }
}
