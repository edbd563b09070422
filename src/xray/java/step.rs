//! What each game says of its answer, and what it has to go by.

use super::super::{Call, Class, Value};
use crate::shell::{GameKind, Machine, Text};

/// How an answer differs from its model. All three speak of the model, in its names.
pub(super) struct Answer {
    /// Arranges a command's calls as the answer makes them. The error names what the answer lacks to run it.
    pub(super) reshape: fn(Vec<Call>, Step<'_>) -> Result<Vec<Call>, Text>,
    /// Takes out of the fields that the answer has what it would never put in them.
    pub(super) trim: fn(&mut Value),
    /// Names what the objects hold and the answer lacks.
    pub(super) beyond: fn(&Value) -> Option<Text>,
}

/// A command that has just run.
pub(super) struct Step<'a> {
    pub(super) line: &'a str,
    pub(super) objects: &'a Value,
    /// A copy of the game.
    pub(super) machine: &'a mut dyn Machine,
}

impl Call {
    pub(super) fn is(&self, class: &str, method: &str) -> bool {
        (self.class.name, self.method.name) == (class, method)
    }

    pub(super) fn argument(&self, index: usize) -> &str {
        self.arguments.get(index).map_or("", |(_, value)| value)
    }

    pub(super) fn set_arguments(&mut self, values: impl IntoIterator<Item = String>) {
        self.arguments = values.into_iter().map(|value| ("", value)).collect();
    }

    /// A call that the answer makes and the model does not.
    pub(super) fn added(kind: GameKind, class: &str, method: &str) -> Option<Self> {
        let class = Class::named(kind, class)?;
        Some(Self::to(class, class.method(method)?))
    }

    /// Visits it, and then whatever children it has been left with.
    pub(super) fn each(&mut self, visit: &dyn Fn(&mut Self)) {
        visit(self);
        self.children.iter_mut().for_each(|child| child.each(visit));
    }
}

impl Value {
    /// What lies at a path, on one line.
    pub(super) fn text_at(&self, path: &str) -> String {
        self.at(path).unwrap_or(&Self::Null).brief()
    }

    pub(super) fn field_mut(&mut self, name: &str) -> Option<&mut Self> {
        let Self::Object(_, slots) = self else { return None };
        slots.iter_mut().find(|slot| slot.field.name == name).map(|slot| &mut slot.value)
    }
}
