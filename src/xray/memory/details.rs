//! Memory in words: all that one card or chip holds, and what a step changed.

use super::heap::{Heap, has_fields, target};
use super::picture::{Picture, Subject};
use crate::workshop::protocol::{Body, Memory, Slot};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Details {
    pub title: String,
    pub facts: Vec<Fact>,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Fact {
    pub slot: String,
    pub name: String,
    pub declared_type: String,
    /// The base class that declares it, if it is inherited.
    pub inherited_from: Option<String>,
    pub is_private: bool,
    pub is_changed: bool,
    pub can_watch: bool,
    pub text: String,
    /// The object that it refers to, with that one's fields in words.
    pub target: Option<(u64, String)>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Changes {
    /// Such as `Pet #1.energy = 8`.
    pub assigned: Vec<String>,
    pub created: Vec<String>,
    pub garbage: Vec<String>,
}

impl Details {
    /// None if the subject is not there at this step.
    pub fn of(subject: &Subject, memory: &Memory, picture: &Picture) -> Option<Self> {
        let heap = Heap::new(memory, &picture.names);
        let fact = |name: &str, slot: &Slot, inherited_from: Option<String>| Fact {
            slot: slot.id.clone(),
            name: name.to_owned(),
            declared_type: slot.declared_type.clone(),
            inherited_from,
            is_private: slot.is_private,
            is_changed: slot.is_changed,
            can_watch: slot.can_watch,
            text: heap.text(slot),
            target: heap
                .referred(slot)
                .map(|it| (it.id, if has_fields(it) { heap.facts(it) } else { String::new() })),
        };
        let variables = |slots: &[Slot]| slots.iter().map(|slot| fact(&slot.name, slot, None)).collect();
        let (title, facts) = match subject {
            Subject::Statics(class) => {
                let group = memory.statics.iter().find(|group| group.class == *class)?;
                (format!("static {class}"), variables(&group.slots))
            }
            Subject::Frame(index) => {
                memory.frames.get(*index).map(|it| (it.title.clone(), variables(&it.slots)))?
            }
            Subject::Object(id) => {
                let object = heap.object(*id)?;
                let groups = if let Body::Fields { groups } = &object.body { &groups[..] } else { &[] };
                let base = |slot: &Slot| {
                    let group =
                        groups.iter().find(|group| group.slots.iter().any(|own| own.id == slot.id))?;
                    (group.class != object.class).then(|| group.class.clone())
                };
                let facts =
                    heap.named_slots(object).into_iter().map(|(name, slot)| fact(&name, slot, base(slot)));
                (heap.name(*id), facts.collect())
            }
        };
        Some(Self { title, facts })
    }
}

impl Changes {
    pub fn of(memory: &Memory, picture: &Picture) -> Self {
        let heap = Heap::new(memory, &picture.names);
        let mut changes = Self::default();
        for object in &memory.objects {
            let name = heap.name(object.id);
            if object.is_garbage {
                changes.garbage.push(name);
            } else if object.is_new {
                changes.created.push(name);
            } else {
                let dot = if has_fields(object) { "." } else { "" };
                let changed = heap.named_slots(object).into_iter().filter(|(_, slot)| slot.is_changed);
                changes
                    .assigned
                    .extend(changed.map(|(own, slot)| format!("{name}{dot}{own} = {}", heap.text(slot))));
            }
        }
        changes.assigned.extend(heap.roots().filter(|(_, slot)| slot.is_changed).map(|(owner, slot)| {
            let class = if let Subject::Statics(class) = owner { class + "." } else { String::new() };
            format!("{class}{} = {}", slot.name, heap.text(slot))
        }));
        changes
    }
}

/// The object whose method is running, if the picture has it only as a chip.
pub fn running_chip(memory: &Memory, picture: &Picture) -> Option<Subject> {
    let this = memory.frames.last()?.slots.iter().find(|slot| slot.name == "this")?;
    Some(Subject::Object(target(this)?)).filter(|this| picture.cards.iter().all(|card| card.subject != *this))
}
