//! Java's arithmetic. The commonest operators have instructions of their own; the rest are functions on slots.

use super::{Op, Register, Slot, Word};
use crate::java::model::Type;
use crate::java::tree::{BinaryOperator, Constant, Expr, ExprKind, Primitive, UnaryOperator};

/// Turns a closure on Java's values into a function on slots.
macro_rules! on_slots {
    (|$($operand:ident: $word:ty),+| $result:expr) => {
        |$($operand: Slot),+| {
            $(let $operand = <$word>::from_slot($operand);)+
            Word::to_slot($result)
        }
    };
}

/// A string has no slot until it is made, and counts as null.
pub fn slot_of(constant: &Constant) -> Slot {
    match *constant {
        Constant::Boolean(value) => value.to_slot(),
        Constant::Char(value) => value.to_slot(),
        Constant::Int(value) => value.to_slot(),
        Constant::Long(value) => value,
        // The sign of a folded NaN is the processor's choice, and javac drops it.
        Constant::Float(value) if value.is_nan() => value.abs().to_slot(),
        Constant::Double(value) if value.is_nan() => value.abs().to_slot(),
        Constant::Float(value) => value.to_slot(),
        Constant::Double(value) => value.to_slot(),
        Constant::String(_) => 0,
    }
}

/// The slot of null, or of an integer constant, if it fits within an instruction.
pub fn small_constant(expr: &Expr) -> Option<i32> {
    match &expr.kind {
        ExprKind::Null => Some(0),
        ExprKind::Constant(Constant::Float(_) | Constant::Double(_) | Constant::String(_)) => None,
        ExprKind::Constant(constant) => slot_of(constant).try_into().ok(),
        _ => None,
    }
}

/// The instruction for an `int` operator whose right operand is a constant, where there is one.
pub fn with_constant(operator: BinaryOperator, to: Register, left: Register, right: i32) -> Option<Op> {
    match operator {
        BinaryOperator::Add => Some(Op::AddConstant(to, left, right)),
        BinaryOperator::Subtract => Some(Op::AddConstant(to, left, right.wrapping_neg())),
        BinaryOperator::Multiply => Some(Op::MultiplyConstant(to, left, right)),
        BinaryOperator::ShiftLeft => Some(Op::MultiplyConstant(to, left, 1i32.wrapping_shl(right as u32))),
        _ => None,
    }
}

pub fn binary(
    operator: BinaryOperator,
    ty: Primitive,
    to: Register,
    left: Register,
    right: Register,
) -> Option<Op> {
    match own_instruction(operator, ty) {
        Some(instruction) => Some(instruction(to, left, right)),
        None => Some(Op::Binary(to, left, right, binary_function(operator, ty)?)),
    }
}

fn own_instruction(
    operator: BinaryOperator,
    ty: Primitive,
) -> Option<fn(Register, Register, Register) -> Op> {
    use BinaryOperator::{Add, Divide, Multiply, Remainder, Subtract};
    Some(match (ty, operator) {
        (Primitive::Int, Add) => Op::AddInt,
        (Primitive::Int, Subtract) => Op::SubtractInt,
        (Primitive::Int, Multiply) => Op::MultiplyInt,
        (Primitive::Int, Divide) => Op::DivideInt,
        (Primitive::Int, Remainder) => Op::RemainderInt,
        (Primitive::Long, Add) => Op::AddLong,
        (Primitive::Long, Multiply) => Op::MultiplyLong,
        (Primitive::Long, Divide) => Op::DivideLong,
        (Primitive::Long, Remainder) => Op::RemainderLong,
        (Primitive::Double, Add) => Op::AddDouble,
        (Primitive::Double, Multiply) => Op::MultiplyDouble,
        _ => return None,
    })
}

fn binary_function(operator: BinaryOperator, ty: Primitive) -> Option<fn(Slot, Slot) -> Slot> {
    use BinaryOperator::*;
    use Primitive::{Double, Float, Int, Long};
    Some(match (ty, operator) {
        (_, BitAnd) => |a, b| a & b,
        (_, BitOr) => |a, b| a | b,
        (_, BitXor) => |a, b| a ^ b,
        (Int, ShiftLeft) => on_slots!(|a: i32, b: i32| a.wrapping_shl(b as u32)),
        (Int, ShiftRight) => on_slots!(|a: i32, b: i32| a.wrapping_shr(b as u32)),
        (Int, ShiftRightUnsigned) => on_slots!(|a: i32, b: i32| (a as u32).wrapping_shr(b as u32) as i32),
        (Long, Subtract) => i64::wrapping_sub,
        (Long, ShiftLeft) => |a, b| a.wrapping_shl(b as u32),
        (Long, ShiftRight) => |a, b| a.wrapping_shr(b as u32),
        (Long, ShiftRightUnsigned) => |a, b| (a as u64).wrapping_shr(b as u32) as i64,
        (Float, Add) => on_slots!(|a: f32, b: f32| a + b),
        (Float, Subtract) => on_slots!(|a: f32, b: f32| a - b),
        (Float, Multiply) => on_slots!(|a: f32, b: f32| a * b),
        (Float, Divide) => on_slots!(|a: f32, b: f32| a / b),
        (Float, Remainder) => on_slots!(|a: f32, b: f32| a % b),
        (Double, Subtract) => on_slots!(|a: f64, b: f64| a - b),
        (Double, Divide) => on_slots!(|a: f64, b: f64| a / b),
        (Double, Remainder) => on_slots!(|a: f64, b: f64| a % b),
        _ => return None,
    })
}

/// None unless the operands are floating point.
pub fn float_comparison(operator: BinaryOperator, operands: &Type) -> Option<fn(Slot, Slot) -> Slot> {
    match operands.primitive()? {
        Primitive::Float => comparison::<f32>(operator),
        Primitive::Double => comparison::<f64>(operator),
        _ => None,
    }
}

fn comparison<T: Word + PartialOrd>(operator: BinaryOperator) -> Option<fn(Slot, Slot) -> Slot> {
    Some(match operator {
        BinaryOperator::Equal => on_slots!(|a: T, b: T| a == b),
        BinaryOperator::NotEqual => on_slots!(|a: T, b: T| a != b),
        BinaryOperator::Less => on_slots!(|a: T, b: T| a < b),
        BinaryOperator::LessOrEqual => on_slots!(|a: T, b: T| a <= b),
        BinaryOperator::Greater => on_slots!(|a: T, b: T| a > b),
        BinaryOperator::GreaterOrEqual => on_slots!(|a: T, b: T| a >= b),
        _ => return None,
    })
}

pub fn unary(operator: UnaryOperator, ty: &Type) -> fn(Slot) -> Slot {
    match (operator, ty.primitive()) {
        (UnaryOperator::Plus, _) => |a| a,
        (UnaryOperator::Not, _) => |a| a ^ 1,
        (UnaryOperator::Complement, _) => |a| !a,
        (UnaryOperator::Negate, Some(Primitive::Long)) => i64::wrapping_neg,
        (UnaryOperator::Negate, Some(Primitive::Float)) => on_slots!(|a: f32| -a),
        (UnaryOperator::Negate, Some(Primitive::Double)) => on_slots!(|a: f64| -a),
        (UnaryOperator::Negate, _) => on_slots!(|a: i32| a.wrapping_neg()),
    }
}

/// None where the slot stays as it is. Rust's `as` saturates and rounds as Java does.
pub fn conversion(from: Primitive, to: Primitive) -> Option<fn(Slot) -> Slot> {
    use Primitive::{Boolean, Byte, Char, Double, Float, Int, Long, Short};
    macro_rules! from_floating {
        ($word:ty) => {
            match to {
                Byte => on_slots!(|a: $word| a as i32 as i8),
                Short => on_slots!(|a: $word| a as i32 as i16),
                Char => on_slots!(|a: $word| a as i32 as u16),
                Int | Boolean => on_slots!(|a: $word| a as i32),
                Long => on_slots!(|a: $word| a as i64),
                Float => on_slots!(|a: f64| a as f32),
                Double => on_slots!(|a: f32| f64::from(a)),
            }
        };
    }
    Some(match (from, to) {
        _ if from == to => return None,
        (Float, _) => from_floating!(f32),
        (Double, _) => from_floating!(f64),
        (_, Float) => on_slots!(|a: i64| a as f32),
        (_, Double) => on_slots!(|a: i64| a as f64),
        _ if from.widens_to(to) => return None,
        (_, Byte) => on_slots!(|a: i8| a),
        (_, Short) => on_slots!(|a: i16| a),
        (_, Char) => on_slots!(|a: u16| a),
        _ => on_slots!(|a: i32| a),
    })
}
