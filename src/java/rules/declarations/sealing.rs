//! Sealed classes, and the classes that extend them (JLS 8.1.1.2 and 8.1.6).

use rustc_hash::FxHashSet;

use super::{Subject, messages};
use crate::java::model::{ClassId, Nesting, Type, World};
use crate::java::problem::Position;
use crate::java::syntax::ast::{ClassKind, Modifiers};

impl Subject<'_> {
    pub(super) fn check_sealing(&self) {
        self.check_permits();
        self.check_sealed_parents();
    }

    fn check_permits(&self) {
        let (world, declaration) = (self.world, &self.class.declaration);
        if !is_sealed(world, self.id) {
            if let Some(first) = declaration.permits.first() {
                self.error(first.position, messages::permits_without_sealed(self.name()));
            }
            return;
        }
        if declaration.permits.is_empty() && !self.has_subclass_in_file() {
            self.class_error(messages::sealed_without_subclass(self.name()));
        }
        let mut seen = FxHashSet::default();
        for (permitted, name) in world.permitted_subclasses(self.id).iter().zip(&declaration.permits) {
            if let Some(child) = permitted.class()
                && !(parents(world, child).any(|parent| parent == self.id) && seen.insert(child))
            {
                self.error(name.position, messages::permits_stranger(world.show_class(child), self.name()));
            }
        }
    }

    fn has_subclass_in_file(&self) -> bool {
        let world = self.world;
        let mut neighbours = world.program_classes().into_iter().filter(|&id| {
            let class = world.class(id);
            class.file == self.class.file && class.nesting != Nesting::Anonymous
        });
        neighbours.any(|child| parents(world, child).any(|parent| parent == self.id))
    }

    fn check_sealed_parents(&self) {
        let (world, written) = (self.world, self.class.declaration.modifiers);
        let sealed: Vec<ClassId> =
            parents(world, self.id).filter(|&parent| is_sealed(world, parent)).collect();
        let Some(&first) = sealed.first() else {
            if written.contains(Modifiers::NON_SEALED) && !world.supertypes(self.id).is_open {
                self.class_error(messages::non_sealed_without_sealed(self.name()));
            }
            return;
        };
        let stance = Modifiers::FINAL | Modifiers::SEALED | Modifiers::NON_SEALED;
        if matches!(self.class.nesting, Nesting::Local | Nesting::Anonymous) {
            self.error(
                self.position_of(first),
                messages::local_class_extends_sealed(world.show_class(first)),
            );
        } else if let Some(&parent) = sealed.iter().find(|&&parent| !self.is_permitted_by(parent)) {
            self.error(
                self.position_of(parent),
                messages::not_permitted(self.name(), world.show_class(parent)),
            );
        } else if !written.intersects(stance) && !self.is(ClassKind::Enum) && !self.is(ClassKind::Record) {
            self.class_error(messages::sealed_subclass_needs_modifier(self.name(), world.show_class(first)));
        }
    }

    fn is_permitted_by(&self, parent: ClassId) -> bool {
        let permitted = self.world.permitted_subclasses(parent);
        if self.world.class(parent).declaration.permits.is_empty() {
            self.world.class(parent).file == self.class.file
        } else {
            permitted.iter().any(|child| child.is_unknown() || child.class() == Some(self.id))
        }
    }

    fn position_of(&self, parent: ClassId) -> Position {
        let written = self.written_supertypes().into_iter().find(|(ty, _)| ty.class() == Some(parent));
        written.map_or(self.class.declaration.position, |(_, position)| position)
    }
}

fn is_sealed(world: &World, class: ClassId) -> bool {
    world.class(class).declaration.modifiers.contains(Modifiers::SEALED)
}

fn parents(world: &World, class: ClassId) -> impl Iterator<Item = ClassId> {
    let supertypes = world.supertypes(class);
    supertypes.superclass.iter().chain(&supertypes.interfaces).filter_map(Type::class)
}
