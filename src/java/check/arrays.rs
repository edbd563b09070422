//! Making arrays, and reaching into them.

use super::context::Checker;
use super::hints::written_name;
use super::messages;
use super::names::{Named, Variable};
use crate::java::model::Type;
use crate::java::problem::Position;
use crate::java::syntax::ast::{self, TypeName};
use crate::java::tree::{Expr, ExprKind, Place};

impl Checker<'_> {
    /// The value in a declaration, where `{1, 2}` takes its type from the variable.
    pub fn initial_value(&mut self, value: &ast::Expr, ty: &Type) -> Expr {
        match &value.kind {
            ast::ExprKind::ArrayLiteral { ty: None, elements } => {
                self.array_literal(ty, elements, value.position)
            }
            _ => self.assigned(value, ty),
        }
    }

    pub fn written_array(
        &mut self,
        ty: Option<&TypeName>,
        elements: &[ast::Expr],
        position: Position,
    ) -> Expr {
        match ty {
            Some(ty) => self.array_literal(&self.resolve_type(ty), elements, position),
            None => self.fail(position, messages::array_literal_outside_declaration()),
        }
    }

    fn array_literal(&mut self, ty: &Type, elements: &[ast::Expr], position: Position) -> Expr {
        let Some(element) = ty.element().or(ty.is_unknown().then_some(ty)) else {
            return self.fail(position, messages::array_literal_for_other_type(self.show(ty)));
        };
        let values = elements.iter().map(|value| self.initial_value(value, element)).collect();
        self.array_of(ExprKind::ArrayLiteral, values, ty.clone(), "[]", position)
    }

    pub fn new_array(&mut self, written: &TypeName, lengths: &[ast::Expr], position: Position) -> Expr {
        let ty = self.resolve_type(written);
        let lengths = lengths.iter().map(|length| self.assigned(length, &Type::INT)).collect();
        self.array_of(ExprKind::NewArray, lengths, ty, &written_name(written), position)
    }

    fn array_of(
        &self,
        kind: fn(Vec<Expr>) -> ExprKind,
        operands: Vec<Expr>,
        ty: Type,
        name: &str,
        position: Position,
    ) -> Expr {
        if !self.world.is_reifiable(&ty) {
            return self.fail(position, messages::generic_array(self.show(&ty)));
        }
        if self.world.erasure(&ty).mentions(&Type::is_unknown) {
            return self.gap(name, operands, position);
        }
        Expr::new(kind(operands), ty, position)
    }

    pub fn element(&mut self, array: &ast::Expr, index: &ast::Expr, position: Position) -> Named {
        let (array, index) = (self.value(array), self.assigned(index, &Type::INT));
        let site = self.world.site_of(&array.ty);
        match site.element() {
            Some(element) => {
                let place = Place::Element { array: Box::new(array), index: Box::new(index) };
                Named::Variable(Variable::new(place, element.clone(), position))
            }
            None if site.is_unknown() => Named::Value(self.gap("[]", vec![array, index], position)),
            None => Named::Value(self.fail(position, self.not_an_array(&array.ty))),
        }
    }
}
