//! Memory at one step, as it is drawn.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Memory {
    /// Outermost first.
    pub frames: Vec<Frame>,
    /// How many frames of a deep recursion are left out, after the first.
    pub hidden_frames: usize,
    /// For each class that has static fields.
    pub statics: Vec<Group>,
    /// Each once, oldest first, so that a new one moves no other.
    pub objects: Vec<Object>,
    /// How many more are referred to, but left out.
    pub hidden_objects: usize,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Frame {
    /// Such as `Pet.play()`.
    pub title: String,
    pub place: super::Place,
    pub slots: Vec<Slot>,
}

/// The fields that one class declares.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Group {
    pub class: String,
    pub slots: Vec<Slot>,
}

/// A variable, a field or an element.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Slot {
    /// Unique in the drawing, and the same from step to step.
    pub id: String,
    /// An element's index; empty in a set or a map.
    pub name: String,
    /// Empty where none is declared.
    pub declared_type: String,
    pub is_private: bool,
    pub value: Value,
    /// Since the step before.
    pub is_changed: bool,
    /// Whether [`Motion::LastChange`](super::Motion::LastChange) can follow it.
    pub can_watch: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Value {
    /// A number, a string in its quotes, an enum's constant and the like.
    Plain {
        text: String,
    },
    Null,
    /// To an object, or to a row of a grid.
    Reference {
        id: u64,
        class: String,
    },
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Object {
    pub id: u64,
    pub class: String,
    pub body: Body,
    /// How many items or entries are left out.
    pub hidden_items: usize,
    pub is_new: bool,
    /// Nothing reaches it any more, since this very step.
    pub is_garbage: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Body {
    /// The base class's first.
    Fields { groups: Vec<Group> },
    /// An array, a list, a set or a queue.
    Items { items: Vec<Slot> },
    /// A map's keys and values.
    Entries { entries: Vec<(Slot, Slot)> },
    /// An array of arrays.
    Grid { rows: Vec<Row> },
    /// An object of the library, with its text if it has a telling one.
    Opaque { text: String },
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Row {
    /// The row is an array itself, which a variable may refer to.
    pub id: u64,
    pub cells: Vec<Slot>,
}

impl Body {
    pub fn slots_mut(&mut self) -> Vec<&mut Slot> {
        match self {
            Self::Fields { groups } => groups.iter_mut().flat_map(|group| &mut group.slots).collect(),
            Self::Items { items } => items.iter_mut().collect(),
            Self::Entries { entries } => entries.iter_mut().flat_map(|(key, value)| [key, value]).collect(),
            Self::Grid { rows } => rows.iter_mut().flat_map(|row| &mut row.cells).collect(),
            Self::Opaque { .. } => Vec::new(),
        }
    }
}

impl Memory {
    pub fn slots_mut(&mut self) -> impl Iterator<Item = &mut Slot> {
        let variables = self.frames.iter_mut().flat_map(|frame| &mut frame.slots);
        let statics = self.statics.iter_mut().flat_map(|group| &mut group.slots);
        variables.chain(statics).chain(self.objects.iter_mut().flat_map(|object| object.body.slots_mut()))
    }
}
