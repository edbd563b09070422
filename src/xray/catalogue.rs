//! The classes of the Rust models and of the Java answers, as `build/` read them. An empty string means "none".
//!
//! In Java, a `name` is that of the twin in Rust, if there is one, and the `alias` is what the source says.

use crate::shell::GameKind;

static CLASSES: &[Class] = include!(concat!(env!("OUT_DIR"), "/catalogue.rs"));

/// Whose code is shown.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    /// The exercise's model answer.
    Java,
    /// The model that runs the game.
    Rust,
}

impl Dialect {
    /// A game's classes: the exercise's own first.
    pub fn classes(self, kind: GameKind) -> impl Iterator<Item = &'static Class> + Clone {
        classes(kind.id(), self)
    }
}

fn classes(game: &'static str, dialect: Dialect) -> impl Iterator<Item = &'static Class> + Clone {
    CLASSES.iter().filter(move |class| class.dialect == dialect && class.game == game)
}

/// A struct or an enum; or a trait together with the struct that holds its fields.
#[derive(Debug)]
pub struct Class {
    pub game: &'static str,
    pub dialect: Dialect,
    pub name: &'static str,
    pub alias: &'static str,
    /// The type that holds the fields.
    pub data: &'static str,
    /// The Rust trait that holds what subclasses inherit.
    pub behaviour: &'static str,
    pub extends: &'static str,
    pub is_abstract: bool,
    /// Not one of the exercise's own classes.
    pub is_helper: bool,
    /// Its Javadoc says that the handout does not ask for it. So it is with a field or a method.
    pub is_extra: bool,
    /// Names and aliases, for an enum.
    pub variants: &'static [(&'static str, &'static str)],
    pub(super) variants_with_data: &'static [&'static str],
    /// Whether a call shows its values in their own words, such as `e4`, and not by the name of the class.
    pub(super) writes_itself: bool,
    pub fields: &'static [Field],
    pub methods: &'static [Method],
}

#[derive(Debug)]
pub struct Field {
    pub name: &'static str,
    pub alias: &'static str,
    /// UML's sign.
    pub visibility: char,
    pub type_name: &'static str,
    /// The value, for a constant of the class.
    pub constant: &'static str,
    pub multiplicity: &'static str,
    /// The public methods of its class that can change it.
    pub writers: &'static [&'static str],
    pub is_extra: bool,
}

/// How a method belongs to its class.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Binding {
    Static,
    Instance,
    /// Declared by a base class, with no body.
    Abstract,
    /// Declared by a base class, with a body that subclasses inherit.
    Inheritable,
    Override,
}

/// What a method's result comes in. Java has null and exceptions in their place.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Wrapper {
    Plain,
    Option,
    Result,
}

#[derive(Debug)]
pub struct Method {
    pub name: &'static str,
    pub alias: &'static str,
    /// UML's sign.
    pub visibility: char,
    pub parameters: &'static str,
    /// The name and the type of each parameter of a traced method.
    pub(super) inputs: &'static [(&'static str, &'static str)],
    pub returns: &'static str,
    pub(super) wrapper: Wrapper,
    pub binding: Binding,
    pub is_traced: bool,
    pub is_extra: bool,
    pub file: &'static str,
    /// First and last, from 1.
    pub lines: (u32, u32),
    /// Whether the panels offer its source.
    pub has_source: bool,
}

impl Class {
    /// The classes of a game's Rust model.
    pub fn of(kind: GameKind) -> impl Iterator<Item = &'static Self> + Clone {
        Dialect::Rust.classes(kind)
    }

    /// The class that a Rust type or trait is part of.
    pub fn named(kind: GameKind, name: &str) -> Option<&'static Self> {
        Self::of(kind).find(|class| !name.is_empty() && [class.data, class.behaviour].contains(&name))
    }

    /// The class that it extends.
    pub fn parent(&self) -> Option<&'static Self> {
        self.siblings().find(|class| class.name == self.extends)
    }

    /// The classes of its game and its dialect.
    pub(super) fn siblings(&self) -> impl Iterator<Item = &'static Self> + use<> {
        classes(self.game, self.dialect)
    }

    /// Its twin in the model answer.
    pub fn in_java(&self) -> Option<&'static Self> {
        classes(self.game, Dialect::Java).find(|class| class.name == self.name)
    }

    pub fn method(&self, name: &str) -> Option<&'static Method> {
        self.methods.iter().find(|method| method.name == name)
    }

    pub fn field(&self, name: &str) -> Option<&'static Field> {
        self.fields.iter().find(|field| field.name == name)
    }

    /// The methods that it takes unchanged from its parent.
    pub fn inherited(&self) -> impl Iterator<Item = &'static Method> {
        let offered = self.parent().into_iter().flat_map(|parent| parent.methods);
        offered.filter(|method| method.binding == Binding::Inheritable && self.method(method.name).is_none())
    }

    /// The fields that hold objects of the exercise's own classes, with those classes.
    pub fn relations(&self) -> impl Iterator<Item = (&'static Field, &'static Self)> {
        let held = move |field: &'static Field| {
            let element = field.type_name.trim_start_matches("List<").trim_end_matches(['[', ']', '>']);
            Some((field, self.siblings().find(|class| [class.data, class.behaviour].contains(&element))?))
        };
        self.fields
            .iter()
            .filter(|field| field.constant.is_empty())
            .filter_map(held)
            .filter(|(_, class)| !class.is_helper)
    }
}
