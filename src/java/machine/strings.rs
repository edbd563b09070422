//! Strings, which the machine makes without a constructor: literals, concatenations and messages.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::heap::{Contents, MEMORY_LIMIT};
use super::services::grown_to;
use super::{Fault, Machine};
use crate::java::compile::{Image, Reference, Shape, Slot, StringId, TypeId, Word};
use crate::java::number::{double_to_string, float_to_string};
use crate::java::tree::Primitive;

pub const STEPS_PER_NUMBER: usize = 30;
pub const STEPS_PER_FRACTION: usize = 400;

#[derive(Clone)]
pub struct Strings {
    /// By id; null until first used.
    pub literals: Vec<Reference>,
    interned: FxHashMap<Rc<[u16]>, Reference>,
    pub ty: TypeId,
    char_array: TypeId,
    field_count: u32,
    value_offset: u32,
}

impl Strings {
    pub fn new(image: &Image) -> Self {
        let ty = image.type_named("java.lang.String");
        Self {
            literals: Vec::new(),
            interned: FxHashMap::default(),
            ty,
            char_array: image.type_with(Shape::Array(image.type_with(Shape::Primitive(Primitive::Char)))),
            field_count: image.fields_of(ty).len() as u32,
            value_offset: image.offset_named(ty, "value"),
        }
    }

    pub fn interned(&self) -> impl Iterator<Item = Reference> {
        self.interned.values().copied()
    }
}

impl Machine {
    /// None for null, and for any other kind of object.
    pub(super) fn string(&self, object: Reference) -> Option<&[u16]> {
        self.heap.type_of(object).filter(|&ty| ty == self.strings.ty)?;
        self.heap.elements(self.heap.field(object, self.strings.value_offset)?)
    }

    pub(super) fn new_chars(&mut self, units: Box<[u16]>) -> Result<Reference, Fault> {
        self.add_array(self.strings.char_array, Contents::Chars(units))
    }

    /// A string that takes the array as its own.
    pub(super) fn wrap_chars(&mut self, chars: Reference) -> Reference {
        let string = self.heap.new_instance(self.strings.ty, self.strings.field_count);
        self.heap.set_field(string, self.strings.value_offset, chars);
        string
    }

    pub(super) fn new_string(&mut self, units: Box<[u16]>) -> Result<Reference, Fault> {
        let chars = self.new_chars(units)?;
        Ok(self.wrap_chars(chars))
    }

    pub(super) fn new_text(&mut self, text: &str) -> Result<Reference, Fault> {
        self.new_string(text.encode_utf16().collect())
    }

    pub(super) fn intern(&mut self, string: Reference) -> Result<Reference, Fault> {
        let text: Rc<[u16]> = self.string(string).ok_or_else(Fault::null_pointer)?.into();
        self.charge(STEPS_PER_NUMBER + text.len());
        Ok(*self.strings.interned.entry(text).or_insert(string))
    }

    pub(super) fn literal(&mut self, id: StringId) -> Result<Reference, Fault> {
        let fresh = self.new_string(self.image.string(id).as_ref().into())?;
        let string = self.intern(fresh)?;
        *grown_to(&mut self.strings.literals, id.0) = string;
        Ok(string)
    }

    /// Takes the parts from the stack.
    pub(super) fn concatenate(
        &mut self,
        first: usize,
        parts: &[Option<Primitive>],
    ) -> Result<Reference, Fault> {
        let mut units = Vec::with_capacity(16 * parts.len());
        for (part, index) in parts.iter().zip(first..) {
            match part {
                Some(primitive) => self.append_primitive(&mut units, *primitive, self.stack.get(index)),
                None => match self.string(self.stack.get(index)) {
                    Some(text) => units.extend_from_slice(text),
                    None => units.extend("null".encode_utf16()),
                },
            }
            if size_of_val(units.as_slice()) > MEMORY_LIMIT {
                return Err(Fault::out_of_memory());
            }
        }
        self.charge(STEPS_PER_NUMBER + 4 * parts.len());
        self.new_string(units.into())
    }

    fn append_primitive(&mut self, units: &mut Vec<u16>, primitive: Primitive, slot: Slot) {
        let (text, steps) = match primitive {
            Primitive::Char => return units.push(u16::from_slot(slot)),
            Primitive::Boolean => (bool::from_slot(slot).to_string(), STEPS_PER_NUMBER),
            Primitive::Float => (float_to_string(f32::from_slot(slot)), STEPS_PER_FRACTION),
            Primitive::Double => (double_to_string(f64::from_slot(slot)), STEPS_PER_FRACTION),
            _ => (slot.to_string(), STEPS_PER_NUMBER),
        };
        self.charge(steps);
        units.extend(text.bytes().map(u16::from));
    }
}
