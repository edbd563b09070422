//! The methods that a class inherits must be implemented, and must agree with one another (JLS 8.4.8.4).

use std::collections::BTreeMap;

use super::{Subject, messages};
use crate::java::model::{MethodId, Nesting};
use crate::java::problem::Message;
use crate::java::syntax::ast::{ClassKind, Modifiers};

impl Subject<'_> {
    pub(super) fn check_inherited_methods(&self) {
        let world = self.world;
        if world.supertypes(self.id).is_open {
            return;
        }
        let inherited: Vec<MethodId> = self
            .ancestors()
            .flat_map(|ancestor| world.members(ancestor).methods.iter().copied())
            .filter(|&method| self.inherits(method))
            .collect();
        let attempts = self.attempted_overrides();
        let implementation =
            |method| attempts.get(&method).copied().or_else(|| world.implementation(self.id, method));
        let implemented: Vec<(MethodId, MethodId)> = inherited
            .iter()
            .filter(|&&method| world.method(method).is_abstract())
            .filter_map(|&method| Some((implementation(method)?, method)))
            .collect();
        self.check_completeness(&implemented);
        if let Some(message) = self.disagreement(&inherited) {
            self.class_error(message);
        }
        for &(implementation, promise) in &implemented {
            if let Some(message) = self.override_fault(implementation, promise) {
                let method = world.method(implementation);
                if method.owner == self.id {
                    self.error(method.position, message);
                } else if !world.is_subclass(method.owner, world.method(promise).owner) {
                    self.class_error(message);
                }
            }
        }
    }

    /// For each inherited method, the one here that means to override it, even if `static` or `private` spoils that.
    fn attempted_overrides(&self) -> BTreeMap<MethodId, MethodId> {
        let world = self.world;
        let concrete =
            world.members(self.id).methods.iter().filter(|&&method| !world.method(method).is_abstract());
        concrete
            .flat_map(|&method| world.overridden(method).into_iter().map(move |other| (other, method)))
            .collect()
    }

    fn check_completeness(&self, implemented: &[(MethodId, MethodId)]) {
        let (world, declaration) = (self.world, &self.class.declaration);
        if self.class.is_interface() || declaration.modifiers.contains(Modifiers::ABSTRACT) {
            return;
        }
        let misfit = implemented.iter().find(|&&(method, promise)| !self.return_fits(method, promise));
        let is_attempted = |method: &MethodId| implemented.iter().any(|(_, promise)| promise == method);
        let Some(missing) =
            world.unimplemented_methods(self.id).into_iter().find(|method| !is_attempted(method))
        else {
            if let Some(message) = misfit.and_then(|&(method, promise)| self.override_fault(method, promise))
            {
                self.class_error(message);
            }
            return;
        };
        let owner = world.method(missing).owner;
        let (method, source) = (world.show_method(missing), world.show_class(owner));
        if declaration.constants.iter().any(|constant| constant.body.is_some()) {
            for constant in declaration.constants.iter().filter(|constant| constant.body.is_none()) {
                self.error(
                    constant.name.position,
                    messages::constant_lacks_method(&constant.name.name, &method),
                );
            }
        } else if owner == self.id {
            self.class_error(messages::abstract_method_in_concrete_class(self.name(), method));
        } else if self.is(ClassKind::Class) && self.class.nesting != Nesting::Anonymous {
            self.class_error(messages::abstract_method_not_implemented(self.name(), method, source));
        } else {
            self.class_error(messages::method_not_implemented(method, source));
        }
    }

    /// Two inherited methods that no method settles. With one direct supertype, that one has been checked.
    fn disagreement(&self, inherited: &[MethodId]) -> Option<Message> {
        let world = self.world;
        let supertypes = world.supertypes(self.id);
        if supertypes.interfaces.len() + usize::from(self.class.declaration.extends.is_some()) < 2 {
            return None;
        }
        let mut groups: BTreeMap<_, Vec<MethodId>> = BTreeMap::new();
        for &id in inherited.iter().chain(&world.members(self.id).methods) {
            let method = world.method(id);
            groups.entry((&method.name, method.parameters.len())).or_default().push(id);
        }
        groups.values().filter(|group| group.len() > 1).find_map(|group| self.disagreement_among(group))
    }

    fn disagreement_among(&self, namesakes: &[MethodId]) -> Option<Message> {
        let world = self.world;
        let owner = |method: MethodId| world.method(method).owner;
        let in_interface = |method: MethodId| world.class(owner(method)).is_interface();
        let settles = |method: MethodId, other: MethodId| {
            let wins = world.is_subclass(owner(method), owner(other))
                || (!in_interface(method) && !world.method(method).is_abstract() && in_interface(other));
            owner(method) != owner(other) && wins && world.is_subsignature(method, other, self.id)
        };
        let unsettled: Vec<MethodId> = namesakes
            .iter()
            .copied()
            .filter(|&method| {
                owner(method) != self.id && !namesakes.iter().any(|&other| settles(other, method))
            })
            .collect();
        let pairs = unsettled.iter().flat_map(|&one| unsettled.iter().map(move |&other| (one, other)));
        let mut rivals = pairs
            .filter(|&(one, other)| owner(one) != owner(other) && world.is_subsignature(one, other, self.id));
        rivals.find_map(|(one, other)| {
            let is_default = |method| world.method(method).modifiers.contains(Modifiers::DEFAULT);
            let class_decides = unsettled
                .iter()
                .any(|&third| !in_interface(third) && world.is_subsignature(third, other, self.id));
            let (first, second) = (world.show_class(owner(one)), world.show_class(owner(other)));
            if !self.return_fits(one, other) && !self.return_fits(other, one) {
                Some(messages::inherited_return_types_differ(world.show_method(one), first, second))
            } else if (is_default(one) || is_default(other)) && !class_decides {
                Some(messages::conflicting_defaults(world.show_method(one), first, second))
            } else {
                None
            }
        })
    }
}
