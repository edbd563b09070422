//! The Rust models' objects and calls, as the model answers in Java have them.
//!
//! Each game's file says where its answer is built otherwise, and what the answer leaves out. `twins` does the
//! rest. `tests/answers` runs each answer beside its model, and compares what is shown with what Java did.

mod arena;
mod chess;
mod map;
mod pet;
mod step;
mod twins;

use self::step::{Answer, Step};
use super::code::is_code;
use super::{Dialect, Slot, Trace, Value};
use crate::shell::{Entry, GameKind, History, Status, Text};

fn answer(kind: GameKind) -> &'static Answer {
    match kind {
        GameKind::Pet => &pet::ANSWER,
        GameKind::Map => &map::ANSWER,
        GameKind::Arena => &arena::ANSWER,
        GameKind::Chess => &chess::ANSWER,
    }
}

impl Trace {
    /// The calls of an exchange, as the code in that dialect makes them.
    pub fn shown(history: &dyn History, entry: &Entry, dialect: Dialect) -> Self {
        let (kind, mut machine) = (history.kind(), history.machine_at(entry.at));
        let mut trace = Self::replay(kind, machine.as_mut(), entry);
        if dialect == Dialect::Rust {
            return trace;
        }
        let calls = std::mem::take(&mut trace.calls);
        if trace.response.status == Status::Malformed || is_code(&entry.line) {
            return trace;
        }
        let objects = Value::of(kind, machine.as_ref()).unwrap_or(Value::Null);
        let step = Step { line: &entry.line, objects: &objects, machine: machine.as_mut() };
        match (answer(kind).reshape)(calls, step) {
            Ok(calls) => {
                trace.calls = twins::calls(calls, None);
                trace.beyond = objects.beyond_java(kind);
            }
            Err(what) => trace.beyond = Some(what),
        }
        trace
    }
}

impl Value {
    /// A Rust model's objects, as its answer holds them.
    pub fn in_java(mut self, kind: GameKind) -> Self {
        (answer(kind).trim)(&mut self);
        twins::value(self)
    }

    /// What a Rust model's objects hold just now that the handout, and so the answer, does not have.
    pub fn beyond_java(&self, kind: GameKind) -> Option<Text> {
        (answer(kind).beyond)(self)
    }
}

impl Slot {
    /// Whether it says that its object is on the second of two sides.
    pub fn is_second_side(&self) -> bool {
        let sides = [chess::BLACK.0, chess::BLACK.1];
        matches!(&self.value, Value::Code(side) if sides.contains(&side.as_str()))
    }
}
