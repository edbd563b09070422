//! No two fields, methods, constructors, parameters or type parameters may be declared alike.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Subject, messages};
use crate::java::model::{FieldOrigin, Method, MethodId};
use crate::java::problem::Message;
use crate::java::rules::Fault;
use crate::java::syntax::ast::{ClassKind, Identifier, MethodKind, Name, TypeParameter};

impl Subject<'_> {
    pub(super) fn check_duplicates(&self) {
        let mut faults = repeated_type_parameters(&self.class.declaration.type_parameters);
        faults.extend(self.repeated_fields());
        faults.extend(self.repeated_methods());
        for (_, method) in self.declared_methods() {
            faults.extend(repeated_type_parameters(&method.type_parameters));
            if method.kind != MethodKind::CompactConstructor {
                let names = method.parameters.iter().map(|parameter| &parameter.name);
                faults.extend(repeated(names, messages::duplicate_parameter));
            }
        }
        faults.sort_by_key(|(position, _)| *position);
        faults.into_iter().for_each(|(position, message)| self.error(position, message));
    }

    fn repeated_fields(&self) -> Vec<Fault> {
        let mut seen = FxHashSet::default();
        let fields = self.world.members(self.id).fields.iter().map(|&field| self.world.field(field));
        fields
            .filter(|field| !matches!(field.origin, FieldOrigin::Hidden) && !seen.insert(&field.name))
            .map(|field| (field.position, messages::duplicate_field(&field.name, self.name())))
            .collect()
    }

    fn repeated_methods(&self) -> Vec<Fault> {
        let world = self.world;
        let mut seen = FxHashMap::default();
        let mut faults = Vec::new();
        for (id, _) in self.declared_methods() {
            let (method, parameters) = (world.method(id), self.erased_parameters(id));
            if self.has_unknown_parameter(id) {
                continue;
            }
            let first = *seen.entry((&method.name, parameters)).or_insert(id);
            if first != id || self.is_provided_by_enum(method) {
                faults.push((method.position, self.repetition(id, first)));
            }
        }
        faults
    }

    fn is_provided_by_enum(&self, method: &Method) -> bool {
        self.is(ClassKind::Enum)
            && match &*method.name {
                "values" => method.parameters.is_empty(),
                "valueOf" => method.parameters == [self.world.string()],
                _ => false,
            }
    }

    fn repetition(&self, method: MethodId, first: MethodId) -> Message {
        let world = self.world;
        if world.method(method).parameters == world.method(first).parameters {
            messages::duplicate_method(world.show_method(method), self.name())
        } else {
            messages::same_erasure(world.show_method(method), world.show_method(first), self.name())
        }
    }
}

fn repeated_type_parameters(parameters: &[TypeParameter]) -> Vec<Fault> {
    repeated(parameters.iter().map(|parameter| &parameter.name), messages::duplicate_parameter)
}

fn repeated<'a>(names: impl Iterator<Item = &'a Identifier>, message: fn(Name) -> Message) -> Vec<Fault> {
    let mut seen = FxHashSet::default();
    names
        .filter(|name| !seen.insert(&name.name))
        .map(|name| (name.position, message(name.name.clone())))
        .collect()
}
