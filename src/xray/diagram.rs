//! A class diagram, whatever language its classes came from. It is laid out as trees, so that it reads at any width.

use super::{Class, Method};
use crate::workshop::protocol::Place;

/// Deeper than this a tree would leave no room for its classes, so another starts.
const DEEPEST: usize = 5;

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
    /// The words on the line to each class whose objects it holds, and that class's id.
    pub holds: Vec<(String, String)>,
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

/// A class, and under it its subclasses and the classes whose objects it holds.
#[derive(Debug, Clone)]
pub struct Family {
    pub class: ClassCard,
    pub heirs: Vec<Relative>,
    pub implementers: Vec<Relative>,
    pub held: Vec<(String, Relative)>,
}

#[derive(Debug, Clone)]
pub enum Relative {
    Family(Box<Family>),
    /// By its name alone, since it is drawn elsewhere.
    Again(String),
}

/// Each class is drawn once, and a subclass under its base. Trees start in the order given.
pub fn families(classes: &[ClassCard]) -> Vec<Family> {
    let mut forest = Forest { classes, drawn: Vec::new() };
    let (bases, others): (Vec<_>, Vec<_>) = classes.iter().partition(|class| forest.base(class).is_none());
    bases.into_iter().chain(others).filter_map(|class| forest.unless_drawn(class, 0)).collect()
}

struct Forest<'a> {
    classes: &'a [ClassCard],
    drawn: Vec<&'a str>,
}

impl<'a> Forest<'a> {
    fn named(&self, id: &str) -> Option<&'a ClassCard> {
        self.classes.iter().find(|class| class.id == id)
    }

    /// The class that it is drawn under.
    fn base(&self, class: &ClassCard) -> Option<&'a str> {
        class
            .extends
            .iter()
            .chain(&class.implements)
            .find_map(|id| self.named(id))
            .map(|base| base.id.as_str())
    }

    fn unless_drawn(&mut self, class: &'a ClassCard, depth: usize) -> Option<Family> {
        if self.drawn.contains(&class.id.as_str()) || depth > DEEPEST {
            return None;
        }
        self.drawn.push(&class.id);
        let (classes, id) = (self.classes, Some(class.id.as_str()));
        let heirs = classes.iter().filter(|heir| heir.extends.as_deref() == id);
        let heirs = heirs.map(|heir| self.relative(heir, id, depth)).collect();
        let implementers = classes.iter().filter(|other| other.implements.contains(&class.id));
        let implementers = implementers.map(|other| self.relative(other, id, depth)).collect();
        let held = class.holds.iter().filter_map(|(words, held)| {
            let held = self.named(held)?;
            Some((words.clone(), self.relative(held, None, depth)))
        });
        Some(Family { class: class.clone(), heirs, implementers, held: held.collect() })
    }

    /// It is drawn here only if `under` is where it belongs.
    fn relative(&mut self, class: &'a ClassCard, under: Option<&str>, depth: usize) -> Relative {
        let family = (self.base(class) == under).then(|| self.unless_drawn(class, depth + 1)).flatten();
        family
            .map_or_else(|| Relative::Again(class.name.clone()), |family| Relative::Family(Box::new(family)))
    }
}
