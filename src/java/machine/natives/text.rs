//! The loops of `String` and `StringBuilder`, and UTF-8.

use super::call::DONE;
use super::characters::{to_lower, to_upper};
use super::{Call, Native, Outcome, give};
use crate::java::compile::{Reference, Shape};
use crate::java::machine::Fault;
use crate::java::machine::heap::MEMORY_LIMIT;
use crate::java::tree::Primitive;

const STEPS_PER_DECODED: usize = 4;

pub fn find(signature: &str) -> Option<Native> {
    Some(match signature {
        "String.equals(Object)" => equals,
        "Chars.copy(char[], int, int)" => copy,
        "Chars.isAt(char[], char[], int)" => is_at,
        "Chars.find(char[], int, char[], int)" => find_first,
        "Chars.findLast(char[], int, char[], int)" => find_last,
        "Chars.findChar(char[], char, int)" => find_char,
        "Chars.hash(char[])" => hash,
        "Chars.compare(char[], char[])" => compare,
        "Chars.compareIgnoringCase(char[], char[])" => compare_ignoring_case,
        "Chars.reverse(char[], int)" => reverse,
        "Chars.inCase(char[], boolean)" => in_case,
        "Encoding.encode(char[])" => encode,
        "Encoding.decode(byte[], int, int)" => decode,
        _ => return None,
    })
}

/// An index argument, with anything negative taken as zero.
fn index(call: &Call, argument: usize) -> usize {
    call.int(argument).max(0) as usize
}

fn shared_length(first: &[u16], second: &[u16]) -> usize {
    first.iter().zip(second).take_while(|(a, b)| a == b).count()
}

fn equals(call: &mut Call) -> Outcome {
    let text = call.string(0)?;
    let other = call.machine.string(call.get(1)).filter(|other| other.len() == text.len());
    let (is_equal, compared) = (other == Some(text), other.map_or(0, <[u16]>::len));
    call.charge(compared / 8);
    give(is_equal)
}

fn copy(call: &mut Call) -> Outcome {
    let length = usize::try_from(call.int(2)).ok().filter(|&length| length <= MEMORY_LIMIT / 2);
    let length = length.ok_or_else(Fault::out_of_memory)?;
    let rest = call.array::<u16>(0)?.get(index(call, 1)..).unwrap_or_default();
    let mut units = Vec::with_capacity(length);
    units.extend_from_slice(rest.get(..length).unwrap_or(rest));
    units.resize(length, 0);
    give(call.machine.new_chars(units.into())?)
}

fn is_at(call: &mut Call) -> Outcome {
    let (text, part) = (call.array::<u16>(0)?, call.array::<u16>(1)?);
    let rest = usize::try_from(call.int(2)).ok().and_then(|start| text.get(start..));
    let (is_there, compared) = (rest.is_some_and(|rest| rest.starts_with(part)), part.len());
    call.charge(compared / 8);
    give(is_there)
}

/// The last index at which the part would fit.
fn last_start(call: &Call) -> Result<i32, Fault> {
    Ok(call.int(1) - call.array::<u16>(2)?.len() as i32)
}

fn find_first(call: &mut Call) -> Outcome {
    search(call, call.int(3).max(0).min(call.int(1))..=last_start(call)?)
}

fn find_last(call: &mut Call) -> Outcome {
    search(call, (0..=last_start(call)?.min(call.int(3))).rev())
}

/// The worst case is quadratic, so it gives up when the run's steps are spent.
fn search(call: &mut Call, mut starts: impl Iterator<Item = i32>) -> Outcome {
    let (text, part, allowed) = (call.array::<u16>(0)?, call.array::<u16>(2)?, call.steps_left());
    let mut work = 0;
    let found = starts.find(|&start| {
        let shared = shared_length(text.get(start as usize..).unwrap_or_default(), part);
        work += 1 + shared as u64 / 2;
        shared == part.len() || work > allowed
    });
    call.afford(work)?;
    give(found.unwrap_or(-1))
}

fn find_char(call: &mut Call) -> Outcome {
    let (wanted, from) = (call.get::<u16>(1), index(call, 2));
    let rest = call.array::<u16>(0)?.get(from..).unwrap_or_default();
    let found = rest.iter().position(|&unit| unit == wanted);
    call.charge(found.unwrap_or(rest.len()) / 2);
    give(found.map_or(-1, |offset| (from + offset) as i32))
}

fn hash(call: &mut Call) -> Outcome {
    let text = call.array::<u16>(0)?;
    let hash = text.iter().fold(0i32, |hash, &unit| hash.wrapping_mul(31).wrapping_add(unit.into()));
    call.charge(text.len() / 2);
    give(hash)
}

fn compare(call: &mut Call) -> Outcome {
    let (first, second) = (call.array::<u16>(0)?, call.array::<u16>(1)?);
    let shared = shared_length(first, second);
    let order = match (first.get(shared), second.get(shared)) {
        (Some(&a), Some(&b)) => i32::from(a) - i32::from(b),
        _ => first.len() as i32 - second.len() as i32,
    };
    call.charge(shared / 2);
    give(order)
}

fn compare_ignoring_case(call: &mut Call) -> Outcome {
    let (first, second) = (call.array::<u16>(0)?, call.array::<u16>(1)?);
    let (shared, order) = folded(first)
        .zip(folded(second))
        .map(|(a, b)| a - b)
        .enumerate()
        .find(|&(_, difference)| difference != 0)
        .unwrap_or((first.len().min(second.len()), first.len() as i32 - second.len() as i32));
    call.charge(2 * STEPS_PER_DECODED * shared);
    give(order)
}

fn folded(text: &[u16]) -> impl Iterator<Item = i32> {
    char::decode_utf16(text.iter().copied()).map(|decoded| match decoded {
        Ok(c) if c.is_ascii() => c.to_ascii_lowercase() as i32,
        Ok(c) => to_lower(to_upper(c)) as i32,
        Err(lone) => lone.unpaired_surrogate().into(),
    })
}

fn reverse(call: &mut Call) -> Outcome {
    let length = index(call, 1);
    let text = call.array_mut::<u16>(0)?.get_mut(..length).unwrap_or_default();
    text.reverse();
    let mut at = 0;
    while let Some(pair) = text.get_mut(at..at + 2) {
        if let [0xDC00..=0xDFFF, 0xD800..=0xDBFF] = pair {
            pair.reverse();
            at += 1;
        }
        at += 1;
    }
    call.charge(length);
    DONE
}

fn in_case(call: &mut Call) -> Outcome {
    let text = call.array::<u16>(0)?;
    let changed = with_case(text, if call.get(1) { str::to_uppercase } else { str::to_lowercase });
    let is_same = changed == text;
    call.charge(2 * STEPS_PER_DECODED * changed.len());
    give(if is_same { call.get::<Reference>(0) } else { call.machine.new_chars(changed.into())? })
}

/// Changes whole runs, since a sigma's small form depends on its neighbours. Lone surrogates stay.
fn with_case(text: &[u16], change: fn(&str) -> String) -> Vec<u16> {
    let mut changed = Vec::with_capacity(text.len());
    let mut run = String::with_capacity(text.len());
    for decoded in char::decode_utf16(text.iter().copied()) {
        match decoded {
            Ok(c) => run.push(c),
            Err(lone) => {
                changed.extend(change(&std::mem::take(&mut run)).encode_utf16());
                changed.push(lone.unpaired_surrogate());
            }
        }
    }
    changed.extend(change(&run).encode_utf16());
    changed
}

fn encode(call: &mut Call) -> Outcome {
    let units = call.array::<u16>(1)?.iter().copied();
    let text: String = char::decode_utf16(units).map(|decoded| decoded.unwrap_or('?')).collect();
    call.charge(STEPS_PER_DECODED * text.len());
    call.give_array(Shape::Primitive(Primitive::Byte), text.bytes().map(u8::cast_signed).collect())
}

fn decode(call: &mut Call) -> Outcome {
    let bytes: Vec<u8> =
        call.array::<i8>(1)?[call.range(1)?].iter().map(|byte| byte.cast_unsigned()).collect();
    call.charge(STEPS_PER_DECODED * bytes.len());
    give(call.machine.new_chars(String::from_utf8_lossy(&bytes).encode_utf16().collect())?)
}
