//! Making arrays, and refusing a bad index or element.

use super::heap::{Contents, Element, MEMORY_LIMIT, array_size};
use super::{Fault, Machine};
use crate::java::compile::{Reference, Shape, Slot, TypeId};
use crate::java::tree::Primitive;

const STEPS_PER_ARRAY: usize = 20;

/// How many bytes are filled or copied in the time of one step.
pub const BYTES_PER_STEP: usize = 8;

impl Machine {
    /// Takes the lengths from the stack.
    pub(super) fn new_array_at(&mut self, first: usize, ty: TypeId, count: u16) -> Result<Reference, Fault> {
        if count == 1 {
            return self.new_array(ty, self.stack.get(first));
        }
        let lengths: Vec<i32> =
            (first..first + usize::from(count)).map(|index| self.stack.get(index)).collect();
        lengths.iter().try_for_each(|&length| checked_length(length).map(drop))?;
        self.new_grid(ty, &lengths, self.heap.size + MEMORY_LIMIT)
    }

    fn new_grid(&mut self, ty: TypeId, lengths: &[i32], ceiling: usize) -> Result<Reference, Fault> {
        let Some((&length, inner_lengths)) = lengths.split_first() else { return Ok(Reference::NULL) };
        let array = self.new_array(ty, length)?;
        if self.heap.size > ceiling {
            return Err(Fault::out_of_memory());
        }
        if let Some(row_type) = self.image.element_of(ty).filter(|_| !inner_lengths.is_empty()) {
            for index in 0..length as usize {
                let row = self.new_grid(row_type, inner_lengths, ceiling)?;
                self.heap.elements_mut(array).into_iter().for_each(|rows| rows[index] = row);
            }
        }
        Ok(array)
    }

    pub(super) fn new_array(&mut self, ty: TypeId, length: i32) -> Result<Reference, Fault> {
        let length = checked_length(length)?;
        let contents = match self.image.element_of(ty).map(|element| self.image.shape(element)) {
            Some(Shape::Primitive(Primitive::Boolean | Primitive::Byte)) => zeros::<i8>(length),
            Some(Shape::Primitive(Primitive::Char)) => zeros::<u16>(length),
            Some(Shape::Primitive(Primitive::Short)) => zeros::<i16>(length),
            Some(Shape::Primitive(Primitive::Int | Primitive::Float)) => zeros::<i32>(length),
            Some(Shape::Primitive(Primitive::Long | Primitive::Double)) => zeros::<i64>(length),
            _ => zeros::<Reference>(length),
        };
        self.add_array(ty, contents?)
    }

    pub(super) fn add_array(&mut self, ty: TypeId, contents: Contents) -> Result<Reference, Fault> {
        let size = contents.size();
        if size > MEMORY_LIMIT {
            return Err(Fault::out_of_memory());
        }
        self.charge(STEPS_PER_ARRAY + size / BYTES_PER_STEP);
        Ok(self.heap.add(ty, contents))
    }

    /// Why a load or a store failed on an array that is not null.
    pub(super) fn bad_element(&self, array: Reference, index: Slot, stored: Reference) -> Fault {
        let length = self.heap.length(array).unwrap_or(0) as Slot;
        match self.heap.type_of(stored) {
            _ if !(0..length).contains(&index) => Fault::throw(
                "java.lang.ArrayIndexOutOfBoundsException",
                format!("Index {index} out of bounds for length {length}"),
            ),
            Some(ty) => Fault::throw("java.lang.ArrayStoreException", self.image.name_of(ty)),
            None => Fault::internal("wrong kind of array"),
        }
    }
}

fn checked_length(length: i32) -> Result<usize, Fault> {
    usize::try_from(length)
        .map_err(|_| Fault::throw("java.lang.NegativeArraySizeException", length.to_string()))
}

fn zeros<T: Element>(length: usize) -> Result<Contents, Fault> {
    if array_size(length.saturating_mul(size_of::<T>())) > MEMORY_LIMIT {
        return Err(Fault::out_of_memory());
    }
    Ok(T::contents(vec![T::default(); length].into()))
}
