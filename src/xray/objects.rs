//! Objects and their fields.

use super::{Class, Dialect, Field, Focus};

/// What a field holds. It shows ownership, not identity.
#[derive(Debug, Clone)]
pub enum Value {
    Null,
    /// A number, a string in its quotes, an enum's variant: anything that fits a line.
    Code(String),
    Char(char),
    List(Vec<Value>),
    /// Inherited fields come first, as if the object had declared them.
    Object(&'static Class, Vec<Slot>),
}

/// One field of one object.
#[derive(Debug, Clone)]
pub struct Slot {
    /// The class that declares the field.
    pub owner: &'static Class,
    pub field: &'static Field,
    pub value: Value,
}

impl PartialEq for Value {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Null, Self::Null) => true,
            (Self::Code(a), Self::Code(b)) => a == b,
            (Self::Char(a), Self::Char(b)) => a == b,
            (Self::List(a), Self::List(b)) => a == b,
            (Self::Object(a, slots), Self::Object(b, others)) => {
                a.name == b.name && slots.iter().zip(others).all(|(slot, other)| slot.value == other.value)
            }
            _ => false,
        }
    }
}

impl Value {
    /// A field by name, or an element by index.
    pub fn child(&self, key: &str) -> Option<&Self> {
        match self {
            Self::Object(_, slots) => {
                slots.iter().find(|slot| slot.field.name == key).map(|slot| &slot.value)
            }
            Self::List(items) => items.get(key.parse::<usize>().ok()?),
            _ => None,
        }
    }

    /// What lies at a path such as `trainer/pokemons/0`.
    pub fn at(&self, path: &str) -> Option<&Self> {
        path.split('/').try_fold(self, Self::child)
    }

    /// Where the object at a path was in an earlier state. Values have no identity, so in a list it is the one of
    /// its class, among those that changed, with the most fields in common; one that left an empty place wins a tie.
    pub fn origin(&self, path: &str, earlier: &Self) -> Option<String> {
        let Self::Object(class, slots) = self.at(path)? else { return None };
        let list = path.trim_end_matches(|c: char| c.is_ascii_digit() || c == '/');
        let mut places = vec![list.to_owned()];
        let mut best = None;
        while let Some(place) = places.pop() {
            match earlier.at(&place) {
                Some(Self::List(items)) => {
                    places.extend((0..items.len()).map(|index| format!("{place}/{index}")))
                }
                Some(old @ Self::Object(other, old_slots)) if other.name == class.name => {
                    let common =
                        slots.iter().zip(old_slots).filter(|(slot, old)| slot.value == old.value).count();
                    let likeness = (common, self.at(&place) == Some(&Self::Null));
                    if (place == path || self.at(&place) != Some(old))
                        && best.as_ref().is_none_or(|(known, _)| likeness > *known)
                    {
                        best = Some((likeness, place));
                    }
                }
                _ => {}
            }
        }
        best.map(|(_, place)| place)
    }

    /// The value on one line; an object is its class.
    pub fn brief(&self) -> String {
        const LISTED: usize = 6;
        match self {
            Self::Null => "null".into(),
            Self::Code(code) => code.clone(),
            Self::Char(symbol) => format!("'{symbol}'"),
            Self::Object(class, _) if class.dialect == Dialect::Java => class.alias.into(),
            Self::Object(class, _) => class.name.into(),
            Self::List(items) => {
                let shown: Vec<String> = items.iter().take(LISTED).map(Self::brief).collect();
                format!("[{}{}]", shown.join(", "), if items.len() > LISTED { ", …" } else { "" })
            }
        }
    }

    /// Whether it is an object, or holds one.
    pub fn has_objects(&self) -> bool {
        match self {
            Self::List(items) => items.iter().any(Self::has_objects),
            other => matches!(other, Self::Object(..)),
        }
    }

    /// Whether anything in it is marked.
    pub fn is_in(&self, focus: &Focus) -> bool {
        match self {
            Self::Object(class, slots) => focus.touches(class) || slots.iter().any(|slot| slot.is_in(focus)),
            Self::List(items) => items.iter().any(|item| item.is_in(focus)),
            _ => false,
        }
    }
}

impl Slot {
    /// Whether the field, or anything in it, is marked.
    pub fn is_in(&self, focus: &Focus) -> bool {
        focus.marks(self.owner, self.field.name) || self.value.is_in(focus)
    }
}
