//! What a method owes to each one that it overrides or hides (JLS 8.4.8).

use super::modifiers::{is_less_accessible, sufficient_access};
use super::{Subject, messages};
use crate::java::model::{MethodId, Signature, Type};
use crate::java::problem::Message;
use crate::java::syntax::ast::Modifiers;

impl Subject<'_> {
    pub(super) fn check_overrides(&self, id: MethodId) {
        let method = self.world.method(id);
        if method.is_constructor() {
            return;
        }
        let overridden = self.world.overridden(id);
        let fault = self
            .erasure_clash(id, &overridden)
            .or_else(|| overridden.iter().find_map(|&other| self.override_fault(id, other)));
        if let Some(message) = fault {
            self.error(method.position, message);
        }
    }

    /// Nothing inherits an interface's static methods, and an interface has only `Object`'s public ones.
    pub(super) fn inherits(&self, id: MethodId) -> bool {
        let method = self.world.method(id);
        let is_passed_on = if self.world.class(method.owner).is_interface() {
            !method.is_static()
        } else {
            !self.class.is_interface() || method.modifiers.contains(Modifiers::PUBLIC)
        };
        is_passed_on && self.world.is_inherited(id, self.id)
    }

    /// Why `id` cannot stand for `other` in this class.
    pub(super) fn override_fault(&self, id: MethodId, other_id: MethodId) -> Option<Message> {
        let world = self.world;
        let (method, other) = (world.method(id), world.method(other_id));
        if self.has_unknown_parameter(id) {
            return None;
        }
        let (name, owner) = (world.show_method(id), world.show_class(other.owner));
        if method.is_static() && !other.is_static() {
            return Some(messages::static_hides_instance(name, owner));
        }
        if other.modifiers.contains(Modifiers::FINAL) {
            return Some(messages::overrides_final(name, owner));
        }
        if other.is_static() && !method.is_static() {
            return Some(messages::overrides_static(name, owner));
        }
        if is_less_accessible(method.modifiers, other.modifiers) {
            return Some(messages::weaker_access(name, owner, sufficient_access(other.modifiers)));
        }
        if method.modifiers.contains(Modifiers::DEFAULT) && !world.class(other.owner).is_interface() {
            return Some(messages::default_overrides_object(name));
        }
        let (own, promised) = self.signatures(id, other_id);
        if !self.return_fits(id, other_id) {
            let (found, expected) = (world.show(&own.returns), world.show(&promised.returns));
            return Some(messages::override_return_type(name, owner, found, expected));
        }
        let is_promised = |thrown: &Type| {
            promised.throws.iter().any(|allowed| world.is_subtype(thrown, &world.erasure(allowed)))
        };
        let extra =
            own.throws.iter().find(|thrown| world.is_checked_exception(thrown) && !is_promised(thrown))?;
        Some(messages::override_throws(name, owner, world.show(extra)))
    }

    /// Whether what `id` returns will do for a caller of `other`.
    pub(super) fn return_fits(&self, id: MethodId, other: MethodId) -> bool {
        let world = self.world;
        let (own, promised) = self.signatures(id, other);
        if own.returns.is_unknown() || promised.returns.is_unknown() || self.has_unknown_parameter(id) {
            return true;
        }
        if !own.returns.is_reference() || !promised.returns.is_reference() {
            return own.returns == promised.returns;
        }
        let is_erased = own.parameters != promised.parameters
            || world.method(id).type_parameters.len() != world.method(other).type_parameters.len();
        world.is_subtype_unchecked(&own.returns, &promised.returns)
            || (is_erased && world.is_subtype(&own.returns, &world.erasure(&promised.returns)))
    }

    /// Both as members of this class, and in terms of the first one's type parameters.
    fn signatures(&self, id: MethodId, other: MethodId) -> (Signature, Signature) {
        let world = self.world;
        let site = world.this_type(self.id);
        let variables: Vec<Type> =
            world.method(id).type_parameters.iter().copied().map(Type::Variable).collect();
        let adapt = |ty: &Type| ty.substitute(&world.method(other).type_parameters, &variables);
        let promised = world.signature_in(other, &site);
        let adapted = Signature {
            parameters: promised.parameters.iter().map(adapt).collect(),
            returns: adapt(&promised.returns),
            throws: promised.throws.iter().map(adapt).collect(),
        };
        (world.signature_in(id, &site), adapted)
    }

    /// An inherited method that only type arguments tell from this one, and that this one does not override.
    fn erasure_clash(&self, id: MethodId, overridden: &[MethodId]) -> Option<Message> {
        let world = self.world;
        let erasures: Vec<_> =
            [id].iter().chain(overridden).map(|&each| self.erased_parameters(each)).collect();
        if self.has_unknown_parameter(id) {
            return None;
        }
        let name = &world.method(id).name;
        let mut namesakes = self.ancestors().flat_map(|ancestor| world.methods_named(ancestor, name));
        let &clashing = namesakes.find(|&&other| {
            erasures.contains(&self.erased_parameters(other))
                && self.inherits(other)
                && !world.is_subsignature(id, other, self.id)
        })?;
        let owner = world.show_class(world.method(clashing).owner);
        Some(messages::same_erasure(world.show_method(id), world.show_method(clashing), owner))
    }
}
