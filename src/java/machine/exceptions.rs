//! What interrupts an instruction, and the search for a `catch`. Our gaps and limits never reach one.

use std::fmt::Display;

use super::frames::{Frame, Purpose};
use super::heap::MEMORY_LIMIT;
use super::services::Initialization;
use super::{Ending, Machine, Pause, messages};
use crate::java::compile::{Origin, Reference, Shape, TypeId, Word};
use crate::java::model::{ClassId, MethodId};
use crate::java::problem::{Cause, Message, Position, Problem};

const STEPS_PER_THROW: usize = 100;
const STEPS_PER_FRAME: usize = 8;

/// Boxed, so that a result that may be one stays small.
pub struct Fault(Box<Kind>);

enum Kind {
    Throw {
        class: &'static str,
        message: Option<String>,
    },
    Rethrow(Reference),
    /// The instruction needs this class initialised first.
    Initialize(ClassId),
    Stop(Cause, Message),
    End(Ending),
    Pause(Pause),
}

impl Fault {
    /// Throws a new exception, given its class's binary name.
    pub fn throw(class: &'static str, message: impl Into<String>) -> Self {
        Self(Box::new(Kind::Throw { class, message: Some(message.into()) }))
    }

    /// Likewise, with no message.
    pub fn throw_bare(class: &'static str) -> Self {
        Self(Box::new(Kind::Throw { class, message: None }))
    }

    pub fn null_pointer() -> Self {
        Self::throw_bare("java.lang.NullPointerException")
    }

    pub fn rethrow(exception: Reference) -> Self {
        Self(Box::new(Kind::Rethrow(exception)))
    }

    pub fn initialize(class: ClassId) -> Self {
        Self(Box::new(Kind::Initialize(class)))
    }

    pub fn stop(cause: Cause, message: Message) -> Self {
        Self(Box::new(Kind::Stop(cause, message)))
    }

    /// Our gap. `what` reads the same in any language.
    pub fn unsupported(what: impl Display) -> Self {
        Self::stop(Cause::Unsupported, messages::unsupported_at_run_time(what))
    }

    /// Something that no program should be able to cause.
    pub fn internal(detail: impl Display) -> Self {
        Self::stop(Cause::Unsupported, messages::machine_fault(detail))
    }

    pub fn out_of_memory() -> Self {
        Self::stop(Cause::Limit, messages::too_much_memory(MEMORY_LIMIT >> 20))
    }

    pub fn end(ending: Ending) -> Self {
        Self(Box::new(Kind::End(ending)))
    }

    pub fn pause(pause: Pause) -> Self {
        Self(Box::new(Kind::Pause(pause)))
    }
}

impl Machine {
    pub(super) fn handle(&mut self, mut fault: Fault) -> Result<(), Pause> {
        loop {
            let outcome = match *fault.0 {
                Kind::Throw { class, message } => self.throw_new(class, message.as_deref()),
                Kind::Rethrow(exception) => self.unwind(exception),
                Kind::Initialize(class) => self.initialize(class),
                Kind::Stop(cause, message) => {
                    Err(Fault::end(Ending::Stopped(self.problem_here(cause, message))))
                }
                Kind::End(ending) => return Err(Pause::Ended(self.ending.insert(ending).clone())),
                Kind::Pause(pause) => return Err(pause),
            };
            match outcome {
                Ok(()) => return Ok(()),
                Err(next) => fault = next,
            }
        }
    }

    fn problem_here(&self, cause: Cause, message: Message) -> Problem {
        let place = |frame| Some((self.students_method(frame)?, self.line_of(frame)?.number));
        match self.stack.frames.iter().rev().find_map(place) {
            Some((method, line)) => Problem {
                position: Position { line, column: 1 },
                ..self.image.problem_at(method, cause, message)
            },
            None => self.image.problem_at(self.entry, cause, message),
        }
    }

    /// The library's methods are checked only when they are first called, and a mistake there is ours.
    pub(super) fn uncompilable(&self, problem: Problem) -> Fault {
        match self.stack.frames.last().and_then(|frame| self.students_method(frame)) {
            Some(_) if problem.cause != Cause::Error => Fault::end(Ending::Stopped(problem)),
            _ => Fault::internal(format!(
                "{}:{}: {}",
                problem.file, problem.position.line, problem.message.english
            )),
        }
    }

    fn throw_new(&mut self, class: &str, message: Option<&str>) -> Result<(), Fault> {
        let message = message.map_or(Ok(Reference::NULL), |text| self.new_text(text))?;
        self.construct_and_throw(class, "String", message)
    }

    fn construct_and_throw(
        &mut self,
        class: &str,
        parameter: &str,
        argument: Reference,
    ) -> Result<(), Fault> {
        let constructor = self.constructor_taking(class, parameter).ok_or_else(|| Fault::internal(class))?;
        self.charge(STEPS_PER_THROW);
        self.push_frame(Origin::Entry(constructor), Purpose::Throw, &[0, argument.to_slot()]);
        Ok(())
    }

    fn constructor_taking(&self, class: &str, parameter: &str) -> Option<MethodId> {
        let (world, parameters) = (self.world(), [self.world().lang(parameter)]);
        let mut constructors = world.members(world.find_class(class)?).constructors.iter().copied();
        constructors.find(|&constructor| world.method(constructor).parameters == parameters)
    }

    fn unwind(&mut self, exception: Reference) -> Result<(), Fault> {
        let ty = self.heap.type_of(exception).ok_or_else(Fault::null_pointer)?;
        while let Some(frame) = self.stack.frames.last().copied() {
            if self.catch_in(&frame, exception, ty) {
                return Ok(());
            }
            self.stack.frames.pop();
            match frame.purpose {
                Purpose::Call | Purpose::Throw => {}
                Purpose::Initialize(class) => {
                    self.set_initialization(class, Initialization::Failed);
                    if !self.image.is_subtype(ty, self.image.type_named("java.lang.Error")) {
                        return self.construct_and_throw(
                            "java.lang.ExceptionInInitializerError",
                            "Throwable",
                            exception,
                        );
                    }
                }
                Purpose::Main => return self.report(exception),
                Purpose::Report => break,
                Purpose::Invocation(_) => {
                    let raised = self.hold_reference(exception).ok_or_else(Fault::null_pointer)?;
                    return Err(Fault::pause(Pause::Raised(raised)));
                }
            }
        }
        Err(Fault::end(Ending::Threw))
    }

    fn catch_in(&mut self, frame: &Frame, exception: Reference, ty: TypeId) -> bool {
        let handlers = self.code_of(frame).map_or(&[][..], |code| &code.handlers);
        let mut covering = handlers.iter().filter(|handler| handler.covers.contains(&frame.at));
        let handler = covering.find(|handler| handler.catches.is_none_or(|it| self.image.is_subtype(ty, it)));
        let found = handler.map(|handler| (handler.exception, handler.target));
        self.charge(STEPS_PER_FRAME + handlers.len());
        let Some((register, target)) = found else { return false };
        self.stack.set(frame.base as usize + usize::from(register), exception);
        self.go_to(target.0);
        true
    }

    fn report(&mut self, exception: Reference) -> Result<(), Fault> {
        self.uncaught = self.hold_reference(exception);
        let launcher = self.world().find_class("jdk.internal.Launcher");
        let report = launcher.and_then(|class| self.world().find_method(class, "report", 1));
        let report = report.ok_or_else(|| Fault::internal("Launcher.report"))?;
        self.push_frame(Origin::Entry(report), Purpose::Report, &[exception.to_slot()]);
        Ok(())
    }

    pub(super) fn null_pointer(&self, frame: &Frame) -> Fault {
        let message = self.image.explain_null(frame.function, frame.at);
        Fault(Box::new(Kind::Throw { class: "java.lang.NullPointerException", message }))
    }

    pub(super) fn class_cast(&self, object: Reference, wanted: TypeId) -> Fault {
        let types = [self.heap.type_of(object).unwrap_or(wanted), wanted];
        let [actual, wanted] = types.map(|ty| self.image.name_of(ty));
        let places = match types.map(|ty| self.module_of(ty)) {
            [first, second] if first == second => format!("{actual} and {wanted} are in {first}"),
            [first, second] => format!("{actual} is in {first}; {wanted} is in {second}"),
        };
        Fault::throw(
            "java.lang.ClassCastException",
            format!("class {actual} cannot be cast to class {wanted} ({places})"),
        )
    }

    fn module_of(&self, ty: TypeId) -> &'static str {
        let class = match self.image.shape(ty) {
            Shape::Array(element) => return self.module_of(*element),
            Shape::Class(class) => Some(*class),
            Shape::Lambda(lambda) => Some(lambda.host),
            _ => None,
        };
        if class.is_none_or(|class| self.world().is_library(class)) {
            "module java.base of loader 'bootstrap'"
        } else {
            "unnamed module of loader 'app'"
        }
    }
}
