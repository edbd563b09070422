//! Mark and sweep. Slots have no types, so whatever looks like a reference counts as one.

use super::heap::{Contents, Heap, MEMORY_LIMIT, NURSERY};
use super::{Fault, Machine};
use crate::java::compile::Reference;

/// What looking at one entry of the table costs.
const STEPS_PER_ENTRY: usize = 4;

impl Machine {
    /// Only for between instructions, when every live reference is among the roots.
    #[inline]
    pub(super) fn collect_if_due(&mut self) -> Result<(), Fault> {
        if self.heap.is_due() { self.collect() } else { Ok(()) }
    }

    #[inline(never)]
    fn collect(&mut self) -> Result<(), Fault> {
        let top = self.stack_top() as usize;
        let slots = self.stack.slots.iter().take(top).chain(&self.statics);
        let roots = slots.copied().filter_map(Reference::found_in);
        let kept = self.class_objects.values().chain(self.held.keys()).copied();
        let is_live = self.heap.mark(roots.chain(kept).chain(self.strings.interned()));
        self.heap.sweep(&is_live);
        self.charge(is_live.len() * STEPS_PER_ENTRY + top + self.heap.size / 16);
        if self.heap.size > MEMORY_LIMIT { Err(Fault::out_of_memory()) } else { Ok(()) }
    }
}

impl Heap {
    /// For each entry, whether the roots lead to it.
    pub(super) fn mark(&self, roots: impl Iterator<Item = Reference>) -> Vec<bool> {
        let mut is_live = vec![false; self.entries.len()];
        let mut pending = Vec::new();
        let mut reach = |reference: Reference, pending: &mut Vec<Reference>| {
            if self.entry(reference).is_some() && !std::mem::replace(&mut is_live[reference.0 as usize], true)
            {
                pending.push(reference);
            }
        };
        roots.for_each(|root| reach(root, &mut pending));
        while let Some(reference) = pending.pop() {
            match &self.entries[reference.0 as usize].contents {
                Contents::Fields(fields) => {
                    let slots = self.fields[fields.start as usize..fields.end as usize].iter().copied();
                    slots.filter_map(Reference::found_in).for_each(|child| reach(child, &mut pending));
                }
                Contents::References(elements) => {
                    elements.iter().for_each(|&child| reach(child, &mut pending))
                }
                _ => {}
            }
        }
        is_live
    }

    /// Frees the dead, and packs the fields of the living together.
    fn sweep(&mut self, is_live: &[bool]) {
        self.entries.truncate(is_live.iter().rposition(|&live| live).unwrap_or(0) + 1);
        self.free.clear();
        self.size = 0;
        let mut packed = Vec::new();
        for (index, entry) in self.entries.iter_mut().enumerate().skip(1).rev() {
            if !is_live[index] {
                entry.contents = Contents::Free;
                self.free.push(Reference(index as u32));
                continue;
            }
            self.size += entry.contents.size();
            if let Contents::Fields(fields) = &mut entry.contents {
                let start = packed.len() as u32;
                packed.extend_from_slice(&self.fields[fields.start as usize..fields.end as usize]);
                *fields = start..packed.len() as u32;
            }
        }
        self.fields.clear();
        self.fields.append(&mut packed);
        self.next_collection = self.size + self.size.clamp(NURSERY, MEMORY_LIMIT / 4);
    }
}
