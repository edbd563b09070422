//! Which objects are drawn inside a grid or a long list. Thirty-two cards with an arrow each could not be read.

use std::collections::{BTreeMap, BTreeSet};

use super::heap::{Heap, has_fields, slots, target};
use crate::workshop::protocol::{Body, Object, Slot};

/// More references than this, from one list or to one object, are a crowd.
pub const CROWD: usize = 6;

#[derive(Default)]
pub struct Nesting {
    /// For each object drawn as a chip, the slot that it is drawn in.
    homes: BTreeMap<u64, String>,
    /// For each chip, and each object that is a part of one and of nothing else, that chip.
    chips: BTreeMap<u64, u64>,
}

pub fn is_crowded(object: &Object) -> bool {
    match object.body {
        Body::Grid { .. } => true,
        Body::Fields { .. } => false,
        _ => slots(object).into_iter().filter_map(target).count() > CROWD,
    }
}

impl Nesting {
    pub fn of(heap: &Heap<'_>) -> Self {
        let mut nesting = Self::default();
        let mut holders: Vec<&Object> = heap.memory.objects.iter().filter(|it| is_crowded(it)).collect();
        holders.sort_by_key(|holder| !matches!(holder.body, Body::Grid { .. }));
        let mut referrers: BTreeMap<u64, usize> = BTreeMap::new();
        let others = heap.memory.objects.iter().filter(|it| !is_crowded(it)).flat_map(slots);
        for id in heap.roots().map(|(_, slot)| slot).chain(others).filter_map(target) {
            *referrers.entry(id).or_default() += 1;
        }
        let only_children =
            referrers.into_iter().filter(|(_, count)| *count == 1).map(|(id, _)| id).collect();
        for holder in holders {
            // A player's list of pieces only names them, since they are on the board.
            let (elsewhere, free): (Vec<u64>, Vec<u64>) =
                slots(holder).into_iter().filter_map(target).partition(|id| nesting.is_nested(*id));
            if elsewhere.len() > free.len() {
                continue;
            }
            let fits = |it: &&Object| has_fields(it) && it.is_garbage == holder.is_garbage;
            let mut housed = Vec::new();
            for slot in slots(holder) {
                if let Some(object) = heap.referred(slot).filter(fits).filter(|it| !nesting.is_nested(it.id))
                {
                    nesting.homes.insert(object.id, slot.id.clone());
                    nesting.chips.insert(object.id, object.id);
                    housed.push(object);
                }
            }
            housed.into_iter().for_each(|chip| nesting.take_parts(heap, chip, &only_children));
        }
        nesting
    }

    fn take_parts(&mut self, heap: &Heap<'_>, chip: &Object, only_children: &BTreeSet<u64>) {
        let mut waiting = slots(chip);
        while let Some(slot) = waiting.pop() {
            let is_part = |it: &&Object| {
                has_fields(it)
                    && it.is_garbage == chip.is_garbage
                    && only_children.contains(&it.id)
                    && !self.is_nested(it.id)
            };
            if let Some(part) = heap.referred(slot).filter(is_part) {
                self.chips.insert(part.id, chip.id);
                waiting.extend(slots(part));
            }
        }
    }

    pub fn is_nested(&self, id: u64) -> bool {
        self.chips.contains_key(&id)
    }

    /// The chip that stands for an object.
    pub fn chip_of(&self, id: u64) -> Option<u64> {
        self.chips.get(&id).copied()
    }

    /// A chip, and its parts.
    pub fn family(&self, chip: u64) -> impl Iterator<Item = u64> {
        self.chips.iter().filter(move |(_, own)| **own == chip).map(|(id, _)| *id)
    }

    /// Whether the slot's target is drawn in it.
    pub fn is_home(&self, slot: &Slot) -> bool {
        target(slot).is_some_and(|id| self.homes.get(&id) == Some(&slot.id))
    }
}
