//! The values of literals.

use super::ast::Constant;
use super::lexer::TEXT_BLOCK;
use super::token::{self, Token};
use super::{Fault, messages, text};
use crate::java::problem::Message;

/// The value of any literal but `null`.
pub(super) fn value(token: Token) -> Result<Constant, Fault> {
    let text = token.text;
    let within = |quote: &str| text.strip_prefix(quote)?.strip_suffix(quote);
    let value = if let Some(content) = within(TEXT_BLOCK) {
        return text_block(token, content);
    } else if let Some(content) = within("\"") {
        unescape(content).map(|units| Constant::String(units.into()))
    } else if let Some(content) = within("'") {
        character(content)
    } else if let Ok(truth) = text.parse() {
        Ok(Constant::Boolean(truth))
    } else {
        number(text)
    };
    value.map_err(|message| Fault::error(token.position, message))
}

/// The least `int` and `long` can only be written after a minus sign.
pub(super) fn least_integer(token: Token) -> Option<Constant> {
    let digits = token.text.starts_with(['2', '9']).then(|| token.text.replace('_', ""))?;
    match digits.as_str() {
        "2147483648" => Some(Constant::Int(i32::MIN)),
        "9223372036854775808L" | "9223372036854775808l" => Some(Constant::Long(i64::MIN)),
        _ => None,
    }
}

fn character(content: &str) -> Result<Constant, Message> {
    match unescape(content)?.as_slice() {
        [unit] => Ok(Constant::Char(*unit)),
        [] => Err(messages::empty_character()),
        _ => Err(messages::long_character(content)),
    }
}

fn text_block(token: Token, content: &str) -> Result<Constant, Fault> {
    let Some(content) = content.trim_start_matches([' ', '\t', '\u{c}']).strip_prefix('\n') else {
        return Err(Fault::error(token.position, messages::text_block_opening()));
    };
    let lines: Vec<&str> = content.split('\n').collect();
    let indent = |line: &&str| line.chars().take_while(|character| is_java_space(*character)).count();
    let is_blank = |line: &str| line.chars().all(is_java_space);
    let margin = lines.iter().filter(|line| !is_blank(line)).chain(lines.last()).map(indent).min();
    let (mut units, mut position) = (Vec::new(), token.position);
    for (index, line) in lines.iter().enumerate() {
        position = token::after(position, "\n");
        let mut line: String =
            line.trim_end_matches(is_java_space).chars().skip(margin.unwrap_or(0)).collect();
        if index + 1 < lines.len() {
            line.push('\n');
        }
        units.extend(unescape(&line).map_err(|message| Fault::error(position, message))?);
    }
    Ok(Constant::String(units.into()))
}

fn is_java_space(character: char) -> bool {
    character.is_whitespace() && !matches!(character, '\u{85}' | '\u{a0}' | '\u{2007}' | '\u{202f}')
}

fn unescape(mut rest: &str) -> Result<Vec<u16>, Message> {
    let mut units = Vec::with_capacity(rest.len());
    while let Some((plain, escape)) = rest.split_once('\\') {
        units.extend(plain.encode_utf16());
        rest = match escape.strip_prefix('\n') {
            Some(next_line) => next_line,
            None => {
                let (unit, after) = escaped(escape)?;
                units.push(unit);
                after
            }
        };
    }
    units.extend(rest.encode_utf16());
    Ok(units)
}

/// Reads what follows a backslash, and gives the text after it too.
fn escaped(text: &str) -> Result<(u16, &str), Message> {
    let mut characters = text.chars();
    let byte = match characters.next().unwrap_or(' ') {
        'u' => return text::unicode_escape(text).ok_or_else(messages::bad_unicode_escape),
        first @ '0'..='7' => return Ok(octal_escape(text, if first <= '3' { 3 } else { 2 })),
        'b' => 0x08,
        'f' => 0x0c,
        'n' => b'\n',
        'r' => b'\r',
        's' => b' ',
        't' => b'\t',
        '"' => b'"',
        '\'' => b'\'',
        '\\' => b'\\',
        other => return Err(messages::bad_escape(other)),
    };
    Ok((byte.into(), characters.as_str()))
}

fn octal_escape(text: &str, most_digits: usize) -> (u16, &str) {
    let length = text.chars().take(most_digits).take_while(|digit| digit.is_digit(8)).count();
    let (digits, rest) = text.split_at(length);
    (u16::from_str_radix(digits, 8).unwrap_or_default(), rest)
}

fn number(written: &str) -> Result<Constant, Message> {
    let lower = written.to_ascii_lowercase();
    let (radix, text) = match lower.split_at_checked(2) {
        Some(("0x", rest)) => (16, rest),
        Some(("0b", rest)) => (2, rest),
        _ => (10, lower.as_str()),
    };
    let digits = without_underscores(text, radix).ok_or_else(|| messages::bad_number(written))?;
    match radix {
        10 if digits.contains(['.', 'e', 'f', 'd']) => floating(&digits, written, decimal),
        16 if digits.contains('p') => floating(&digits, written, hexadecimal),
        10 if digits.starts_with('0') => integer(&digits, 8, written),
        _ => integer(&digits, radix, written),
    }
}

/// Underscores may only stand between digits.
fn without_underscores(text: &str, radix: u32) -> Option<String> {
    let is_digit = |character: char| character == '_' || character.is_digit(radix);
    let mut runs = text.split(|character| !is_digit(character));
    runs.all(|run| !run.starts_with('_') && !run.ends_with('_')).then(|| text.replace('_', ""))
}

fn integer(text: &str, radix: u32, written: &str) -> Result<Constant, Message> {
    let (digits, is_long) = text.strip_suffix('l').map_or((text, false), |digits| (digits, true));
    if digits.is_empty() || !digits.chars().all(|digit| digit.is_digit(radix)) {
        let is_decimal = radix == 8 && digits.chars().all(|digit| digit.is_ascii_digit());
        return Err(if is_decimal { messages::bad_octal(written) } else { messages::bad_number(written) });
    }
    // Only a decimal literal cannot reach into the sign bit.
    let bits = u64::from_str_radix(digits, radix).ok();
    let long = bits.map(u64::cast_signed).filter(|long| radix != 10 || *long >= 0);
    let int = bits.and_then(|bits| u32::try_from(bits).ok()).map(u32::cast_signed);
    match (long, int.filter(|int| radix != 10 || *int >= 0)) {
        (None, _) => Err(messages::number_out_of_range(written)),
        (Some(long), _) if is_long => Ok(Constant::Long(long)),
        (_, Some(int)) => Ok(Constant::Int(int)),
        (_, None) => Err(messages::int_too_large(written)),
    }
}

/// A floating-point literal at both widths, since rounding one to the other would round twice.
struct Floating {
    float: f32,
    double: f64,
    is_zero: bool,
}

fn floating(text: &str, written: &str, read: fn(&str) -> Option<Floating>) -> Result<Constant, Message> {
    let digits = text.strip_suffix(['f', 'd']).unwrap_or(text);
    let Floating { float, double, is_zero } = read(digits).ok_or_else(|| messages::bad_number(written))?;
    let (constant, value) = if text.ends_with('f') {
        (Constant::Float(float), float.into())
    } else {
        (Constant::Double(double), double)
    };
    if value.is_infinite() || value == 0.0 && !is_zero {
        return Err(messages::number_out_of_range(written));
    }
    Ok(constant)
}

fn decimal(text: &str) -> Option<Floating> {
    let is_zero =
        text.chars().take_while(|character| *character != 'e').all(|digit| matches!(digit, '0' | '.'));
    Some(Floating { float: text.parse().ok()?, double: text.parse().ok()?, is_zero })
}

fn hexadecimal(text: &str) -> Option<Floating> {
    let (digits, exponent) = text.split_once('p')?;
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    if whole.is_empty() && fraction.is_empty() {
        return None;
    }
    let mut exponent = exponent.parse::<i32>().ok()?.saturating_sub(i32::try_from(fraction.len() * 4).ok()?);
    let mut mantissa = 0_u64;
    for digit in whole.chars().chain(fraction.chars()) {
        let digit = u64::from(digit.to_digit(16)?);
        if mantissa.leading_zeros() >= 4 {
            mantissa = mantissa << 4 | digit;
        } else {
            // A digit that does not fit can still break a tie.
            mantissa |= u64::from(digit != 0);
            exponent = exponent.saturating_add(4);
        }
    }
    let (float, double) = (libm::scalbnf(mantissa as f32, exponent), libm::scalbn(mantissa as f64, exponent));
    Some(Floating { float, double, is_zero: mantissa == 0 })
}
