//! The checker's classes, as an outline.

use crate::grade::subject::outline::{Class, ClassId, Field, Kind, Language, Method, MethodId, Outline};
use crate::java::model::{self, FieldOrigin, MethodOrigin, Nesting, Type, World};
use crate::java::syntax::ast::{self, Modifiers, Primitive};
use crate::workshop::protocol::{Access, ClassKind, Place};

/// The student's classes, in the outline's order.
pub struct Classes(Vec<model::ClassId>);

impl Classes {
    pub fn of(world: &World) -> Self {
        let mut classes = world.program_classes();
        classes.retain(|class| world.class(*class).nesting != Nesting::Anonymous);
        classes.sort_by_key(|class| (world.class(*class).file, world.class(*class).declaration.position));
        Self(classes)
    }

    pub fn get(&self, id: ClassId) -> Option<model::ClassId> {
        self.0.get(id.0).copied()
    }

    pub fn id_of(&self, class: model::ClassId) -> Option<ClassId> {
        self.0.iter().position(|known| *known == class).map(ClassId)
    }

    /// An anonymous class counts as the one that it extends.
    pub fn nearest(&self, world: &World, class: model::ClassId) -> Option<ClassId> {
        let own = Some(class).filter(|class| !world.is_library(*class))?;
        self.id_of(own).or_else(|| self.id_of(world.superclass(own)?))
    }

    pub fn outline(&self, world: &World, has_main: bool) -> Outline {
        let classes =
            self.0.iter().enumerate().map(|(index, class)| self.class(world, ClassId(index), *class));
        Outline { language: Language::Java, classes: classes.collect(), has_main }
    }

    fn class(&self, world: &World, id: ClassId, own: model::ClassId) -> Class {
        let (class, members) = (world.class(own), world.members(own));
        let fields = members.fields.iter().map(|field| world.field(*field));
        let is_written =
            |field: &&model::Field| matches!(field.origin, FieldOrigin::Declared(_) | FieldOrigin::Component);
        let methods = |ids: &[model::MethodId]| ids.iter().map(|it| self.method(world, id, *it)).collect();
        let interfaces = world.supertypes(own).interfaces.iter();
        Class {
            id,
            name: class.name().to_string(),
            kind: match class.kind() {
                ast::ClassKind::Class if class.modifiers.contains(Modifiers::ABSTRACT) => ClassKind::Abstract,
                ast::ClassKind::Class => ClassKind::Class,
                ast::ClassKind::Interface | ast::ClassKind::Annotation => ClassKind::Interface,
                ast::ClassKind::Enum => ClassKind::Enum,
                ast::ClassKind::Record => ClassKind::Record,
            },
            place: place(world, own, class.declaration.position.line),
            parent: world.superclass(own).and_then(|parent| self.id_of(parent)),
            interfaces: interfaces.filter_map(|ty| self.id_of(ty.class()?)).collect(),
            constants: class.declaration.constants.iter().map(|it| it.name.name.to_string()).collect(),
            fields: fields.filter(is_written).map(|field| self.field(world, id, field)).collect(),
            constructors: methods(&members.constructors),
            methods: methods(&members.methods),
        }
    }

    fn field(&self, world: &World, owner: ClassId, field: &model::Field) -> Field {
        Field {
            owner,
            name: field.name.to_string(),
            kind: self.kind(world, &field.ty),
            access: access(field.modifiers),
            is_static: field.is_static(),
            is_final: field.modifiers.contains(Modifiers::FINAL),
            place: place(world, field.owner, field.position.line),
        }
    }

    fn method(&self, world: &World, owner: ClassId, id: model::MethodId) -> Method {
        let method = world.method(id);
        let written = match &method.origin {
            MethodOrigin::Declared(declaration) => world.parameters_of(method.owner, declaration),
            MethodOrigin::RecordConstructor => &world.class(method.owner).declaration.components,
            _ => &[],
        };
        let parameter = |(index, ty): (usize, &Type)| {
            (written.get(index).map_or("value".into(), |it| it.name.name.to_string()), self.kind(world, ty))
        };
        let is_constructor = method.is_constructor();
        let mut overridden = if is_constructor { Vec::new() } else { world.overridden(id) };
        overridden.retain(|other| !world.is_library(world.method(*other).owner));
        Method {
            id: MethodId(id.0),
            owner,
            name: if is_constructor { world.class(method.owner).name() } else { &method.name }.to_string(),
            is_constructor,
            parameters: method.parameters.iter().enumerate().map(parameter).collect(),
            returns: if is_constructor { Kind::Class(owner) } else { self.kind(world, &method.returns) },
            access: access(method.modifiers),
            is_static: method.is_static(),
            is_abstract: method.is_abstract(),
            overrides: overridden.into_iter().map(|other| MethodId(other.0)).collect(),
            place: place(world, method.owner, method.position.line),
        }
    }

    fn kind(&self, world: &World, ty: &Type) -> Kind {
        match (ty, ty.primitive().or_else(|| world.unboxed(ty))) {
            (Type::Void, _) => Kind::Void,
            (_, Some(Primitive::Boolean)) => Kind::Bool,
            (_, Some(Primitive::Char)) => Kind::Char,
            (_, Some(Primitive::Float | Primitive::Double)) => Kind::Real,
            (_, Some(_)) => Kind::Int,
            (Type::Array(element), _) => Kind::Array(Box::new(self.kind(world, element))),
            (Type::Extends(bound), _) => self.kind(world, bound),
            (Type::Class(class, arguments), _) => {
                match (self.id_of(*class), &*world.class(*class).binary_name) {
                    (Some(id), _) => Kind::Class(id),
                    (_, "java.lang.String") => Kind::Text,
                    (_, "java.lang.Object") => Kind::Any,
                    _ if extends(world, *class, "java.util.Collection") => Kind::Collection(Box::new(
                        arguments.first().map_or(Kind::Any, |it| self.kind(world, it)),
                    )),
                    _ => Kind::Library(world.class(*class).name().to_string()),
                }
            }
            (Type::Unknown, _) => Kind::Library(String::new()),
            _ => Kind::Any,
        }
    }
}

/// It loads no class that the program has not.
pub fn extends(world: &World, class: model::ClassId, binary_name: &str) -> bool {
    let above = world.supertypes(class).all.iter().filter_map(Type::class);
    std::iter::once(class).chain(above).any(|class| &*world.class(class).binary_name == binary_name)
}

pub fn place(world: &World, class: model::ClassId, line: u32) -> Place {
    Place { path: world.path_of(class).to_string(), line }
}

fn access(modifiers: Modifiers) -> Access {
    let known = [
        (Modifiers::PUBLIC, Access::Public),
        (Modifiers::PROTECTED, Access::Protected),
        (Modifiers::PRIVATE, Access::Private),
    ];
    known
        .into_iter()
        .find(|(flag, _)| modifiers.contains(*flag))
        .map_or(Access::Package, |(_, access)| access)
}
