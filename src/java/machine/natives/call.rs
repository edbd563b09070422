//! What a native method is given: its arguments, and the means to read and make strings and arrays.

use std::ops::Range;

use crate::java::compile::{Reference, Shape, Slot, TypeId, Word};
use crate::java::machine::heap::Element;
use crate::java::machine::{Fault, Machine, messages};
use crate::java::problem::Cause;

pub type Outcome = Result<Slot, Fault>;

/// What a `void` native gives.
pub const DONE: Outcome = Ok(0);

pub fn give(result: impl Word) -> Outcome {
    Ok(result.to_slot())
}

/// Arguments are numbered from 0, which is the receiver if there is one.
pub struct Call<'a> {
    pub machine: &'a mut Machine,
    first: usize,
}

impl<'a> Call<'a> {
    pub fn new(machine: &'a mut Machine, first: usize) -> Self {
        Self { machine, first }
    }

    pub fn get<T: Word>(&self, argument: usize) -> T {
        self.machine.stack.get(self.first + argument)
    }

    pub fn int(&self, argument: usize) -> i32 {
        self.get(argument)
    }

    /// The class of an object. This and the readers below throw for null.
    pub fn type_of(&self, argument: usize) -> Result<TypeId, Fault> {
        self.machine.heap.type_of(self.get(argument)).ok_or_else(Fault::null_pointer)
    }

    pub fn string(&self, argument: usize) -> Result<&[u16], Fault> {
        self.machine.string(self.get(argument)).ok_or_else(Fault::null_pointer)
    }

    pub fn text(&self, argument: usize) -> Result<String, Fault> {
        self.string(argument).map(String::from_utf16_lossy)
    }

    pub fn array<T: Element>(&self, argument: usize) -> Result<&[T], Fault> {
        self.machine.heap.elements(self.get(argument)).ok_or_else(Fault::null_pointer)
    }

    pub fn array_mut<T: Element>(&mut self, argument: usize) -> Result<&mut [T], Fault> {
        let array = self.get(argument);
        self.machine.heap.elements_mut(array).ok_or_else(Fault::null_pointer)
    }

    /// The part of an array that the two arguments after it give, as a start and a count.
    pub fn range(&self, argument: usize) -> Result<Range<usize>, Fault> {
        let length = self.machine.heap.length(self.get(argument)).ok_or_else(Fault::null_pointer)?;
        let (start, count) = (self.get::<i64>(argument + 1), self.get::<i64>(argument + 2));
        if start < 0 || count < 0 || start + count > length as i64 {
            let message = format!("Range [{start}, {start} + {count}) out of bounds for length {length}");
            return Err(Fault::throw("java.lang.IndexOutOfBoundsException", message));
        }
        Ok(start as usize..(start + count) as usize)
    }

    /// A step is about the time that it takes to look at a character or two.
    pub fn charge(&mut self, steps: usize) {
        self.machine.charge(steps);
    }

    pub fn steps_left(&self) -> u64 {
        self.machine.settings.steps.saturating_sub(self.machine.steps_used)
    }

    /// Charges for work that may be too long to start, and stops the run if it is.
    pub fn afford(&mut self, steps: u64) -> Result<(), Fault> {
        let left = self.steps_left();
        self.machine.steps_used += steps.min(left);
        if steps > left {
            return Err(Fault::stop(Cause::Limit, messages::too_many_steps(self.machine.settings.steps)));
        }
        Ok(())
    }

    /// These three charge for what they make.
    pub fn give_text(&mut self, text: &str) -> Outcome {
        give(self.machine.new_text(text)?)
    }

    pub fn give_array<T: Element>(&mut self, element: Shape, elements: Vec<T>) -> Outcome {
        let image = &self.machine.image;
        let ty = image.type_with(Shape::Array(image.type_with(element)));
        give(self.machine.add_array(ty, T::contents(elements.into()))?)
    }

    /// An array of instances of a class, given its binary name.
    pub fn give_objects(&mut self, class: &str, elements: Vec<Reference>) -> Outcome {
        let element = self.machine.image.shape(self.machine.image.type_named(class)).clone();
        self.give_array(element, elements)
    }
}
