//! The names that a file brings into scope.

use super::classes::{dotted, qualified};
use super::names::looks_like_class;
use super::{FileId, Meaning, Type, TypeScope, World, messages};
use crate::java::library;
use crate::java::problem::{Message, Position};
use crate::java::syntax::ast::{Identifier, Import, Name};

fn imports_name(import: &Import, name: &str) -> bool {
    !import.on_demand && import.path.last().is_some_and(|last| &*last.name == name)
}

/// The package or class whose members an import names.
fn container(import: &Import) -> &[Identifier] {
    match import.path.split_last() {
        Some((_, container)) if !import.on_demand => container,
        _ => &import.path,
    }
}

impl World {
    pub(super) fn find_in_file(&self, name: &Name, position: Position, scope: &TypeScope) -> Option<Type> {
        let file = self.file(scope.file);
        if let Some(known) = file.names.borrow().get(name) {
            return known.clone();
        }
        let mut singles = file.unit.imports.iter().filter(|import| imports_name(import, name));
        let found = singles
            .find_map(|import| {
                // A wrong import has had its own error.
                self.imported_type(import, name, scope)
                    .or_else(|| (!import.is_static).then_some(Type::Unknown))
            })
            .or_else(|| self.top_level_class(&file.package, name).map(Type::raw))
            .or_else(|| self.find_on_demand(name, position, scope));
        if found.is_some() || !scope.is_header {
            file.names.borrow_mut().insert(name.clone(), found.clone());
        }
        found
    }

    fn find_on_demand(&self, name: &Name, position: Position, scope: &TypeScope) -> Option<Type> {
        let imports = self.file(scope.file).unit.imports.iter().filter(|import| import.on_demand);
        let mut found: Vec<Type> = imports
            .filter_map(|import| self.imported_type(import, name, scope))
            .chain(self.class_in_package("java.lang", name, scope.file))
            .filter(|ty| ty.class().is_none_or(|class| self.can_see_class(class, scope)))
            .collect();
        found.sort_by_key(|ty| (ty.is_unknown(), ty.class()));
        found.dedup();
        if let [Type::Class(first, _), Type::Class(second, _), ..] = found[..] {
            let [first, second] = [first, second].map(|class| &self.class(class).binary_name);
            self.error_in(scope.file, position, messages::ambiguous_class(name, first, second));
        }
        found.into_iter().next()
    }

    fn imported_type(&self, import: &Import, name: &str, scope: &TypeScope) -> Option<Type> {
        match self.meaning_of_path(container(import), scope.file)? {
            Meaning::Package(package) => self.class_in_package(&package, name, scope.file),
            // Inherited members would need supertypes, which may be what is being resolved.
            Meaning::Type(Type::Class(owner, _))
                if import.on_demand && (scope.is_header || !import.is_static) =>
            {
                self.declared_class(owner, name).map(Type::raw)
            }
            Meaning::Type(Type::Class(owner, _)) => self.member_type(owner, name),
            Meaning::Type(_) => looks_like_class(name).then_some(Type::Unknown),
        }
    }

    /// The meaning of a fully qualified name.
    fn meaning_of_path(&self, path: &[Identifier], file: FileId) -> Option<Meaning> {
        let Some((first, rest)) = path.split_first() else { return Some(Meaning::Package(String::new())) };
        let start = Meaning::Package(first.name.to_string());
        rest.iter()
            .try_fold(start, |meaning, part| self.meaning_in(&meaning, &part.name, &TypeScope::top(file)))
    }

    /// The classes whose static member of this name is imported: by name if any is, else by `*`.
    pub fn static_imports(&self, file: FileId, name: &str, on_demand: bool) -> Vec<Type> {
        let imports = self.file(file).unit.imports.iter().filter(|import| import.is_static);
        imports
            .filter(|import| if on_demand { import.on_demand } else { imports_name(import, name) })
            .map(|import| match self.meaning_of_path(container(import), file) {
                Some(Meaning::Type(ty)) => ty,
                _ => Type::Unknown,
            })
            .collect()
    }

    pub fn check_imports(&self, file: FileId) {
        let unit = &self.file(file).unit;
        for (index, import) in unit.imports.iter().enumerate() {
            let Some(last) = import.path.last() else { continue };
            let earlier = unit.imports.get(..index).unwrap_or_default();
            if let Some(message) =
                self.import_fault(import, last, file).or_else(|| self.import_clash(import, earlier, file))
            {
                self.error_in(file, last.position, message);
            }
        }
    }

    fn import_fault(&self, import: &Import, last: &Identifier, file: FileId) -> Option<Message> {
        let scope = TypeScope::top(file);
        let path = container(import);
        match self.meaning_of_path(path, file) {
            None => Some(messages::unknown_import(dotted(path))),
            Some(Meaning::Package(package)) if import.is_static => Some(messages::unknown_import(package)),
            Some(Meaning::Package(package)) if !self.is_package(&package) && !self.file(file).is_library => {
                Some(messages::unknown_package(package))
            }
            Some(_) if import.on_demand => None,
            Some(Meaning::Type(owner)) if import.is_static => {
                let class = owner.class()?;
                let has_member = self.is_open(&owner)
                    || self.lacks_member(class, &last.name)
                    || self.lacks_method(class, &last.name, None)
                    || self.member_type(class, &last.name).is_some()
                    || self.ancestry(class).map(|ancestor| self.members(ancestor)).any(|members| {
                        members.fields_by_name.contains_key(&last.name)
                            || members.methods_by_name.contains_key(&last.name)
                    });
                (!has_member).then(|| messages::unknown_import(dotted(&import.path)))
            }
            Some(_) => match self.imported_type(import, &last.name, &scope) {
                Some(ty) => {
                    self.check_class_access(&ty, last.position, &scope);
                    None
                }
                None => Some(messages::unknown_import(dotted(&import.path))),
            },
        }
    }

    /// A class that is imported by name cannot share it with another such, or with a class of the file.
    fn import_clash(&self, import: &Import, earlier: &[Import], file: FileId) -> Option<Message> {
        let name = &import.path.last().filter(|_| !import.on_demand && !import.is_static)?.name;
        let (path, file) = (dotted(&import.path), self.file(file));
        let declared = file.unit.classes.iter().filter(|class| class.name == *name);
        let imported = earlier.iter().filter(|other| !other.is_static && imports_name(other, name));
        let mut rivals =
            declared.map(|_| qualified(&file.package, name)).chain(imported.map(|other| dotted(&other.path)));
        rivals.find(|rival| *rival != path).map(|rival| messages::ambiguous_class(name, rival, &path))
    }

    /// Says that no class has this simple name, and which import would bring one.
    pub fn unknown_class_message(&self, name: &str) -> Message {
        let own = self
            .program_packages
            .borrow()
            .iter()
            .filter(|package| !package.is_empty())
            .filter(|package| self.top_level_class(package, name).is_some())
            .min()
            .cloned();
        let mut packages = library::jdk_packages_with(name);
        packages.sort_by_key(|package| (library::find(package, name).is_none(), package.len()));
        match own.as_deref().or(packages.first().copied()) {
            Some(package) => messages::missing_import(name, package),
            None => messages::unknown_class(name),
        }
    }
}
