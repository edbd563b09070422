//! The classes and members that a lesson points at.

use super::{Class, Dialect, Names};
use crate::shell::{GameKind, Language};

/// A class and perhaps a member of it, by their `name`s in the catalogue.
type Mark = (&'static str, Option<&'static str>);

/// Marks such as `Pet`, `Pet.energy` or `Pet.play()`.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Focus {
    marks: Vec<Mark>,
    needs_rust: bool,
}

impl Focus {
    /// Reads marks parted by spaces, in the names of any view; the error is the first that names nothing.
    pub fn parse(kind: GameKind, text: &str) -> Result<Self, &str> {
        let views = [
            (Dialect::Rust, Language::English),
            (Dialect::Rust, Language::Portuguese),
            (Dialect::Java, Language::Portuguese),
        ]
        .map(|(dialect, language)| Names { kind, language, dialect });
        let mut marks = Vec::new();
        for written in text.split_whitespace() {
            let found = meanings(written, &views);
            if found.is_empty() {
                return Err(written);
            }
            marks.extend(found);
        }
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

/// A field and a method may share a name, unless brackets follow it. An inherited member is its owner's.
fn meanings(written: &str, views: &[Names]) -> Vec<Mark> {
    let (title, member) =
        written.split_once('.').map_or((written, None), |(class, rest)| (class, Some(rest)));
    let classes = || views.iter().flat_map(|&names| names.classes().map(move |class| (names, class)));
    let Some((_, class)) = classes().find(|(names, class)| names.class(class) == title) else {
        return Vec::new();
    };
    let Some(member) = member else { return vec![(class.name, None)] };
    for owner in std::iter::successors(Some(class), |class| class.parent()) {
        let mut found = Vec::new();
        for (names, twin) in classes().filter(|(_, twin)| twin.name == owner.name) {
            let fields = twin.fields.iter().filter(|field| names.field(field) == member).map(|it| it.name);
            let called = member.strip_suffix("()").unwrap_or(member);
            let methods = twin.methods.iter().filter(|method| names.method(twin, method) == called);
            found.extend(fields.chain(methods.map(|it| it.name)).map(|name| (owner.name, Some(name))));
        }
        if !found.is_empty() {
            return found;
        }
    }
    Vec::new()
}

fn is_in_java(class: &Class, member: Option<&str>) -> bool {
    let has = |java: &Class, name| java.field(name).is_some() || java.method(name).is_some();
    class.in_java().is_some_and(|java| member.is_none_or(|name| has(java, name)))
}

/// A step still makes its point without one constant of a class.
fn is_missed_in_java(kind: GameKind, (class, member): Mark) -> bool {
    Class::of(kind).find(|known| known.name == class).is_some_and(|rust| {
        let is_constant = member.and_then(|name| rust.field(name)).is_some_and(|it| !it.constant.is_empty());
        !is_in_java(rust, member.filter(|_| !is_constant))
    })
}
