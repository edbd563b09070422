//! The instructions that the inner loop hands over: the slow ones, those run for the first time, and failures.

use super::frames::{Frame, Purpose};
use super::{Ending, Fault, Machine, Pause};
use crate::java::compile::{FunctionId, Image, Op, Origin, Reference, Register, Slot, TypeId, Word};
use crate::java::model::ClassId;
use crate::java::problem::Cause;

/// What leaving the inner loop and coming back costs.
const STEPS_PER_SERVICE: usize = 12;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Initialization {
    #[default]
    NotBegun,
    /// Or over: with one thread, nothing tells the two apart.
    Begun,
    Failed,
}

impl Machine {
    /// Runs the innermost frame's instruction, or else clears the way for the inner loop to.
    pub(super) fn serve(&mut self, image: &Image, op: Op) -> Result<(), Fault> {
        let Some(&frame) = self.stack.frames.last() else { return Ok(()) };
        let code = image.code(frame.function).ok_or_else(|| Fault::internal("no code"))?;
        let at = |register: Register| frame.base as usize + usize::from(register);
        let (to, value) = match op {
            Op::CallNative(first, method) => (first, self.call_native(method, at(first))?),
            Op::NewArray(first, ty, count) => (first, self.new_array_at(at(first), ty, count)?.to_slot()),
            Op::Concatenate(first, index) => {
                (first, self.concatenate(at(first), &code.concatenations[index as usize])?.to_slot())
            }
            Op::String(to, id) => (to, self.literal(id)?.to_slot()),
            Op::ClassObject(to, ty) => (to, self.class_object(ty).to_slot()),
            Op::SwitchString(key, index) => {
                let text = self.string(self.stack.get(at(key))).ok_or_else(|| self.null_pointer(&frame))?;
                let (case, length) = (code.string_switches[index as usize].get(text), text.len());
                self.charge(STEPS_PER_SERVICE + length / 4);
                self.go_to(case.map_or(frame.at + 1, |target| target.0));
                return Ok(());
            }
            _ => return self.unblock(op, &frame),
        };
        self.stack.set(at(to), value);
        self.charge(STEPS_PER_SERVICE);
        self.collect_if_due()?;
        self.stack.finish_instruction();
        Ok(())
    }

    /// Whether some of these come up depends on what other copies of the machine compiled, so they are free.
    fn unblock(&mut self, op: Op, frame: &Frame) -> Result<(), Fault> {
        let slot = |register: Register| self.stack.get::<Slot>(frame.base as usize + usize::from(register));
        let object = |register| Reference::from_slot(slot(register));
        match op {
            Op::New(..) => self.collect_if_due(),
            Op::GetStatic(_, index) | Op::PutStatic(_, index) => {
                self.statics.resize(index as usize + 1, 0);
                Ok(())
            }
            Op::Initialize(class) => self.initialize(class),
            Op::Return(result) => self.leave(slot(result)),
            Op::Call(first, function) => self.call_when_full(frame, first, function),
            Op::CallInstance(first, function) if slot(first) != 0 => {
                self.call_when_full(frame, first, function)
            }
            Op::CallVirtual(first, method) if slot(first) != 0 => {
                let target = self.heap.type_of(object(first)).and_then(|ty| self.image.target(ty, method));
                let function = target.ok_or_else(|| Fault::internal(self.world().show_method(method)))?;
                self.call_when_full(frame, first, function)
            }
            Op::Throw(exception) if slot(exception) != 0 => Err(Fault::rethrow(object(exception))),
            Op::Unsupported(index) => {
                let gap = self.code_of(frame).and_then(|code| code.gaps.get(index as usize));
                Err(gap.map_or_else(
                    || Fault::internal("no instruction"),
                    |it| Fault::stop(Cause::Unsupported, (**it).clone()),
                ))
            }
            _ => Err(self.diagnose(op, frame, slot)),
        }
    }

    fn diagnose(&self, op: Op, frame: &Frame, slot: impl Fn(Register) -> Slot) -> Fault {
        let object = |register| Reference::from_slot(slot(register));
        match op {
            Op::DivideInt(..) | Op::RemainderInt(..) | Op::DivideLong(..) | Op::RemainderLong(..) => {
                Fault::throw("java.lang.ArithmeticException", "/ by zero")
            }
            Op::CheckCast(value, ty) => self.class_cast(object(value), ty),
            Op::LoadByte(value, array, index)
            | Op::LoadChar(value, array, index)
            | Op::LoadShort(value, array, index)
            | Op::LoadInt(value, array, index)
            | Op::LoadLong(value, array, index)
            | Op::LoadReference(value, array, index)
            | Op::StoreByte(value, array, index)
            | Op::StoreChar(value, array, index)
            | Op::StoreShort(value, array, index)
            | Op::StoreInt(value, array, index)
            | Op::StoreLong(value, array, index)
            | Op::StoreReference(value, array, index)
                if slot(array) != 0 =>
            {
                self.bad_element(object(array), slot(index), object(value))
            }
            Op::GetField(_, object, _) | Op::PutField(_, object, _) | Op::Length(_, object)
                if slot(object) != 0 =>
            {
                Fault::internal("no such field")
            }
            _ => self.null_pointer(frame),
        }
    }

    pub(super) fn go_to(&mut self, at: u32) {
        if let Some(frame) = self.stack.frames.last_mut() {
            frame.at = at;
        }
    }

    fn call_when_full(&mut self, caller: &Frame, first: Register, function: FunctionId) -> Result<(), Fault> {
        if !self.may_use_reserve() {
            return Err(Fault::throw_bare("java.lang.StackOverflowError"));
        }
        self.charge(STEPS_PER_SERVICE);
        let base = caller.base + u32::from(first);
        self.stack.frames.push(Frame { function, at: 0, base, purpose: Purpose::Call });
        Ok(())
    }

    pub(super) fn initialization_of(&self, class: ClassId) -> Initialization {
        self.initializations.get(class.0 as usize).copied().unwrap_or_default()
    }

    pub(super) fn set_initialization(&mut self, class: ClassId, state: Initialization) {
        *grown_to(&mut self.initializations, class.0) = state;
    }

    /// For a native method, which is called again once the class is initialised.
    pub(super) fn require_initialized(&self, class: ClassId) -> Result<(), Fault> {
        if self.initialization_of(class) == Initialization::Begun {
            Ok(())
        } else {
            Err(Fault::initialize(class))
        }
    }

    /// The instruction that asked runs again afterwards, unless asking is all that it does.
    pub(super) fn initialize(&mut self, class: ClassId) -> Result<(), Fault> {
        if self.initialization_of(class) == Initialization::Failed {
            let message = format!("Could not initialize class {}", self.world().class(class).binary_name);
            return Err(Fault::throw("java.lang.NoClassDefFoundError", message));
        }
        self.charge(STEPS_PER_SERVICE);
        self.set_initialization(class, Initialization::Begun);
        self.push_frame(Origin::Initializer(class), Purpose::Initialize(class), &[]);
        Ok(())
    }

    /// Returns from a function that no instruction called.
    fn leave(&mut self, result: Slot) -> Result<(), Fault> {
        let Some(frame) = self.stack.frames.pop() else { return Ok(()) };
        self.charge(STEPS_PER_SERVICE);
        match frame.purpose {
            Purpose::Call | Purpose::Initialize(_) => {
                let current =
                    self.stack.frames.last().and_then(|it| self.code_of(it)?.ops.get(it.at as usize));
                if let Some(Op::Initialize(_)) = current {
                    self.stack.finish_instruction();
                }
                Ok(())
            }
            Purpose::Throw => Err(Fault::rethrow(Reference::from_slot(result))),
            Purpose::Main => Err(Fault::end(Ending::Finished)),
            Purpose::Report => Err(Fault::end(Ending::Threw)),
            Purpose::Invocation(method) => Err(Fault::pause(Pause::Returned(self.result_of(method, result)))),
        }
    }

    pub(super) fn class_object(&mut self, ty: TypeId) -> Reference {
        if let Some(&object) = self.class_objects.get(&ty) {
            return object;
        }
        let object = self.new_library_object("java.lang.Class", &[("id", ty.0.into())]);
        self.class_objects.insert(ty, object);
        object
    }

    /// Makes an object without running a constructor.
    pub(super) fn new_library_object(&mut self, class: &str, fields: &[(&str, Slot)]) -> Reference {
        let ty = self.image.type_named(class);
        let object = self.heap.new_instance(ty, self.image.fields_of(ty).len() as u32);
        for &(name, value) in fields {
            self.heap.set_field(object, self.image.offset_named(ty, name), value);
        }
        object
    }
}

/// An item of a table that grows with defaults to reach it.
pub fn grown_to<T: Clone + Default>(table: &mut Vec<T>, index: u32) -> &mut T {
    let index = index as usize;
    if table.len() <= index {
        table.resize(index + 1, T::default());
    }
    &mut table[index]
}
