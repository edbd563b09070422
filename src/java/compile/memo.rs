//! Remembers the answers to a question about two ids, for the interpreter's inner loop.

use std::cell::{Cell, RefCell};

use rustc_hash::FxHashMap;

const RECENT_COUNT: usize = 512;

/// A direct-mapped cache in front of a hash map.
pub struct Memo<V> {
    recent: Box<[Cell<(u64, V)>; RECENT_COUNT]>,
    all: RefCell<FxHashMap<u64, V>>,
}

impl<V: Copy + Default> Default for Memo<V> {
    fn default() -> Self {
        let recent = Box::new(std::array::from_fn(|_| Cell::new((u64::MAX, V::default()))));
        Self { recent, all: RefCell::default() }
    }
}

impl<V: Copy> Memo<V> {
    #[inline(always)]
    pub fn get(&self, first: u32, second: u32, answer: impl FnOnce() -> V) -> V {
        let key = u64::from(first) << 32 | u64::from(second);
        let entry = &self.recent[first.wrapping_mul(37).wrapping_add(second) as usize % RECENT_COUNT];
        if entry.get().0 != key {
            entry.set((key, self.recall(key, answer)));
        }
        entry.get().1
    }

    #[cold]
    #[inline(never)]
    fn recall(&self, key: u64, answer: impl FnOnce() -> V) -> V {
        let known = self.all.borrow().get(&key).copied();
        known.unwrap_or_else(|| {
            let value = answer();
            self.all.borrow_mut().insert(key, value);
            value
        })
    }
}
