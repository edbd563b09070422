//! `throw` and `try`.

use super::context::Checker;
use super::messages;
use crate::java::model::Type;
use crate::java::problem::Position;
use crate::java::syntax::ast::{self, Modifiers, TypeNameKind};
use crate::java::tree::{Catch, Expr, LocalKind, Resource, StmtKind, Try};

impl Checker<'_> {
    pub fn thrown(&mut self, exception: &ast::Expr, position: Position) -> Expr {
        let exception = self.value(exception);
        self.require_throwable(&exception.ty, position);
        exception
    }

    fn require_throwable(&self, ty: &Type, position: Position) {
        if !self.world.is_subtype(ty, &self.world.lang("Throwable")) {
            self.error(position, messages::not_throwable(self.show(ty)));
        }
    }

    pub fn try_statement(&mut self, written: &ast::Try) -> StmtKind {
        let (resources, body) = self.scoped(|this| {
            (
                written.resources.iter().map(|resource| this.resource(resource)).collect(),
                this.block(&written.body),
            )
        });
        let catches = written.catches.iter().map(|catch| self.scoped(|this| this.catch(catch))).collect();
        let finally = written.finally.as_ref().map(|block| self.block(block));
        StmtKind::Try(Box::new(Try { resources, body, catches, finally }))
    }

    fn resource(&mut self, written: &ast::Resource) -> Resource {
        let (local, value, position) = match written {
            ast::Resource::Declared(variable) => {
                let (local, value) = self.local_variable(variable, LocalKind::Resource);
                let position = variable.name.position;
                (local, value.unwrap_or_else(|| Expr::error(position)), position)
            }
            ast::Resource::Existing(expr) => {
                let value = self.value(expr);
                (self.temporary(value.ty.clone(), expr.position), value, expr.position)
            }
        };
        let resource = self.read_local(local, position);
        let close = match self.world.is_subtype(&resource.ty, &self.world.lang("AutoCloseable")) {
            true => self.call_without_arguments(resource, "close"),
            false => self.fail(position, messages::not_closeable(self.show(&resource.ty))),
        };
        Resource { local, value, close }
    }

    fn catch(&mut self, written: &ast::Catch) -> Catch {
        let variable = &written.variable;
        let (alternatives, modifiers) = match &variable.ty.kind {
            TypeNameKind::Union(alternatives) => (&alternatives[..], variable.modifiers | Modifiers::FINAL),
            _ => (std::slice::from_ref(&variable.ty), variable.modifiers),
        };
        let types: Vec<(Type, Position)> =
            alternatives.iter().map(|ty| (self.resolve_type(ty), ty.position)).collect();
        for (index, (ty, position)) in types.iter().enumerate() {
            self.require_throwable(ty, *position);
            let covers = |(other_index, (other, _)): &(usize, &(Type, Position))| {
                *other_index != index
                    && ty
                        .class()
                        .zip(other.class())
                        .is_some_and(|(own, other)| self.world.is_subclass(own, other))
            };
            if matches!(ty, Type::Variable(_)) {
                self.error(*position, messages::type_not_known_at_run_time(self.show(ty)));
            } else if let Some((_, (wider, _))) = types.iter().enumerate().find(covers) {
                self.error(*position, messages::related_alternatives(self.show(ty), self.show(wider)));
            }
        }
        let ty = self.world.least_upper_bound(&types.iter().map(|(ty, _)| ty.clone()).collect::<Vec<_>>());
        let local = self.declare(&variable.name, ty, LocalKind::Exception, modifiers);
        Catch { types, local, body: self.block(&written.body), position: written.position }
    }
}
