//! Enters classes into the world: a program's at once, the library's when they are first named.

use std::rc::Rc;

use super::{
    Class, ClassId, File, FileId, LocalType, MethodId, Nesting, Type, TypeScope, TypeVariable, VariableId,
    World, messages,
};
use crate::java::syntax::ast::{
    ClassDecl, ClassKind, Identifier, Member, Modifiers, Name, TypeParameter, Unit,
};
use crate::java::{library, syntax};

/// Where a class is declared.
struct Placement {
    file: FileId,
    nesting: Nesting,
    enclosing: Option<ClassId>,
    binary_name: String,
    in_static_context: bool,
    local_types: Vec<(Name, LocalType)>,
}

pub(super) fn dotted(path: &[Identifier]) -> String {
    path.iter().map(|part| &*part.name).collect::<Vec<_>>().join(".")
}

pub(super) fn qualified(package: &str, name: &str) -> String {
    if package.is_empty() { name.to_owned() } else { format!("{package}.{name}") }
}

impl World {
    /// Adds one of the program's files, and gives its top-level classes.
    pub fn add_source(&self, path: Rc<str>, unit: Unit) -> (FileId, Vec<ClassId>) {
        self.program_packages.borrow_mut().insert(dotted(&unit.package).into());
        self.enter_file(path, unit, false)
    }

    fn enter_file(&self, path: Rc<str>, unit: Unit, is_library: bool) -> (FileId, Vec<ClassId>) {
        let package: Name = dotted(&unit.package).into();
        let unit = Rc::new(unit);
        let names = Default::default();
        let file =
            self.add_file(File { path, package: package.clone(), unit: unit.clone(), is_library, names });
        let mut classes = Vec::new();
        for declaration in &unit.classes {
            if self.entered_class(&package, &declaration.name).is_some() {
                self.error_in(file, declaration.position, messages::duplicate_class(&declaration.name));
                continue;
            }
            let placement = Placement {
                file,
                nesting: Nesting::TopLevel,
                enclosing: None,
                binary_name: qualified(&package, &declaration.name),
                in_static_context: true,
                local_types: Vec::new(),
            };
            let class = self.enter_class(declaration, placement);
            self.top_level
                .borrow_mut()
                .entry(package.clone())
                .or_default()
                .insert(declaration.name.clone(), class);
            classes.push(class);
        }
        (file, classes)
    }

    fn entered_class(&self, package: &str, name: &str) -> Option<ClassId> {
        self.top_level.borrow().get(package)?.get(name).copied()
    }

    pub fn top_level_class(&self, package: &str, name: &str) -> Option<ClassId> {
        self.entered_class(package, name).or_else(|| {
            let source = library::find(package, name)?;
            match syntax::parse_outline(&source.path, source.text) {
                Ok(unit) => drop(self.enter_file(source.path, unit, true)),
                Err(problem) => self.add_problem(problem),
            }
            self.entered_class(package, name)
        })
    }

    /// A top-level or member class, by a name such as `java.util.Map$Entry`.
    pub fn find_class(&self, binary_name: &str) -> Option<ClassId> {
        let (package, name) = binary_name.rsplit_once('.').unwrap_or(("", binary_name));
        self.top_level_class(package, name).or_else(|| {
            let (outer, inner) = binary_name.rsplit_once('$')?;
            self.declared_class(self.find_class(outer)?, inner)
        })
    }

    pub(super) fn declared_class(&self, owner: ClassId, name: &str) -> Option<ClassId> {
        self.member_classes(owner).iter().copied().find(|member| &**self.class(*member).name() == name)
    }

    pub fn member_classes(&self, owner: ClassId) -> &[ClassId] {
        let outer = self.class(owner);
        outer.member_classes.get_or_init(|| {
            let mut names = rustc_hash::FxHashSet::default();
            let mut classes = Vec::new();
            for member in &outer.declaration.members {
                let Member::Class(declaration) = member else { continue };
                if !names.insert(&declaration.name) || self.is_name_of_enclosing(owner, &declaration.name) {
                    self.error(owner, declaration.position, messages::duplicate_class(&declaration.name));
                    continue;
                }
                let placement = Placement {
                    file: outer.file,
                    nesting: Nesting::Member,
                    enclosing: Some(owner),
                    binary_name: format!("{}${}", outer.binary_name, declaration.name),
                    in_static_context: false,
                    local_types: Vec::new(),
                };
                classes.push(self.enter_class(declaration, placement));
            }
            classes
        })
    }

    pub fn is_name_of_enclosing(&self, class: ClassId, name: &str) -> bool {
        self.outwards(class).any(|class| &**self.class(class).name() == name)
    }

    /// Enters a class that is declared in a body of `enclosing`.
    pub fn add_local_class(
        &self,
        declaration: &Rc<ClassDecl>,
        enclosing: ClassId,
        scope: &TypeScope,
    ) -> ClassId {
        let name = &declaration.name;
        let number = *self
            .local_class_counts
            .borrow_mut()
            .entry((enclosing, name.clone()))
            .and_modify(|count| *count += 1)
            .or_insert(1);
        let mut local_types = scope.local_types.to_vec();
        local_types.push((name.clone(), LocalType::Class(self.next_class())));
        let placement = Placement {
            file: scope.file,
            nesting: if name.is_empty() { Nesting::Anonymous } else { Nesting::Local },
            enclosing: Some(enclosing),
            binary_name: format!("{}${number}{name}", self.class(enclosing).binary_name),
            in_static_context: scope.is_static,
            local_types,
        };
        self.enter_class(declaration, placement)
    }

    /// Gives an anonymous class what its `new` says: its supertype, and the constructor that it calls.
    pub fn derive_anonymous(&self, class: ClassId, supertype: &Type, constructor: Option<MethodId>) {
        let is_interface = supertype.class().is_some_and(|parent| self.class(parent).is_interface());
        let supertypes = if is_interface {
            self.gather_supertypes(Some(self.object()), vec![supertype.clone()])
        } else {
            self.gather_supertypes(Some(supertype.clone()), Vec::new())
        };
        self.class(class).supertypes.get_or_init(|| supertypes);
        if let Some(constructor) = constructor {
            self.class(class).forwards_to.get_or_init(|| constructor);
        }
    }

    fn enter_class(&self, declaration: &Rc<ClassDecl>, placement: Placement) -> ClassId {
        let outer = placement.enclosing.map(|outer| self.class(outer));
        let modifiers = declaration.modifiers | implied_modifiers(declaration, placement.nesting, outer);
        let is_inner = !placement.in_static_context && !modifiers.contains(Modifiers::STATIC);
        let mut type_parameters =
            self.add_type_parameters(&declaration.type_parameters, Some(self.next_class()));
        if let Some(outer) = outer.filter(|_| is_inner && placement.nesting == Nesting::Member) {
            type_parameters.extend(&outer.type_parameters);
        }
        self.add_class(Class {
            file: placement.file,
            declaration: declaration.clone(),
            binary_name: placement.binary_name.into(),
            modifiers,
            nesting: placement.nesting,
            enclosing: placement.enclosing,
            is_inner,
            type_parameters,
            local_types: placement.local_types,
            member_classes: Default::default(),
            supertypes: Default::default(),
            is_resolving: Default::default(),
            members: Default::default(),
            functional_method: Default::default(),
            forwards_to: Default::default(),
            captures: Default::default(),
        })
    }

    pub(super) fn add_type_parameters(
        &self,
        written: &[TypeParameter],
        class: Option<ClassId>,
    ) -> Vec<VariableId> {
        let add = |parameter: &TypeParameter| {
            let name = parameter.name.name.clone();
            self.add_variable(TypeVariable {
                name,
                upper: Default::default(),
                lower: None,
                is_capture: false,
                class,
            })
        };
        written.iter().map(add).collect()
    }
}

fn implied_modifiers(declaration: &ClassDecl, nesting: Nesting, outer: Option<&Class>) -> Modifiers {
    let mut implied = match declaration.kind {
        ClassKind::Interface | ClassKind::Annotation => Modifiers::ABSTRACT,
        ClassKind::Record => Modifiers::FINAL,
        ClassKind::Enum if declaration.constants.iter().all(|constant| constant.body.is_none()) => {
            Modifiers::FINAL
        }
        ClassKind::Enum | ClassKind::Class => Modifiers::empty(),
    };
    if nesting != Nesting::TopLevel && declaration.kind != ClassKind::Class {
        implied |= Modifiers::STATIC;
    }
    if nesting == Nesting::Member && outer.is_some_and(Class::is_interface) {
        implied |= Modifiers::PUBLIC | Modifiers::STATIC;
    }
    implied
}
