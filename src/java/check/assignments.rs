//! `=`, the compound assignments, `++` and `--`.

use super::context::Checker;
use super::expressions::unparenthesized;
use super::messages;
use super::names::{Named, Variable};
use crate::java::model::{FieldId, FieldOrigin, MethodOrigin, Type};
use crate::java::problem::{Message, Position};
use crate::java::syntax::ast::{self, MethodKind, Modifiers};
use crate::java::tree::{BinaryOperator, Expr, ExprKind, Local, LocalKind, Place, Primitive};

impl Checker<'_> {
    pub fn assignment(&mut self, target: &ast::Expr, value: &ast::Expr, position: Position) -> Expr {
        match self.assignable(target, false) {
            Ok(variable) => {
                let stored = self.assigned(value, &variable.ty).stored_in(variable.place, position);
                self.after(variable.prefix, Expr { ty: self.world.capture(&variable.ty), ..stored })
            }
            Err(stop) => {
                self.assigned(value, &Type::Unknown);
                stop
            }
        }
    }

    pub fn compound_assignment(
        &mut self,
        operator: BinaryOperator,
        target: &ast::Expr,
        value: &ast::Expr,
        position: Position,
    ) -> Expr {
        let (variable, operand) = (self.assignable(target, true), self.value(value));
        let operand_position = operand.position;
        self.update(variable, false, position, |this, old| {
            let ty = old.ty.clone();
            let result = this.operate(operator, old, operand, position);
            match this.world.is_castable(&result.ty, &ty) {
                true => this.force(result, &ty, position),
                false => this.fail(operand_position, this.mismatch(&result.ty, &ty)),
            }
        })
    }

    pub fn increment(
        &mut self,
        target: &ast::Expr,
        is_decrement: bool,
        is_prefix: bool,
        position: Position,
    ) -> Expr {
        let variable = self.assignable(target, true);
        let (operator, symbol) =
            if is_decrement { (BinaryOperator::Subtract, "--") } else { (BinaryOperator::Add, "++") };
        self.update(variable, !is_prefix, position, |this, old| {
            let ty = old.ty.clone();
            match this.primitive_of(&ty).filter(|primitive| Primitive::is_numeric(*primitive)) {
                Some(primitive) => {
                    let result = this.operate(operator, old, Expr::int(1, position), position);
                    this.coerce(this.coerce(result, &Type::Primitive(primitive)), &ty)
                }
                None if ty.is_unknown() => this.gap(symbol, vec![old], position),
                None => this.fail(position, messages::bad_operand(symbol, this.show(&ty))),
            }
        })
    }

    fn update(
        &mut self,
        variable: Result<Variable, Expr>,
        gives_old: bool,
        position: Position,
        compute: impl FnOnce(&mut Self, Expr) -> Expr,
    ) -> Expr {
        let Variable { place, ty, declared, prefix, .. } = match variable {
            Ok(variable) => variable,
            Err(stop) => return stop,
        };
        let old = self.temporary(declared, position);
        let value = Box::new(compute(self, self.known_to_be(self.read_local(old, position), &ty)));
        self.after(prefix, Expr::new(ExprKind::Update { place, old, value, gives_old }, ty, position))
    }

    /// The variable on the left, or the error or gap that stands there instead.
    fn assignable(&mut self, target: &ast::Expr, is_read: bool) -> Result<Variable, Expr> {
        let target = unparenthesized(target);
        match self.named(target, is_read) {
            Named::Variable(variable) => match self.final_fault(&variable.place, target) {
                Some(message) => Err(self.fail(target.position, message)),
                None => Ok(variable),
            },
            named => {
                let value = self.named_value(named, target);
                Err(match (&value.kind, &target.kind) {
                    _ if value.ty.is_unknown() => value,
                    (ExprKind::Length(_), _) => self.fail(target.position, messages::assign_length()),
                    (_, ast::ExprKind::Name(name)) => {
                        self.fail(target.position, messages::assign_final(name))
                    }
                    _ => self.fail(target.position, messages::assign_to_value()),
                })
            }
        }
    }

    /// Why a final can never be assigned here. Whether it may have a value already is for the flow rules.
    fn final_fault(&self, place: &Place, target: &ast::Expr) -> Option<Message> {
        let id = match place {
            Place::Local(local) => {
                let Local { name, kind, .. } = self.context.local(*local);
                return self.context.settled.contains_key(local).then(|| match kind {
                    LocalKind::Resource => messages::resource_assigned(name),
                    _ => messages::assign_final(name),
                });
            }
            Place::Element { .. } => return None,
            Place::Static(field) | Place::Field { field, .. } => *field,
        };
        let field = self.world.field(id);
        if let (FieldOrigin::Hidden, ast::ExprKind::Name(name)) = (&field.origin, &target.kind) {
            return Some(messages::assign_captured(name));
        }
        let is_named_directly = match &target.kind {
            ast::ExprKind::Select { target, .. } => {
                matches!(unparenthesized(target).kind, ast::ExprKind::This(None))
            }
            _ => true,
        };
        let is_fault =
            field.modifiers.contains(Modifiers::FINAL) && !(is_named_directly && self.gives_first_value(id));
        is_fault.then(|| messages::assign_final(&field.name))
    }

    /// Whether this is one of the bodies that may give a blank final field its value.
    fn gives_first_value(&self, id: FieldId) -> bool {
        let field = self.world.field(id);
        let is_blank = match &field.origin {
            FieldOrigin::Declared(variable) => variable.value.is_none(),
            origin => matches!(origin, FieldOrigin::Component),
        };
        let initializes = self.context.method.is_some_and(|method| match &self.world.method(method).origin {
            MethodOrigin::Declared(declaration) => declaration.kind == MethodKind::Constructor,
            origin => matches!(origin, MethodOrigin::ClassInitializer | MethodOrigin::InstanceInitializer),
        });
        is_blank
            && initializes
            && field.owner == self.context.class
            && field.is_static() == self.context.is_static
            && !self.context.outcome.is_lambda
    }
}
