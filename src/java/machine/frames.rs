//! The calls in progress, and their registers.

use super::{Ending, Fault, Machine, Pause};
use crate::java::compile::{Code, FunctionId, Image, Line, Origin, Register, Slot, Word};
use crate::java::model::{ClassId, MethodId};

/// About as deep as a JVM's default stack lets a small method go.
const MAX_DEPTH: usize = 16_000;
const MAX_SLOTS: u32 = 1 << 22;

/// How far past those two the library may go to build an exception, or to initialise one of its classes.
const RESERVE_DEPTH: usize = 64;

/// Every register that an instruction can name, so that reaching one needs no check.
pub type Window = [Slot; WINDOW];
const WINDOW: usize = Register::MAX as usize + 1;

#[derive(Clone, Copy)]
pub struct Frame {
    pub function: FunctionId,
    /// The instruction that is running, or that runs next.
    pub at: u32,
    /// Its first register, among the stack's slots.
    pub base: u32,
    pub purpose: Purpose,
}

/// Who takes a function's result, or its exception.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// The frame below.
    Call,
    Initialize(ClassId),
    /// It builds an exception for the frame below to throw.
    Throw,
    Main,
    /// It prints the exception that ended the run.
    Report,
    /// Rust.
    Invocation(MethodId),
}

#[derive(Default)]
pub struct Stack {
    /// Innermost last.
    pub frames: Vec<Frame>,
    pub slots: Vec<Slot>,
}

/// Leaves out the unused end, which is most of it.
impl Clone for Stack {
    fn clone(&self) -> Self {
        let used = self.slots.iter().rposition(|&slot| slot != 0).map_or(0, |last| last + 1);
        Self { frames: self.frames.clone(), slots: self.slots[..used].to_vec() }
    }
}

#[inline(always)]
pub fn has_room(depth: usize, base: u32) -> bool {
    depth < MAX_DEPTH && base < MAX_SLOTS
}

impl Stack {
    /// Makes room for a frame that starts at `base`.
    fn reach(&mut self, base: u32) {
        let needed = base as usize + WINDOW;
        if self.slots.len() < needed {
            // A fresh zeroed block costs nothing until it is touched.
            let mut slots = vec![0; needed + WINDOW / 4 + base as usize];
            slots[..self.slots.len()].copy_from_slice(&self.slots);
            self.slots = slots;
        }
    }

    #[inline(always)]
    pub fn get<T: Word>(&self, index: usize) -> T {
        T::from_slot(self.slots.get(index).copied().unwrap_or_default())
    }

    #[inline(always)]
    pub fn set(&mut self, index: usize, value: impl Word) {
        if let Some(slot) = self.slots.get_mut(index) {
            *slot = value.to_slot();
        }
    }

    /// Moves the innermost frame past its instruction.
    pub fn finish_instruction(&mut self) {
        if let Some(frame) = self.frames.last_mut() {
            frame.at += 1;
        }
    }
}

impl Machine {
    /// The end of the slots that are in use.
    pub(super) fn stack_top(&self) -> u32 {
        let end =
            |frame: &Frame| frame.base + self.code_of(frame).map_or(0, |code| code.register_count as u32);
        self.stack.frames.last().map_or(0, end)
    }

    /// Starts a function that no instruction calls.
    pub(super) fn push_frame(&mut self, origin: Origin, purpose: Purpose, arguments: &[Slot]) {
        let base = self.stack_top();
        self.stack.reach(base);
        arguments.iter().zip(base as usize..).for_each(|(&argument, index)| self.stack.set(index, argument));
        let function = self.image.function(origin);
        // Compiled at once, so that its arguments count as in use. A failure shows when it runs.
        self.image.compile(function).ok();
        self.stack.frames.push(Frame { function, at: 0, base, purpose });
    }

    /// Gives the innermost frame its code and its registers.
    pub(super) fn prepare_frame(&mut self, image: &Image) -> Result<(), Fault> {
        let Some(frame) = self.stack.frames.last().copied() else {
            return Err(Fault::pause(Pause::Ended(Ending::Finished)));
        };
        self.stack.reach(frame.base);
        match image.code(frame.function) {
            Some(_) => Ok(()),
            None => image.compile(frame.function).map(drop).map_err(|problem| self.uncompilable(problem)),
        }
    }

    /// Whether a call may go past the limit. A library class that failed to initialise for lack of stack
    /// would stay broken, where the JDK has it ready before `main`.
    pub(super) fn may_use_reserve(&self) -> bool {
        self.stack.frames.iter().rev().take(RESERVE_DEPTH).any(|frame| match frame.purpose {
            Purpose::Initialize(class) => self.world().is_library(class),
            purpose => purpose == Purpose::Throw,
        })
    }

    pub(super) fn code_of(&self, frame: &Frame) -> Option<&Code> {
        self.image.code(frame.function)
    }

    pub(super) fn line_of(&self, frame: &Frame) -> Option<Line> {
        self.code_of(frame)?.lines.get(frame.at as usize).copied()
    }

    /// The method whose text a frame runs. None for a frame that only calls one.
    pub(super) fn method_of(&self, frame: &Frame) -> Option<MethodId> {
        match self.image.origin(frame.function) {
            Origin::Method(method) | Origin::Lambda { method, .. } => Some(method),
            Origin::Initializer(_) | Origin::Entry(_) | Origin::Main(_) => None,
        }
    }

    pub(super) fn students_method(&self, frame: &Frame) -> Option<MethodId> {
        self.method_of(frame).filter(|&method| !self.world().is_library(self.world().method(method).owner))
    }
}
