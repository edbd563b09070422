//! What may be done to a variable: reading needs a value, `final` allows one, and capturing needs it to stay.

use rustc_hash::{FxHashMap, FxHashSet};

use super::messages;
use super::state::State;
use crate::java::model::{ClassId, FieldId, World};
use crate::java::problem::{Message, Position};
use crate::java::rules::Fault;
use crate::java::tree::{Local, LocalId, LocalKind, Name};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Variable {
    Local(LocalId),
    /// A blank `final` of the class that is being initialised.
    Field(FieldId),
}

/// What needs a local to keep its value.
#[derive(Debug, Clone, Copy)]
pub enum Captor {
    Lambda,
    Class,
    Resource,
}

/// An assignment that is the variable's only one, unless a loop brings it round again.
pub struct FirstAssignment {
    slot: usize,
    variable: Variable,
    position: Position,
}

pub struct Variables<'a> {
    world: &'a World,
    locals: &'a [Local],
    /// Those in scope that could lack a value, by slot.
    tracked: Vec<Variable>,
    slots: FxHashMap<Variable, usize>,
    /// Locals that were declared without a value.
    blank: FxHashSet<LocalId>,
    pub first_assignments: Vec<FirstAssignment>,
    captures: Vec<(LocalId, Position, Captor)>,
    /// Locals that are not effectively final.
    pub changed: FxHashSet<LocalId>,
    pub faults: Vec<Fault>,
}

impl<'a> Variables<'a> {
    pub fn new(world: &'a World, locals: &'a [Local]) -> Self {
        Self {
            world,
            locals,
            tracked: Vec::new(),
            slots: FxHashMap::default(),
            blank: FxHashSet::default(),
            first_assignments: Vec::new(),
            captures: Vec::new(),
            changed: FxHashSet::default(),
            faults: Vec::new(),
        }
    }

    pub fn local(&self, local: LocalId) -> Option<&'a Local> {
        self.locals.get(local.0 as usize)
    }

    pub fn count(&self) -> usize {
        self.tracked.len()
    }

    pub fn is_tracked(&self, variable: Variable) -> bool {
        self.slots.contains_key(&variable)
    }

    /// Gives the variable the next slot.
    pub fn track(&mut self, variable: Variable) -> usize {
        let slot = self.count();
        self.tracked.push(variable);
        self.slots.insert(variable, slot);
        slot
    }

    pub fn mark_blank(&mut self, local: LocalId) {
        self.blank.insert(local);
    }

    /// Frees every slot from `count` on.
    pub fn truncate(&mut self, count: usize) {
        for variable in self.tracked.drain(count.min(self.tracked.len())..) {
            self.slots.remove(&variable);
        }
    }

    pub fn read(&mut self, state: &mut State, variable: Variable, position: Position) {
        if let Some(&slot) = self.slots.get(&variable)
            && state.may_be_unassigned(slot)
        {
            let name = self.name(variable);
            let message = match variable {
                Variable::Local(_) => messages::variable_not_initialized(name),
                Variable::Field(_) => messages::field_read_too_early(name),
            };
            self.faults.push((position, message));
            state.assign(slot);
        }
    }

    /// Gives the slot, when this is the assignment that the variable was waiting for.
    pub fn write(&mut self, state: &mut State, variable: Variable, position: Position) -> Option<usize> {
        let slot = self.slots.get(&variable).copied();
        let is_blank = !matches!(variable, Variable::Local(local) if !self.blank.contains(&local));
        let awaited = slot.filter(|&slot| is_blank && !state.may_be_assigned(slot));
        // Where a variable is neither assigned nor unassigned, the code is dead, and counts for nothing.
        let first = awaited.filter(|&slot| state.may_be_unassigned(slot));
        if awaited.is_none() {
            self.change(variable, position, messages::final_assigned_twice);
        }
        self.first_assignments.extend(first.map(|slot| FirstAssignment { slot, variable, position }));
        slot.into_iter().for_each(|slot| state.assign(slot));
        first
    }

    /// Ends a loop that began with `count` slots and `earlier` first assignments, given its state on going round.
    pub fn repeat(&mut self, count: usize, earlier: usize, again: &State) {
        for assignment in self.first_assignments.split_off(earlier.min(self.first_assignments.len())) {
            if assignment.slot >= count {
                continue;
            }
            if again.may_be_assigned(assignment.slot) {
                self.change(assignment.variable, assignment.position, messages::final_assigned_in_loop);
            } else {
                self.first_assignments.push(assignment);
            }
        }
    }

    /// Notes an assignment that is not the variable's only one.
    pub fn change(&mut self, variable: Variable, position: Position, if_final: fn(Name) -> Message) {
        let name = self.name(variable);
        let message = match variable {
            Variable::Field(_) => if_final(name),
            Variable::Local(id) => {
                self.changed.insert(id);
                match self.local(id) {
                    Some(Local { is_final: true, .. }) if self.blank.contains(&id) => if_final(name),
                    Some(Local { is_final: true, .. }) => messages::final_parameter_assigned(name),
                    _ => return,
                }
            }
        };
        self.faults.push((position, message));
    }

    pub fn capture(&mut self, local: LocalId, position: Position, captor: Captor) {
        if self.local(local).is_some_and(|local| !local.is_final && local.kind != LocalKind::Temporary) {
            self.captures.push((local, position, captor));
        }
    }

    /// Reads every local that a local or anonymous class uses.
    pub fn capture_for_class(&mut self, state: &mut State, class: ClassId) {
        let captures = self.world.class(class).captures.borrow().clone();
        for capture in captures {
            let local = LocalId(capture.local);
            self.read(state, Variable::Local(local), capture.first_use);
            self.capture(local, capture.first_use, Captor::Class);
        }
    }

    /// Known only at the end, since a later assignment spoils an earlier capture.
    pub fn capture_faults(&self) -> Vec<Fault> {
        let spoiled = self.captures.iter().filter(|(local, ..)| self.changed.contains(local));
        let fault = |&(local, position, captor): &(LocalId, Position, Captor)| {
            let name = self.name(Variable::Local(local));
            let message = match captor {
                Captor::Lambda => messages::lambda_uses_changed_variable(name),
                Captor::Class => messages::class_uses_changed_variable(name),
                Captor::Resource => messages::resource_is_changed_variable(name),
            };
            (position, message)
        };
        spoiled.map(fault).collect()
    }

    fn name(&self, variable: Variable) -> Name {
        match variable {
            Variable::Local(local) => self.local(local).map(|local| local.name.clone()).unwrap_or_default(),
            Variable::Field(field) => self.world.field(field).name.clone(),
        }
    }
}
