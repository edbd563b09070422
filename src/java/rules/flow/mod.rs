//! The rules about what a body does: reachability, assignment, checked exceptions and captures.

mod assignment;
mod exceptions;
mod messages;
mod reachability;
mod state;
mod variables;
mod walk;

use std::rc::Rc;

use rustc_hash::FxHashMap;

use self::assignment::Assignment;
use self::exceptions::{Exceptions, Thrown};
use self::reachability::Reachability;
pub use self::reachability::completes_normally;
use self::state::State;
use super::Fault;
use crate::java::model::{ClassId, FieldId, FieldOrigin, MethodId, MethodOrigin, Nesting, World};
use crate::java::problem::Position;
use crate::java::syntax::ast::Modifiers;
use crate::java::tree::{Body, Expr, ExprKind, Stmt, StmtKind};

/// Checks every body of a top-level class, and of the classes in it.
pub fn check_flow(world: &World, class: ClassId, body: &dyn Fn(MethodId) -> Option<Rc<Body>>) {
    let mut flow = Flow {
        world,
        body,
        cycle_faults: Vec::new(),
        reachability_faults: Vec::new(),
        assignment_faults: Vec::new(),
        exception_faults: Vec::new(),
        capture_faults: Vec::new(),
    };
    flow.class(class);
    let faults = [
        flow.cycle_faults,
        flow.reachability_faults,
        flow.assignment_faults,
        flow.exception_faults,
        flow.capture_faults,
    ];
    for (position, message) in faults.into_iter().flatten() {
        world.error(class, position, message);
    }
}

/// The faults are kept apart because javac reports each kind, for the whole class, before the next.
struct Flow<'a> {
    world: &'a World,
    body: &'a dyn Fn(MethodId) -> Option<Rc<Body>>,
    cycle_faults: Vec<Fault>,
    reachability_faults: Vec<Fault>,
    assignment_faults: Vec<Fault>,
    exception_faults: Vec<Fault>,
    capture_faults: Vec<Fault>,
}

/// How a body can end.
#[derive(Default)]
struct Endings {
    /// The state of the blank `final` fields at its closing brace, then at each `return`.
    exits: Vec<(Position, State)>,
    thrown: Vec<Thrown>,
}

impl Flow<'_> {
    /// Gives what an anonymous class's initialisers throw, which the code that creates it must handle.
    fn class(&mut self, class: ClassId) -> Vec<Thrown> {
        let world = self.world;
        let members = world.members(class);
        let (nested, inner): (Vec<ClassId>, _) = world
            .member_classes(class)
            .iter()
            .partition(|&&member| world.class(member).declaration.modifiers.contains(Modifiers::STATIC));
        for member in nested.into_iter().chain(inner) {
            self.class(member);
        }

        let (mut fields, instance_fields): (Vec<FieldId>, Vec<FieldId>) = members
            .fields
            .iter()
            .filter(|&&field| is_blank_final(world, field))
            .partition(|&&field| world.field(field).is_static());
        let static_count = fields.len();
        let (state, thrown) = self.initializer(members.class_initializer, &fields, 0, State::default());
        self.report_from_initializer(&thrown, |_| true);
        fields.extend(instance_fields);
        let (state, thrown) = self.initializer(members.instance_initializer, &fields, static_count, state);

        let delegations = self.delegations(&members.constructors);
        self.check_cycles(&members.constructors, &delegations);
        let is_anonymous = world.class(class).nesting == Nesting::Anonymous;
        let initial =
            members.constructors.iter().filter(|constructor| !delegations.contains_key(constructor));
        self.report_from_initializer(&thrown, |thrown| {
            !is_anonymous && initial.clone().any(|&id| thrown.is_unreported(world, &world.method(id).throws))
        });

        let mut methods: Vec<MethodId> =
            members.constructors.iter().chain(&members.methods).copied().collect();
        methods.sort_by_key(|&method| world.method(method).position);
        for method in methods {
            if delegations.contains_key(&method) {
                let mut built = State::default();
                (0..fields.len()).for_each(|slot| built.assign(slot));
                self.method(method, &fields, built);
            } else if world.method(method).is_constructor() {
                self.method(method, &fields, state.clone());
            } else {
                self.method(method, &[], State::default());
            }
        }
        if is_anonymous { thrown } else { Vec::new() }
    }

    /// The fields from `first_new` on start without a value.
    fn initializer(
        &mut self,
        initializer: Option<MethodId>,
        fields: &[FieldId],
        first_new: usize,
        mut state: State,
    ) -> (State, Vec<Thrown>) {
        (first_new..fields.len()).for_each(|slot| state.declare(slot));
        let endings = initializer.map(|id| self.analyse(id, fields, state.clone())).unwrap_or_default();
        (endings.exits.into_iter().next().map_or(state, |(_, end)| end), endings.thrown)
    }

    fn report_from_initializer(&mut self, thrown: &[Thrown], is_unhandled: impl Fn(&Thrown) -> bool) {
        for thrown in
            thrown.iter().filter(|thrown| thrown.is_unreported(self.world, &[]) && is_unhandled(thrown))
        {
            let message = messages::unreported_in_initializer(self.world.show(&thrown.ty));
            self.exception_faults.push((thrown.position, message));
        }
    }

    fn method(&mut self, id: MethodId, fields: &[FieldId], start: State) {
        let world = self.world;
        let method = world.method(id);
        let endings = self.analyse(id, fields, start);
        for (exit, state) in &endings.exits {
            for (_, &field) in fields.iter().enumerate().filter(|(slot, _)| state.may_be_unassigned(*slot)) {
                let field = world.field(field);
                let position = if method.declaration().is_some() { *exit } else { field.position };
                let message = if field.is_static() {
                    messages::constant_not_initialized(&field.name)
                } else {
                    messages::field_not_initialized(&field.name)
                };
                self.assignment_faults.push((position, message));
            }
        }
        for thrown in endings.thrown.iter().filter(|thrown| thrown.is_unreported(world, &method.throws)) {
            let exception = world.show(&thrown.ty);
            let message = match method.origin {
                MethodOrigin::Declared(_) => messages::unreported_exception(exception),
                MethodOrigin::DefaultConstructor => messages::unreported_in_default_constructor(exception),
                _ => continue,
            };
            self.exception_faults.push((thrown.position, message));
        }
    }

    fn analyse(&mut self, method: MethodId, fields: &[FieldId], start: State) -> Endings {
        let Some(body) = (self.body)(method) else { return Endings::default() };
        let mut reachability = Reachability::of(self.world.method(method), &body.block);
        self.reachability_faults.append(&mut reachability.faults);
        let abrupt = &reachability.abrupt_finally_blocks;

        let mut assignment = Assignment::new(self.world, &body, abrupt);
        let exits = assignment.run(&body.block, fields, start);
        self.assignment_faults.append(&mut assignment.variables.faults);
        self.capture_faults.extend(assignment.variables.capture_faults());

        Endings {
            exits,
            thrown: Exceptions::escaping(self, &body.block, abrupt, &assignment.variables.changed),
        }
    }

    /// For each constructor that starts with `this(...)`, the one that it calls.
    fn delegations(&self, constructors: &[MethodId]) -> FxHashMap<MethodId, MethodId> {
        let delegation = |&constructor: &MethodId| {
            let body = (self.body)(constructor)?;
            let Stmt { kind: StmtKind::Expr(Expr { kind: ExprKind::Construct(call), .. }), .. } =
                body.block.statements.first()?
            else {
                return None;
            };
            let is_own = self.world.method(call.constructor).owner == self.world.method(constructor).owner;
            is_own.then_some((constructor, call.constructor))
        };
        constructors.iter().filter_map(delegation).collect()
    }

    fn check_cycles(&mut self, constructors: &[MethodId], calls: &FxHashMap<MethodId, MethodId>) {
        let mut reached_from = FxHashMap::default();
        for &start in constructors {
            let mut current = start;
            while let Some(&next) = calls.get(&current) {
                if let Some(&origin) = reached_from.get(&current) {
                    if origin == start {
                        self.cycle_faults
                            .push((self.world.method(current).position, messages::recursive_constructor()));
                    }
                    break;
                }
                reached_from.insert(current, start);
                current = next;
            }
        }
    }
}

fn is_blank_final(world: &World, field: FieldId) -> bool {
    let field = world.field(field);
    match &field.origin {
        FieldOrigin::Declared(variable) => {
            field.modifiers.contains(Modifiers::FINAL) && variable.value.is_none()
        }
        FieldOrigin::Component => true,
        FieldOrigin::EnumConstant(_) | FieldOrigin::Hidden => false,
    }
}
