//! Stack traces. One is captured as pairs of a function and an instruction, and put into words only on demand.

use std::rc::Rc;

use super::frames::{Frame, Purpose};
use super::{Fault, Machine};
use crate::java::compile::{FunctionId, Origin, Reference, Shape, Slot, TypeId, Word};
use crate::java::model::{Method, MethodId};

/// As in the JDK.
const MAX_TRACE_DEPTH: usize = 1024;

const STEPS_PER_CAPTURED_FRAME: usize = 8;
const STEPS_PER_DESCRIBED_FRAME: usize = 500;

/// The line of a frame in a native method.
const NATIVE_LINE: Slot = -2;

impl Machine {
    pub(super) fn capture_trace(&mut self, throwable: TypeId) -> Vec<i32> {
        let frames = self.stack.frames.iter().rev();
        let outside = frames.skip_while(|frame| self.is_building(frame, throwable));
        let mut trace = Vec::new();
        let mut is_merged = false;
        for frame in outside.filter(|frame| self.shows_in_trace(frame)).take(MAX_TRACE_DEPTH) {
            if !is_merged {
                trace.extend([frame.function.0 as i32, frame.at as i32]);
            }
            is_merged = self.initializes_fields(frame.function);
        }
        self.charge(trace.len() / 2 * STEPS_PER_CAPTURED_FRAME);
        trace
    }

    fn is_building(&self, frame: &Frame, throwable: TypeId) -> bool {
        let Origin::Method(id) = self.image.origin(frame.function) else { return false };
        let method = self.world().method(id);
        frame.purpose == Purpose::Call
            && (method.is_constructor() || &*method.name == "fillInStackTrace")
            && self.image.is_subtype(throwable, self.image.type_with(Shape::Class(method.owner)))
    }

    fn shows_in_trace(&self, frame: &Frame) -> bool {
        matches!(
            self.image.origin(frame.function),
            Origin::Method(_) | Origin::Lambda { is_reference: false, .. }
        )
    }

    /// javac puts fields' initialisers in the constructor, so the two frames are one.
    fn initializes_fields(&self, function: FunctionId) -> bool {
        matches!(self.image.origin(function), Origin::Method(method) if &*self.world().method(method).name == "<fields>")
    }

    /// Makes a `StackTraceElement`.
    pub(super) fn describe_frame(&mut self, function: FunctionId, at: u32) -> Result<Reference, Fault> {
        let image = Rc::clone(&self.image);
        let frame = Frame { function, at, base: 0, purpose: Purpose::Call };
        let (Some(method), Some(line)) = (self.method_of(&frame), self.line_of(&frame)) else {
            return Err(Fault::internal("bad trace"));
        };
        let owner = image.world().method(method).owner;
        let file = image.world().path_of(owner).rsplit(['/', '\\']).next().unwrap_or_default();
        let fields = [
            ("declaringClass", self.new_text(&image.world().class(owner).binary_name)?.to_slot()),
            ("methodName", self.new_text(&self.function_name(function, method))?.to_slot()),
            ("fileName", self.new_text(file)?.to_slot()),
            ("lineNumber", if image.is_native(method) { NATIVE_LINE } else { line.number.into() }),
        ];
        self.charge(STEPS_PER_DESCRIBED_FRAME);
        Ok(self.new_library_object("java.lang.StackTraceElement", &fields))
    }

    /// As javac names it.
    pub(super) fn function_name(&self, function: FunctionId, method: MethodId) -> String {
        let (name, lambda_prefix) = match &*self.world().method(method).name {
            Method::CONSTRUCTOR | "<fields>" => (Method::CONSTRUCTOR, "new"),
            name @ "<clinit>" => (name, "static"),
            name => (name, name),
        };
        match self.image.origin(function) {
            Origin::Lambda { .. } => format!("lambda${lambda_prefix}${}", self.image.lambda_number(function)),
            _ => name.into(),
        }
    }
}
