//! Which fields are compile-time constants (JLS 4.12.4).

use super::context::{Checker, Context};
use crate::java::model::{FieldId, FieldOrigin, Type};
use crate::java::syntax::ast::{Expr, ExprKind, Modifiers};
use crate::java::tree::Constant;

/// A constant may be defined by another, and that by a third. A longer chain is computed when the program runs.
const MAX_CHAIN: usize = 300;

impl Checker<'_> {
    pub fn can_be_constant(&self, ty: &Type) -> bool {
        ty.primitive().is_some() || *ty == self.world.string()
    }

    pub fn field_constant(&mut self, id: FieldId) -> Option<Constant> {
        let field = self.world.field(id);
        let FieldOrigin::Declared(variable) = &field.origin else { return None };
        let value = variable.value.as_ref().filter(|_| field.modifiers.contains(Modifiers::FINAL))?;
        if let Some(known) = self.checked.constants.borrow().get(&id) {
            return known.clone();
        }
        // Until its value is known it is no constant, which ends a circular definition.
        self.checked.constants.borrow_mut().insert(id, None);
        if !self.can_be_constant(&field.ty) || !may_be_constant(value) || self.enclosing.len() > MAX_CHAIN {
            return None;
        }
        let context = Context::new(self.world, field.owner, field.is_static());
        let (value, _) = self.quietly(|this| this.within(context, |this| this.assigned(value, &field.ty)));
        let constant = value.constant_value().cloned();
        self.checked.constants.borrow_mut().insert(id, constant.clone());
        constant
    }
}

/// Whether it is written with only the forms that a constant expression may have.
fn may_be_constant(expr: &Expr) -> bool {
    match &expr.kind {
        ExprKind::Literal(_) | ExprKind::Name(_) => true,
        ExprKind::Parenthesized(inner)
        | ExprKind::Select { target: inner, .. }
        | ExprKind::Unary { operand: inner, .. }
        | ExprKind::Cast { operand: inner, .. } => may_be_constant(inner),
        ExprKind::Binary { left, right, .. } => may_be_constant(left) && may_be_constant(right),
        ExprKind::Conditional { condition, then, otherwise } => {
            [condition, then, otherwise].iter().all(|part| may_be_constant(part))
        }
        _ => false,
    }
}
