//! Statements, but for those that leave others, which are in `exits`.

use rustc_hash::FxHashMap;

use super::builder::Builder;
use super::conditions::has_bindings;
use super::dereferences::{Action, Suspect};
use super::exits::Destination;
use super::expressions::changes;
use super::operators::slot_of;
use super::places::load;
use super::{Label, Op, Register, Word};
use crate::java::model::Type;
use crate::java::rules::completes_normally;
use crate::java::tree::{Block, Constant, Expr, ForEach, LocalId, Stmt, StmtKind, Switch, Target};

impl Builder<'_> {
    pub fn statements(&mut self, statements: &[Stmt]) {
        statements.iter().for_each(|statement| self.statement(statement));
    }

    pub fn block(&mut self, block: &Block) {
        self.scoped(|builder| builder.statements(&block.statements));
    }

    fn nested(&mut self, statement: &Stmt) {
        self.scoped(|builder| builder.statement(statement));
    }

    fn statement(&mut self, statement: &Stmt) {
        let line = statement.position.line;
        if is_a_step(&statement.kind) {
            self.out.begin_statement(line);
        }
        match &statement.kind {
            StmtKind::Empty | StmtKind::Class(_) | StmtKind::Assert { .. } => {}
            StmtKind::Block(block) => self.block(block),
            StmtKind::Declare { local, value } => self.define(*local, value.as_ref()),
            StmtKind::Expr(expr) => self.discard(expr),
            StmtKind::If { condition, then, otherwise } => {
                self.if_else(condition, then, otherwise.as_deref())
            }
            StmtKind::Loop { target, condition, tests_first, updates, body } => {
                self.out.line = line;
                self.repeat(*target, condition.as_ref(), *tests_first, updates, body);
            }
            StmtKind::ForEach(each) => self.scoped(|builder| builder.for_each(each, line)),
            StmtKind::Labeled { target, body } => {
                self.breakable(*target, 0, |builder, _| builder.statement(body))
            }
            StmtKind::Switch(switch) => self.switch(switch, 0),
            StmtKind::Break(target) => self.jump_out(*target, |destination| destination.end),
            StmtKind::Continue(target) => self.jump_out(*target, |destination| destination.next_turn),
            StmtKind::Yield { target, value } => self.scoped(|builder| builder.yield_value(*target, value)),
            StmtKind::Return(value) => self.scoped(|builder| builder.return_value(value.as_ref())),
            StmtKind::Throw(exception) => self.use_object(exception, Action::Throw, Op::Throw),
            StmtKind::Try(attempt) => self.scoped(|builder| builder.try_statement(attempt)),
            StmtKind::Synchronized { lock, body } => self.scoped(|builder| {
                builder.use_object(lock, Action::Lock, Op::CheckNull);
                builder.take_jvm_slots(1);
                builder.block(body);
            }),
        }
    }

    fn use_object(&mut self, object: &Expr, action: Action, op: fn(Register) -> Op) {
        self.scoped(|builder| {
            let line = builder.out.line;
            let register = builder.operand(object);
            builder.out.line = line;
            builder.dereference(op(register), action, object);
        });
    }

    /// Declares a local, with its first value if it has one.
    pub fn define(&mut self, local: LocalId, value: Option<&Expr>) {
        match value {
            Some(value) if !changes(value, local) => {
                let register = self.push(value);
                self.bind_to_value(local, register, value);
            }
            _ => {
                let register = self.declare(local);
                value.into_iter().for_each(|value| self.evaluate(value, register));
            }
        }
    }

    fn if_else(&mut self, condition: &Expr, then: &Stmt, otherwise: Option<&Stmt>) {
        let scope = self.open_scope();
        let (skip, end) = (self.out.new_label(), self.out.new_label());
        self.test(condition, false, skip);
        self.nested(then);
        if otherwise.is_some() {
            self.out.emit(Op::Jump(end));
        }
        self.out.place(skip);
        otherwise.into_iter().for_each(|otherwise| self.nested(otherwise));
        self.out.place(end);
        // A pattern's variable outlives the statement only where one of the branches does not end.
        if !has_bindings(condition) || (completes_normally(then) && otherwise.is_none_or(completes_normally))
        {
            self.close_scope(scope);
        }
    }

    /// The test comes after the body, so that a turn takes one jump.
    fn repeat(
        &mut self,
        target: Target,
        condition: Option<&Expr>,
        tests_first: bool,
        updates: &[Expr],
        body: &Stmt,
    ) {
        let line = self.out.line;
        condition.into_iter().for_each(|condition| self.declare_bindings(condition));
        self.breakable(target, 0, |builder, destination| {
            let test = builder.out.new_label();
            if tests_first && let Some(condition) = condition {
                builder.out.emit(Op::Jump(test));
                // A body on the test's line shares its step.
                builder.out.join_step(condition.position.line);
            }
            let start = builder.loop_body(destination, |builder| builder.nested(body));
            for update in updates {
                builder.out.begin_statement(update.position.line);
                builder.discard(update);
            }
            builder.out.place(test);
            builder.out.begin_statement(condition.map_or(line, |condition| condition.position.line));
            match condition {
                Some(condition) => builder.branch(condition, true, start),
                None => builder.out.emit(Op::Jump(start)),
            }
        });
    }

    /// Gives the start of the body, and leaves off where `continue` goes.
    fn loop_body(&mut self, destination: Destination, body: impl FnOnce(&mut Self)) -> Label {
        let start = self.out.label_here();
        self.scoped(body);
        self.out.place(destination.next_turn);
        self.out.break_step();
        start
    }

    fn for_each(&mut self, each: &ForEach, line: u32) {
        let source = self.push(&each.source);
        self.out.line = line;
        match self.world.erasure(&each.source.ty) {
            Type::Array(element) => self.for_each_element(each, source, &element, line),
            _ => {
                if self.for_each_next(each, source, line).is_none() {
                    self.fail();
                }
            }
        }
    }

    fn for_each_element(&mut self, each: &ForEach, array: Register, element_type: &Type, line: u32) {
        let (length, index) = (self.out.take_register(), self.out.take_register());
        let first_slot = self.take_jvm_slots(3);
        let [copy, position] = [first_slot, first_slot + 2].map(Suspect::Slot);
        self.note_dereference(Action::Length, copy.clone());
        self.out.emit(Op::Length(length, array));
        self.out.emit(Op::Constant(index, 0));
        self.breakable(each.target, 0, |builder, destination| {
            builder.out.emit(Op::JumpIfNotLess(index, length, destination.end));
            let start = builder.loop_body(destination, |builder| {
                let element = builder.out.take_register();
                builder.out.emit(load(element_type)(element, array, index));
                builder.turn(each, element, Suspect::Element(copy.into(), position.into()));
            });
            builder.out.begin_statement(line);
            builder.out.emit(Op::AddConstant(index, index, 1));
            builder.out.emit(Op::JumpIfLess(index, length, start));
        });
    }

    fn for_each_next(&mut self, each: &ForEach, iterator: Register, line: u32) -> Option<()> {
        let start = self.library_method("java.lang.Iterable", "iterator", 0)?;
        let has_next = self.library_method("java.util.Iterator", "hasNext", 0)?;
        let next = self.library_method("java.util.Iterator", "next", 0)?;
        self.dereference(
            Op::CallVirtual(iterator, start),
            Action::Invoke(start, each.source.ty.clone()),
            &each.source,
        );
        let hidden = Suspect::Slot(self.take_jvm_slots(1));
        let iterator_type = self.world.method(start).returns.clone();
        let call = |builder: &mut Self, method| {
            let result = builder.out.take_register();
            builder.out.emit(Op::Move(result, iterator));
            builder.note_dereference(Action::Invoke(method, iterator_type.clone()), hidden.clone());
            builder.out.emit(Op::CallVirtual(result, method));
            result
        };
        self.breakable(each.target, 0, |builder, destination| {
            let test = builder.out.new_label();
            builder.out.emit(Op::Jump(test));
            let start = builder.loop_body(destination, |builder| {
                let element = call(builder, next);
                builder.turn(each, element, Suspect::Result(next, iterator_type.clone()));
            });
            // The first test belongs to the step that got the iterator.
            builder.out.begin_statement(line);
            builder.out.emit(Op::Move(iterator, iterator));
            builder.out.place(test);
            let goes_on = call(builder, has_next);
            builder.out.emit(Op::JumpIfIsNot(goes_on, 0, start));
        });
        Some(())
    }

    fn turn(&mut self, each: &ForEach, element: Register, source: Suspect) {
        self.bind(each.element, element);
        self.temporaries.insert(each.element, source);
        let variable = self.operand(&each.value);
        self.bind(each.variable, variable);
        self.statement(&each.body);
    }

    /// A switch expression leaves its value in `result`.
    pub fn switch(&mut self, switch: &Switch, result: Register) {
        let scope = self.open_scope();
        self.breakable(switch.target, result, |builder, destination| {
            let labels: Vec<Label> = switch.cases.iter().map(|_| builder.out.new_label()).collect();
            builder.select_case(switch, &labels);
            let default = switch.cases.iter().zip(&labels).find(|(case, _)| case.labels.is_empty());
            builder.out.emit(Op::Jump(default.map_or(destination.end, |(_, &label)| label)));
            for (case, &label) in switch.cases.iter().zip(&labels) {
                builder.out.place(label);
                if case.is_rule {
                    builder.block(&case.body);
                    builder.out.emit(Op::Jump(destination.end));
                } else {
                    // A later case may use these variables, but skips their declarations.
                    let variables = builder.open_scope();
                    builder.statements(&case.body.statements);
                    builder.hide_since(variables);
                }
            }
        });
        self.close_scope(scope);
    }

    fn select_case(&mut self, switch: &Switch, labels: &[Label]) {
        let (mut numbers, mut strings) = (FxHashMap::default(), FxHashMap::default());
        for (case, &label) in switch.cases.iter().zip(labels) {
            for constant in &case.labels {
                match constant {
                    Constant::String(text) => strings.insert(text.clone(), label),
                    number => numbers.insert(i32::from_slot(slot_of(number)), label),
                };
            }
        }
        let selector = self.operand(&switch.selector);
        if switch.selector.ty.is_reference() {
            let copy = Suspect::Slot(self.take_jvm_slots(2));
            self.note_dereference(Action::SwitchOnString, copy);
            self.out.emit(Op::SwitchString(selector, self.out.code.string_switches.len() as u32));
            self.out.code.string_switches.push(strings);
        } else {
            self.out.emit(Op::Switch(selector, self.out.code.switches.len() as u32));
            self.out.code.switches.push(numbers);
        }
    }
}

/// Whether stepping stops before a statement. The others only hold statements, or do nothing.
fn is_a_step(kind: &StmtKind) -> bool {
    use StmtKind::{Assert, Block, Class, Empty, Labeled, Loop, Try};
    !matches!(kind, Empty | Block(_) | Class(_) | Loop { .. } | Labeled { .. } | Try(_) | Assert { .. })
}
