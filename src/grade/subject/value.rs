//! Values, as they go into and come out of a program.

use super::outline::ClassId;

/// Names an object in a subject, and in the forks that are made of it afterwards.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Handle(pub u32);

/// Strings, boxes and enum constants come out as what they stand for, and never as objects.
#[derive(Debug, Clone, PartialEq)]
pub enum Value {
    /// Also JavaScript's `undefined`.
    Void,
    Null,
    Bool(bool),
    /// Also a JavaScript number that is whole. It is converted to any numeric type that a parameter has.
    Int(i64),
    Real(f64),
    Char(char),
    Text(String),
    /// An enum's constant, by name.
    Constant(ClassId, String),
    Object(Handle),
    /// Only goes in: a new array or list, whichever is wanted.
    List(Vec<Value>),
    /// Only goes in, and only in JavaScript: a new plain object.
    Record(Vec<(String, Value)>),
    /// Only goes in, and only in Java: a new `Scanner` on standard input.
    Scanner,
}

impl Value {
    /// A whole number, even if it is kept as a real one.
    pub fn int(&self) -> Option<i64> {
        match *self {
            Self::Int(number) => Some(number),
            Self::Real(number) if number.fract() == 0.0 => Some(number as i64),
            _ => None,
        }
    }

    pub fn object(&self) -> Option<Handle> {
        if let Self::Object(handle) = self { Some(*handle) } else { None }
    }

    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }
}

/// What is in an object.
#[derive(Debug, Clone, PartialEq)]
pub enum View {
    /// The parent's fields come first. The class is None unless it is, or extends, one of the student's.
    Object {
        class: Option<ClassId>,
        fields: Vec<(String, Value)>,
    },
    /// An array, a list, a set or a queue.
    Items(Vec<Value>),
    Entries(Vec<(Value, Value)>),
}

impl View {
    /// All that it holds. Of a map, the keys too.
    pub fn into_values(self) -> Vec<Value> {
        match self {
            Self::Object { fields, .. } => fields.into_iter().map(|(_, value)| value).collect(),
            Self::Items(items) => items,
            Self::Entries(entries) => entries.into_iter().flat_map(|(key, value)| [key, value]).collect(),
        }
    }
}
