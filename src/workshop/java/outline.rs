//! The program's classes, as they are declared.

use super::values::{access, place};
use crate::java::model::{ClassId, FieldId, FieldOrigin, MethodId, MethodOrigin, Nesting, Type, World};
use crate::java::syntax::ast::{self, Modifiers};
use crate::workshop::protocol::{Class, ClassKind, Field, Method};

/// In the order of their files and lines. Local and anonymous classes are left out.
pub fn classes(world: &World) -> Vec<Class> {
    let mut classes = world.program_classes();
    classes.retain(|class| matches!(world.class(*class).nesting, Nesting::TopLevel | Nesting::Member));
    classes.sort_by_key(|class| (world.class(*class).file, world.class(*class).declaration.position));
    classes.into_iter().map(|id| class(world, id)).collect()
}

fn class(world: &World, id: ClassId) -> Class {
    let (class, supertypes, members) = (world.class(id), world.supertypes(id), world.members(id));
    let name = |ty: &Type| ty.class().map(|class| world.show_class(class));
    let is_written = |field: &&FieldId| !matches!(world.field(**field).origin, FieldOrigin::Hidden);
    Class {
        name: world.show_class(id),
        kind: match class.kind() {
            ast::ClassKind::Class if class.modifiers.contains(Modifiers::ABSTRACT) => ClassKind::Abstract,
            ast::ClassKind::Class => ClassKind::Class,
            ast::ClassKind::Interface | ast::ClassKind::Annotation => ClassKind::Interface,
            ast::ClassKind::Enum => ClassKind::Enum,
            ast::ClassKind::Record => ClassKind::Record,
        },
        place: place(world, id, class.declaration.position.line),
        extends: supertypes
            .superclass
            .as_ref()
            .filter(|_| class.declaration.extends.is_some())
            .and_then(name),
        implements: supertypes.interfaces.iter().filter_map(name).collect(),
        fields: members.fields.iter().filter(is_written).map(|id| field(world, *id)).collect(),
        methods: members.constructors.iter().chain(&members.methods).map(|id| method(world, *id)).collect(),
    }
}

fn field(world: &World, id: FieldId) -> Field {
    let field = world.field(id);
    let mut refers_to = Vec::new();
    if !matches!(field.origin, FieldOrigin::EnumConstant(_)) {
        collect_own_classes(world, &field.ty, &mut refers_to);
    }
    let is_plural =
        |name| world.find_class(name).is_some_and(|class| world.as_super(&field.ty, class).is_some());
    Field {
        name: field.name.to_string(),
        declared_type: world.show(&field.ty),
        access: access(field.modifiers),
        is_static: field.is_static(),
        is_final: field.modifiers.contains(Modifiers::FINAL),
        holds_many: field.ty.element().is_some()
            || ["java.lang.Iterable", "java.util.Map"].into_iter().any(is_plural),
        refers_to,
        line: field.position.line,
    }
}

fn collect_own_classes(world: &World, ty: &Type, found: &mut Vec<String>) {
    let name = ty.class().filter(|class| !world.is_library(*class)).map(|class| world.show_class(class));
    found.extend(name.filter(|name| !found.contains(name)));
    ty.children().iter().for_each(|child| collect_own_classes(world, child, found));
}

fn method(world: &World, id: MethodId) -> Method {
    let method = world.method(id);
    let written = match &method.origin {
        MethodOrigin::Declared(declaration) => world.parameters_of(method.owner, declaration),
        MethodOrigin::RecordConstructor => &world.class(method.owner).declaration.components,
        _ => &[],
    };
    let parameter = |(index, ty): (usize, &Type)| {
        (
            written.get(index).map_or("value".into(), |parameter| parameter.name.name.to_string()),
            world.show(ty),
        )
    };
    let overridden = world.overridden(id).into_iter().next().filter(|_| !method.is_static());
    Method {
        name: if method.is_constructor() { world.show_class(method.owner) } else { method.name.to_string() },
        is_constructor: method.is_constructor(),
        parameters: method.parameters.iter().enumerate().map(parameter).collect(),
        returns: if method.is_constructor() { String::new() } else { world.show(&method.returns) },
        access: access(method.modifiers),
        is_static: method.is_static(),
        is_abstract: method.is_abstract(),
        overrides: overridden.map(|other| world.show_class(world.method(other).owner)),
        line: method.position.line,
    }
}
