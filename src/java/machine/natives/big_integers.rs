//! `BigInteger`'s arithmetic. One operation can take minutes, so each is paid for before it starts.

use num_bigint::{BigInt, Sign};
use num_integer::Integer;

use super::numbers::{bad_input, digit_of, radix_or_ten, split_sign};
use super::{Call, Native, Outcome, give};
use crate::java::compile::Shape;
use crate::java::machine::Fault;
use crate::java::machine::heap::MEMORY_LIMIT;
use crate::java::tree::Primitive;

const STEPS_PER_NUMBER: u64 = 40;

pub fn find(signature: &str) -> Option<Native> {
    Some(match signature.strip_prefix("Twos.")?.split_once('(')?.0 {
        "of" => |call| give_number(call, &call.get::<i64>(0).into()),
        "toLong" => low_bits,
        "parse" => parse,
        "print" => print,
        "compare" => |call| give(number(call, 0)?.cmp(&number(call, 1)?) as i32),
        "bitLength" => bit_length,
        "add" => |call| combine(call, |_, _| 0, |a, b| a + b),
        "subtract" => |call| combine(call, |_, _| 0, |a, b| a - b),
        "and" => |call| combine(call, |_, _| 0, |a, b| a & b),
        "or" => |call| combine(call, |_, _| 0, |a, b| a | b),
        "xor" => |call| combine(call, |_, _| 0, |a, b| a ^ b),
        "multiply" => |call| combine(call, product_steps, |a, b| a * b),
        "divide" => |call| divide(call, |a, b| a / b),
        "remainder" => |call| divide(call, |a, b| a % b),
        "gcd" => |call| combine(call, |a, b| 32 * a.max(b).pow(2), |a, b| a.gcd(&b)),
        "shift" => shift,
        "sqrt" => square_root,
        "modPow" => modular_power,
        _ => return None,
    })
}

fn number(call: &mut Call, argument: usize) -> Result<BigInt, Fault> {
    let bytes: Vec<u8> = call.array::<i8>(argument)?.iter().map(|byte| byte.cast_unsigned()).collect();
    call.afford(STEPS_PER_NUMBER + bytes.len() as u64)?;
    Ok(BigInt::from_signed_bytes_be(&bytes))
}

fn give_number(call: &mut Call, number: &BigInt) -> Outcome {
    call.afford(STEPS_PER_NUMBER + number.bits() / 8)?;
    let bytes = number.to_signed_bytes_be().into_iter().map(u8::cast_signed).collect();
    call.give_array(Shape::Primitive(Primitive::Byte), bytes)
}

fn words(number: &BigInt) -> u64 {
    number.bits() / 64 + 1
}

/// Long numbers multiply in about the power 1.5 of their length.
fn product_steps(first_words: u64, second_words: u64) -> u64 {
    let (short, long) = (first_words.min(second_words), first_words.max(second_words));
    long * short.min(16 * short.isqrt())
}

/// `steps` is given the lengths of the two numbers in words.
fn combine(call: &mut Call, steps: fn(u64, u64) -> u64, operation: fn(BigInt, BigInt) -> BigInt) -> Outcome {
    let (first, second) = (number(call, 0)?, number(call, 1)?);
    call.afford(steps(words(&first), words(&second)))?;
    give_number(call, &operation(first, second))
}

fn impossible(message: &str) -> Fault {
    Fault::throw("java.lang.ArithmeticException", message)
}

fn divide(call: &mut Call, operation: fn(BigInt, BigInt) -> BigInt) -> Outcome {
    if call.array::<i8>(1)?.iter().all(|&byte| byte == 0) {
        return Err(impossible("BigInteger divide by zero"));
    }
    combine(call, |a, b| (a.saturating_sub(b) + 1) * b, operation)
}

fn low_bits(call: &mut Call) -> Outcome {
    let bytes = call.array::<i8>(0)?;
    let sign = bytes.first().map_or(0, |&first| i64::from(first >> 7));
    let lowest = bytes.iter().skip(bytes.len().saturating_sub(8));
    give(lowest.fold(sign, |bits, byte| bits << 8 | i64::from(byte.cast_unsigned())))
}

fn bit_length(call: &mut Call) -> Outcome {
    let number = number(call, 0)?;
    give(if number.sign() == Sign::Minus { !number } else { number }.bits() as i32)
}

fn parse(call: &mut Call) -> Outcome {
    let (length, radix) = (call.string(0)?.len() as u64, radix_or_ten(call.int(1)));
    call.afford(4 * length + (length / 12).pow(2))?;
    let (is_negative, text) = split_sign(call.string(0)?);
    let digit = |&unit: &u16| digit_of(unit, radix as i32);
    let zeros = text.iter().take_while(|unit| digit(unit) == Some(0)).count();
    let mut digits = Vec::with_capacity(text.len());
    // The JDK reads as many digits at a time as an `int` holds, and names only the group at fault.
    for group in text[zeros..].rchunks(i32::MAX.ilog(radix as i32) as usize).rev() {
        let values: Option<Vec<u8>> = group.iter().map(digit).collect();
        digits.extend(values.ok_or_else(|| bad_input(group, radix as i32))?);
    }
    let sign = if is_negative { Sign::Minus } else { Sign::Plus };
    give_number(call, &BigInt::from_radix_be(sign, &digits, radix).unwrap_or_default())
}

fn print(call: &mut Call) -> Outcome {
    let number = number(call, 0)?;
    call.afford(number.bits() + words(&number).pow(2))?;
    call.give_text(&number.to_str_radix(radix_or_ten(call.int(1))))
}

fn shift(call: &mut Call) -> Outcome {
    let (number, distance) = (number(call, 0)?, call.get::<i64>(1));
    if distance / 8 > MEMORY_LIMIT as i64 && number.sign() != Sign::NoSign {
        return Err(Fault::out_of_memory());
    }
    let places = distance.unsigned_abs();
    give_number(call, &if distance < 0 { number >> places } else { number << places })
}

fn square_root(call: &mut Call) -> Outcome {
    let square = number(call, 0)?;
    call.afford(8 * words(&square).pow(2))?;
    give_number(call, &square.magnitude().sqrt().into())
}

fn modular_power(call: &mut Call) -> Outcome {
    let (base, exponent, modulus) = (number(call, 0)?, number(call, 1)?, number(call, 2)?);
    if modulus.sign() != Sign::Plus {
        return Err(impossible("BigInteger: modulus not positive"));
    }
    let is_inverse = exponent.sign() == Sign::Minus;
    let rounds = exponent.bits() + if is_inverse { 64 + modulus.bits() / words(&modulus).isqrt() } else { 0 };
    let steps_per_round = STEPS_PER_NUMBER + 2 * words(&modulus).pow(2);
    call.afford(rounds.saturating_mul(steps_per_round).saturating_add(words(&base) * words(&modulus)))?;
    let base = if is_inverse { base.mod_floor(&modulus).modinv(&modulus) } else { Some(base) };
    let base = base.ok_or_else(|| impossible("BigInteger not invertible."))?;
    give_number(call, &base.modpow(&exponent.magnitude().clone().into(), &modulus))
}
