//! What each class extends and implements.

use rustc_hash::FxHashSet;

use super::{ClassId, Supertypes, Type, TypeScope, World, messages};
use crate::java::problem::Cause;
use crate::java::syntax::ast::{ClassKind, TypeName};

/// Each class lists all of its supertypes, so a chain costs the square of its length.
const MAX_SUPERTYPES: usize = 500;

impl World {
    pub fn supertypes(&self, id: ClassId) -> &Supertypes {
        let class = self.class(id);
        if let Some(supertypes) = class.supertypes.get() {
            return supertypes;
        }
        if class.is_resolving.replace(true) {
            return &self.no_supertypes;
        }
        let depth = self.header_depth.replace(self.header_depth.get() + 1);
        let resolved = (depth < MAX_SUPERTYPES).then(|| self.resolve_supertypes(id));
        let supertypes = resolved.filter(|found| found.all.len() <= MAX_SUPERTYPES).unwrap_or_else(|| {
            let message = messages::too_many_supertypes(MAX_SUPERTYPES);
            self.report(Cause::Limit, id, class.declaration.position, message);
            self.gather_supertypes(Some(Type::Unknown), Vec::new())
        });
        self.header_depth.set(depth);
        class.is_resolving.set(false);
        class.supertypes.get_or_init(|| supertypes)
    }

    fn resolve_supertypes(&self, id: ClassId) -> Supertypes {
        let class = self.class(id);
        let declaration = &class.declaration;
        let superclass = match (&declaration.extends, class.kind()) {
            (Some(written), _) => Some(self.resolve_supertype(id, written)),
            (None, ClassKind::Enum) => Some(self.apply(&self.lang("Enum"), Type::raw(id))),
            (None, ClassKind::Record) => Some(self.lang("Record")),
            (None, _) => Some(self.object()).filter(|object| object.class() != Some(id)),
        };
        let interfaces = declaration.interfaces.iter().map(|written| self.resolve_supertype(id, written));
        self.gather_supertypes(superclass, interfaces.collect())
    }

    /// A generic class with its one argument.
    pub fn apply(&self, raw: &Type, argument: Type) -> Type {
        raw.class().map_or(Type::Unknown, |class| Type::Class(class, [argument].into()))
    }

    fn resolve_supertype(&self, id: ClassId, written: &TypeName) -> Type {
        let supertype = self.resolve_type(written, &TypeScope::header(self, id));
        let (position, message) = match &supertype {
            Type::Class(parent, _) if self.class(*parent).is_resolving.get() => {
                let parent_class = self.class(*parent);
                let message = messages::cyclic_inheritance(parent_class.name());
                self.error(*parent, parent_class.declaration.position, message);
                return Type::Unknown;
            }
            Type::Class(_, arguments) if !arguments.iter().any(Type::is_wildcard) => return supertype,
            Type::Unknown => return supertype,
            _ => (written.position, messages::not_a_supertype(self.show(&supertype))),
        };
        self.error(id, position, message);
        Type::Unknown
    }

    pub(super) fn gather_supertypes(&self, superclass: Option<Type>, interfaces: Vec<Type>) -> Supertypes {
        let mut all = Vec::new();
        let mut seen = FxHashSet::default();
        let mut is_open = false;
        for direct in superclass.iter().chain(&interfaces) {
            let Some(parent) = direct.class() else {
                is_open = true;
                continue;
            };
            let above = self.supertypes(parent);
            is_open |= above.is_open;
            let inherited = above.all.iter().map(|ancestor| self.seen_through(ancestor, direct));
            let ancestors = std::iter::once(direct.clone()).chain(inherited);
            all.extend(ancestors.filter(|ancestor| seen.insert(ancestor.class())));
        }
        all.sort_by_key(|ancestor| ancestor.class().is_some_and(|class| self.class(class).is_interface()));
        Supertypes { superclass, interfaces, all, is_open }
    }

    /// A type that is written in a class, with the arguments of `site`, a type of that class, filled in.
    pub fn seen_through(&self, ty: &Type, site: &Type) -> Type {
        match site {
            _ if self.is_raw(site) => self.erasure(ty),
            Type::Class(class, arguments) => ty.substitute(&self.class(*class).type_parameters, arguments),
            _ => ty.clone(),
        }
    }

    pub fn is_raw(&self, ty: &Type) -> bool {
        matches!(ty, Type::Class(class, arguments)
            if arguments.is_empty() && !self.class(*class).type_parameters.is_empty())
    }

    pub fn superclass(&self, class: ClassId) -> Option<ClassId> {
        self.supertypes(class).superclass.as_ref()?.class()
    }

    /// The class, its superclasses, then its interfaces.
    pub fn ancestry(&self, class: ClassId) -> impl Iterator<Item = ClassId> {
        std::iter::once(class).chain(self.supertypes(class).all.iter().filter_map(Type::class))
    }

    pub fn is_subclass(&self, class: ClassId, ancestor: ClassId) -> bool {
        class == ancestor || self.ancestry(class).any(|candidate| candidate == ancestor)
    }

    pub fn permitted_subclasses(&self, class: ClassId) -> Vec<Type> {
        let scope = TypeScope::header(self, class);
        self.class(class)
            .declaration
            .permits
            .iter()
            .map(|written| self.resolve_type(written, &scope))
            .collect()
    }

    /// The type of `this` in a class.
    pub fn this_type(&self, class: ClassId) -> Type {
        Type::Class(class, self.class(class).type_parameters.iter().copied().map(Type::Variable).collect())
    }

    /// The supertype of `ty` that is of the given class.
    pub fn as_super(&self, ty: &Type, ancestor: ClassId) -> Option<Type> {
        match ty {
            Type::Class(class, _) if *class == ancestor => Some(ty.clone()),
            Type::Class(class, _) => {
                let found =
                    self.supertypes(*class).all.iter().find(|found| found.class() == Some(ancestor))?;
                Some(self.seen_through(found, ty))
            }
            Type::Variable(variable) => self.as_super(&self.upper_bound(*variable), ancestor),
            Type::Extends(bound) => self.as_super(bound, ancestor),
            Type::Intersection(parts) => parts.iter().find_map(|part| self.as_super(part, ancestor)),
            Type::Array(_) => {
                let name = &*self.class(ancestor).binary_name;
                matches!(name, "java.lang.Object" | "java.lang.Cloneable" | "java.io.Serializable")
                    .then(|| Type::raw(ancestor))
            }
            _ => None,
        }
    }

    /// Whether the type may have supertypes and members that we cannot see.
    pub fn is_open(&self, ty: &Type) -> bool {
        match ty {
            Type::Unknown => true,
            Type::Class(class, _) => self.supertypes(*class).is_open,
            Type::Variable(variable) => self.is_open(&self.upper_bound(*variable)),
            Type::Intersection(parts) => parts.iter().any(|part| self.is_open(part)),
            _ => false,
        }
    }

    pub fn is_checked_exception(&self, ty: &Type) -> bool {
        let extends = |name| self.lang(name).class().is_some_and(|class| self.as_super(ty, class).is_some());
        !self.is_open(ty) && extends("Throwable") && !extends("RuntimeException") && !extends("Error")
    }
}
