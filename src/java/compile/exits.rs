//! Jumps, returns and `try`. Each `finally` is compiled once, and every way out of its `try` calls it.

use super::builder::Builder;
use super::{Label, Op, Register};
use crate::java::tree::{Block, Expr, Resource, Target, Try};

/// A statement that a jump from inside it has to know about.
#[derive(Clone, Copy)]
pub enum Enclosure {
    Breakable(Target, Destination),
    Guarded(Finally),
}

#[derive(Clone, Copy)]
pub struct Destination {
    pub end: Label,
    pub next_turn: Label,
    /// Takes the value of a switch expression.
    result: Register,
}

#[derive(Clone, Copy)]
pub struct Finally {
    start: Label,
    /// Holds the place to come back to.
    link: Register,
    /// Holds the exception or the result that is on its way out.
    pending: Register,
}

impl Finally {
    fn enter(self) -> Op {
        Op::EnterFinally(self.link, self.start)
    }
}

impl Builder<'_> {
    /// Compiles a statement that `break` can leave.
    pub fn breakable(&mut self, target: Target, result: Register, body: impl FnOnce(&mut Self, Destination)) {
        let destination = Destination { end: self.out.new_label(), next_turn: self.out.new_label(), result };
        self.enclosures.push(Enclosure::Breakable(target, destination));
        body(self, destination);
        self.enclosures.pop();
        self.out.place(destination.end);
    }

    /// The `finally` blocks between here and a statement, or the method's end, and that statement's labels.
    fn way_out(&self, target: Option<Target>) -> (Vec<Finally>, Option<Destination>) {
        let mut crossed = Vec::new();
        for &enclosure in self.enclosures.iter().rev() {
            match enclosure {
                Enclosure::Guarded(finally) => crossed.push(finally),
                Enclosure::Breakable(candidate, found) if Some(candidate) == target => {
                    return (crossed, Some(found));
                }
                Enclosure::Breakable(..) => {}
            }
        }
        (crossed, None)
    }

    pub fn jump_out(&mut self, target: Target, label: fn(Destination) -> Label) {
        let (crossed, Some(destination)) = self.way_out(Some(target)) else { return self.fail() };
        crossed.iter().for_each(|finally| self.out.emit(finally.enter()));
        self.out.emit(Op::Jump(label(destination)));
    }

    pub fn yield_value(&mut self, target: Target, value: &Expr) {
        let (crossed, Some(destination)) = self.way_out(Some(target)) else { return self.fail() };
        if crossed.is_empty() {
            self.evaluate(value, destination.result);
        } else {
            let value = self.operand(value);
            let value = self.carry(value, &crossed);
            self.out.emit(Op::Move(destination.result, value));
        }
        self.out.emit(Op::Jump(destination.end));
    }

    pub fn return_value(&mut self, value: Option<&Expr>) {
        let value = value.map_or(0, |value| self.operand(value));
        let value = self.carry(value, &self.way_out(None).0);
        self.out.emit(Op::Return(value));
    }

    /// Takes a value through `finally` blocks, which may overwrite any register of their `try`.
    fn carry(&mut self, value: Register, crossed: &[Finally]) -> Register {
        crossed.iter().fold(value, |value, finally| {
            self.out.emit(Op::Move(finally.pending, value));
            self.out.emit(finally.enter());
            finally.pending
        })
    }

    pub fn try_statement(&mut self, attempt: &Try) {
        let Some(block) = &attempt.finally else { return self.try_catch(attempt) };
        let on_exception = |builder: &mut Self, finally: Finally| builder.out.emit(finally.enter());
        self.guard(|builder| builder.try_catch(attempt), on_exception, |builder| builder.block(block));
    }

    /// Runs `on_exception` before rethrowing what `body` throws, and `cleanup` on its other ways out.
    fn guard(
        &mut self,
        body: impl FnOnce(&mut Self),
        on_exception: impl FnOnce(&mut Self, Finally),
        cleanup: impl FnOnce(&mut Self),
    ) {
        let (link, pending) = (self.out.take_register(), self.out.take_register());
        let finally = Finally { start: self.out.new_label(), link, pending };
        let (start, end) = (self.out.here(), self.out.new_label());
        self.enclosures.push(Enclosure::Guarded(finally));
        self.scoped(body);
        self.enclosures.pop();
        let covered = start..self.out.here();
        self.out.emit(finally.enter());
        self.out.emit(Op::Jump(end));
        self.out.catch_here(covered, None, pending);
        self.scoped(|builder| on_exception(builder, finally));
        self.out.emit(Op::Throw(pending));
        self.out.place(finally.start);
        self.scoped(cleanup);
        self.out.emit(Op::LeaveFinally(link));
        self.out.place(end);
    }

    fn try_catch(&mut self, attempt: &Try) {
        let (start, end) = (self.out.here(), self.out.new_label());
        self.scoped(|builder| builder.with_resources(&attempt.resources, &attempt.body));
        let covered = start..self.out.here();
        for catch in &attempt.catches {
            self.out.emit(Op::Jump(end));
            self.scoped(|builder| {
                let exception = builder.out.take_register();
                for (ty, _) in &catch.types {
                    builder.out.catch_here(covered.clone(), Some(builder.image.type_of(ty)), exception);
                }
                builder.bind(catch.local, exception);
                builder.block(&catch.body);
            });
        }
        self.out.place(end);
    }

    fn with_resources(&mut self, resources: &[Resource], body: &Block) {
        let Some((resource, others)) = resources.split_first() else { return self.block(body) };
        if self.out.top == Register::MAX {
            return;
        }
        self.out.begin_statement(resource.value.position.line);
        self.define(resource.local, Some(&resource.value));
        self.guard(
            |builder| builder.with_resources(others, body),
            |builder, finally| builder.close_suppressing(resource, body.end.line, finally.pending),
            |builder| builder.close(resource, body.end.line),
        );
    }

    fn close(&mut self, resource: &Resource, line: u32) {
        let Some(register) = self.register_of(resource.local) else { return self.fail() };
        let (start, skip) = (self.out.here() as usize, self.out.new_label());
        self.out.emit(Op::JumpIfIs(register, 0, skip));
        self.discard(&resource.close);
        self.out.place(skip);
        self.out.code.lines[start..].iter_mut().for_each(|place| place.number = line);
    }

    fn close_suppressing(&mut self, resource: &Resource, line: u32, exception: Register) {
        let Some(suppress) = self.library_method("java.lang.Throwable", "addSuppressed", 1) else {
            return self.fail();
        };
        let (start, end) = (self.out.here(), self.out.new_label());
        self.close(resource, line);
        self.out.emit(Op::Jump(end));
        let (receiver, suppressed) = (self.out.take_register(), self.out.take_register());
        self.out.catch_here(start..self.out.here(), None, suppressed);
        self.out.emit(Op::Move(receiver, exception));
        self.out.emit(Op::CallVirtual(receiver, suppress));
        self.out.place(end);
    }
}
