//! `java.lang.Class`.

use super::{Call, Native, Outcome, give};
use crate::java::compile::{Reference, Shape, TypeId, Word};
use crate::java::machine::Fault;
use crate::java::model::{Class, ClassId, FieldOrigin, Nesting};
use crate::java::syntax::ast::{ClassKind, Modifiers};

const STEPS_PER_QUERY: usize = 30;

/// The bits of `java.lang.reflect.Modifier` that `Modifiers` does not have.
const INTERFACE: u32 = 0x200;
const ENUM: u32 = 0x4000;

pub fn find(signature: &str) -> Option<Native> {
    Some(match signature {
        "Class.getName()" => |call| {
            let name = call.machine.image.name_of(described(call, 0)?);
            give_name(call, &name)
        },
        "Class.getSimpleName()" => |call| {
            let name = call.machine.image.simple_name_of(described(call, 0)?);
            give_name(call, &name)
        },
        "Class.getSuperclass()" => superclass,
        "Class.getInterfaces()" => interfaces,
        "Class.getComponentType()" => {
            |call| give_type(call, call.machine.image.element_of(described(call, 0)?))
        }
        "Class.getEnclosingClass()" => {
            |call| give_class(call, declared(call)?.and_then(|class| class.enclosing))
        }
        "Class.getModifiers()" => {
            |call| give(declared(call)?.map_or_else(undeclared_modifiers, modifiers) as i32)
        }
        "Class.isInstance(Object)" => |call| {
            let ancestor = described(call, 0)?;
            give(
                call.machine
                    .heap
                    .type_of(call.get(1))
                    .is_some_and(|ty| call.machine.image.is_subtype(ty, ancestor)),
            )
        },
        "Class.isAssignableFrom(Class)" => {
            |call| give(call.machine.image.is_subtype(described(call, 1)?, described(call, 0)?))
        }
        "Class.isInterface()" => |call| give(declared(call)?.is_some_and(Class::is_interface)),
        "Class.isArray()" => |call| give(matches!(shape(call)?, Shape::Array(_))),
        "Class.isPrimitive()" => |call| give(matches!(shape(call)?, Shape::Primitive(_) | Shape::Void)),
        "Class.isAnonymousClass()" => {
            |call| give(declared(call)?.is_some_and(|it| it.nesting == Nesting::Anonymous))
        }
        "Class.getEnumConstants()" => enum_constants,
        "Host.newArray(Class, int)" => |call| {
            let ty = call.machine.image.type_with(Shape::Array(described(call, 0)?));
            give(call.machine.new_array(ty, call.int(1))?)
        },
        _ => return None,
    })
}

/// The type that an argument, a `Class`, stands for.
fn described(call: &Call, argument: usize) -> Result<TypeId, Fault> {
    let offset = call.machine.image.offset_named(call.type_of(argument)?, "id");
    let id = call.machine.heap.field::<i32>(call.get(argument), offset).ok_or_else(Fault::null_pointer)?;
    Ok(TypeId(id as u32))
}

fn shape<'a>(call: &'a Call) -> Result<&'a Shape, Fault> {
    Ok(call.machine.image.shape(described(call, 0)?))
}

fn declared<'a>(call: &'a Call) -> Result<Option<&'a Class>, Fault> {
    Ok(call.machine.image.class_of(described(call, 0)?).map(|class| call.machine.world().class(class)))
}

/// The JDK gives the same string each time, and students compare it with `==`.
fn give_name(call: &mut Call, name: &str) -> Outcome {
    call.charge(STEPS_PER_QUERY);
    let fresh = call.machine.new_text(name)?;
    give(call.machine.intern(fresh)?)
}

fn give_type(call: &mut Call, ty: Option<TypeId>) -> Outcome {
    call.charge(STEPS_PER_QUERY);
    give(ty.map_or(Reference::NULL, |ty| call.machine.class_object(ty)))
}

fn give_class(call: &mut Call, class: Option<ClassId>) -> Outcome {
    give_type(call, class.map(|class| call.machine.image.type_with(Shape::Class(class))))
}

fn superclass(call: &mut Call) -> Outcome {
    let world = call.machine.world();
    let parent = match shape(call)? {
        Shape::Class(class) if !world.class(*class).is_interface() => world.superclass(*class),
        Shape::Array(_) | Shape::Lambda(_) => world.object().class(),
        _ => None,
    };
    give_class(call, parent)
}

fn interfaces(call: &mut Call) -> Outcome {
    let image = &call.machine.image;
    let types: Vec<TypeId> = match shape(call)? {
        Shape::Class(class) => {
            image.world().supertypes(*class).interfaces.iter().map(|it| image.type_of(it)).collect()
        }
        Shape::Lambda(lambda) => {
            lambda.interfaces.iter().map(|&it| image.type_with(Shape::Class(it))).collect()
        }
        Shape::Array(_) => {
            ["java.lang.Cloneable", "java.io.Serializable"].map(|it| image.type_named(it)).into()
        }
        _ => Vec::new(),
    };
    let classes = types.into_iter().map(|ty| call.machine.class_object(ty)).collect();
    call.give_objects("java.lang.Class", classes)
}

fn modifiers(class: &Class) -> u32 {
    let known =
        Modifiers::PUBLIC | Modifiers::PRIVATE | Modifiers::PROTECTED | Modifiers::STATIC | Modifiers::FINAL;
    let kind = match class.kind() {
        ClassKind::Interface | ClassKind::Annotation => INTERFACE | Modifiers::ABSTRACT.bits(),
        ClassKind::Enum => ENUM,
        ClassKind::Class | ClassKind::Record => 0,
    };
    (class.modifiers & (known | Modifiers::ABSTRACT)).bits() | kind
}

fn undeclared_modifiers() -> u32 {
    (Modifiers::PUBLIC | Modifiers::FINAL | Modifiers::ABSTRACT).bits()
}

fn enum_constants(call: &mut Call) -> Outcome {
    let machine = &*call.machine;
    let (world, class) = (machine.world(), machine.image.class_of(described(call, 0)?));
    let Some(class) = class.filter(|&class| world.class(class).kind() == ClassKind::Enum) else {
        return give(Reference::NULL);
    };
    machine.require_initialized(class)?;
    let fields = world.members(class).fields.iter().copied();
    let constants = fields.filter(|&field| matches!(world.field(field).origin, FieldOrigin::EnumConstant(_)));
    let slots = constants.filter_map(|field| machine.statics.get(machine.image.index_of(field) as usize));
    let objects: Vec<Reference> = slots.map(|&slot| Reference::from_slot(slot)).collect();
    call.charge(STEPS_PER_QUERY + 4 * objects.len());
    call.give_array(Shape::Class(class), objects)
}
