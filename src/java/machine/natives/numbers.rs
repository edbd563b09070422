//! The boxes' printing, parsing and bits.

use std::str::FromStr;

use num_bigint::BigUint;

use super::characters::digit;
use super::{Call, Native, Outcome, give};
use crate::java::compile::Word;
use crate::java::machine::Fault;
use crate::java::machine::strings::{STEPS_PER_FRACTION, STEPS_PER_NUMBER};
use crate::java::number::{double_to_string, float_to_string};

/// Beyond this power of two, either way, every `double` is zero or infinite.
const EXTREME_TWOS: i64 = 1100;

pub fn find(signature: &str) -> Option<Native> {
    Some(match signature {
        "String.valueOf(int)" | "String.valueOf(long)" => {
            |call| print(call, STEPS_PER_NUMBER, &call.get::<i64>(0).to_string())
        }
        "String.valueOf(float)" => |call| print(call, STEPS_PER_FRACTION, &float_to_string(call.get(0))),
        "String.valueOf(double)" => |call| print(call, STEPS_PER_FRACTION, &double_to_string(call.get(0))),
        "Long.toUnsignedString(long, int)" => print_unsigned,
        "WholeNumbers.parse(String, int, long)" => parse_signed,
        "WholeNumbers.parseUnsigned(String, int, int)" => parse_unsigned,
        "Float.parseTrimmed(String)" => parse_fraction::<f32>,
        "Double.parseTrimmed(String)" => parse_fraction::<f64>,
        "Long.bitCount(long)" => |call| give(call.get::<i64>(0).count_ones() as i32),
        "Long.numberOfLeadingZeros(long)" => |call| give(call.get::<i64>(0).leading_zeros() as i32),
        "Long.reverse(long)" => |call| give(call.get::<i64>(0).reverse_bits()),
        "Long.reverseBytes(long)" => |call| give(call.get::<i64>(0).swap_bytes()),
        // A slot holds a floating-point value as its bits.
        "Float.floatToRawIntBits(float)"
        | "Float.intBitsToFloat(int)"
        | "Double.doubleToRawLongBits(double)"
        | "Double.longBitsToDouble(long)" => |call| Ok(call.get(0)),
        _ => return None,
    })
}

fn print(call: &mut Call, steps: usize, text: &str) -> Outcome {
    call.charge(steps);
    call.give_text(text)
}

/// Printing takes ten for a radix that does not exist.
pub fn radix_or_ten(radix: i32) -> u32 {
    if (2..=36).contains(&radix) { radix as u32 } else { 10 }
}

fn print_unsigned(call: &mut Call) -> Outcome {
    let digits = BigUint::from(call.get::<i64>(0).cast_unsigned()).to_str_radix(radix_or_ten(call.int(1)));
    print(call, STEPS_PER_FRACTION, &digits)
}

fn refuse(message: impl Into<String>) -> Fault {
    Fault::throw("java.lang.NumberFormatException", message)
}

pub fn bad_input(text: &[u16], radix: i32) -> Fault {
    let under = if radix == 10 { String::new() } else { format!(" under radix {radix}") };
    refuse(format!("For input string: \"{}\"{under}", String::from_utf16_lossy(text)))
}

/// Whether there is a minus, and what follows the sign.
pub fn split_sign(text: &[u16]) -> (bool, &[u16]) {
    match text.strip_prefix(&[b'-'.into()]) {
        Some(digits) => (true, digits),
        None => (false, text.strip_prefix(&[b'+'.into()]).unwrap_or(text)),
    }
}

pub fn digit_of(unit: u16, radix: i32) -> Option<u8> {
    digit(char::from_u32(unit.into())?, radix)
}

/// The text and radix that are the first two arguments, once paid for.
fn text_and_radix<'a>(call: &'a mut Call) -> Result<(&'a [u16], i32), Fault> {
    call.charge(STEPS_PER_NUMBER + 2 * call.string(0).map_or(0, <[u16]>::len));
    let text = call.string(0).map_err(|_| refuse("Cannot parse null string"))?;
    match call.int(1) {
        radix @ ..2 => Err(refuse(format!("radix {radix} less than Character.MIN_RADIX"))),
        radix @ 37.. => Err(refuse(format!("radix {radix} greater than Character.MAX_RADIX"))),
        radix => Ok((text, radix)),
    }
}

fn whole_number(text: &[u16], radix: i32) -> Option<i128> {
    let (is_negative, digits) = split_sign(text);
    let append = |sum: i128, &unit| sum.checked_mul(radix.into())?.checked_add(digit_of(unit, radix)?.into());
    let magnitude = digits.iter().try_fold(0, append).filter(|_| !digits.is_empty())?;
    Some(if is_negative { -magnitude } else { magnitude })
}

fn parse_signed(call: &mut Call) -> Outcome {
    let highest = i128::from(call.get::<i64>(2));
    let (text, radix) = text_and_radix(call)?;
    let value = whole_number(text, radix).filter(|value| (-highest - 1..=highest).contains(value));
    give(value.ok_or_else(|| bad_input(text, radix))? as i64)
}

fn parse_unsigned(call: &mut Call) -> Outcome {
    let (highest, name) = if call.int(2) == 32 { (u32::MAX.into(), "int") } else { (u64::MAX, "long") };
    let (text, radix) = text_and_radix(call)?;
    let shown = || String::from_utf16_lossy(text);
    if split_sign(text).0 {
        return Err(refuse(format!("Illegal leading minus sign on unsigned string {}.", shown())));
    }
    // The JDK reads an unsigned `int` as a `long` first.
    let is_readable = |value: &i128| highest == u64::MAX || *value <= i64::MAX.into();
    let value = whole_number(text, radix).filter(is_readable).ok_or_else(|| bad_input(text, radix))?;
    if value > highest.into() {
        return Err(refuse(format!("String value {} exceeds range of unsigned {name}.", shown())));
    }
    give(value as i64)
}

fn parse_fraction<T: FromStr + Word>(call: &mut Call) -> Outcome {
    let text = call.text(0)?;
    call.charge(STEPS_PER_FRACTION + 4 * text.len());
    let unsigned = text.strip_prefix(['-', '+']).unwrap_or(&text);
    let body = unsigned.strip_suffix(['f', 'F', 'd', 'D']).unwrap_or(unsigned);
    let decimal = match body.strip_prefix("0x").or_else(|| body.strip_prefix("0X")) {
        Some(hexadecimal) => {
            call.afford((hexadecimal.len() as u64).pow(2))?;
            hexadecimal_as_decimal(hexadecimal)
        }
        None if matches!(unsigned, "NaN" | "Infinity") => Some(unsigned.to_owned()),
        None => body.starts_with(|c: char| c == '.' || c.is_ascii_digit()).then(|| body.to_owned()),
    };
    let sign = if text.starts_with('-') && unsigned != "NaN" { "-" } else { "" };
    match decimal.and_then(|decimal| format!("{sign}{decimal}").parse::<T>().ok()) {
        Some(value) => give(value),
        None if text.is_empty() => Err(refuse("empty String")),
        None if has_two_points(unsigned) => Err(refuse("multiple points")),
        None => Err(bad_input(call.string(0)?, 10)),
    }
}

fn has_two_points(text: &str) -> bool {
    text.chars().take_while(|&c| c == '.' || c.is_ascii_digit()).filter(|&c| c == '.').count() > 1
}

/// The same number exactly, so that one parser does all the rounding.
fn hexadecimal_as_decimal(text: &str) -> Option<String> {
    let (significand, exponent) = text.split_once(['p', 'P'])?;
    let (whole, fraction) = significand.split_once('.').unwrap_or((significand, ""));
    let digits = Some([whole, fraction].concat()).filter(|it| it.bytes().all(|c| c.is_ascii_hexdigit()))?;
    let value = BigUint::parse_bytes(digits.as_bytes(), 16)?;
    let twos = exponent.parse::<i64>().ok()?.saturating_sub(4 * fraction.len() as i64);
    let twos = twos.clamp(-EXTREME_TWOS - value.bits() as i64, EXTREME_TWOS);
    Some(match u32::try_from(-twos) {
        Ok(halves) => format!("{}e-{halves}", value * BigUint::from(5u8).pow(halves)),
        Err(_) => (value << twos).to_string(),
    })
}
