//! Unary and binary operators, and the joining of strings.

use super::conditionals::bindings;
use super::context::Checker;
use super::{folding, messages};
use crate::java::model::Type;
use crate::java::problem::Position;
use crate::java::syntax::ast;
use crate::java::tree::{BinaryOperator, Expr, ExprKind, Primitive, UnaryOperator};

fn symbol(operator: BinaryOperator) -> &'static str {
    const SYMBOLS: [&str; 19] = [
        "+", "-", "*", "/", "%", "<<", ">>", ">>>", "&", "|", "^", "&&", "||", "==", "!=", "<", "<=", ">",
        ">=",
    ];
    SYMBOLS[operator as usize]
}

/// The type in which two numbers are computed (JLS 5.6).
pub fn promote(left: Primitive, right: Primitive) -> Primitive {
    left.max(right).max(Primitive::Int)
}

/// The types that the two operands are converted to. None if the operator does not take them.
fn operand_types(
    operator: BinaryOperator,
    left: Primitive,
    right: Primitive,
) -> Option<(Primitive, Primitive)> {
    use BinaryOperator::*;
    let are_both = |test: fn(Primitive) -> bool| test(left) && test(right);
    match operator {
        And | Or | BitAnd | BitOr | BitXor | Equal | NotEqual
            if are_both(|own| own == Primitive::Boolean) =>
        {
            Some((left, right))
        }
        And | Or => None,
        ShiftLeft | ShiftRight | ShiftRightUnsigned => {
            are_both(Primitive::is_integral).then(|| (promote(left, left), Primitive::Int))
        }
        BitAnd | BitOr | BitXor if !are_both(Primitive::is_integral) => None,
        _ => are_both(Primitive::is_numeric).then(|| (promote(left, right), promote(left, right))),
    }
}

fn is_comparison(operator: BinaryOperator) -> bool {
    use BinaryOperator::*;
    matches!(operator, Equal | NotEqual | Less | LessOrEqual | Greater | GreaterOrEqual)
}

impl Checker<'_> {
    pub fn unary(&mut self, operator: UnaryOperator, operand: &ast::Expr, position: Position) -> Expr {
        let operand = self.value(operand);
        let (symbol, takes): (_, fn(Primitive) -> bool) = match operator {
            UnaryOperator::Plus => ("+", Primitive::is_numeric),
            UnaryOperator::Negate => ("-", Primitive::is_numeric),
            UnaryOperator::Complement => ("~", Primitive::is_integral),
            UnaryOperator::Not => ("!", |primitive| primitive == Primitive::Boolean),
        };
        let ty =
            Type::Primitive(match self.primitive_of(&operand.ty).filter(|primitive| takes(*primitive)) {
                Some(Primitive::Boolean) => Primitive::Boolean,
                Some(number) => promote(number, number),
                None if operand.ty.is_unknown() && operator == UnaryOperator::Not => Primitive::Boolean,
                None if operand.ty.is_unknown() => return self.gap(symbol, vec![operand], position),
                None => return self.fail(position, messages::bad_operand(symbol, self.show(&operand.ty))),
            });
        let operand = self.coerce(operand, &ty);
        let kind = match operand.constant_value().and_then(|constant| folding::unary(operator, constant)) {
            _ if operator == UnaryOperator::Plus => return operand,
            Some(constant) => ExprKind::Constant(constant),
            None => ExprKind::Unary { operator, operand: Box::new(operand) },
        };
        Expr::new(kind, ty, position)
    }

    pub fn binary(
        &mut self,
        operator: BinaryOperator,
        left: &ast::Expr,
        right: &ast::Expr,
        position: Position,
    ) -> Expr {
        let left = self.value(left);
        let is_logical = matches!(operator, BinaryOperator::And | BinaryOperator::Or);
        let right = self.scoped(|this| {
            if is_logical {
                this.reveal(&bindings(&left, operator == BinaryOperator::And));
            }
            this.value(right)
        });
        // A gap may never be reached here, and the pattern variables beside it must stay in scope.
        let known = |operand: Expr| {
            if is_logical && operand.ty.is_unknown() { self.coerce(operand, &Type::BOOLEAN) } else { operand }
        };
        self.operate(operator, known(left), known(right), position)
    }

    pub fn operate(&self, operator: BinaryOperator, left: Expr, right: Expr, position: Position) -> Expr {
        let string = self.world.string();
        if operator == BinaryOperator::Add
            && (left.ty == string || right.ty == string || self.is_text_variable(&left, &right))
        {
            return self.concatenate(left, right, position);
        }
        if matches!(operator, BinaryOperator::Equal | BinaryOperator::NotEqual)
            && left.ty.is_reference()
            && right.ty.is_reference()
        {
            return self.compare_references(operator, left, right, position);
        }
        if left.ty.is_unknown() || right.ty.is_unknown() {
            return self.gap(symbol(operator), vec![left, right], position);
        }
        let primitives = self.primitive_of(&left.ty).zip(self.primitive_of(&right.ty));
        let Some((left_type, right_type)) =
            primitives.and_then(|(left, right)| operand_types(operator, left, right))
        else {
            return self.fail(
                position,
                messages::bad_operands(symbol(operator), self.show(&left.ty), self.show(&right.ty)),
            );
        };
        let (left, right) = (
            self.coerce(left, &Type::Primitive(left_type)),
            self.coerce(right, &Type::Primitive(right_type)),
        );
        let ty = if is_comparison(operator) { Type::BOOLEAN } else { Type::Primitive(left_type) };
        folded(operator, left, right, ty, position)
    }

    /// As an element of a `List<? extends String>` is.
    fn is_text_variable(&self, left: &Expr, right: &Expr) -> bool {
        [left, right].iter().any(|operand| {
            matches!(operand.ty, Type::Variable(_)) && self.world.erasure(&operand.ty) == self.world.string()
        })
    }

    fn compare_references(
        &self,
        operator: BinaryOperator,
        left: Expr,
        right: Expr,
        position: Position,
    ) -> Expr {
        if !self.world.is_castable(&left.ty, &right.ty) {
            return self.fail(position, messages::incomparable(self.show(&left.ty), self.show(&right.ty)));
        }
        let object = self.world.object();
        folded(operator, self.coerce(left, &object), self.coerce(right, &object), Type::BOOLEAN, position)
    }

    fn concatenate(&self, left: Expr, right: Expr, position: Position) -> Expr {
        let constants = left.constant_value().zip(right.constant_value());
        if let Some(joined) = constants.and_then(|(left, right)| folding::concatenate(left, right)) {
            return self.literal(joined, position);
        }
        let mut parts = match left.kind {
            ExprKind::Concat(parts) => parts,
            _ => vec![self.printable(left)],
        };
        parts.push(self.printable(right));
        Expr::new(ExprKind::Concat(parts), self.world.string(), position)
    }

    /// A primitive or a string as it is, and any other object as its text.
    pub fn printable(&self, value: Expr) -> Expr {
        if !value.ty.is_reference() || value.ty == self.world.string() {
            return value;
        }
        let (object, position) = (self.world.object(), value.position);
        let value = self.coerce(value, &object);
        self.library_call("java.lang.String", "valueOf", &[object], vec![value], position)
    }
}

fn folded(operator: BinaryOperator, left: Expr, right: Expr, ty: Type, position: Position) -> Expr {
    match left
        .constant_value()
        .zip(right.constant_value())
        .and_then(|(left, right)| folding::binary(operator, left, right))
    {
        Some(constant) => Expr::new(ExprKind::Constant(constant), ty, position),
        None => Expr::binary(operator, left, right, ty, position),
    }
}
