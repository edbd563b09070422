//! The classes of a diagram, whatever language they came from.

use super::{Class, Method};
use crate::workshop::protocol::Place;

/// One class, in the words that are shown.
#[derive(Debug, Clone, Default)]
pub struct ClassCard {
    /// What the others call it, in any language.
    pub id: String,
    pub name: String,
    /// Such as `abstract` or `enum`.
    pub stereotype: Option<&'static str>,
    pub is_abstract: bool,
    pub extends: Option<String>,
    pub implements: Vec<String>,
    /// Its supertypes that the diagram does not have, such as `extends Exception`.
    pub note: String,
    pub holds: Vec<Held>,
    pub fields: Vec<Member>,
    pub methods: Vec<Member>,
    /// Methods that matter less, which start out of sight.
    pub more_methods: Vec<Member>,
    /// The name of a base class, and what this one takes from it unchanged.
    pub inherited: Vec<(String, Vec<Member>)>,
}

#[derive(Debug, Clone, Default)]
pub struct Member {
    pub text: String,
    pub is_static: bool,
    pub is_abstract: bool,
    pub is_override: bool,
    pub code: Option<Code>,
}

/// Where a method can be read.
#[derive(Debug, Clone)]
pub enum Code {
    Ours(&'static Class, &'static Method),
    Theirs(Place),
}

/// A field that holds objects of a class.
#[derive(Debug, Clone)]
pub struct Held {
    pub field: String,
    /// Such as `1`, `0..6` or `*`.
    pub multiplicity: String,
    /// Its id.
    pub class: String,
}

impl ClassCard {
    /// The ids of what it extends and implements.
    pub fn supertypes(&self) -> impl Iterator<Item = &String> {
        self.extends.iter().chain(&self.implements)
    }

    pub fn all_methods(&self) -> impl Iterator<Item = &Member> {
        self.methods.iter().chain(&self.more_methods)
    }
}
