//! Remembers searched positions, since many move orders lead to the same one.

use cozy_chess::Move;

/// What a stored score says about the true one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    Exact,
    AtLeast,
    AtMost,
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) hash: u64,
    pub(super) best: Move,
    pub(super) score: i16,
    pub(super) depth: i8,
    pub(super) bound: Bound,
}

pub(super) struct TranspositionTable {
    slots: Vec<Option<Entry>>,
}

impl TranspositionTable {
    /// A table in proportion to the positions that will be visited.
    pub(super) fn for_nodes(nodes: u64) -> Self {
        Self { slots: vec![None; (nodes as usize / 2).next_power_of_two()] }
    }

    pub(super) fn get(&self, hash: u64) -> Option<Entry> {
        self.slots[self.index(hash)].filter(|entry| entry.hash == hash)
    }

    pub(super) fn put(&mut self, entry: Entry) {
        let index = self.index(entry.hash);
        self.slots[index] = Some(entry);
    }

    fn index(&self, hash: u64) -> usize {
        hash as usize & (self.slots.len() - 1)
    }
}
