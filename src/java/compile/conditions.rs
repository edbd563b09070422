//! Boolean expressions, compiled as jumps.

use super::builder::Builder;
use super::operators::{float_comparison, small_constant};
use super::{Label, Op, Register, Slot};
use crate::java::model::Type;
use crate::java::tree::{BinaryOperator, Constant, Expr, ExprKind, LocalId, UnaryOperator};

impl Builder<'_> {
    /// Jumps if the condition is `when`. The variables of its patterns stay in the current scope.
    pub fn test(&mut self, condition: &Expr, when: bool, target: Label) {
        self.declare_bindings(condition);
        self.branch(condition, when, target);
    }

    pub fn declare_bindings(&mut self, condition: &Expr) {
        visit_bindings(condition, &mut |local| {
            self.declare(local);
        });
    }

    /// Like `test`, once the variables of the patterns are declared.
    pub fn branch(&mut self, condition: &Expr, when: bool, target: Label) {
        match &condition.kind {
            ExprKind::Constant(Constant::Boolean(value)) if *value == when => self.out.emit(Op::Jump(target)),
            ExprKind::Constant(_) => {}
            ExprKind::Unary { operator: UnaryOperator::Not, operand } => self.branch(operand, !when, target),
            ExprKind::Binary {
                operator: operator @ (BinaryOperator::And | BinaryOperator::Or),
                left,
                right,
            } => {
                let decisive = *operator == BinaryOperator::Or;
                let skip = self.out.new_label();
                self.branch(left, decisive, if decisive == when { target } else { skip });
                self.branch(right, when, target);
                self.out.place(skip);
            }
            ExprKind::Binary { operator, left, right } if is_condition(*operator) => {
                self.scoped(|builder| builder.compare(*operator, left, right, when, target));
            }
            ExprKind::InstanceOf { operand, ty, binding: Some(binding) } => {
                self.scoped(|builder| builder.match_pattern(operand, ty, *binding, when, target));
            }
            _ => self.scoped(|builder| {
                let value = builder.operand(condition);
                builder.jump_on(value, when, target);
            }),
        }
    }

    fn jump_on(&mut self, value: Register, when: bool, target: Label) {
        self.out.emit(if when { Op::JumpIfIsNot(value, 0, target) } else { Op::JumpIfIs(value, 0, target) });
    }

    fn match_pattern(&mut self, operand: &Expr, ty: &Type, binding: LocalId, when: bool, target: Label) {
        let Some(variable) = self.register_of(binding) else { return self.fail() };
        let (value, fits) = (self.operand(operand), self.out.take_register());
        let mismatch = self.out.new_label();
        self.out.emit(Op::InstanceOf(fits, value, self.image.type_of(ty)));
        self.jump_on(fits, false, if when { mismatch } else { target });
        self.out.emit(Op::Move(variable, value));
        if when {
            self.out.emit(Op::Jump(target));
        }
        self.out.place(mismatch);
    }

    fn compare(&mut self, operator: BinaryOperator, left: &Expr, right: &Expr, when: bool, target: Label) {
        let first = self.operand_before(left, &[right]);
        if let Some(comparison) = float_comparison(operator, &left.ty) {
            let (second, result) = (self.operand(right), self.out.take_register());
            self.out.emit(Op::Binary(result, first, second, comparison));
            return self.jump_on(result, when, target);
        }
        let operator = if when { operator } else { opposite(operator) };
        let jump = match small_constant(right) {
            Some(constant) => jump_against_constant(operator, first, constant.into(), target),
            None => jump_against_register(operator, first, self.operand(right), target),
        };
        self.out.emit(jump);
    }

    /// Evaluates `then` or `otherwise`, by a condition.
    pub fn choose(
        &mut self,
        condition: &Expr,
        then: impl FnOnce(&mut Self),
        otherwise: impl FnOnce(&mut Self),
    ) {
        let (skip, end) = (self.out.new_label(), self.out.new_label());
        self.test(condition, false, skip);
        then(self);
        self.out.emit(Op::Jump(end));
        self.out.place(skip);
        otherwise(self);
        self.out.place(end);
    }
}

/// Whether an operator's value comes from a jump.
pub fn is_condition(operator: BinaryOperator) -> bool {
    use BinaryOperator::{And, Equal, Greater, GreaterOrEqual, Less, LessOrEqual, NotEqual, Or};
    matches!(operator, And | Or | Equal | NotEqual | Less | LessOrEqual | Greater | GreaterOrEqual)
}

pub fn has_bindings(condition: &Expr) -> bool {
    let mut found = false;
    visit_bindings(condition, &mut |_| found = true);
    found
}

fn visit_bindings(condition: &Expr, visit: &mut impl FnMut(LocalId)) {
    match &condition.kind {
        ExprKind::InstanceOf { binding: Some(binding), .. } => visit(*binding),
        ExprKind::Unary { operator: UnaryOperator::Not, operand } => visit_bindings(operand, visit),
        ExprKind::Binary { operator: BinaryOperator::And | BinaryOperator::Or, left, right } => {
            visit_bindings(left, visit);
            visit_bindings(right, visit);
        }
        _ => {}
    }
}

/// Not for floating point, where NaN fails a comparison and its opposite.
fn opposite(comparison: BinaryOperator) -> BinaryOperator {
    match comparison {
        BinaryOperator::Equal => BinaryOperator::NotEqual,
        BinaryOperator::NotEqual => BinaryOperator::Equal,
        BinaryOperator::Less => BinaryOperator::GreaterOrEqual,
        BinaryOperator::LessOrEqual => BinaryOperator::Greater,
        BinaryOperator::Greater => BinaryOperator::LessOrEqual,
        _ => BinaryOperator::Less,
    }
}

fn jump_against_constant(comparison: BinaryOperator, value: Register, constant: Slot, target: Label) -> Op {
    match comparison {
        BinaryOperator::Equal => Op::JumpIfIs(value, constant, target),
        BinaryOperator::NotEqual => Op::JumpIfIsNot(value, constant, target),
        BinaryOperator::Less => Op::JumpIfBelow(value, constant, target),
        BinaryOperator::LessOrEqual => Op::JumpIfBelow(value, constant + 1, target),
        BinaryOperator::Greater => Op::JumpIfAbove(value, constant, target),
        _ => Op::JumpIfAbove(value, constant - 1, target),
    }
}

fn jump_against_register(comparison: BinaryOperator, left: Register, right: Register, target: Label) -> Op {
    match comparison {
        BinaryOperator::Equal => Op::JumpIfEqual(left, right, target),
        BinaryOperator::NotEqual => Op::JumpIfNotEqual(left, right, target),
        BinaryOperator::Less => Op::JumpIfLess(left, right, target),
        BinaryOperator::LessOrEqual => Op::JumpIfNotLess(right, left, target),
        BinaryOperator::Greater => Op::JumpIfLess(right, left, target),
        _ => Op::JumpIfNotLess(left, right, target),
    }
}
