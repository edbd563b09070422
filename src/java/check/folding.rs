//! Computes constant expressions (JLS 15.29).

use std::cmp::Ordering;

use crate::java::number::{double_to_string, float_to_string};
use crate::java::tree::{BinaryOperator, Constant, Primitive, UnaryOperator};

/// As long as a class file's string can be. A longer one is joined when the program runs.
const MAX_TEXT: usize = 65_535;

pub fn convert(constant: &Constant, to: Primitive) -> Constant {
    let (int, long, float, double) = match *constant {
        Constant::Char(code) => (code.into(), code.into(), code.into(), code.into()),
        Constant::Int(value) => (value, value.into(), value as f32, value.into()),
        Constant::Long(value) => (value as i32, value, value as f32, value as f64),
        Constant::Float(value) => (value as i32, value as i64, value, value.into()),
        Constant::Double(value) => (value as i32, value as i64, value as f32, value),
        Constant::Boolean(_) | Constant::String(_) => return constant.clone(),
    };
    match to {
        Primitive::Byte => Constant::Int((int as i8).into()),
        Primitive::Short => Constant::Int((int as i16).into()),
        Primitive::Char => Constant::Char(int as u16),
        Primitive::Int | Primitive::Boolean => Constant::Int(int),
        Primitive::Long => Constant::Long(long),
        Primitive::Float => Constant::Float(float),
        Primitive::Double => Constant::Double(double),
    }
}

pub fn unary(operator: UnaryOperator, operand: &Constant) -> Option<Constant> {
    Some(match (operator, operand) {
        (UnaryOperator::Negate, Constant::Int(value)) => Constant::Int(value.wrapping_neg()),
        (UnaryOperator::Negate, Constant::Long(value)) => Constant::Long(value.wrapping_neg()),
        (UnaryOperator::Negate, Constant::Float(value)) => Constant::Float(-value),
        (UnaryOperator::Negate, Constant::Double(value)) => Constant::Double(-value),
        (UnaryOperator::Complement, Constant::Int(value)) => Constant::Int(!value),
        (UnaryOperator::Complement, Constant::Long(value)) => Constant::Long(!value),
        (UnaryOperator::Not, Constant::Boolean(value)) => Constant::Boolean(!value),
        _ => return None,
    })
}

/// The operands are already promoted. None for a division by zero, which must throw when it is reached.
pub fn binary(operator: BinaryOperator, left: &Constant, right: &Constant) -> Option<Constant> {
    use Constant::{Boolean, Double, Float, Int, Long, String};
    let order = match (left, right) {
        (Int(left), Int(right)) => left.partial_cmp(right),
        (Long(left), Long(right)) => left.partial_cmp(right),
        (Float(left), Float(right)) => left.partial_cmp(right),
        (Double(left), Double(right)) => left.partial_cmp(right),
        (Boolean(left), Boolean(right)) => left.partial_cmp(right),
        (String(left), String(right)) => left.partial_cmp(right),
        _ => None,
    };
    if let Some(holds) = compare(operator, order) {
        return Some(Boolean(holds));
    }
    match (left, right) {
        (Int(left), Int(right)) => {
            integer(operator, (*left).into(), (*right).into(), i32::BITS).map(|value| Int(value as i32))
        }
        (Long(left), Int(right)) => integer(operator, *left, (*right).into(), i64::BITS).map(Long),
        (Long(left), Long(right)) => integer(operator, *left, *right, i64::BITS).map(Long),
        // A double has enough bits that rounding twice gives the float's own result.
        (Float(left), Float(right)) => {
            floating(operator, (*left).into(), (*right).into()).map(|value| Float(value as f32))
        }
        (Double(left), Double(right)) => floating(operator, *left, *right).map(Double),
        (Boolean(left), Boolean(right)) => {
            integer(operator, (*left).into(), (*right).into(), 1).map(|bit| Boolean(bit != 0))
        }
        _ => None,
    }
}

/// None if the operator is no comparison. NaN has no order.
fn compare(operator: BinaryOperator, order: Option<Ordering>) -> Option<bool> {
    let test = match operator {
        BinaryOperator::NotEqual => return Some(order.is_none_or(Ordering::is_ne)),
        BinaryOperator::Equal => Ordering::is_eq,
        BinaryOperator::Less => Ordering::is_lt,
        BinaryOperator::LessOrEqual => Ordering::is_le,
        BinaryOperator::Greater => Ordering::is_gt,
        BinaryOperator::GreaterOrEqual => Ordering::is_ge,
        _ => return None,
    };
    Some(order.is_some_and(test))
}

/// The low `bits` of the result are right.
fn integer(operator: BinaryOperator, left: i64, right: i64, bits: u32) -> Option<i64> {
    let count = right as u32 % bits;
    Some(match operator {
        BinaryOperator::Add => left.wrapping_add(right),
        BinaryOperator::Subtract => left.wrapping_sub(right),
        BinaryOperator::Multiply => left.wrapping_mul(right),
        BinaryOperator::Divide if right != 0 => left.wrapping_div(right),
        BinaryOperator::Remainder if right != 0 => left.wrapping_rem(right),
        BinaryOperator::ShiftLeft => left << count,
        BinaryOperator::ShiftRight => left >> count,
        BinaryOperator::ShiftRightUnsigned => {
            ((left as u64 & (u64::MAX >> (u64::BITS - bits))) >> count) as i64
        }
        BinaryOperator::BitAnd | BinaryOperator::And => left & right,
        BinaryOperator::BitOr | BinaryOperator::Or => left | right,
        BinaryOperator::BitXor => left ^ right,
        _ => return None,
    })
}

fn floating(operator: BinaryOperator, left: f64, right: f64) -> Option<f64> {
    Some(match operator {
        BinaryOperator::Add => left + right,
        BinaryOperator::Subtract => left - right,
        BinaryOperator::Multiply => left * right,
        BinaryOperator::Divide => left / right,
        BinaryOperator::Remainder => left % right,
        _ => return None,
    })
}

pub fn concatenate(left: &Constant, right: &Constant) -> Option<Constant> {
    let joined = [text(left), text(right)].concat();
    (joined.len() <= MAX_TEXT).then(|| Constant::String(joined.into()))
}

fn text(constant: &Constant) -> Vec<u16> {
    let text = match constant {
        Constant::String(units) => return units.to_vec(),
        Constant::Char(code) => return vec![*code],
        Constant::Boolean(value) => value.to_string(),
        Constant::Int(value) => value.to_string(),
        Constant::Long(value) => value.to_string(),
        Constant::Float(value) => float_to_string(*value),
        Constant::Double(value) => double_to_string(*value),
    };
    text.encode_utf16().collect()
}
