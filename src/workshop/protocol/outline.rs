//! A program's classes as its source declares them: for the diagram, the object bench and completion.

use serde::{Deserialize, Serialize};

use super::Place;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ClassKind {
    Class,
    Abstract,
    Interface,
    Enum,
    Record,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Access {
    Public,
    Protected,
    Package,
    Private,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Class {
    pub name: String,
    pub kind: ClassKind,
    pub place: Place,
    pub extends: Option<String>,
    pub implements: Vec<String>,
    /// An enum's constants are among them.
    pub fields: Vec<Field>,
    /// The constructors first.
    pub methods: Vec<Method>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Field {
    pub name: String,
    pub declared_type: String,
    pub access: Access,
    pub is_static: bool,
    pub is_final: bool,
    /// The program's classes that its type names.
    pub refers_to: Vec<String>,
    /// Whether it holds them in an array or a collection.
    pub holds_many: bool,
    pub line: u32,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Method {
    /// A constructor has its class's.
    pub name: String,
    pub is_constructor: bool,
    /// The name and the type of each.
    pub parameters: Vec<(String, String)>,
    pub returns: String,
    pub access: Access,
    pub is_static: bool,
    pub is_abstract: bool,
    /// The nearest class whose method it overrides.
    pub overrides: Option<String>,
    pub line: u32,
}
