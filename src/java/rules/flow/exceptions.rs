//! Checked exceptions: each is caught or declared, and each `catch` can catch something (JLS 11.2).

use std::mem;

use rustc_hash::{FxHashMap, FxHashSet};

use super::walk::Visitor;
use super::{Flow, messages};
use crate::java::model::{Nesting, Type, World};
use crate::java::problem::Position;
use crate::java::rules::Fault;
use crate::java::tree::{Block, Catch, Expr, ExprKind, LocalId, Place, Stmt, StmtKind, Try};

/// A checked exception on its way out. An unknown one might be any.
pub struct Thrown {
    pub ty: Type,
    pub position: Position,
}

impl Thrown {
    pub fn is_unreported(&self, world: &World, declared: &[Type]) -> bool {
        world.is_checked_exception(&self.ty) && !is_covered(world, &self.ty, declared)
    }
}

pub struct Exceptions<'a, 'flow> {
    flow: &'a mut Flow<'flow>,
    world: &'flow World,
    abrupt_finally_blocks: &'a FxHashSet<Position>,
    changed_locals: &'a FxHashSet<LocalId>,
    /// What each `catch` variable can really hold, for when it is thrown again.
    caught: FxHashMap<LocalId, Vec<Type>>,
    thrown: Vec<Thrown>,
}

impl<'a, 'flow> Exceptions<'a, 'flow> {
    /// Gives what escapes the block. The classes declared in it are checked as they are met.
    pub fn escaping(
        flow: &'a mut Flow<'flow>,
        block: &Block,
        abrupt_finally_blocks: &'a FxHashSet<Position>,
        changed_locals: &'a FxHashSet<LocalId>,
    ) -> Vec<Thrown> {
        let (world, caught, thrown) = (flow.world, FxHashMap::default(), Vec::new());
        let mut analysis = Self { flow, world, abrupt_finally_blocks, changed_locals, caught, thrown };
        analysis.block(block);
        analysis.thrown
    }

    fn throw(&mut self, types: &[Type], position: Position) {
        self.thrown.extend(types.iter().map(|ty| Thrown { ty: ty.clone(), position }));
    }

    fn report(&mut self, fault: Fault) {
        self.flow.exception_faults.push(fault);
    }

    fn rethrown_types(&self, value: &Expr) -> Option<Vec<Type>> {
        let ExprKind::Read(Place::Local(local)) = &value.kind else { return None };
        self.caught.get(local).filter(|_| !self.changed_locals.contains(local)).cloned()
    }

    fn attempt(&mut self, attempt: &Try) {
        let earlier = self.thrown.len();
        self.expressions(attempt.resources.iter().map(|resource| &resource.value));
        self.expressions(attempt.resources.iter().map(|resource| &resource.close));
        self.block(&attempt.body);

        let world = self.world;
        let mut thrown = self.thrown.split_off(earlier);
        let mut seen = FxHashSet::default();
        let possible: Vec<Type> =
            thrown.iter().map(|thrown| &thrown.ty).filter(|&ty| seen.insert(ty)).cloned().collect();
        let handled: Vec<Type> =
            attempt.catches.iter().flat_map(|catch| &catch.types).map(|(ty, _)| ty.clone()).collect();
        thrown.retain(|thrown| world.is_open(&thrown.ty) || !is_covered(world, &thrown.ty, &handled));
        self.thrown.append(&mut thrown);

        let mut previous = Vec::new();
        for catch in &attempt.catches {
            self.catch(catch, &possible, &mut previous);
        }
        if let Some(finally) = &attempt.finally {
            if self.abrupt_finally_blocks.contains(&finally.end) {
                self.thrown.truncate(earlier);
            }
            self.block(finally);
        }
    }

    /// `previous` has the known types that the clauses above this one catch.
    fn catch(&mut self, catch: &Catch, possible: &[Type], previous: &mut Vec<Type>) {
        let world = self.world;
        let mut held = Vec::new();
        for (ty, own_position) in &catch.types {
            if world.is_open(ty) {
                held.push(Type::Unknown);
                continue;
            }
            let position = if catch.types.len() > 1 { *own_position } else { catch.position };
            if let Some(wider) = previous.iter().find(|wider| world.is_subtype(ty, wider)) {
                self.report((position, messages::already_caught(world.show(ty), world.show(wider))));
            } else if must_be_thrown(world, ty) && !possible.iter().any(|other| overlap(world, ty, other)) {
                self.report((position, messages::never_thrown(world.show(ty))));
            }
            for thrown in possible {
                if world.is_open(thrown) {
                    held.push(Type::Unknown);
                } else if overlap(world, ty, thrown) && !is_covered(world, thrown, previous) {
                    held.push(if world.is_subtype(thrown, ty) { thrown } else { ty }.clone());
                }
            }
            previous.push(ty.clone());
        }
        self.caught.insert(catch.local, held);
        self.block(&catch.body);
    }
}

impl Visitor for Exceptions<'_, '_> {
    fn statement(&mut self, statement: &Stmt) {
        match &statement.kind {
            StmtKind::Class(class) => {
                self.flow.class(*class);
            }
            StmtKind::Throw(value) => {
                self.expression(value);
                let types = self.rethrown_types(value).unwrap_or_else(|| vec![value.ty.clone()]);
                self.throw(&types, statement.position);
            }
            StmtKind::Try(attempt) => self.attempt(attempt),
            _ => self.parts_of_statement(statement),
        }
    }

    fn expression(&mut self, expression: &Expr) {
        let world = self.world;
        if let ExprKind::Lambda(lambda) = &expression.kind {
            let outside = mem::take(&mut self.thrown);
            self.block(&lambda.body);
            for thrown in mem::replace(&mut self.thrown, outside) {
                if thrown.is_unreported(world, &lambda.throws) {
                    self.report((thrown.position, messages::unreported_in_lambda(world.show(&thrown.ty))));
                }
            }
            return;
        }
        self.parts_of_expression(expression);
        match &expression.kind {
            ExprKind::Call(call) => self.throw(&call.throws, expression.position),
            ExprKind::Construct(construction) => self.throw(&construction.throws, expression.position),
            ExprKind::New(construction) => {
                self.throw(&construction.throws, expression.position);
                let class = world.method(construction.constructor).owner;
                if world.class(class).nesting == Nesting::Anonymous {
                    self.thrown.append(&mut self.flow.class(class));
                }
            }
            ExprKind::Unsupported { .. } => self.throw(&[Type::Unknown], expression.position),
            _ => {}
        }
    }
}

fn is_covered(world: &World, ty: &Type, by: &[Type]) -> bool {
    by.iter().any(|wider| world.is_subtype(ty, wider))
}

fn overlap(world: &World, caught: &Type, thrown: &Type) -> bool {
    *thrown != Type::Null && (world.is_subtype(caught, thrown) || world.is_subtype(thrown, caught))
}

/// `Exception` and `Throwable` are checked, but cover the unchecked ones that any code might throw.
fn must_be_thrown(world: &World, caught: &Type) -> bool {
    world.is_checked_exception(caught) && !world.is_subtype(&world.lang("Exception"), caught)
}
