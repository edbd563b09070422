//! Java's values as Rust sees them.

use super::Machine;
use crate::java::compile::{Reference, Slot, Word, slot_of};
use crate::java::model::Type;
use crate::java::tree::{Constant, Primitive};

#[derive(Debug, Clone, PartialEq)]
pub enum Value {
    /// What a `void` method gives.
    Void,
    Null,
    Boolean(bool),
    Byte(i8),
    Short(i16),
    Char(u16),
    Int(i32),
    Long(i64),
    Float(f32),
    Double(f64),
    Object(Object),
    /// A string that is not in the heap: a constant field's, or one that Rust is about to pass.
    Text(String),
}

/// Names an object, in this machine and in its snapshots. It is safe to keep after the object is gone.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Object {
    reference: Reference,
    identity: u64,
}

impl Object {
    /// The same in each replay, higher for a newer object, and never given to another in the same run.
    pub fn identity(self) -> u64 {
        self.identity
    }
}

impl Value {
    pub fn object(&self) -> Option<Object> {
        if let Self::Object(object) = self { Some(*object) } else { None }
    }

    pub(super) fn primitive(&self) -> Option<(Primitive, Slot)> {
        Some(match *self {
            Self::Boolean(value) => (Primitive::Boolean, value.to_slot()),
            Self::Byte(value) => (Primitive::Byte, value.to_slot()),
            Self::Short(value) => (Primitive::Short, value.to_slot()),
            Self::Char(value) => (Primitive::Char, value.to_slot()),
            Self::Int(value) => (Primitive::Int, value.to_slot()),
            Self::Long(value) => (Primitive::Long, value),
            Self::Float(value) => (Primitive::Float, value.to_slot()),
            Self::Double(value) => (Primitive::Double, value.to_slot()),
            Self::Void | Self::Null | Self::Object(_) | Self::Text(_) => return None,
        })
    }
}

impl Machine {
    pub(super) fn value_of(&self, slot: Slot, ty: Option<Primitive>) -> Value {
        match ty {
            Some(Primitive::Boolean) => Value::Boolean(Word::from_slot(slot)),
            Some(Primitive::Byte) => Value::Byte(Word::from_slot(slot)),
            Some(Primitive::Short) => Value::Short(Word::from_slot(slot)),
            Some(Primitive::Char) => Value::Char(Word::from_slot(slot)),
            Some(Primitive::Int) => Value::Int(Word::from_slot(slot)),
            Some(Primitive::Long) => Value::Long(slot),
            Some(Primitive::Float) => Value::Float(Word::from_slot(slot)),
            Some(Primitive::Double) => Value::Double(Word::from_slot(slot)),
            None => self.object_at(Reference::from_slot(slot)).map_or(Value::Null, Value::Object),
        }
    }

    pub(super) fn constant_value(&self, constant: &Constant, ty: &Type) -> Value {
        match constant {
            Constant::String(text) => Value::Text(String::from_utf16_lossy(text)),
            number => self.value_of(slot_of(number), ty.primitive()),
        }
    }

    pub(super) fn object_at(&self, reference: Reference) -> Option<Object> {
        Some(Object { reference, identity: self.heap.entry(reference)?.identity })
    }

    /// None once the object has been collected.
    pub(super) fn reference_to(&self, object: Object) -> Option<Reference> {
        (self.object_at(object.reference)? == object).then_some(object.reference)
    }

    /// Keeps an object alive until it is released as many times. False if it is already gone.
    pub fn hold(&mut self, object: Object) -> bool {
        self.reference_to(object).and_then(|reference| self.hold_reference(reference)).is_some()
    }

    pub fn release(&mut self, object: Object) {
        let Some(reference) = self.reference_to(object) else { return };
        if let Some(count) = self.held.remove(&reference).filter(|&count| count > 1) {
            self.held.insert(reference, count - 1);
        }
    }

    pub(super) fn hold_reference(&mut self, reference: Reference) -> Option<Object> {
        let object = self.object_at(reference)?;
        *self.held.entry(reference).or_default() += 1;
        Some(object)
    }
}
