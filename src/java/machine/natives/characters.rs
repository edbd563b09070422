//! `Character`'s classes, digits and cases, as Unicode 13 has them.

use unicode_general_category::GeneralCategory::{self, *};
use unicode_general_category::get_general_category;

use super::{Call, Native, Outcome, give};

/// In the order of `Character`'s constants, which skip 17.
const TYPES: [GeneralCategory; 31] = [
    Unassigned,
    UppercaseLetter,
    LowercaseLetter,
    TitlecaseLetter,
    ModifierLetter,
    OtherLetter,
    NonspacingMark,
    EnclosingMark,
    SpacingMark,
    DecimalNumber,
    LetterNumber,
    OtherNumber,
    SpaceSeparator,
    LineSeparator,
    ParagraphSeparator,
    Control,
    Format,
    Unassigned,
    PrivateUse,
    Surrogate,
    DashPunctuation,
    OpenPunctuation,
    ClosePunctuation,
    ConnectorPunctuation,
    OtherPunctuation,
    MathSymbol,
    CurrencySymbol,
    ModifierSymbol,
    OtherSymbol,
    InitialPunctuation,
    FinalPunctuation,
];

/// A method on a `char` and its twin on a code point are one native.
pub fn find(signature: &str) -> Option<Native> {
    Some(match signature.strip_prefix("Character.")?.split_once('(')?.0 {
        "getType" => type_number,
        "isLetter" => |call| test(call, is_letter),
        "isDigit" => |call| test(call, is_digit),
        "isLetterOrDigit" => |call| test(call, |c| is_letter(c) || is_digit(c)),
        "isAlphabetic" => |call| test(call, |c| is_known(c) && c.is_alphabetic()),
        "isUpperCase" => |call| test(call, |c| is_known(c) && c.is_uppercase()),
        "isLowerCase" => |call| test(call, |c| is_known(c) && c.is_lowercase()),
        "isWhitespace" => |call| test(call, is_whitespace),
        "toUpperCase" => |call| give(character(call).map_or(call.int(0), |c| to_upper(c) as i32)),
        "toLowerCase" => |call| give(character(call).map_or(call.int(0), |c| to_lower(c) as i32)),
        "digit" => |call| give(character(call).and_then(|c| digit(c, call.int(1))).map_or(-1, i32::from)),
        _ => return None,
    })
}

fn character(call: &Call) -> Option<char> {
    char::from_u32(call.int(0) as u32)
}

fn test(call: &Call, holds: impl Fn(char) -> bool) -> Outcome {
    give(character(call).is_some_and(holds))
}

fn type_number(call: &mut Call) -> Outcome {
    let otherwise = if u16::try_from(call.int(0)).is_ok() { Surrogate } else { Unassigned };
    let category = character(call).map_or(otherwise, category);
    give(TYPES.iter().position(|&it| it == category).unwrap_or(0) as i32)
}

/// The table takes the two noncharacters that end Unicode for private use.
fn category(c: char) -> GeneralCategory {
    if c > '\u{10FFFD}' { Unassigned } else { get_general_category(c) }
}

/// Rust's own tables are of a later Unicode.
fn is_known(c: char) -> bool {
    category(c) != Unassigned
}

fn is_letter(c: char) -> bool {
    matches!(category(c), UppercaseLetter | LowercaseLetter | TitlecaseLetter | ModifierLetter | OtherLetter)
}

fn is_digit(c: char) -> bool {
    category(c) == DecimalNumber
}

fn is_whitespace(c: char) -> bool {
    match c {
        '\t'..='\r' | '\x1C'..=' ' => true,
        '\u{A0}' | '\u{2007}' | '\u{202F}' => false,
        _ => matches!(category(c), SpaceSeparator | LineSeparator | ParagraphSeparator),
    }
}

pub fn digit(c: char, radix: i32) -> Option<u8> {
    let value = match c {
        '\0'..='\x7F' => c.to_digit(36)?,
        'Ａ'..='Ｚ' => c as u32 - 'Ａ' as u32 + 10,
        'ａ'..='ｚ' => c as u32 - 'ａ' as u32 + 10,
        // Every script's digits run from zero to nine, and some runs touch.
        _ if is_digit(c) => ('\0'..c).rev().take_while(|&it| is_digit(it)).count() as u32 % 10,
        _ => return None,
    };
    ((2..=36).contains(&radix) && value < radix as u32).then_some(value as u8)
}

pub fn to_upper(c: char) -> char {
    match c {
        // Greek letters with an iota below become two letters in a string, but have a capital of their own.
        'ᾀ'..='ᾇ' | 'ᾐ'..='ᾗ' | 'ᾠ'..='ᾧ' => char::from_u32(c as u32 + 8).unwrap_or(c),
        'ᾳ' => 'ᾼ',
        'ῃ' => 'ῌ',
        'ῳ' => 'ῼ',
        _ => single(c, c.to_uppercase()),
    }
}

pub fn to_lower(c: char) -> char {
    if c == 'İ' { 'i' } else { single(c, c.to_lowercase()) }
}

fn single(original: char, mut mapped: impl Iterator<Item = char>) -> char {
    match (mapped.next(), mapped.next()) {
        (Some(only), None) if is_known(original) && is_known(only) => only,
        _ => original,
    }
}
