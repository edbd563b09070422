//! A program's classes as its source declares them: for the diagram, the object bench and completion.

use std::collections::VecDeque;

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

impl Class {
    /// Its base classes in the program, nearest first, each with the methods that it takes from there unchanged.
    pub fn inherited<'a>(&'a self, classes: &'a [Self]) -> Vec<(&'a Self, Vec<&'a Method>)> {
        let (mut known, mut found): (Vec<&Method>, Vec<(&Self, _)>) =
            (self.methods.iter().collect(), Vec::new());
        let mut waiting: VecDeque<&String> = self.extends.iter().chain(&self.implements).collect();
        while let Some(name) = waiting.pop_front() {
            let is_new = *name != self.name && found.iter().all(|(base, _)| base.name != *name);
            let Some(base) = classes.iter().find(|class| is_new && class.name == *name) else { continue };
            let is_taken = |method: &&Method| {
                let is_offered = !method.is_constructor && method.access != Access::Private;
                is_offered && !known.iter().any(|own| own.takes_the_place_of(method, &base.name))
            };
            let methods: Vec<&Method> = base.methods.iter().filter(is_taken).collect();
            known.extend(&methods);
            found.push((base, methods));
            waiting.extend(base.extends.iter().chain(&base.implements));
        }
        found
    }
}

impl Method {
    /// As UML has it: `play(times: int): void`.
    pub fn signature(&self) -> String {
        let typed = |name: &str, kind: &str| {
            if kind.is_empty() { name.to_owned() } else { format!("{name}: {kind}") }
        };
        let parameters: Vec<String> = self.parameters.iter().map(|(name, kind)| typed(name, kind)).collect();
        typed(&format!("{}({})", self.name, parameters.join(", ")), &self.returns)
    }

    /// An override's types differ from those of a generic method, and in JavaScript only the name counts.
    fn takes_the_place_of(&self, other: &Self, its_class: &str) -> bool {
        let (own, others) = (self.parameters.iter().map(|it| &it.1), other.parameters.iter().map(|it| &it.1));
        let is_untyped = self.returns.is_empty();
        let overrides = self.overrides.as_deref() == Some(its_class) && own.len() == others.len();
        self.name == other.name && (is_untyped || overrides || own.eq(others))
    }
}
