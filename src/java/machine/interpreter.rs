//! The inner loop. It runs the common case of the common instructions, and hands over any other untouched.

use super::frames::{Frame, Purpose, Window, has_room};
use super::heap::{Element, Heap};
use super::services::Initialization;
use super::{Machine, Reach};
use crate::java::compile::{Code, FunctionId, Image, Label, Op, Reference, Register, Slot, Word};

/// The parts of the machine that the inner loop uses, and the frame that it is in.
struct Interpreter<'a> {
    image: &'a Image,
    heap: &'a mut Heap,
    statics: &'a mut [Slot],
    literals: &'a [Reference],
    initializations: &'a [Initialization],
    /// The frames below `frame`.
    callers: &'a mut Vec<Frame>,
    /// Its `at` is one ahead while an instruction runs.
    frame: Frame,
    steps_left: u64,
    reach: Reach,
}

impl Machine {
    /// Runs for at most so many steps. Gives the instruction that it cannot run, if it came to one.
    pub(super) fn interpret(&mut self, image: &Image, steps: u64, reach: Reach) -> Option<Op> {
        let frame = self.stack.frames.pop()?;
        let mut interpreter = Interpreter {
            image,
            heap: &mut self.heap,
            statics: &mut self.statics,
            literals: &self.strings.literals,
            initializations: &self.initializations,
            callers: &mut self.stack.frames,
            frame,
            steps_left: steps,
            reach,
        };
        let refused = interpreter.run(&mut self.stack.slots);
        let Interpreter { frame, steps_left, .. } = interpreter;
        self.stack.frames.push(frame);
        self.steps_used += steps - steps_left;
        refused
    }
}

impl Interpreter<'_> {
    /// Stops early at a function that is out of reach, not compiled yet, or that the stack has no room for yet.
    #[inline(always)]
    fn run(&mut self, slots: &mut [Slot]) -> Option<Op> {
        while self.steps_left > 0 {
            let code = self.image.code(self.frame.function)?;
            require(self.reach == Reach::Anywhere || !code.is_students)?;
            let window = slots.get_mut(self.frame.base as usize..)?.first_chunk_mut()?;
            if self.run_frame(code, Registers(window)).is_none() {
                self.frame.at -= 1;
                self.steps_left += 1;
                return Some(
                    code.ops.get(self.frame.at as usize).copied().unwrap_or(Op::Unsupported(u32::MAX)),
                );
            }
        }
        None
    }

    /// Runs until a call, a return or the last step. None for an instruction that it cannot run.
    #[inline(always)]
    fn run_frame(&mut self, code: &Code, mut r: Registers) -> Option<()> {
        let ops = code.ops.as_slice();
        while self.steps_left > 0 {
            self.steps_left -= 1;
            self.frame.at += 1;
            match *ops.get((self.frame.at - 1) as usize)? {
                Op::Move(to, from) => r.set(to, r.slot(from)),
                Op::Constant(to, value) => r.set(to, value),
                Op::String(to, id) => {
                    r.set(to, *self.literals.get(id.0 as usize).filter(|it| !it.is_null())?)
                }

                Op::AddInt(to, a, b) => r.set(to, r.int(a).wrapping_add(r.int(b))),
                Op::SubtractInt(to, a, b) => r.set(to, r.int(a).wrapping_sub(r.int(b))),
                Op::MultiplyInt(to, a, b) => r.set(to, r.int(a).wrapping_mul(r.int(b))),
                Op::DivideInt(to, a, b) => r.set(to, r.int(a).wrapping_div(r.nonzero(b)?)),
                Op::RemainderInt(to, a, b) => r.set(to, r.int(a).wrapping_rem(r.nonzero(b)?)),
                Op::AddConstant(to, a, b) => r.set(to, r.int(a).wrapping_add(b)),
                Op::MultiplyConstant(to, a, b) => r.set(to, r.int(a).wrapping_mul(b)),
                Op::AddLong(to, a, b) => r.set(to, r.slot(a).wrapping_add(r.slot(b))),
                Op::MultiplyLong(to, a, b) => r.set(to, r.slot(a).wrapping_mul(r.slot(b))),
                Op::DivideLong(to, a, b) => r.set(to, r.slot(a).wrapping_div(r.nonzero(b)?)),
                Op::RemainderLong(to, a, b) => r.set(to, r.slot(a).wrapping_rem(r.nonzero(b)?)),
                Op::AddDouble(to, a, b) => r.set(to, r.get::<f64>(a) + r.get::<f64>(b)),
                Op::MultiplyDouble(to, a, b) => r.set(to, r.get::<f64>(a) * r.get::<f64>(b)),
                Op::Unary(to, a, function) => r.set(to, function(r.slot(a))),
                Op::Binary(to, a, b, function) => r.set(to, function(r.slot(a), r.slot(b))),

                Op::Jump(target) => self.frame.at = target.0,
                Op::JumpIfEqual(a, b, target) => self.jump_if(r.slot(a) == r.slot(b), target),
                Op::JumpIfNotEqual(a, b, target) => self.jump_if(r.slot(a) != r.slot(b), target),
                Op::JumpIfLess(a, b, target) => self.jump_if(r.slot(a) < r.slot(b), target),
                Op::JumpIfNotLess(a, b, target) => self.jump_if(r.slot(a) >= r.slot(b), target),
                Op::JumpIfIs(a, b, target) => self.jump_if(r.slot(a) == b, target),
                Op::JumpIfIsNot(a, b, target) => self.jump_if(r.slot(a) != b, target),
                Op::JumpIfBelow(a, b, target) => self.jump_if(r.slot(a) < b, target),
                Op::JumpIfAbove(a, b, target) => self.jump_if(r.slot(a) > b, target),
                Op::Switch(key, table) => {
                    let case = code.switches.get(table as usize)?.get(&r.int(key));
                    self.frame.at = case.map_or(self.frame.at, |target| target.0);
                }
                Op::EnterFinally(link, target) => {
                    r.set(link, Slot::from(self.frame.at));
                    self.frame.at = target.0;
                }
                Op::LeaveFinally(link) => self.frame.at = r.slot(link) as u32,

                Op::GetField(to, object, offset) => {
                    r.set(to, self.heap.field::<Slot>(r.get(object), offset)?)
                }
                Op::PutField(from, object, offset) => {
                    self.heap.set_field(r.get(object), offset, r.slot(from))?
                }
                Op::GetStatic(to, index) => r.set(to, *self.statics.get(index as usize)?),
                Op::PutStatic(from, index) => *self.statics.get_mut(index as usize)? = r.slot(from),
                Op::Length(to, array) => r.set(to, self.heap.length(r.get(array))? as Slot),
                Op::LoadByte(to, array, index) => r.set(to, self.load::<i8>(&r, array, index)?),
                Op::LoadChar(to, array, index) => r.set(to, self.load::<u16>(&r, array, index)?),
                Op::LoadShort(to, array, index) => r.set(to, self.load::<i16>(&r, array, index)?),
                Op::LoadInt(to, array, index) => r.set(to, self.load::<i32>(&r, array, index)?),
                Op::LoadLong(to, array, index) => r.set(to, self.load::<i64>(&r, array, index)?),
                Op::LoadReference(to, array, index) => r.set(to, self.load::<Reference>(&r, array, index)?),
                Op::StoreByte(from, array, index) => self.store::<i8>(&r, from, array, index)?,
                Op::StoreChar(from, array, index) => self.store::<u16>(&r, from, array, index)?,
                Op::StoreShort(from, array, index) => self.store::<i16>(&r, from, array, index)?,
                Op::StoreInt(from, array, index) => self.store::<i32>(&r, from, array, index)?,
                Op::StoreLong(from, array, index) => self.store::<i64>(&r, from, array, index)?,
                Op::StoreReference(from, array, index) => {
                    if let Some(value) = self.heap.type_of(r.get(from)) {
                        require(self.image.can_store(self.heap.type_of(r.get(array))?, value))?;
                    }
                    self.store::<Reference>(&r, from, array, index)?;
                }

                Op::New(to, ty, field_count) => {
                    require(!self.heap.is_due())?;
                    r.set(to, self.heap.new_instance(ty, field_count));
                }
                Op::CheckNull(object) => require(r.slot(object) != 0)?,
                Op::CheckCast(object, ty) => {
                    require(self.heap.type_of(r.get(object)).is_none_or(|it| self.image.is_subtype(it, ty)))?;
                }
                Op::InstanceOf(to, object, ty) => {
                    r.set(
                        to,
                        self.heap.type_of(r.get(object)).is_some_and(|it| self.image.is_subtype(it, ty)),
                    );
                }
                Op::Initialize(class) => {
                    require(*self.initializations.get(class.0 as usize)? == Initialization::Begun)?;
                }

                Op::Call(first, function) => return self.call(first, function),
                Op::CallInstance(first, function) => {
                    require(r.slot(first) != 0)?;
                    return self.call(first, function);
                }
                Op::CallVirtual(first, method) => {
                    return self.call(first, self.image.target(self.heap.type_of(r.get(first))?, method)?);
                }
                Op::Return(result) => {
                    require(matches!(self.frame.purpose, Purpose::Call))?;
                    r.set(0, r.slot(result));
                    self.frame = self.callers.pop()?;
                    self.frame.at += 1;
                    return Some(());
                }

                Op::ClassObject(..)
                | Op::SwitchString(..)
                | Op::NewArray(..)
                | Op::Concatenate(..)
                | Op::CallNative(..)
                | Op::Throw(_)
                | Op::Unsupported(_) => return None,
            }
        }
        Some(())
    }

    #[inline(always)]
    fn jump_if(&mut self, condition: bool, target: Label) {
        if condition {
            // Keeps this a branch, which the processor predicts, and not a conditional move, which it waits for.
            std::hint::cold_path();
            self.frame.at = target.0;
        }
    }

    #[inline(always)]
    fn load<T: Element>(&self, r: &Registers, array: Register, index: Register) -> Option<T> {
        self.heap.elements(r.get(array))?.get(r.slot(index) as usize).copied()
    }

    #[inline(always)]
    fn store<T: Element>(
        &mut self,
        r: &Registers,
        from: Register,
        array: Register,
        index: Register,
    ) -> Option<()> {
        *self.heap.elements_mut::<T>(r.get(array))?.get_mut(r.slot(index) as usize)? = r.get(from);
        Some(())
    }

    #[inline(always)]
    fn call(&mut self, first: Register, function: FunctionId) -> Option<()> {
        let base = self.frame.base + u32::from(first);
        require(has_room(self.callers.len(), base))?;
        self.callers.push(Frame { at: self.frame.at - 1, ..self.frame });
        self.frame = Frame { function, at: 0, base, purpose: Purpose::Call };
        Some(())
    }
}

#[inline(always)]
fn require(condition: bool) -> Option<()> {
    condition.then_some(())
}

struct Registers<'a>(&'a mut Window);

impl Registers<'_> {
    #[inline(always)]
    fn slot(&self, register: Register) -> Slot {
        self.0[usize::from(register)]
    }

    #[inline(always)]
    fn get<T: Word>(&self, register: Register) -> T {
        T::from_slot(self.slot(register))
    }

    #[inline(always)]
    fn int(&self, register: Register) -> i32 {
        self.get(register)
    }

    #[inline(always)]
    fn nonzero<T: Word + Default + PartialEq>(&self, register: Register) -> Option<T> {
        Some(self.get(register)).filter(|divisor| *divisor != T::default())
    }

    #[inline(always)]
    fn set(&mut self, register: Register, value: impl Word) {
        self.0[usize::from(register)] = value.to_slot();
    }
}
