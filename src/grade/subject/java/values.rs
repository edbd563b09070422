//! Values and objects, between the machine and a judge.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use super::outline::{Classes, extends};
use crate::grade::subject::interface::STEPS;
use crate::grade::subject::value::{Handle, Value, View};
use crate::java::machine::{self, Machine, Object, Parts, Pause};
use crate::java::model::{ClassId, FieldId, FieldOrigin, MethodId, Type, World};
use crate::java::syntax::ast::{ClassKind, Primitive};

/// Shared by a subject and its forks, so that a handle means the same in each.
pub struct Values {
    pub classes: Classes,
    handles: RefCell<(Vec<Object>, FxHashMap<Object, Handle>)>,
}

impl Values {
    pub fn new(classes: Classes) -> Self {
        Self { classes, handles: RefCell::default() }
    }

    pub fn handle(&self, object: Object) -> Handle {
        let (objects, handles) = &mut *self.handles.borrow_mut();
        *handles.entry(object).or_insert_with(|| {
            objects.push(object);
            Handle(objects.len() as u32 - 1)
        })
    }

    pub fn object(&self, handle: Handle) -> Option<Object> {
        self.handles.borrow().0.get(handle.0 as usize).copied()
    }

    pub fn read(&self, machine: &Machine, value: &machine::Value) -> Value {
        use machine::Value as Java;
        match *value {
            Java::Void => Value::Void,
            Java::Null => Value::Null,
            Java::Boolean(value) => Value::Bool(value),
            Java::Byte(number) => Value::Int(number.into()),
            Java::Short(number) => Value::Int(number.into()),
            Java::Int(number) => Value::Int(number.into()),
            Java::Long(number) => Value::Int(number),
            Java::Float(number) => Value::Real(number.into()),
            Java::Double(number) => Value::Real(number),
            Java::Char(unit) => {
                Value::Char(char::from_u32(unit.into()).unwrap_or(char::REPLACEMENT_CHARACTER))
            }
            Java::Text(ref text) => Value::Text(text.clone()),
            Java::Object(object) => {
                self.stands_for(machine, object).unwrap_or_else(|| Value::Object(self.handle(object)))
            }
        }
    }

    /// The value of a string, a box or an enum's constant.
    fn stands_for(&self, machine: &Machine, object: Object) -> Option<Value> {
        let (world, class) = (machine.world(), machine.class_of(object)?);
        if let Some(text) = machine.text(&machine::Value::Object(object)) {
            return Some(Value::Text(text));
        }
        if world.is_library(class) {
            world.unboxed(&Type::raw(class))?;
            return Some(self.read(machine, &field(machine, object, "value")?));
        }
        let id = self.classes.nearest(world, class)?;
        if world.class(self.classes.get(id)?).kind() != ClassKind::Enum {
            return None;
        }
        let name = world.find_field(world.find_class("java.lang.Enum")?, "name")?;
        Some(Value::Constant(id, machine.text(&machine.field(object, name)?)?))
    }

    pub fn view(&self, machine: &Machine, object: Object) -> Option<View> {
        let (world, view) = (machine.world(), machine.view(object)?);
        let library = view.class.filter(|class| world.is_library(*class));
        if library.is_some_and(|class| extends(world, class, "java.util.Collection")) {
            return self.members(machine, object).map(View::Items);
        } else if library.is_some_and(|class| extends(world, class, "java.util.Map")) {
            let part = |name| {
                let mut copy = machine.clone();
                let part = send(&mut copy, object, "java.util.Map", name)?.object()?;
                self.members(&copy, part)
            };
            return Some(View::Entries(part("keySet")?.into_iter().zip(part("values")?).collect()));
        }
        let class = view.class.and_then(|class| self.classes.nearest(world, class));
        Some(match view.parts {
            Parts::Elements(items) => {
                View::Items(items.iter().map(|item| self.read(machine, item)).collect())
            }
            Parts::Fields(fields) => {
                let declared = fields.iter().map(|(id, value)| (world.field(*id), value));
                let shown = declared.filter(|(field, _)| !matches!(field.origin, FieldOrigin::Hidden));
                let fields = shown.map(|(field, value)| (field.name.to_string(), self.read(machine, value)));
                View::Object { class, fields: fields.collect() }
            }
            Parts::Text(_) | Parts::Captures(_) => View::Object { class, fields: Vec::new() },
        })
    }

    /// The commonest collection is read in place. Any other is asked, in a copy of the machine.
    fn members(&self, machine: &Machine, collection: Object) -> Option<Vec<Value>> {
        let first = |machine: &Machine, array: machine::Value, count: usize| {
            let items = (0..count).map_while(|index| machine.element(array.object()?, index));
            items.map(|item| self.read(machine, &item)).collect()
        };
        if &*machine.world().class(machine.class_of(collection)?).binary_name == "java.util.ArrayList"
            && let Some(machine::Value::Int(size)) = field(machine, collection, "size")
        {
            return Some(first(machine, field(machine, collection, "elements")?, size.try_into().ok()?));
        }
        let mut copy = machine.clone();
        let array = send(&mut copy, collection, "java.util.Collection", "toArray")?;
        Some(first(&copy, array, usize::MAX))
    }

    /// Makes a value of a type. The machine refuses one that still does not fit.
    pub fn write(&self, machine: &mut Machine, value: &Value, ty: &Type) -> Option<machine::Value> {
        use machine::Value as Java;
        let primitive = ty.primitive().or_else(|| machine.world().unboxed(ty));
        let plain = match (value, primitive) {
            (Value::Void | Value::Record(_), _) => return None,
            (Value::Null, _) => return Some(Java::Null),
            (Value::Text(text), _) => return Some(Java::Text(text.clone())),
            (Value::Object(handle), _) => return self.object(*handle).map(Java::Object),
            (Value::Constant(class, name), _) => return constant(machine, self.classes.get(*class)?, name),
            (Value::List(items), _) => return self.list(machine, items, ty),
            (Value::Scanner, _) => return scanner(machine),
            (Value::Bool(value), _) => (Primitive::Boolean, Java::Boolean(*value)),
            (Value::Char(letter), _) => (Primitive::Char, Java::Char(u32::from(*letter).try_into().ok()?)),
            (Value::Int(number), Some(to @ Primitive::Byte)) => (to, Java::Byte((*number).try_into().ok()?)),
            (Value::Int(number), Some(to @ Primitive::Short)) => {
                (to, Java::Short((*number).try_into().ok()?))
            }
            (Value::Int(number), Some(to @ Primitive::Long)) => (to, Java::Long(*number)),
            (Value::Int(number), Some(to @ Primitive::Float)) => (to, Java::Float(*number as f32)),
            (Value::Int(number), Some(to @ Primitive::Double)) => (to, Java::Double(*number as f64)),
            (Value::Int(number), _) => (Primitive::Int, Java::Int((*number).try_into().ok()?)),
            (Value::Real(number), Some(to @ Primitive::Float)) => (to, Java::Float(*number as f32)),
            (Value::Real(number), _) => (Primitive::Double, Java::Double(*number)),
        };
        let (primitive, plain) = plain;
        if ty.primitive().is_some() {
            return Some(plain);
        }
        let world = machine.world();
        let boxes = world.methods_named(world.box_of(primitive).class()?, "valueOf");
        let method = taking(world, boxes, &Type::Primitive(primitive))?;
        quietly(machine, method, None, &[plain])
    }

    fn list(&self, machine: &mut Machine, items: &[Value], ty: &Type) -> Option<machine::Value> {
        let element = ty.element().or(ty.arguments().first()).cloned().unwrap_or(machine.world().object());
        if ty.element().is_some() {
            let items: Option<Vec<_>> =
                items.iter().map(|item| self.write(machine, item, &element)).collect();
            return machine.array_of(&element, &items?).ok().map(machine::Value::Object);
        }
        let (world, class) = (machine.world(), machine.world().find_class("java.util.ArrayList")?);
        let (make, add) = (world.find_method(class, "<init>", 0)?, world.find_method(class, "add", 1)?);
        let list = quietly(machine, make, None, &[])?;
        for item in items {
            let item = self.write(machine, item, &element)?;
            quietly(machine, add, list.object(), &[item])?;
        }
        Some(list)
    }
}

/// The nearest field of that name, in an object's class or above it.
pub fn field_named(machine: &Machine, object: Object, name: &str) -> Option<FieldId> {
    let (world, class) = (machine.world(), machine.class_of(object)?);
    std::iter::once(class).chain(world.ancestry(class)).find_map(|class| world.find_field(class, name))
}

pub fn field(machine: &Machine, object: Object, name: &str) -> Option<machine::Value> {
    machine.field(object, field_named(machine, object, name)?)
}

/// Calls a library class's method that takes nothing.
pub fn send(machine: &mut Machine, object: Object, class: &str, name: &str) -> Option<machine::Value> {
    let method = machine.world().find_method(machine.world().find_class(class)?, name, 0)?;
    quietly(machine, method, Some(object), &[])
}

fn quietly(
    machine: &mut Machine,
    method: MethodId,
    receiver: Option<Object>,
    arguments: &[machine::Value],
) -> Option<machine::Value> {
    machine.allow_steps(STEPS);
    if let Ok(Pause::Returned(value)) = machine.call(method, receiver, arguments) {
        Some(value)
    } else {
        None
    }
}

fn taking(world: &World, methods: &[MethodId], parameter: &Type) -> Option<MethodId> {
    methods.iter().copied().find(|method| world.method(*method).parameters == std::slice::from_ref(parameter))
}

fn constant(machine: &mut Machine, class: ClassId, name: &str) -> Option<machine::Value> {
    let world = machine.world();
    let method = taking(world, world.methods_named(class, "valueOf"), &world.string())?;
    quietly(machine, method, None, &[machine::Value::Text(name.into())])
}

fn scanner(machine: &mut Machine) -> Option<machine::Value> {
    let world = machine.world();
    let (system, stream) = (world.find_class("java.lang.System")?, world.find_class("java.io.InputStream")?);
    let constructors = &world.members(world.find_class("java.util.Scanner")?).constructors;
    let (make, input) = (taking(world, constructors, &Type::raw(stream))?, world.find_field(system, "in")?);
    // Any call initialises the class.
    quietly(machine, world.find_method(system, "lineSeparator", 0)?, None, &[])?;
    let input = machine.static_field(input)?;
    quietly(machine, make, None, &[input])
}
