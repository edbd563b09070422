//! The classes and members that a lesson points at.

use super::Class;
use crate::shell::GameKind;

/// Marks such as `Pet` or `Pet.energy`, in the code's own names.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Focus {
    marks: Vec<(&'static str, Option<&'static str>)>,
    needs_rust: bool,
}

impl Focus {
    /// Reads marks parted by spaces; the error is the first that names nothing.
    pub fn parse(kind: GameKind, text: &str) -> Result<Self, &str> {
        let find = |mark: &str| {
            let (class, member) =
                mark.split_once('.').map_or((mark, None), |(class, member)| (class, Some(member)));
            let class = Class::of(kind).find(|known| [known.name, known.alias].contains(&class))?;
            let Some(member) = member else { return Some((class.name, None)) };
            let fields = class.fields.iter().map(|field| [field.name, field.alias]);
            let mut members = fields.chain(class.methods.iter().map(|method| [method.name, method.alias]));
            Some((class.name, Some(members.find(|names| names.contains(&member))?[0])))
        };
        let marks: Vec<_> =
            text.split_whitespace().map(|mark| find(mark).ok_or(mark)).collect::<Result<_, _>>()?;
        Ok(Self { needs_rust: marks.iter().any(|&mark| is_missed_in_java(kind, mark)), marks })
    }

    /// Marks what another focus marks, too.
    pub fn add(&mut self, other: Self) {
        self.marks.extend(other.marks);
        self.needs_rust |= other.needs_rust;
    }

    /// Whether it points at something that the Java answer lacks.
    pub fn needs_rust(&self) -> bool {
        self.needs_rust
    }

    /// Where one class is all that is marked, marks its fields and the methods that a call tree can show. Among
    /// several classes a diagram has the lines between them to draw; alone, it would be a name in a box.
    pub fn open_lone_class(&mut self, kind: GameKind) {
        let [(name, None)] = self.marks[..] else { return };
        for class in Class::of(kind).filter(|class| class.name == name) {
            let fields = class.fields.iter().map(|field| field.name);
            let methods = class.methods.iter().filter(|method| method.has_source).map(|method| method.name);
            self.marks.extend(fields.chain(methods).map(|member| (name, Some(member))));
        }
    }

    /// Without marks, panels show everything.
    pub fn is_empty(&self) -> bool {
        self.marks.is_empty()
    }

    /// Whether the class, or any member of it, is marked.
    pub fn touches(&self, class: &Class) -> bool {
        self.marks.iter().any(|(marked, _)| *marked == class.name)
    }

    /// Whether the class is marked as a whole.
    pub fn covers(&self, class: &Class) -> bool {
        self.marks.contains(&(class.name, None))
    }

    /// Whether this very member is marked.
    pub fn marks(&self, class: &Class, member: &str) -> bool {
        self.marks.iter().any(|(marked, name)| *marked == class.name && *name == Some(member))
    }
}

/// A step still makes its point without one constant of a class.
fn is_missed_in_java(kind: GameKind, (class, member): (&str, Option<&str>)) -> bool {
    let rust = Class::of(kind).find(|known| known.name == class);
    let Some((rust, java)) = rust.and_then(|rust| Some((rust, rust.in_java()?))) else { return true };
    member.is_some_and(|name| match rust.field(name) {
        Some(field) => field.constant.is_empty() && java.field(name).is_none(),
        None => java.method(name).is_none(),
    })
}
