//! Running the student's code a line at a time, and the library's at full speed.

use super::{Machine, Pause, Reach, SLICE, Value};
use crate::java::compile::{Op, Origin};
use crate::java::model::{MethodId, Type};

/// Where the student's code is running.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Spot {
    /// For a lambda, the method that it is written in.
    pub method: MethodId,
    pub line: u32,
    /// Greater inside a call. It counts the library's frames too.
    pub depth: usize,
}

/// The way into or out of one of the student's methods. An exception leaves one unannounced.
#[derive(Debug, Clone, PartialEq)]
pub enum Crossing {
    Entered,
    Returning(Value),
}

impl Machine {
    /// Runs up to the next line of the student's code, through any of the library's.
    pub fn step(&mut self) -> Pause {
        self.step_watching(|_, _| {})
    }

    /// Like [`step`](Self::step), and tells of each crossing on the way, with that method's frame innermost.
    pub fn step_watching(&mut self, mut watch: impl FnMut(&Self, Crossing)) -> Pause {
        loop {
            if let Some(result) = self.result_in_hand() {
                watch(self, Crossing::Returning(result));
            }
            let has_changed_frame = match self.next_instruction() {
                Ok(has_changed_frame) => has_changed_frame,
                Err(pause) => return pause,
            };
            let Some(frame) = self.stack.frames.last() else { continue };
            if has_changed_frame
                && frame.at == 0
                && matches!(self.image.origin(frame.function), Origin::Method(_))
            {
                watch(self, Crossing::Entered);
            }
            if self.line_of(frame).is_some_and(|line| line.starts_step) {
                return Pause::Stepped;
            }
        }
    }

    /// Goes on to the student's next instruction, and tells whether the way there left the frame.
    fn next_instruction(&mut self) -> Result<bool, Pause> {
        let depth = self.stack.frames.len();
        let was_students = self.spot().is_some();
        self.advance(1, Reach::Anywhere)?;
        let has_stayed = was_students && self.stack.frames.len() == depth;
        while self.spot().is_none() {
            self.advance(SLICE, Reach::Library)?;
        }
        Ok(!has_stayed)
    }

    /// What one of the student's methods is about to return.
    fn result_in_hand(&self) -> Option<Value> {
        let frame = self.stack.frames.last()?;
        let code = self.code_of(frame).filter(|code| code.is_students)?;
        let Op::Return(register) = *code.ops.get(frame.at as usize)? else { return None };
        let Origin::Method(method) = self.image.origin(frame.function) else { return None };
        Some(match &self.world().method(method).returns {
            Type::Void => Value::Void,
            ty => self.value_of(self.stack.get(frame.base as usize + usize::from(register)), ty.primitive()),
        })
    }

    /// None while the library's code is running.
    pub fn spot(&self) -> Option<Spot> {
        let frame = self.stack.frames.last()?;
        let line = self.code_of(frame).filter(|code| code.is_students)?.lines.get(frame.at as usize)?.number;
        Some(Spot { method: self.method_of(frame)?, line, depth: self.stack.frames.len() })
    }
}
