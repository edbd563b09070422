//! What the panel shows, as plain data. A step changes little of it, and only what differs is drawn again.

use std::sync::Arc;

use crate::xray::{Class, Field};

pub(super) type Parts = Arc<[Part]>;

#[derive(Clone, PartialEq)]
pub(super) enum Part {
    Card(Card),
    /// Cards or chips, side by side.
    List(Parts),
    Chip(Chip),
    Field(FieldRow),
    /// A value too long for its field's row.
    LongValue(Change),
    Grid(Grid),
    /// A grid too large for cells, as text.
    LargeGrid(LargeGrid),
}

/// An object.
#[derive(Clone, PartialEq)]
pub(super) struct Card {
    pub(super) path: String,
    pub(super) title: String,
    pub(super) is_helper: bool,
    pub(super) is_new: bool,
    pub(super) parts: Parts,
}

/// An empty slot, a cell, or an object in brief.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Chip {
    pub(super) path: String,
    pub(super) text: String,
    /// Its name in the style sheet.
    pub(super) style: &'static str,
    pub(super) has_changed: bool,
}

#[derive(Clone, PartialEq)]
pub(super) struct FieldRow {
    pub(super) path: String,
    pub(super) declared: Declared,
    pub(super) is_inherited: bool,
    /// Empty for a field whose value is drawn below it.
    pub(super) value: Change,
    pub(super) has_changed: bool,
    pub(super) is_marked: bool,
}

/// A field, and the class that declares it.
#[derive(Clone, Copy)]
pub(super) struct Declared {
    pub(super) owner: &'static Class,
    pub(super) field: &'static Field,
}

impl PartialEq for Declared {
    fn eq(&self, other: &Self) -> bool {
        (self.owner.name, self.field.name) == (other.owner.name, other.field.name)
    }
}

#[derive(Clone, Default, PartialEq)]
pub(super) struct Change {
    /// What it was, if the step changed it.
    pub(super) old: Option<String>,
    pub(super) now: String,
}

#[derive(Clone, PartialEq)]
pub(super) struct Grid {
    pub(super) columns: usize,
    pub(super) cells: Arc<[Chip]>,
}

#[derive(Clone, PartialEq)]
pub(super) struct LargeGrid {
    pub(super) rows: usize,
    pub(super) columns: usize,
    pub(super) text: Arc<str>,
}
