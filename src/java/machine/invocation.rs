//! Driving a program from Rust: making its objects, calling its methods and setting its fields, private or not.

use std::rc::Rc;

use super::frames::Purpose;
use super::services::grown_to;
use super::{Machine, Object, Pause, Value};
use crate::java::compile::{Origin, Reference, Shape, Slot, TypeId, Word, conversion};
use crate::java::model::{FieldId, MethodId, Type};
use crate::java::syntax::ast::{ClassKind, Modifiers};

/// Why Java would not allow a request either.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Misuse {
    ArgumentCount,
    /// A value does not fit where it goes, or its object is gone.
    Value,
    /// An object is missing, unwanted, gone, or of another class.
    Receiver,
    /// The class is abstract or an enum, or its instances need an enclosing object or method.
    NotInstantiable,
}

impl Machine {
    /// Begins a call of a method or a constructor, on top of whatever is paused. [`run`](Self::run) or
    /// [`step`](Self::step) then takes it to [`Pause::Returned`] or [`Pause::Raised`].
    pub fn start_call(
        &mut self,
        id: MethodId,
        receiver: Option<Object>,
        arguments: &[Value],
    ) -> Result<(), Misuse> {
        let image = Rc::clone(&self.image);
        let method = image.world().method(id);
        if arguments.len() != method.parameters.len() {
            return Err(Misuse::ArgumentCount);
        }
        let mut slots = match receiver {
            None if method.is_constructor() => self.check_instantiable(id).map(|()| vec![0])?,
            None if method.is_static() => Vec::new(),
            Some(object) if !method.is_static() && !method.is_constructor() => {
                vec![
                    self.slot_for(&Value::Object(object), &Type::raw(method.owner))
                        .map_err(|_| Misuse::Receiver)?,
                ]
            }
            _ => return Err(Misuse::Receiver),
        };
        for (argument, ty) in arguments.iter().zip(&method.parameters) {
            slots.push(self.slot_for(argument, ty)?);
        }
        self.start(id, Origin::Entry(id), Purpose::Invocation(id), &slots);
        Ok(())
    }

    /// Makes a call and runs it as far as it goes. Its output waits in [`take_output`](Self::take_output).
    pub fn call(
        &mut self,
        method: MethodId,
        receiver: Option<Object>,
        arguments: &[Value],
    ) -> Result<Pause, Misuse> {
        self.start_call(method, receiver, arguments)?;
        loop {
            match self.run() {
                Pause::HasOutput => {}
                pause => return Ok(pause),
            }
        }
    }

    fn check_instantiable(&self, constructor: MethodId) -> Result<(), Misuse> {
        let class = self.world().class(self.world().method(constructor).owner);
        let needs_context = class.is_inner || !class.captures.borrow().is_empty();
        if needs_context || class.kind() == ClassKind::Enum || class.modifiers.contains(Modifiers::ABSTRACT) {
            return Err(Misuse::NotInstantiable);
        }
        Ok(())
    }

    pub(super) fn result_of(&mut self, method: MethodId, slot: Slot) -> Value {
        let method = self.world().method(method);
        if method.returns == Type::Void && !method.is_constructor() {
            return Value::Void;
        }
        let value = self.value_of(slot, method.returns.primitive());
        if let Value::Object(object) = value {
            self.hold(object);
        }
        value
    }

    /// Sets a field of an object, or a static one when there is none. Reads of a constant do not see it.
    pub fn set_field(&mut self, object: Option<Object>, field: FieldId, value: &Value) -> Result<(), Misuse> {
        let ty = self.world().field(field).ty.clone();
        let slot = self.slot_for(value, &ty)?;
        match object {
            Some(object) => {
                let owner = self.owner_of(object, field).ok_or(Misuse::Receiver)?;
                self.heap.set_field(owner, self.image.offset_of(field), slot);
            }
            None if self.world().field(field).is_static() => {
                *grown_to(&mut self.statics, self.image.index_of(field)) = slot;
            }
            None => return Err(Misuse::Receiver),
        }
        Ok(())
    }

    /// Makes an array, which the machine then holds.
    pub fn array_of(&mut self, element: &Type, values: &[Value]) -> Result<Object, Misuse> {
        let ty = self.image.type_with(Shape::Array(self.image.type_of(element)));
        let length = values.len().try_into().map_err(|_| Misuse::Value)?;
        let array = self.new_array(ty, length).map_err(|_| Misuse::Value)?;
        let array = self.object_at(array).ok_or(Misuse::Value)?;
        values.iter().enumerate().try_for_each(|(index, value)| self.set_element(array, index, value))?;
        self.hold(array);
        Ok(array)
    }

    pub fn set_element(&mut self, array: Object, index: usize, value: &Value) -> Result<(), Misuse> {
        let array = self.reference_to(array).ok_or(Misuse::Receiver)?;
        let element =
            self.heap.type_of(array).and_then(|ty| self.image.element_of(ty)).ok_or(Misuse::Receiver)?;
        let slot = self.slot_of_type(value, element).ok_or(Misuse::Value)?;
        self.heap.set_element(array, index, slot).ok_or(Misuse::Value)
    }

    fn slot_for(&mut self, value: &Value, ty: &Type) -> Result<Slot, Misuse> {
        self.slot_of_type(value, self.image.type_of(ty)).ok_or(Misuse::Value)
    }

    /// Widens a primitive as an assignment would.
    fn slot_of_type(&mut self, value: &Value, ty: TypeId) -> Option<Slot> {
        if let Shape::Primitive(wanted) = *self.image.shape(ty) {
            let (given, slot) = value.primitive().filter(|(given, _)| given.widens_to(wanted))?;
            return Some(conversion(given, wanted).map_or(slot, |convert| convert(slot)));
        }
        let reference = match value {
            Value::Null => return Some(Reference::NULL.to_slot()),
            Value::Text(text) => self.new_text(text).ok()?,
            _ => self.reference_to(value.object()?)?,
        };
        self.image.is_subtype(self.heap.type_of(reference)?, ty).then(|| reference.to_slot())
    }
}
