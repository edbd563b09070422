//! Definite assignment and unassignment (JLS 16), in one pass: no loop or `finally` is visited twice.

use std::mem;

use rustc_hash::FxHashSet;

use super::messages;
use super::state::{Branches, State};
use super::variables::{Captor, Variable, Variables};
use super::walk::Visitor;
use crate::java::model::{FieldId, FieldOrigin, Nesting, World};
use crate::java::problem::Position;
use crate::java::tree::{
    BinaryOperator, Block, Body, Constant, Expr, ExprKind, Lambda, LocalId, LocalKind, Place, Stmt, StmtKind,
    Switch, Target, Try, UnaryOperator,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Jump {
    Break(Target),
    Continue(Target),
    /// With the value, if it is a `boolean`.
    Yield(Target, bool),
    Return(Position),
}

pub struct Assignment<'a> {
    world: &'a World,
    abrupt_finally_blocks: &'a FxHashSet<Position>,
    pub variables: Variables<'a>,
    state: State,
    /// Jumps that have yet to arrive.
    jumps: Vec<(Jump, State)>,
    /// The assignments so far in the innermost `try`, any of which an exception might follow.
    attempted: State,
    /// The locals that the innermost lambda has declared; None outside lambdas.
    lambda_locals: Option<FxHashSet<LocalId>>,
}

impl<'a> Assignment<'a> {
    pub fn new(world: &'a World, body: &'a Body, abrupt_finally_blocks: &'a FxHashSet<Position>) -> Self {
        Self {
            world,
            abrupt_finally_blocks,
            variables: Variables::new(world, &body.locals),
            state: State::default(),
            jumps: Vec::new(),
            attempted: State::default(),
            lambda_locals: None,
        }
    }

    /// Runs a body in which the blank `final` fields have the first slots. Gives the state at each way out.
    pub fn run(&mut self, body: &Block, fields: &[FieldId], start: State) -> Vec<(Position, State)> {
        for &field in fields {
            self.variables.track(Variable::Field(field));
        }
        self.state = start;
        self.block(body);
        let returns = self.jumps.drain(..).filter_map(|(jump, state)| match jump {
            Jump::Return(position) => Some((position, state)),
            _ => None,
        });
        [(body.end, mem::take(&mut self.state))].into_iter().chain(returns).collect()
    }

    fn jump(&mut self, jump: Jump) {
        self.jumps.push((jump, mem::take(&mut self.state)));
    }

    /// Joins the states of the jumps of one kind, of those after the first `earlier`.
    fn arrivals(&mut self, earlier: usize, jump: Jump) -> State {
        let mut arrived = State::default();
        for (_, state) in self.jumps.extract_if(earlier.., |(pending, _)| *pending == jump) {
            arrived.join(&state);
        }
        arrived
    }

    fn arrive(&mut self, earlier: usize, jump: Jump) {
        let arrived = self.arrivals(earlier, jump);
        self.state.join(&arrived);
    }

    fn note_declared(&mut self, local: LocalId) {
        if let Some(own) = &mut self.lambda_locals {
            own.insert(local);
        }
    }

    fn declare(&mut self, local: LocalId, value: Option<&Expr>) -> usize {
        self.note_declared(local);
        let slot = self.variables.track(Variable::Local(local));
        self.state.declare(slot);
        match value {
            Some(value) => {
                self.expression(value);
                self.state.assign(slot);
            }
            None => self.variables.mark_blank(local),
        }
        slot
    }

    /// Goes on where the condition holds, and gives the state where it does not.
    fn assume(&mut self, condition: &Expr) -> State {
        let Branches { when_true, when_false } = self.condition(condition);
        self.state = when_true;
        when_false
    }

    fn condition(&mut self, condition: &Expr) -> Branches {
        match &condition.kind {
            ExprKind::Constant(Constant::Boolean(value)) => {
                let always = Branches { when_true: mem::take(&mut self.state), ..Branches::default() };
                if *value { always } else { always.swapped() }
            }
            ExprKind::Unary { operator: UnaryOperator::Not, operand } => self.condition(operand).swapped(),
            ExprKind::Binary { operator: BinaryOperator::And, left, right } => {
                let skipped = self.assume(left);
                let mut branches = self.condition(right);
                branches.when_false.join(&skipped);
                branches
            }
            ExprKind::Binary { operator: BinaryOperator::Or, left, right } => {
                let Branches { when_true: skipped, when_false } = self.condition(left);
                self.state = when_false;
                let mut branches = self.condition(right);
                branches.when_true.join(&skipped);
                branches
            }
            ExprKind::Conditional { condition, then, otherwise } => {
                let when_false = self.assume(condition);
                let first = self.condition(then);
                self.state = when_false;
                let mut branches = self.condition(otherwise);
                branches.when_true.join(&first.when_true);
                branches.when_false.join(&first.when_false);
                branches
            }
            ExprKind::Switch(switch) => {
                let earlier = self.jumps.len();
                self.cases(switch);
                let when_true = self.arrivals(earlier, Jump::Yield(switch.target, true));
                Branches { when_true, when_false: self.arrivals(earlier, Jump::Yield(switch.target, false)) }
            }
            _ => {
                self.expression(condition);
                Branches { when_true: self.state.clone(), when_false: mem::take(&mut self.state) }
            }
        }
    }

    /// `round` runs the loop once, and gives the state in which its test ends it.
    fn repeat(&mut self, target: Target, round: impl FnOnce(&mut Self) -> State) {
        let (jumps, slots) = (self.jumps.len(), self.variables.count());
        let assignments = self.variables.first_assignments.len();
        let ended = round(self);
        let again = mem::replace(&mut self.state, ended);
        self.variables.repeat(slots, assignments, &again);
        self.arrive(jumps, Jump::Break(target));
    }

    fn loop_body(&mut self, target: Target, body: &Stmt) {
        let earlier = self.jumps.len();
        self.statement(body);
        self.arrive(earlier, Jump::Continue(target));
    }

    /// Leaves the state at the end of the last case, and gives the one in which no case matches.
    fn cases(&mut self, switch: &Switch) -> State {
        self.expression(&switch.selector);
        let slots = self.variables.count();
        let mut selected = mem::take(&mut self.state);
        for case in &switch.cases {
            self.state.join(&selected);
            for statement in &case.body.statements {
                match &statement.kind {
                    // A later case can jump past the declaration, and still see the variable.
                    StmtKind::Declare { local, value } => {
                        selected.declare(self.declare(*local, value.as_ref()))
                    }
                    _ => self.statement(statement),
                }
            }
            if case.is_rule {
                self.jump(Jump::Break(switch.target));
            }
        }
        self.variables.truncate(slots);
        if switch.cases.iter().any(|case| case.labels.is_empty()) { State::default() } else { selected }
    }

    fn attempt(&mut self, attempt: &Try) {
        let earlier = self.jumps.len();
        let mut interrupted = self.state.clone();
        let attempted_outside = mem::take(&mut self.attempted);
        for resource in &attempt.resources {
            self.note_declared(resource.local);
            self.expression(&resource.value);
            if let ExprKind::Read(Place::Local(existing)) = resource.value.kind
                && self
                    .variables
                    .local(resource.local)
                    .is_some_and(|local| local.kind == LocalKind::Temporary)
            {
                self.variables.capture(existing, resource.value.position, Captor::Resource);
            }
        }
        self.block(&attempt.body);
        interrupted.join_assignments(&self.attempted);
        interrupted.join_assignments(&self.state);
        for catch in &attempt.catches {
            let completed = mem::replace(&mut self.state, interrupted.clone());
            self.note_declared(catch.local);
            self.block(&catch.body);
            self.state.join(&completed);
        }
        if let Some(finally) = &attempt.finally {
            interrupted.join_assignments(&self.attempted);
            self.finally(finally, earlier, interrupted);
        }
        self.attempted.join_assignments(&attempted_outside);
    }

    fn finally(&mut self, block: &Block, earlier: usize, start: State) {
        let mut completed = mem::replace(&mut self.state, start);
        let mut leaving = self.jumps.split_off(earlier);
        self.block(block);
        if !self.abrupt_finally_blocks.contains(&block.end) {
            leaving.iter_mut().for_each(|(_, state)| state.pass_through(&self.state));
            self.jumps.append(&mut leaving);
            completed.pass_through(&self.state);
            self.state = completed;
        }
    }

    fn lambda(&mut self, lambda: &Lambda) {
        let (state, attempted, jumps) = (self.state.clone(), self.attempted.clone(), self.jumps.len());
        let outside = self.lambda_locals.replace(lambda.parameters.iter().copied().collect());
        self.block(&lambda.body);
        self.lambda_locals = outside;
        self.jumps.truncate(jumps);
        (self.state, self.attempted) = (state, attempted);
    }

    fn variable_at(&self, place: &Place) -> Option<Variable> {
        let field = match place {
            Place::Local(local) => return Some(Variable::Local(*local)),
            Place::Static(field) => *field,
            Place::Field { object, field } if matches!(object.kind, ExprKind::This) => *field,
            Place::Field { .. } | Place::Element { .. } => return None,
        };
        Some(Variable::Field(field)).filter(|&variable| self.variables.is_tracked(variable))
    }

    /// Notes a use of a local from outside the innermost lambda, and tells whether it is one.
    fn crosses_lambda(&mut self, variable: Variable, position: Position) -> bool {
        let (Some(own), Variable::Local(local)) = (&self.lambda_locals, variable) else { return false };
        let is_outside = !own.contains(&local);
        if is_outside {
            self.variables.capture(local, position, Captor::Lambda);
        }
        is_outside
    }

    fn read(&mut self, place: &Place, position: Position) {
        self.parts_of_place(place);
        if let Some(variable) = self.variable_at(place) {
            self.variables.read(&mut self.state, variable, position);
            self.crosses_lambda(variable, position);
        }
    }

    fn write(&mut self, place: &Place, position: Position) {
        let Some(variable) = self.variable_at(place) else { return };
        if self.crosses_lambda(variable, position) {
            self.variables.change(variable, position, messages::final_assigned_in_lambda);
        } else if let Some(slot) = self.variables.write(&mut self.state, variable, position) {
            self.attempted.assign(slot);
        }
    }
}

impl Visitor for Assignment<'_> {
    fn block(&mut self, block: &Block) {
        let slots = self.variables.count();
        block.statements.iter().for_each(|statement| self.statement(statement));
        self.variables.truncate(slots);
    }

    fn statement(&mut self, statement: &Stmt) {
        let earlier = self.jumps.len();
        match &statement.kind {
            StmtKind::Declare { local, value } => {
                let slot = self.declare(*local, value.as_ref());
                if value.is_some() {
                    self.variables.truncate(slot);
                }
            }
            StmtKind::Class(class) => self.variables.capture_for_class(&mut self.state, *class),
            StmtKind::If { condition, then, otherwise } => {
                let when_false = self.assume(condition);
                self.statement(then);
                let after_then = mem::replace(&mut self.state, when_false);
                otherwise.iter().for_each(|otherwise| self.statement(otherwise));
                self.state.join(&after_then);
            }
            StmtKind::Loop { target, condition, tests_first, updates, body } => {
                self.repeat(*target, |this| {
                    let test = |this: &mut Self| condition.as_ref().map(|condition| this.assume(condition));
                    let ended = if *tests_first { test(this) } else { None };
                    this.loop_body(*target, body);
                    this.expressions(updates);
                    ended.or_else(|| test(this)).unwrap_or_default()
                })
            }
            StmtKind::ForEach(each) => {
                self.expression(&each.source);
                self.note_declared(each.variable);
                self.repeat(each.target, |this| {
                    let mut ended = this.state.clone();
                    this.loop_body(each.target, &each.body);
                    ended.join(&this.state);
                    ended
                });
            }
            StmtKind::Labeled { target, body } => {
                self.statement(body);
                self.arrive(earlier, Jump::Break(*target));
            }
            StmtKind::Switch(switch) => {
                let unmatched = self.cases(switch);
                self.state.join(&unmatched);
                self.arrive(earlier, Jump::Break(switch.target));
            }
            StmtKind::Break(target) => self.jump(Jump::Break(*target)),
            StmtKind::Continue(target) => self.jump(Jump::Continue(*target)),
            StmtKind::Yield { target, value } => {
                let when_false = self.assume(value);
                self.jump(Jump::Yield(*target, true));
                self.jumps.push((Jump::Yield(*target, false), when_false));
            }
            StmtKind::Return(value) => {
                self.expressions(value);
                self.jump(Jump::Return(statement.position));
            }
            StmtKind::Throw(value) => {
                self.expression(value);
                self.state = State::default();
            }
            StmtKind::Try(attempt) => self.attempt(attempt),
            StmtKind::Assert { condition, detail } => {
                let mut skipped = self.state.clone();
                let Branches { when_true, when_false } = self.condition(condition);
                self.state = when_false;
                self.expressions(detail);
                skipped.join_assignments(&when_true);
                self.state = skipped;
            }
            _ => self.parts_of_statement(statement),
        }
    }

    fn expression(&mut self, expression: &Expr) {
        match &expression.kind {
            ExprKind::Read(place) => self.read(place, expression.position),
            ExprKind::Assign { place, value } => {
                self.parts_of_place(place);
                self.expression(value);
                self.write(place, expression.position);
            }
            ExprKind::Update { place, value, .. } => {
                self.read(place, expression.position);
                self.expression(value);
                self.write(place, expression.position);
            }
            ExprKind::Binary { operator: BinaryOperator::And | BinaryOperator::Or, .. }
            | ExprKind::Conditional { .. }
            | ExprKind::Switch(_) => self.state = self.condition(expression).joined(),
            ExprKind::InstanceOf { operand, binding, .. } => {
                self.expression(operand);
                binding.iter().for_each(|&binding| self.note_declared(binding));
            }
            ExprKind::New(construction) => {
                self.parts_of_expression(expression);
                let class = self.world.method(construction.constructor).owner;
                if self.world.class(class).nesting == Nesting::Anonymous {
                    self.variables.capture_for_class(&mut self.state, class);
                }
            }
            ExprKind::Lambda(lambda) => self.lambda(lambda),
            _ => self.parts_of_expression(expression),
        }
    }

    fn is_capture(&self, field: FieldId) -> bool {
        let declared = self.world.field(field);
        matches!(declared.origin, FieldOrigin::Hidden)
            && self.world.members(declared.owner).outer != Some(field)
    }
}
