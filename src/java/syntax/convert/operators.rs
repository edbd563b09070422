//! Expressions made with operators.

use super::expressions::{boxed, expression};
use super::{identifier, modifiers, newer_java, types};
use crate::java::syntax::ast::{BinaryOperator, Expr, ExprKind, Modifiers, TypeNameKind, UnaryOperator};
use crate::java::syntax::grammar::Node;
use crate::java::syntax::{Fault, literal, messages};

/// The grammar reads `a + b = c` as `a + (b = c)`, where javac sees an assignment to `a + b`.
fn operand(node: Node) -> Result<Box<Expr>, Fault> {
    let operand = boxed(node)?;
    match operand.kind {
        ExprKind::Assign { .. } => Err(Fault::error(operand.position, messages::assignment_to_value())),
        _ => Ok(operand),
    }
}

pub(super) fn unary(node: Node) -> Result<Expr, Fault> {
    let inner = node.children().required()?;
    let operator = match node.first().text {
        "+" => UnaryOperator::Plus,
        "-" => UnaryOperator::Negate,
        "~" => UnaryOperator::Complement,
        _ => UnaryOperator::Not,
    };
    let least = match (operator, inner.tokens()) {
        (UnaryOperator::Negate, [only]) => literal::least_integer(*only),
        _ => None,
    };
    let kind = match least {
        Some(least) => ExprKind::Literal(least),
        None => ExprKind::Unary { operator, operand: operand(inner)? },
    };
    Ok(Expr { kind, position: node.position() })
}

pub(super) fn increment(node: Node) -> Result<Expr, Fault> {
    let target = node.children().required()?;
    let is_prefix = target.position() != node.position();
    let operator = if is_prefix { node.first() } else { node.last() };
    let kind =
        ExprKind::Increment { target: operand(target)?, is_decrement: operator.text == "--", is_prefix };
    Ok(Expr { kind, position: operator.position })
}

pub(super) fn binary(node: Node) -> Result<Expr, Fault> {
    let mut parts = node.children();
    let left = parts.required()?;
    let symbol = left.after();
    let operator = binary_operator(symbol.text).ok_or_else(|| node.unreadable())?;
    let (left, right) = (operand(left)?, operand(parts.required()?)?);
    let join = |right| Expr { kind: ExprKind::Binary { operator, left, right }, position: symbol.position };
    match right.kind {
        // The grammar binds `instanceof` tighter than arithmetic; Java does not.
        ExprKind::InstanceOf { operand, ty, binding } if binds_before_instanceof(operator) => {
            let kind = ExprKind::InstanceOf { operand: Box::new(join(operand)), ty, binding };
            Ok(Expr { kind, position: right.position })
        }
        _ => Ok(join(right)),
    }
}

fn binds_before_instanceof(operator: BinaryOperator) -> bool {
    use BinaryOperator::{And, BitAnd, BitOr, BitXor, Equal, NotEqual, Or};
    !matches!(operator, Equal | NotEqual | BitAnd | BitXor | BitOr | And | Or)
}

fn binary_operator(symbol: &str) -> Option<BinaryOperator> {
    Some(match symbol {
        "+" => BinaryOperator::Add,
        "-" => BinaryOperator::Subtract,
        "*" => BinaryOperator::Multiply,
        "/" => BinaryOperator::Divide,
        "%" => BinaryOperator::Remainder,
        "<<" => BinaryOperator::ShiftLeft,
        ">>" => BinaryOperator::ShiftRight,
        ">>>" => BinaryOperator::ShiftRightUnsigned,
        "&" => BinaryOperator::BitAnd,
        "|" => BinaryOperator::BitOr,
        "^" => BinaryOperator::BitXor,
        "&&" => BinaryOperator::And,
        "||" => BinaryOperator::Or,
        "==" => BinaryOperator::Equal,
        "!=" => BinaryOperator::NotEqual,
        "<" => BinaryOperator::Less,
        "<=" => BinaryOperator::LessOrEqual,
        ">" => BinaryOperator::Greater,
        ">=" => BinaryOperator::GreaterOrEqual,
        _ => return None,
    })
}

pub(super) fn assignment(node: Node) -> Result<Expr, Fault> {
    let mut parts = node.children();
    let target = parts.required()?;
    let symbol = target.after();
    let operator = symbol.text.strip_suffix('=').and_then(binary_operator);
    let kind = ExprKind::Assign { operator, target: boxed(target)?, value: boxed(parts.required()?)? };
    Ok(Expr { kind, position: symbol.position })
}

pub(super) fn conditional(node: Node) -> Result<Expr, Fault> {
    let mut parts = node.children();
    let condition = parts.required()?;
    let kind = ExprKind::Conditional {
        condition: operand(condition)?,
        then: boxed(parts.required()?)?,
        otherwise: operand(parts.required()?)?,
    };
    Ok(Expr { kind, position: condition.after().position })
}

pub(super) fn cast(node: Node) -> Result<Expr, Fault> {
    let parts: Vec<Node> = node.children().collect();
    let (value, bounds) = parts.split_last().ok_or_else(|| node.unreadable())?;
    let bounds = bounds.iter().copied().map(types::type_name).collect::<Result<_, _>>()?;
    let ty = types::joined(bounds, node, TypeNameKind::Intersection);
    Ok(Expr { kind: ExprKind::Cast { ty, operand: operand(*value)? }, position: node.position() })
}

pub(super) fn instance_of(node: Node) -> Result<Expr, Fault> {
    let mut parts = node.children();
    let value = parts.required()?;
    let operand = Box::new(expression(value)?);
    let modifiers = modifiers::read(&mut parts, Modifiers::FINAL)?.modifiers;
    let ty = types::type_name(parts.required()?)?;
    let binding = match parts.next() {
        Some(pattern) if pattern.first().text == "(" => {
            return Err(newer_java(pattern, "instanceof Type(...)"));
        }
        Some(name) => Some((modifiers, identifier(name)?)),
        None => None,
    };
    Ok(Expr { kind: ExprKind::InstanceOf { operand, ty, binding }, position: value.after().position })
}
