//! Which method overrides which, and which one a call runs.

use super::{ClassId, MethodId, Type, World};
use crate::java::syntax::ast::{ClassKind, Modifiers};

/// A method's types, as a member of some type.
#[derive(Debug, Clone)]
pub struct Signature {
    pub parameters: Vec<Type>,
    pub returns: Type,
    pub throws: Vec<Type>,
}

impl Signature {
    pub fn map(&self, change: impl Fn(&Type) -> Type) -> Self {
        Self {
            parameters: self.parameters.iter().map(&change).collect(),
            returns: change(&self.returns),
            throws: self.throws.iter().map(&change).collect(),
        }
    }
}

impl World {
    /// The type that declares a method, as a supertype of `site`. A static method sees no type arguments.
    pub fn owner_in(&self, id: MethodId, site: &Type) -> Type {
        let method = self.method(id);
        let inherited = if method.is_static() { None } else { self.as_super(site, method.owner) };
        inherited.unwrap_or_else(|| self.this_type(method.owner))
    }

    pub fn signature_in(&self, id: MethodId, site: &Type) -> Signature {
        let (method, owner) = (self.method(id), self.owner_in(id, site));
        let seen = |types: &[Type]| types.iter().map(|ty| self.seen_through(ty, &owner)).collect();
        Signature {
            parameters: seen(&method.parameters),
            returns: self.seen_through(&method.returns, &owner),
            throws: seen(&method.throws),
        }
    }

    pub fn is_subsignature(&self, id: MethodId, other_id: MethodId, site: ClassId) -> bool {
        let (method, other) = (self.method(id), self.method(other_id));
        if method.name != other.name || method.parameters.len() != other.parameters.len() {
            return false;
        }
        let site = self.this_type(site);
        let ours = self.signature_in(id, &site).parameters;
        let theirs = self.signature_in(other_id, &site).parameters;
        let renamed: Vec<Type> = method.type_parameters.iter().copied().map(Type::Variable).collect();
        let is_same = renamed.len() == other.type_parameters.len()
            && ours
                .iter()
                .zip(&theirs)
                .all(|(our, their)| *our == their.substitute(&other.type_parameters, &renamed));
        is_same
            || (renamed.is_empty()
                && ours.iter().zip(&theirs).all(|(our, their)| *our == self.erasure(their)))
    }

    pub fn is_inherited(&self, id: MethodId, by: ClassId) -> bool {
        let method = self.method(id);
        self.passes_on(method.owner, method.modifiers, by)
    }

    /// Whether, in an instance of `site`, calls to `other` reach the method or something that overrides it.
    pub fn stands_for(&self, id: MethodId, other: MethodId, site: ClassId) -> bool {
        let (method, other_method) = (self.method(id), self.method(other));
        if id == other || method.owner == other_method.owner {
            return id == other;
        }
        let has_same_erasure = || {
            let erased = |types: &'_ [Type]| types.iter().map(|ty| self.erasure(ty)).collect::<Vec<_>>();
            erased(&method.parameters) == erased(&other_method.parameters)
        };
        method.parameters.len() == other_method.parameters.len()
            && self.is_inherited(other, method.owner)
            && (has_same_erasure()
                || self.is_subsignature(id, other, site)
                || self.is_subsignature(id, other, method.owner))
    }

    /// The methods above this one that it overrides or hides, nearest first.
    pub fn overridden(&self, id: MethodId) -> Vec<MethodId> {
        let method = self.method(id);
        if method.is_constructor() {
            return Vec::new();
        }
        let is_interface = self.class(method.owner).is_interface();
        let above = self.ancestry(method.owner).skip(1);
        above
            .flat_map(|ancestor| self.methods_named(ancestor, &method.name).iter().copied())
            .filter(|other| self.takes(*other, method.parameters.len()))
            .filter(|other| {
                let candidate = self.method(*other);
                let is_passed_on = match self.class(candidate.owner).is_interface() {
                    true => !candidate.is_static(),
                    false => !is_interface || candidate.modifiers.contains(Modifiers::PUBLIC),
                };
                is_passed_on
                    && self.is_inherited(*other, method.owner)
                    && self.is_subsignature(id, *other, method.owner)
            })
            .collect()
    }

    /// What a virtual call of the method runs on an instance of the class. None if that is abstract.
    pub fn implementation(&self, class: ClassId, id: MethodId) -> Option<MethodId> {
        self.nearest_declaration(class, id).filter(|found| !self.method(*found).is_abstract())
    }

    /// A class's method wins over an interface's, and a subinterface's over its parent's.
    fn nearest_declaration(&self, class: ClassId, id: MethodId) -> Option<MethodId> {
        let method = self.method(id);
        if method.is_static() || method.is_private() {
            return Some(id);
        }
        let is_for_interface = self.class(class).is_interface();
        let declared_in = |ancestor| {
            self.methods_named(ancestor, &method.name).iter().copied().find(|other| {
                self.takes(*other, method.parameters.len()) && {
                    let candidate = self.method(*other);
                    let is_visible =
                        !is_for_interface || *other == id || candidate.modifiers.contains(Modifiers::PUBLIC);
                    is_visible
                        && !candidate.is_static()
                        && !candidate.is_private()
                        && self.stands_for(*other, id, class)
                }
            })
        };
        let (interfaces, classes): (Vec<_>, Vec<_>) =
            self.ancestry(class).partition(|ancestor| self.class(*ancestor).is_interface());
        classes.into_iter().find_map(declared_in).or_else(|| {
            let found: Vec<MethodId> = interfaces.into_iter().filter_map(declared_in).collect();
            let owner = |method: &MethodId| self.method(*method).owner;
            let is_nearest = |method: &&MethodId| {
                !found.iter().any(|other| other != *method && self.is_subclass(owner(other), owner(method)))
            };
            found.iter().filter(is_nearest).min_by_key(|method| self.method(**method).is_abstract()).copied()
        })
    }

    pub fn unimplemented_methods(&self, class: ClassId) -> Vec<MethodId> {
        let mut seen = rustc_hash::FxHashSet::default();
        self.ancestry(class)
            .flat_map(|ancestor| self.members(ancestor).methods.iter().copied())
            .filter(|method| self.is_abstract(*method))
            .filter_map(|method| self.nearest_declaration(class, method))
            .filter(|method| self.is_abstract(*method) && seen.insert(*method))
            .collect()
    }

    /// The one abstract method of a functional interface.
    pub fn functional_method(&self, id: ClassId) -> Option<MethodId> {
        let class = self.class(id);
        *class.functional_method.get_or_init(|| {
            if class.kind() != ClassKind::Interface || class.modifiers.contains(Modifiers::SEALED) {
                return None;
            }
            let methods = self.unimplemented_methods(id);
            let covers =
                |method: &MethodId| methods.iter().all(|other| self.is_subsignature(*method, *other, id));
            methods.iter().copied().find(covers)
        })
    }
}
