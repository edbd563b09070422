//! What the name of a type or a package means where it is written.

use super::classes::qualified;
use super::{ClassId, FileId, LocalType, Nesting, Type, World, messages};
use crate::java::library;
use crate::java::problem::Position;
use crate::java::syntax::ast::{Modifiers, Name};

/// The types that can be named at some point of a file.
#[derive(Debug, Clone, Copy)]
pub struct TypeScope<'a> {
    pub file: FileId,
    pub class: Option<ClassId>,
    /// Innermost last.
    pub local_types: &'a [(Name, LocalType)],
    pub is_static: bool,
    /// In `extends` and `implements`, a class's own members are not yet in scope.
    pub is_header: bool,
}

impl TypeScope<'_> {
    pub fn body(world: &World, class: ClassId, is_static: bool) -> Self {
        Self { class: Some(class), is_static, ..Self::top(world.class(class).file) }
    }

    pub fn header(world: &World, class: ClassId) -> Self {
        Self { is_header: true, ..Self::body(world, class, false) }
    }

    pub fn top(file: FileId) -> Self {
        Self { file, class: None, local_types: &[], is_static: false, is_header: false }
    }
}

/// What the start of a dotted name stands for.
#[derive(Debug, Clone)]
pub enum Meaning {
    Type(Type),
    /// Any name that is not a type might be a package, until it is used.
    Package(String),
}

fn find_local(types: &[(Name, LocalType)], name: &str) -> Option<Type> {
    let (_, found) = types.iter().rev().find(|(candidate, _)| &**candidate == name)?;
    Some(match found {
        LocalType::Class(class) => Type::raw(*class),
        LocalType::Variable(variable) => Type::Variable(*variable),
        LocalType::Unknown => Type::Unknown,
    })
}

impl World {
    /// The meaning of a simple name. A generic class comes raw.
    pub fn meaning_of(&self, name: &Name, position: Position, scope: &TypeScope) -> Meaning {
        let found = find_local(scope.local_types, name)
            .or_else(|| self.find_in_classes(name, position, scope))
            .or_else(|| self.find_in_file(name, position, scope));
        found.map_or_else(|| Meaning::Package(name.to_string()), Meaning::Type)
    }

    fn find_in_classes(&self, name: &str, position: Position, scope: &TypeScope) -> Option<Type> {
        let mut is_static = scope.is_static;
        for id in self.outwards(scope.class?) {
            let class = self.class(id);
            let parameters = class.own_type_parameters();
            if let Some(variable) =
                parameters.iter().find(|variable| &*self.variable(**variable).name == name)
            {
                if is_static {
                    self.error(id, position, messages::type_variable_in_static(name));
                }
                return Some(Type::Variable(*variable));
            }
            let sees_members = !(scope.is_header && Some(id) == scope.class);
            let member = sees_members.then(|| self.member_type(id, name)).flatten();
            if let Some(found) = member.or_else(|| find_local(&class.local_types, name)) {
                return Some(found);
            }
            is_static |= !class.is_inner;
        }
        None
    }

    /// A member class, declared or inherited. Unknown if only the real JDK has it.
    pub(super) fn member_type(&self, owner: ClassId, name: &str) -> Option<Type> {
        if let Some(declared) = self.declared_class(owner, name) {
            return Some(Type::raw(declared));
        }
        let inherited = self.ancestry(owner).find_map(|ancestor| {
            self.declared_class(ancestor, name)
                .filter(|member| self.passes_on(ancestor, self.class(*member).modifiers, owner))
        });
        inherited
            .map(Type::raw)
            .or_else(|| (looks_like_class(name) && self.lacks_member(owner, name)).then_some(Type::Unknown))
    }

    /// Whether a member with these modifiers is inherited from `owner` by its subclass.
    pub fn passes_on(&self, owner: ClassId, modifiers: Modifiers, heir: ClassId) -> bool {
        modifiers.intersects(Modifiers::PUBLIC | Modifiers::PROTECTED)
            || (!modifiers.contains(Modifiers::PRIVATE) && self.package_of(owner) == self.package_of(heir))
    }

    /// Whether the real JDK gives the class a field or a member class of this name that ours lacks.
    pub fn lacks_member(&self, class: ClassId, name: &str) -> bool {
        self.ancestry(class).any(|ancestor| {
            self.is_library(ancestor) && library::lacks_member(&self.class(ancestor).binary_name, name)
        })
    }

    /// The meaning of `qualifier.name`. None if the qualifier is a type that has no such member class.
    pub fn meaning_in(&self, qualifier: &Meaning, name: &str, scope: &TypeScope) -> Option<Meaning> {
        match qualifier {
            Meaning::Package(package) => Some(
                self.class_in_package(package, name, scope.file)
                    .map_or_else(|| Meaning::Package(qualified(package, name)), Meaning::Type),
            ),
            Meaning::Type(Type::Class(owner, _)) => self.member_type(*owner, name).map(Meaning::Type),
            Meaning::Type(Type::Unknown) => Some(Meaning::Type(Type::Unknown)),
            Meaning::Type(_) => None,
        }
    }

    /// Unknown if it is a class of the JDK that we lack, or seems to be one of another library.
    pub(super) fn class_in_package(&self, package: &str, name: &str, from: FileId) -> Option<Type> {
        let is_library = self.file(from).is_library;
        if !is_library && package.starts_with("jdk.internal") {
            return None;
        }
        self.top_level_class(package, name).map(Type::raw).or_else(|| {
            let is_gap = !is_library
                && (library::jdk_has_class(package, name)
                    || (looks_like_class(name) && self.is_foreign(package)));
            is_gap.then_some(Type::Unknown)
        })
    }

    /// Whether a package seems to belong to a library that is neither the JDK nor part of the program.
    pub(super) fn is_foreign(&self, package: &str) -> bool {
        const ROOTS: [&str; 9] =
            ["org", "com", "io", "net", "javafx", "jakarta", "lombok", "junit", "android"];
        let root = package.split('.').next().unwrap_or_default();
        let family = |name: &str| name.split('.').take(2).collect::<String>();
        let is_own = || self.program_packages.borrow().iter().any(|own| family(own) == family(package));
        let is_extension = package.starts_with("javax.");
        (ROOTS.contains(&root) || is_extension) && !library::jdk_has_package(package) && !is_own()
    }

    pub fn is_package(&self, package: &str) -> bool {
        self.program_packages.borrow().contains(package)
            || library::jdk_has_package(package)
            || self.is_foreign(package)
    }

    /// Reports a class that is private, or hidden in another package.
    pub fn check_class_access(&self, ty: &Type, position: Position, scope: &TypeScope) {
        let Some(id) = ty.class().filter(|id| !self.can_see_class(*id, scope)) else { return };
        let class = self.class(id);
        let message = if class.modifiers.contains(Modifiers::PRIVATE) {
            messages::private_class(class.name(), self.show_class(self.outermost(id)))
        } else {
            messages::hidden_class(class.name(), self.package_of(id))
        };
        self.error_in(scope.file, position, message);
    }

    pub fn can_see_class(&self, id: ClassId, scope: &TypeScope) -> bool {
        let class = self.class(id);
        if class.modifiers.contains(Modifiers::PRIVATE) && class.nesting == Nesting::Member {
            return scope.class.is_some_and(|from| self.outermost(from) == self.outermost(id));
        }
        let is_in_subclass = || {
            let (Some(from), Some(owner)) = (scope.class, class.enclosing) else { return false };
            self.outwards(from).any(|from| self.is_subclass(from, owner))
        };
        class.modifiers.contains(Modifiers::PUBLIC)
            || *self.package_of(id) == self.file(scope.file).package
            || (class.modifiers.contains(Modifiers::PROTECTED) && is_in_subclass())
    }
}

pub(super) fn looks_like_class(name: &str) -> bool {
    name.starts_with(char::is_uppercase)
}
