//! What changed from one step to another, and when something last did.

use rustc_hash::{FxHashMap, FxHashSet};

use super::drawing::Watch;
use super::history::History;
use super::values::show;
use crate::java::machine;
use crate::workshop::protocol::{Memory, Object, Value};

/// Marks what differs from an earlier drawing, and adds what has become garbage since.
pub fn mark(memory: &mut Memory, mut before: Memory, alive: &[machine::Object]) {
    let old_values: FxHashMap<String, Value> =
        before.slots_mut().map(|slot| (slot.id.clone(), slot.value.clone())).collect();
    for slot in memory.slots_mut() {
        slot.is_changed = old_values.get(&slot.id) != Some(&slot.value);
    }
    let old_ids: FxHashSet<u64> = before.objects.iter().map(|object| object.id).collect();
    for object in memory.objects.iter_mut().filter(|object| !old_ids.contains(&object.id)) {
        object.is_new = true;
        object.body.slots_mut().into_iter().for_each(|slot| slot.is_changed = false);
    }
    let drawn = memory.objects.iter().map(|object| object.id);
    let kept: FxHashSet<u64> = alive.iter().map(|object| object.identity()).chain(drawn).collect();
    let garbage = before.objects.into_iter().filter(|object| !kept.contains(&object.id));
    memory.objects.extend(garbage.map(|object| Object { is_garbage: true, ..object }));
    memory.objects.sort_by_key(|object| object.id);
}

/// The last step before `end` whose line changed what is watched.
pub fn last(history: &History, mut end: u64, watch: Watch) -> Option<u64> {
    loop {
        let mut snapshot = history.snapshot_before(end.checked_sub(1)?)?;
        let (start, mut found) = (snapshot.number, None);
        let mut value = watch.read(&snapshot.machine);
        while snapshot.number < end {
            history.advance(&mut snapshot)?;
            let old = std::mem::replace(&mut value, watch.read(&snapshot.machine));
            // NaN differs from itself, and so may two equal strings, but neither is a change to be seen.
            if let (Some(old), Some(new)) = (&old, &value)
                && old != new
                && show(&snapshot.machine, old) != show(&snapshot.machine, new)
            {
                found = Some(snapshot.number - 1);
            }
        }
        if found.is_some() {
            return found;
        }
        end = start;
    }
}
