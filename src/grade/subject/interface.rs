//! What a judge may ask of a running program.

use std::rc::Rc;

use super::outline::{ClassId, MethodId, Outline};
use super::value::{Handle, Value, View};
use crate::workshop::protocol::{Place, Problem};

/// How many of the Java machine's steps an act may take, unless it is given another budget: some milliseconds.
pub const STEPS: u64 = 2_000_000;

#[derive(Debug, Clone, PartialEq)]
pub enum Act {
    /// Calls a method, private or not, as an override would have it. A constructor or a static has no receiver.
    Call { method: MethodId, receiver: Option<Handle>, arguments: Vec<Value> },
    /// Starts the program. Calls can still be made while it waits for input, and after it has ended.
    Main,
    /// Types a line into whatever is waiting for one.
    Line(String),
}

/// How an act ended.
#[derive(Debug, Clone, PartialEq)]
pub enum End {
    Returned(Value),
    /// The program's own exception, by its simple name, and where the student's code was.
    Threw {
        class: String,
        message: String,
        is_students: bool,
        place: Option<Place>,
    },
    NeedsInput,
    /// `main` is over, or the program called for its exit.
    Exited,
    /// Our gap, or the budget. This is never evidence against a student.
    Stopped(Problem),
    /// Nothing ran: the arguments do not fit, or the class cannot be constructed from outside.
    Misused,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Ran {
    pub end: End,
    /// Both streams, in order.
    pub output: String,
}

impl Ran {
    pub fn value(&self) -> Option<&Value> {
        if let End::Returned(value) = &self.end { Some(value) } else { None }
    }

    pub fn object(&self) -> Option<Handle> {
        self.value()?.object()
    }

    /// All that it told: its output, then the text that it returned or threw.
    pub fn said(&self) -> String {
        match &self.end {
            End::Returned(Value::Text(text)) | End::Threw { message: text, .. } => {
                format!("{}{text}", self.output)
            }
            _ => self.output.clone(),
        }
    }
}

/// A line of the student's that has just run, or has just made a call.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Step {
    pub place: Place,
    pub method: Option<MethodId>,
    /// Greater inside a call.
    pub depth: usize,
    /// The methods that have just given it a value, innermost first, each with the line of its `return`.
    pub returns: Vec<(MethodId, Place)>,
}

/// A student's program, with its objects as they stand.
pub trait Subject {
    fn outline(&self) -> &Rc<Outline>;

    /// A snapshot, which goes on by itself.
    fn fork(&self) -> Box<dyn Subject>;

    /// Sets the budget of each later act.
    fn allow_steps(&mut self, count: u64);

    /// The steps that this subject and all its forks have taken, to bound a judge's whole work.
    fn steps_spent(&self) -> u64;

    fn run(&mut self, act: &Act) -> Ran;

    /// Like [`run`](Self::run) but slower, and shows the subject after each of the student's lines. Where lines
    /// cannot be followed, it never calls `watch`.
    fn run_watching(&mut self, act: &Act, _watch: &mut dyn FnMut(&dyn Subject, &Step)) -> Ran {
        self.run(act)
    }

    /// None if the object is gone.
    fn view(&self, object: Handle) -> Option<View>;

    /// Sets a field, private or not, and tells whether it could.
    fn set(&mut self, object: Handle, field: &str, value: &Value) -> bool;

    /// The static fields of the student's classes. In Java, those of a class not yet used may be missing.
    fn statics(&self) -> Vec<(ClassId, String, Value)>;

    /// The live objects of the student's classes, oldest first: how to find what `main` has made.
    fn objects(&self) -> Vec<(Handle, ClassId)>;

    fn get(&self, object: Handle, field: &str) -> Option<Value> {
        let View::Object { fields, .. } = self.view(object)? else { return None };
        fields.into_iter().rfind(|(name, _)| name == field).map(|(_, value)| value)
    }

    fn class_of(&self, object: Handle) -> Option<ClassId> {
        if let View::Object { class, .. } = self.view(object)? { class } else { None }
    }

    /// Empty unless it is an array or a collection.
    fn items(&self, object: Handle) -> Vec<Value> {
        if let Some(View::Items(items)) = self.view(object) { items } else { Vec::new() }
    }
}
