//! The instruction set, and a compiled function.

use std::ops::Range;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::dereferences::Dereference;
use super::{FunctionId, Slot, StringId, TypeId};
use crate::java::model::{ClassId, MethodId, Type};
use crate::java::problem::Message;
use crate::java::tree::{Name, Primitive};

/// A slot of the current frame. The receiver and the parameters come first.
pub type Register = u16;

/// The index of an instruction, once its function is finished.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Label(pub u32);

/// An instruction. A register that it writes is its first operand.
///
/// A call names the first of the consecutive registers that hold its receiver and arguments. The callee's
/// frame starts there, and its result is left there.
#[derive(Debug, Clone, Copy)]
pub enum Op {
    Move(Register, Register),
    Constant(Register, Slot),
    String(Register, StringId),
    ClassObject(Register, TypeId),

    AddInt(Register, Register, Register),
    SubtractInt(Register, Register, Register),
    MultiplyInt(Register, Register, Register),
    DivideInt(Register, Register, Register),
    RemainderInt(Register, Register, Register),
    AddConstant(Register, Register, i32),
    MultiplyConstant(Register, Register, i32),
    AddLong(Register, Register, Register),
    MultiplyLong(Register, Register, Register),
    DivideLong(Register, Register, Register),
    RemainderLong(Register, Register, Register),
    AddDouble(Register, Register, Register),
    MultiplyDouble(Register, Register, Register),
    /// Any other operator or conversion. None of them throws.
    Unary(Register, Register, fn(Slot) -> Slot),
    Binary(Register, Register, Register, fn(Slot, Slot) -> Slot),

    Jump(Label),
    JumpIfEqual(Register, Register, Label),
    JumpIfNotEqual(Register, Register, Label),
    JumpIfLess(Register, Register, Label),
    JumpIfNotLess(Register, Register, Label),
    JumpIfIs(Register, Slot, Label),
    JumpIfIsNot(Register, Slot, Label),
    JumpIfBelow(Register, Slot, Label),
    JumpIfAbove(Register, Slot, Label),
    /// Jumps through one of [`Code::switches`], or goes on if no case fits.
    Switch(Register, u32),
    /// Likewise, through one of [`Code::string_switches`].
    SwitchString(Register, u32),
    /// Runs a `finally`, keeping in the register the place to come back to.
    EnterFinally(Register, Label),
    LeaveFinally(Register),

    /// The value, the object, and the field's offset.
    GetField(Register, Register, u32),
    PutField(Register, Register, u32),
    GetStatic(Register, u32),
    PutStatic(Register, u32),
    Length(Register, Register),
    /// The value, the array, and the index. `boolean`, `float` and `double` go as integers of their width.
    LoadByte(Register, Register, Register),
    LoadChar(Register, Register, Register),
    LoadShort(Register, Register, Register),
    LoadInt(Register, Register, Register),
    LoadLong(Register, Register, Register),
    LoadReference(Register, Register, Register),
    StoreByte(Register, Register, Register),
    StoreChar(Register, Register, Register),
    StoreShort(Register, Register, Register),
    StoreInt(Register, Register, Register),
    StoreLong(Register, Register, Register),
    StoreReference(Register, Register, Register),

    /// With the count of its fields.
    New(Register, TypeId, u32),
    /// With the count of its lengths, which start in the same register.
    NewArray(Register, TypeId, u16),
    /// Joins the values that start in the register, as one of [`Code::concatenations`] describes them.
    Concatenate(Register, u32),
    CheckNull(Register),
    CheckCast(Register, TypeId),
    InstanceOf(Register, Register, TypeId),
    /// Initialises the class, unless that has begun already.
    Initialize(ClassId),

    Call(Register, FunctionId),
    /// Refuses a null receiver first.
    CallInstance(Register, FunctionId),
    CallVirtual(Register, MethodId),
    CallNative(Register, MethodId),
    /// A `void` function returns its first register, so a constructor leaves its object in place.
    Return(Register),
    Throw(Register),
    /// Stops the run with one of [`Code::gaps`].
    Unsupported(u32),
}

impl Op {
    pub(super) fn label_mut(&mut self) -> Option<&mut Label> {
        match self {
            Self::Jump(label)
            | Self::JumpIfEqual(.., label)
            | Self::JumpIfNotEqual(.., label)
            | Self::JumpIfLess(.., label)
            | Self::JumpIfNotLess(.., label)
            | Self::JumpIfIs(.., label)
            | Self::JumpIfIsNot(.., label)
            | Self::JumpIfBelow(.., label)
            | Self::JumpIfAbove(.., label)
            | Self::EnterFinally(_, label) => Some(label),
            _ => None,
        }
    }
}

#[derive(Debug, Default)]
pub struct Code {
    pub ops: Vec<Op>,
    /// One for each instruction.
    pub lines: Vec<Line>,
    pub register_count: usize,
    pub is_students: bool,
    /// Innermost first.
    pub handlers: Vec<Handler>,
    pub variables: Vec<Variable>,
    pub switches: Vec<FxHashMap<i32, Label>>,
    pub string_switches: Vec<FxHashMap<Rc<[u16]>, Label>>,
    /// The type of each part; none for a string.
    pub concatenations: Vec<Vec<Option<Primitive>>>,
    pub gaps: Vec<Rc<Message>>,
    /// In the order of their instructions.
    pub(super) dereferences: Vec<Dereference>,
}

#[derive(Debug, Clone, Copy)]
pub struct Line {
    pub number: u32,
    /// Whether stepping stops before this instruction.
    pub starts_step: bool,
    /// How many registers were in use when its statement began.
    pub held: Register,
}

#[derive(Debug)]
pub struct Handler {
    pub covers: Range<u32>,
    /// None catches everything.
    pub catches: Option<TypeId>,
    pub exception: Register,
    pub target: Label,
}

#[derive(Debug)]
pub struct Variable {
    pub name: Name,
    pub ty: Type,
    pub home: Home,
    /// The instructions during which it is shown.
    pub visible: Range<u32>,
    /// Where javac would keep it, which is all that a `NullPointerException` knows of it.
    pub(super) jvm_slot: u32,
    /// Counts from 1.
    pub(super) parameter_number: Option<u32>,
}

#[derive(Debug, Clone, Copy)]
pub enum Home {
    Register(Register),
    /// A field of the lambda, which is in the first register.
    Captured(u32),
}
