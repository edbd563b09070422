//! Blocks, declarations, `if`, and the statements that jump.

use super::conditionals::bindings;
use super::context::{Checker, Jump, JumpKind};
use super::expressions::unparenthesized;
use super::messages;
use crate::java::model::{MethodOrigin, Type};
use crate::java::problem::{Message, Position};
use crate::java::rules::completes_normally;
use crate::java::syntax::ast::{self, MethodKind, Modifiers, Name, TypeNameKind};
use crate::java::tree::{Block, Expr, LocalId, LocalKind, Stmt, StmtKind};

impl Checker<'_> {
    pub fn block(&mut self, block: &ast::Block) -> Block {
        self.scoped(|this| Block { statements: this.statements(&block.statements), end: block.end })
    }

    pub fn statements(&mut self, statements: &[ast::Stmt]) -> Vec<Stmt> {
        statements.iter().map(|statement| self.statement(statement)).collect()
    }

    /// A statement that is part of another, with the pattern variables that its condition gives it.
    pub fn branch(&mut self, statement: &ast::Stmt, bound: &[LocalId]) -> Stmt {
        self.scoped(|this| {
            this.reveal(bound);
            this.statement(statement)
        })
    }

    pub fn statement(&mut self, statement: &ast::Stmt) -> Stmt {
        use ast::StmtKind as Written;
        let position = statement.position;
        let kind = match &statement.kind {
            Written::Empty => StmtKind::Empty,
            Written::Block(block) => StmtKind::Block(self.block(block)),
            Written::Variable(variable) => {
                let (local, value) = self.local_variable(variable, LocalKind::Variable);
                StmtKind::Declare { local, value }
            }
            Written::Class(declaration) => {
                self.local_class(declaration).map_or(StmtKind::Empty, StmtKind::Class)
            }
            Written::Expr(expr) => StmtKind::Expr(self.discarded(expr)),
            Written::If { condition, then, otherwise } => {
                self.if_statement(condition, then, otherwise.as_deref())
            }
            Written::While { condition, body } => self.conditional_loop(Some(condition), &[], body),
            Written::DoWhile { body, condition } => self.do_loop(body, condition),
            Written::For { start, condition, updates, body } => {
                self.for_loop(start, condition.as_ref(), updates, body, position)
            }
            Written::ForEach { variable, source, body } => self.for_each(variable, source, body),
            Written::Labeled { label, body } => self.labeled(label, body, position),
            Written::Switch(switch) => self.switch_statement(switch),
            Written::Break(label) => self.jump(label.as_ref(), false, position),
            Written::Continue(label) => self.jump(label.as_ref(), true, position),
            Written::Yield(value) => self.yield_statement(value, position),
            Written::Return(value) => self.return_statement(value.as_ref(), position),
            Written::Throw(exception) => StmtKind::Throw(self.thrown(exception, position)),
            Written::Try(written) => self.try_statement(written),
            Written::Synchronized { lock, body } => {
                let lock = self.value(lock);
                if !lock.ty.is_reference() {
                    self.error(position, messages::needs_object(self.show(&lock.ty)));
                }
                StmtKind::Synchronized { lock, body: self.block(body) }
            }
            Written::Assert { condition, detail } => StmtKind::Assert {
                condition: self.condition(condition),
                detail: detail.as_ref().map(|detail| self.value(detail)),
            },
        };
        Stmt { kind, position }
    }

    pub fn local_variable(&mut self, variable: &ast::Variable, kind: LocalKind) -> (LocalId, Option<Expr>) {
        let modifiers = if kind == LocalKind::Resource {
            variable.modifiers | Modifiers::FINAL
        } else {
            variable.modifiers
        };
        let (local, value) = if matches!(variable.ty.kind, TypeNameKind::Inferred) {
            let value = self.inferred_value(variable);
            (
                self.declare(&variable.name, self.world.without_captures(&value.ty), kind, modifiers),
                Some(value),
            )
        } else {
            let ty = self.resolve_type(&variable.ty);
            let local = self.declare(&variable.name, ty.clone(), kind, modifiers);
            (local, variable.value.as_ref().map(|value| self.initial_value(value, &ty)))
        };
        if let Some(value) = value.as_ref().filter(|_| modifiers.contains(Modifiers::FINAL)) {
            let constant =
                value.constant_value().filter(|_| self.can_be_constant(&self.context.local(local).ty));
            self.context.settled.insert(local, constant.cloned());
        }
        (local, value)
    }

    /// The value of a `var`, which must have a type of its own.
    fn inferred_value(&mut self, variable: &ast::Variable) -> Expr {
        use ast::ExprKind::{ArrayLiteral, Lambda, MethodReference, Null};
        match variable.value.as_ref().map(unparenthesized) {
            Some(ast::Expr {
                kind: Null | Lambda(_) | MethodReference { .. } | ArrayLiteral { ty: None, .. },
                ..
            })
            | None => self.fail(variable.name.position, messages::var_without_type(&variable.name.name)),
            Some(value) => self.value(value),
        }
    }

    fn if_statement(
        &mut self,
        condition: &ast::Expr,
        then: &ast::Stmt,
        otherwise: Option<&ast::Stmt>,
    ) -> StmtKind {
        let condition = self.condition(condition);
        let (when_true, when_false) = (bindings(&condition, true), bindings(&condition, false));
        let then = Box::new(self.branch(then, &when_true));
        let otherwise = otherwise.map(|otherwise| Box::new(self.branch(otherwise, &when_false)));
        if !when_true.is_empty() || !when_false.is_empty() {
            match (completes_normally(&then), otherwise.as_deref().is_none_or(completes_normally)) {
                (true, false) => self.reveal(&when_true),
                (false, true) => self.reveal(&when_false),
                _ => {}
            }
        }
        StmtKind::If { condition, then, otherwise }
    }

    fn labeled(&mut self, label: &Name, body: &ast::Stmt, position: Position) -> StmtKind {
        let has_label = |jump: &Jump| match &jump.kind {
            JumpKind::Label(other) | JumpKind::LoopLabel(other) => other == label,
            _ => false,
        };
        if self.context.jumps.iter().any(has_label) {
            self.error(position, messages::duplicate_label(label));
        }
        let mut labeled = body;
        while let ast::StmtKind::Labeled { body, .. } = &labeled.kind {
            labeled = body;
        }
        let kind = match labeled.kind {
            ast::StmtKind::While { .. }
            | ast::StmtKind::DoWhile { .. }
            | ast::StmtKind::For { .. }
            | ast::StmtKind::ForEach { .. } => JumpKind::LoopLabel(label.clone()),
            _ => JumpKind::Label(label.clone()),
        };
        self.jumping(kind, |this, target| StmtKind::Labeled { target, body: Box::new(this.statement(body)) })
            .0
    }

    fn jump(&mut self, label: Option<&Name>, is_continue: bool, position: Position) -> StmtKind {
        let found = self.jump_destination(label, is_continue).map(|index| &mut self.context.jumps[index]);
        match found {
            Ok(jump) if is_continue => StmtKind::Continue(jump.target),
            Ok(jump) => {
                jump.is_left = true;
                StmtKind::Break(jump.target)
            }
            Err(message) => StmtKind::Expr(self.fail(position, message)),
        }
    }

    fn jump_destination(&self, label: Option<&Name>, is_continue: bool) -> Result<usize, Message> {
        let jumps = &self.context.jumps;
        for (index, jump) in jumps.iter().enumerate().rev() {
            match (&jump.kind, label) {
                (JumpKind::Value { .. }, _) => return Err(messages::jump_out_of_switch_value()),
                (JumpKind::Loop, None) => return Ok(index),
                (JumpKind::Switch, None) if !is_continue => return Ok(index),
                (JumpKind::Label(name) | JumpKind::LoopLabel(name), Some(label))
                    if name == label && !is_continue =>
                {
                    return Ok(index);
                }
                (JumpKind::LoopLabel(name), Some(label)) if name == label => {
                    let inner = jumps.iter().skip(index).position(|jump| matches!(jump.kind, JumpKind::Loop));
                    return inner.map(|offset| index + offset).ok_or_else(|| messages::unknown_label(label));
                }
                _ => {}
            }
        }
        Err(match label {
            Some(label) => messages::unknown_label(label),
            None if is_continue => messages::continue_outside_loop(),
            None => messages::break_outside_loop(),
        })
    }

    fn return_statement(&mut self, value: Option<&ast::Expr>, position: Position) -> StmtKind {
        let ty = self.context.outcome.ty.clone();
        let fault = match value {
            _ if self.context.jumps.iter().any(|jump| matches!(jump.kind, JumpKind::Value { .. })) => {
                Some((position, messages::jump_out_of_switch_value()))
            }
            _ if !self.can_return() => Some((position, messages::return_not_allowed())),
            Some(value) if ty == Type::Void => Some((value.position, messages::returns_value_from_void())),
            None if ty != Type::Void && !ty.is_unknown() => {
                Some((position, messages::missing_return_value(self.show(&ty))))
            }
            _ => None,
        };
        StmtKind::Return(match fault {
            Some((position, message)) => Some(self.fail(position, message)),
            None => value.map(|value| self.result(value)),
        })
    }

    fn can_return(&self) -> bool {
        let origin = self.context.method.map(|method| &self.world.method(method).origin);
        self.context.outcome.is_lambda
            || matches!(origin, Some(MethodOrigin::Declared(method)) if method.kind != MethodKind::CompactConstructor)
    }
}
