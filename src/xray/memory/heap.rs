//! The objects of one step by their ids, and the words for them.

use std::collections::BTreeMap;

use super::picture::Subject;
use crate::workshop::protocol::{Body, Memory, Object, Slot, Value};

pub struct Heap<'a> {
    pub memory: &'a Memory,
    names: &'a BTreeMap<u64, String>,
    objects: BTreeMap<u64, &'a Object>,
}

pub fn target(slot: &Slot) -> Option<u64> {
    if let Value::Reference { id, .. } = slot.value { Some(id) } else { None }
}

pub fn slots(object: &Object) -> Vec<&Slot> {
    match &object.body {
        Body::Fields { groups } => groups.iter().flat_map(|group| &group.slots).collect(),
        Body::Items { items } => items.iter().collect(),
        Body::Entries { entries } => entries.iter().flat_map(|(key, value)| [key, value]).collect(),
        Body::Grid { rows } => rows.iter().flat_map(|row| &row.cells).collect(),
        Body::Opaque { .. } => Vec::new(),
    }
}

pub fn has_fields(object: &Object) -> bool {
    matches!(object.body, Body::Fields { .. })
}

impl<'a> Heap<'a> {
    pub fn new(memory: &'a Memory, names: &'a BTreeMap<u64, String>) -> Self {
        Self { memory, names, objects: memory.objects.iter().map(|object| (object.id, object)).collect() }
    }

    pub fn object(&self, id: u64) -> Option<&'a Object> {
        self.objects.get(&id).copied()
    }

    pub fn referred(&self, slot: &Slot) -> Option<&'a Object> {
        self.object(target(slot)?)
    }

    /// The statics and the variables.
    pub fn roots(&self) -> impl Iterator<Item = (Subject, &'a Slot)> {
        let statics = self.memory.statics.iter().map(|it| (Subject::Statics(it.class.clone()), &it.slots));
        let frames =
            self.memory.frames.iter().enumerate().map(|(index, it)| (Subject::Frame(index), &it.slots));
        statics
            .chain(frames)
            .flat_map(|(subject, slots)| slots.iter().map(move |slot| (subject.clone(), slot)))
    }

    pub fn all_slots(&self) -> impl Iterator<Item = (Subject, &'a Slot)> {
        let of_object = |it: &'a Object| slots(it).into_iter().map(|slot| (Subject::Object(it.id), slot));
        self.roots().chain(self.memory.objects.iter().flat_map(of_object))
    }

    pub fn name(&self, id: u64) -> String {
        self.names.get(&id).cloned().unwrap_or_default()
    }

    pub fn text(&self, slot: &Slot) -> String {
        match &slot.value {
            Value::Plain { text } => text.clone(),
            Value::Null => "null".into(),
            Value::Reference { id, class } => self.names.get(id).cloned().unwrap_or(format!("{class} …")),
        }
    }

    /// Such as `energy = 8, friend = Dog #2`.
    pub fn facts(&self, object: &Object) -> String {
        let facts = slots(object).into_iter().map(|slot| format!("{} = {}", slot.name, self.text(slot)));
        facts.collect::<Vec<_>>().join(", ")
    }

    /// An object's slots, each with a name: a cell's is `[1][2]`, and a map's value goes by its key.
    pub fn named_slots(&self, object: &'a Object) -> Vec<(String, &'a Slot)> {
        match &object.body {
            Body::Grid { rows } => (rows.iter().enumerate())
                .flat_map(|(y, row)| {
                    row.cells.iter().enumerate().map(move |(x, cell)| (format!("[{y}][{x}]"), cell))
                })
                .collect(),
            Body::Entries { entries } => (entries.iter())
                .flat_map(|(key, value)| {
                    // A key that is an object needs a line of its own, for its arrow.
                    let own_line = target(key).map(|_| (String::new(), key));
                    own_line.into_iter().chain([(format!("[{}]", self.text(key)), value)])
                })
                .collect(),
            Body::Items { items } => (items.iter())
                .map(|item| {
                    (if item.name.is_empty() { String::new() } else { format!("[{}]", item.name) }, item)
                })
                .collect(),
            _ => slots(object).into_iter().map(|slot| (slot.name.clone(), slot)).collect(),
        }
    }
}
