//! The class diagram as trees, so that it reads at any width.

use crate::shell::GameKind;
use crate::xray::{Class, Field, Focus};

/// A class, its subclasses, and the classes whose objects it holds.
pub(super) struct Family {
    pub(super) class: &'static Class,
    pub(super) heirs: Vec<Family>,
    pub(super) held: Vec<(&'static Field, Held)>,
}

pub(super) enum Held {
    Family(Family),
    /// It is drawn elsewhere in the diagram.
    Again(&'static Class),
}

/// The marked classes; with no marks, the exercise's own and all that they hold.
pub(super) fn families(kind: GameKind, focus: &Focus) -> Vec<Family> {
    let mut layout = Layout { kind, focus, drawn: Vec::new() };
    let roots =
        Class::of(kind).filter(|class| focus.touches(class) || (focus.is_empty() && !class.is_helper));
    roots.filter_map(|class| layout.unless_drawn(class)).collect()
}

struct Layout<'a> {
    kind: GameKind,
    focus: &'a Focus,
    drawn: Vec<&'static str>,
}

impl Layout<'_> {
    fn unless_drawn(&mut self, class: &'static Class) -> Option<Family> {
        (!self.drawn.contains(&class.name)).then(|| self.family(class))
    }

    fn family(&mut self, class: &'static Class) -> Family {
        self.drawn.push(class.name);
        let (kind, focus) = (self.kind, self.focus);
        let shows = |class: &Class| focus.is_empty() || focus.touches(class);
        let heirs = Class::of(kind).filter(|heir| heir.extends == class.name && shows(heir));
        let heirs = heirs.map(|heir| self.family(heir)).collect();
        let held = class.relations(kind).filter(|(_, held)| shows(held));
        let held = held
            .map(|(field, held)| (field, self.unless_drawn(held).map_or(Held::Again(held), Held::Family)));
        Family { class, heirs, held: held.collect() }
    }
}
