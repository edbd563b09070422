//! What a class may extend and implement (JLS 8.1.4, 8.1.5 and 9.1.3).

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Subject, messages};
use crate::java::model::{ClassId, Nesting, Type};
use crate::java::problem::{Message, Position};
use crate::java::syntax::ast::{ClassKind, Modifiers};

impl Subject<'_> {
    /// Each supertype that the heading names, and where. The superclass comes first.
    pub(super) fn written_supertypes(&self) -> Vec<(&Type, Position)> {
        let (declaration, supertypes) = (&self.class.declaration, self.world.supertypes(self.id));
        let superclass = supertypes.superclass.iter().zip(&declaration.extends);
        let interfaces = supertypes.interfaces.iter().zip(&declaration.interfaces);
        superclass.chain(interfaces).map(|(ty, name)| (ty, name.position)).collect()
    }

    pub(super) fn check_supertypes(&self) {
        if self.class.nesting == Nesting::Anonymous {
            return;
        }
        let mut seen = FxHashSet::default();
        for (index, (ty, position)) in self.written_supertypes().into_iter().enumerate() {
            let Some(parent) = ty.class() else { continue };
            let fault = if index == 0 && self.class.declaration.extends.is_some() {
                self.superclass_fault(parent)
            } else if !self.world.class(parent).is_interface() {
                Some(messages::interface_expected(self.world.show_class(parent)))
            } else {
                (!seen.insert(parent)).then(|| messages::repeated_interface(self.world.show_class(parent)))
            };
            if let Some(message) = fault {
                self.error(position, message);
            }
        }
    }

    fn superclass_fault(&self, parent: ClassId) -> Option<Message> {
        let world = self.world;
        let (class, name) = (world.class(parent), world.show_class(parent));
        if class.is_interface() {
            Some(messages::extends_interface(name))
        } else if matches!(class.kind(), ClassKind::Enum | ClassKind::Record)
            || matches!(&*class.binary_name, "java.lang.Enum" | "java.lang.Record")
        {
            Some(messages::extends_enum_or_record(name))
        } else if class.modifiers.contains(Modifiers::FINAL) {
            Some(messages::extends_final(name))
        } else {
            let is_exception =
                world.lang("Throwable").class().is_some_and(|root| world.is_subclass(parent, root));
            let is_generic = !self.class.type_parameters.is_empty();
            (is_exception && is_generic && !world.supertypes(parent).is_open)
                .then(messages::generic_exception)
        }
    }

    /// No interface may be reached with two different lists of type arguments.
    pub(super) fn check_generic_heritage(&self) {
        let world = self.world;
        let mut seen: FxHashMap<ClassId, Type> = FxHashMap::default();
        for (direct, _) in self.written_supertypes() {
            let Some(parent) = direct.class() else { continue };
            for ancestor in world.ancestry(parent) {
                let Some(reached) = world.as_super(direct, ancestor) else { continue };
                if reached.mentions(&Type::is_unknown) {
                    continue;
                }
                let first = seen.entry(ancestor).or_insert_with(|| reached.clone());
                if *first != reached {
                    return self
                        .class_error(messages::inherited_twice(world.show(first), world.show(&reached)));
                }
            }
        }
    }
}
