//! `while`, `do` and both kinds of `for`.

use super::conditionals::bindings;
use super::context::{Checker, JumpKind};
use super::messages;
use crate::java::model::Type;
use crate::java::problem::Position;
use crate::java::syntax::ast::{self, TypeNameKind};
use crate::java::tree::{Block, Expr, ForEach, LocalKind, Stmt, StmtKind};

impl Checker<'_> {
    pub fn conditional_loop(
        &mut self,
        condition: Option<&ast::Expr>,
        updates: &[ast::Expr],
        body: &ast::Stmt,
    ) -> StmtKind {
        let condition = condition.map(|condition| self.condition(condition));
        let bound = |when| condition.as_ref().map(|condition| bindings(condition, when)).unwrap_or_default();
        let (when_true, when_false) = (bound(true), bound(false));
        let (kind, jump) = self.jumping(JumpKind::Loop, |this, target| {
            let body = Box::new(this.branch(body, &when_true));
            let updates = this.scoped(|this| {
                this.reveal(&when_true);
                updates.iter().map(|update| this.discarded(update)).collect()
            });
            StmtKind::Loop { target, condition, tests_first: true, updates, body }
        });
        if jump.is_some_and(|jump| !jump.is_left) {
            self.reveal(&when_false);
        }
        kind
    }

    pub fn do_loop(&mut self, body: &ast::Stmt, condition: &ast::Expr) -> StmtKind {
        let ((target, body), jump) =
            self.jumping(JumpKind::Loop, |this, target| (target, Box::new(this.branch(body, &[]))));
        let condition = self.condition(condition);
        if jump.is_some_and(|jump| !jump.is_left) {
            self.reveal(&bindings(&condition, false));
        }
        StmtKind::Loop { target, condition: Some(condition), tests_first: false, updates: Vec::new(), body }
    }

    pub fn for_loop(
        &mut self,
        start: &[ast::Stmt],
        condition: Option<&ast::Expr>,
        updates: &[ast::Expr],
        body: &ast::Stmt,
        position: Position,
    ) -> StmtKind {
        if start.is_empty() {
            return self.conditional_loop(condition, updates, body);
        }
        self.scoped(|this| {
            let mut statements = this.statements(start);
            statements.push(Stmt { kind: this.conditional_loop(condition, updates, body), position });
            let end = if let ast::StmtKind::Block(block) = &body.kind { block.end } else { body.position };
            StmtKind::Block(Block { statements, end })
        })
    }

    pub fn for_each(&mut self, variable: &ast::Parameter, source: &ast::Expr, body: &ast::Stmt) -> StmtKind {
        let mut source = self.value(source);
        let position = source.position;
        let element_type = self.element_type(&source.ty).unwrap_or_else(|| {
            source = match self.world.is_open(&source.ty) {
                true => self.gap("Iterable", vec![source.clone()], position),
                false => self.fail(position, messages::not_iterable(self.show(&source.ty))),
            };
            Type::Unknown
        });
        let ty = match variable.ty.kind {
            TypeNameKind::Inferred => self.world.without_captures(&element_type),
            _ => self.resolve_type(&variable.ty),
        };
        let stored = source.ty.element().cloned().unwrap_or_else(|| self.world.object());
        let element = self.temporary(stored, position);
        let value: Expr = self.known_to_be(self.read_local(element, position), &element_type);
        let value = self.convert(value, &ty);
        self.scoped(|this| {
            let variable = this.declare(&variable.name, ty, LocalKind::Variable, variable.modifiers);
            let ((target, body), _) =
                this.jumping(JumpKind::Loop, |this, target| (target, this.branch(body, &[])));
            StmtKind::ForEach(Box::new(ForEach { target, source, element, variable, value, body }))
        })
    }

    fn element_type(&self, source: &Type) -> Option<Type> {
        let site = self.world.site_of(source);
        if let Some(element) = site.element() {
            return Some(element.clone());
        }
        let iterable = self.world.as_super(&site, self.world.lang("Iterable").class()?)?;
        Some(iterable.arguments().first().cloned().unwrap_or_else(|| self.world.object()))
    }
}
