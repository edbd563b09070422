//! What is known of a game's code. `src/xray/catalogue.rs` has the run-time twins of these types.

use std::collections::BTreeSet;

pub struct Game {
    pub id: String,
    /// A variant of the catalogue's `Dialect`.
    pub dialect: &'static str,
    pub classes: Vec<Class>,
}

#[derive(Default)]
pub struct Class {
    pub name: String,
    pub alias: String,
    /// The struct that holds the fields; for an abstract class it has another name.
    pub data: String,
    /// The trait that holds what subclasses inherit.
    pub behaviour: String,
    pub extends: String,
    pub is_abstract: bool,
    pub is_helper: bool,
    pub is_extra: bool,
    pub is_serialized: bool,
    pub variants: Vec<(String, String)>,
    pub variants_with_data: Vec<String>,
    pub writes_itself: bool,
    pub fields: Vec<Field>,
    pub methods: Vec<Method>,
}

#[derive(Default)]
pub struct Field {
    pub name: String,
    pub alias: String,
    pub visibility: char,
    pub type_name: String,
    /// The value of a constant; empty for a field of each object.
    pub constant: String,
    pub multiplicity: String,
    pub writers: Vec<String>,
    pub is_extra: bool,
}

#[derive(Default)]
pub struct Method {
    pub name: String,
    pub alias: String,
    pub visibility: char,
    /// Each parameter's name and type.
    pub inputs: Vec<(String, String)>,
    /// A variant of the catalogue's `Wrapper`.
    pub wrapper: &'static str,
    pub returns: String,
    /// A variant of the catalogue's `Binding`.
    pub binding: &'static str,
    pub is_traced: bool,
    pub is_extra: bool,
    pub mutates: bool,
    pub file: String,
    pub lines: (usize, usize),
    pub effects: Effects,
}

/// What a method's body does to `self`.
#[derive(Default)]
pub struct Effects {
    pub assigns: BTreeSet<String>,
    /// A field, and a method called on it.
    pub field_calls: BTreeSet<(String, String)>,
    pub own_calls: BTreeSet<String>,
}
