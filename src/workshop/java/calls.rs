//! The calls of a recorded run: what each was given, whose body ran, and what came of it.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::values::{in_words, place};
use crate::java::machine::{self, Activation, Crossing, Machine};
use crate::java::model::{MethodId, MethodOrigin, World};
use crate::workshop::protocol::{Call, Dispatch, Outcome};

/// How many of the latest calls are listed, and how many of the callers of each.
const LISTED: usize = 40;

pub struct Record {
    serial: u64,
    step: u64,
    depth: usize,
    caller: Option<Rc<Record>>,
    method: MethodId,
    arguments: Vec<(Rc<str>, String)>,
    dispatch: Option<machine::Dispatch>,
    /// With the first step after it.
    outcome: OnceCell<(u64, Outcome)>,
}

/// Follows a machine's calls.
#[derive(Default)]
pub struct Calls {
    /// The innermost that is in progress.
    pub current: Option<Rc<Record>>,
    count: u64,
}

impl Calls {
    /// `step` is the number of the step that comes next.
    pub fn note(&mut self, machine: &Machine, crossing: Crossing, step: u64) {
        let Some(depth) = machine.spot().map(|spot| spot.depth) else { return };
        match crossing {
            Crossing::Entered => {
                self.unwind_to(depth - 1, step);
                machine
                    .innermost_frame()
                    .into_iter()
                    .for_each(|frame| self.enter(machine, frame, depth, step));
            }
            Crossing::Returning(result) => {
                self.unwind_to(depth, step);
                if self.current.as_ref().is_some_and(|call| call.depth == depth) {
                    self.finish(step, Outcome::Returned { text: in_words(machine, &result) });
                }
            }
        }
    }

    fn enter(&mut self, machine: &Machine, frame: Activation, depth: usize, step: u64) {
        let origin = &machine.world().method(frame.method).origin;
        if matches!(origin, MethodOrigin::ClassInitializer | MethodOrigin::InstanceInitializer) {
            return;
        }
        let parameters = frame.variables.into_iter().filter(|variable| &*variable.name != "this");
        self.count += 1;
        self.current = Some(Rc::new(Record {
            serial: self.count,
            step,
            depth,
            caller: self.current.take(),
            method: frame.method,
            arguments: parameters
                .map(|variable| (variable.name, in_words(machine, &variable.value)))
                .collect(),
            dispatch: frame.dispatch,
            outcome: OnceCell::new(),
        }));
    }

    /// Only an exception can have ended the calls that are deeper than this and did not return.
    pub fn unwind_to(&mut self, depth: usize, step: u64) {
        while self.current.as_ref().is_some_and(|call| call.depth > depth) {
            self.finish(step, Outcome::Threw { text: String::new() });
        }
    }

    fn finish(&mut self, step: u64, outcome: Outcome) {
        let Some(call) = self.current.take() else { return };
        call.outcome.get_or_init(|| (step, outcome));
        self.current = call.caller.clone();
    }
}

/// The latest of some calls, which come newest first, with their callers, as they stand at a step.
pub fn list<'a>(world: &World, latest: impl Iterator<Item = &'a Record>, step: u64) -> Vec<Call> {
    let mut chosen: BTreeMap<u64, &Record> = BTreeMap::new();
    for call in latest {
        if chosen.len() >= LISTED {
            break;
        }
        for call in std::iter::successors(Some(call), |call| call.caller.as_deref()).take(LISTED) {
            if chosen.insert(call.serial, call).is_some() {
                break;
            }
        }
    }
    let level = |call: &Record| {
        let callers = std::iter::successors(call.caller.as_deref(), |caller| caller.caller.as_deref());
        callers.take_while(|caller| chosen.contains_key(&caller.serial)).count()
    };
    chosen.values().map(|call| call.describe(world, level(call), step)).collect()
}

impl Record {
    fn describe(&self, world: &World, level: usize, step: u64) -> Call {
        let method = world.method(self.method);
        let class = world.show_class(method.owner);
        Call {
            level,
            method: if method.is_constructor() { class.clone() } else { method.name.to_string() },
            class,
            is_constructor: method.is_constructor(),
            arguments: self.arguments.iter().map(|(name, text)| (name.to_string(), text.clone())).collect(),
            dispatch: self.why_it_ran(world),
            outcome: self.outcome.get().filter(|(end, _)| *end <= step).map(|(_, outcome)| outcome.clone()),
            place: place(world, method.owner, method.position.line),
            step: self.step,
        }
    }

    fn why_it_ran(&self, world: &World) -> Option<Dispatch> {
        let dispatch = self.dispatch.as_ref()?;
        let (actual, owner) = (dispatch.actual_class?, world.method(self.method).owner);
        let is_override = !world.overridden(self.method).is_empty();
        let is_plain = actual == owner && dispatch.declared_type.class() == Some(owner) && !is_override;
        (!is_plain).then(|| Dispatch {
            declared_type: Some(world.show(&world.erasure(&dispatch.declared_type))),
            actual_class: world.show_class(actual),
            is_override,
            is_super: world.implementation(actual, self.method) != Some(self.method),
        })
    }
}
