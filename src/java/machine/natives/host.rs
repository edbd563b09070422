//! `jdk.internal.Host`: the streams, the clock and the seed, none of them real, so that a run replays.

use super::call::DONE;
use super::{Call, Native, Outcome, give};
use crate::java::compile::{FunctionId, Shape};
use crate::java::machine::{Ending, Fault, Stream};
use crate::java::tree::Primitive;

const NANOSECONDS_PER_STEP: i64 = 2;
const NANOSECONDS_PER_MILLISECOND: i64 = 1_000_000;
const STEPS_PER_TRANSFER: usize = 30;

pub fn find(signature: &str) -> Option<Native> {
    Some(match signature.strip_prefix("Host.")? {
        "write(int, char[], int, int)" => write_text,
        "writeBytes(int, byte[], int, int)" => write_bytes,
        "read(byte[], int, int)" => read,
        "available()" => |call| give(i32::try_from(call.machine.console.input.len()).unwrap_or(i32::MAX)),
        "exit(int)" => |call| Err(Fault::end(Ending::Exited(call.int(0)))),
        "unsupported(String)" => |call| Err(Fault::unsupported(call.text(0)?)),
        "locale()" => |call| call.give_text(&call.machine.settings.locale.clone()),
        "seed()" => seed,
        "nanoTime()" => |call| give(elapsed_nanoseconds(call)),
        "currentTimeMillis()" => current_time,
        "sleep(long)" => sleep,
        "captureTrace(Throwable)" => capture_trace,
        "describeTrace(int[])" => describe_trace,
        _ => return None,
    })
}

fn stream(call: &Call) -> Stream {
    if call.int(0) == 2 { Stream::Err } else { Stream::Out }
}

fn write_text(call: &mut Call) -> Outcome {
    let (stream, text) = (stream(call), call.array::<u16>(1)?[call.range(1)?].to_vec());
    call.charge(STEPS_PER_TRANSFER + text.len());
    call.machine.console.write_text(stream, &text).and(DONE)
}

fn write_bytes(call: &mut Call) -> Outcome {
    let bytes: Vec<u8> = call.array::<i8>(1)?[call.range(1)?].iter().map(|&byte| byte as u8).collect();
    let stream = stream(call);
    call.charge(STEPS_PER_TRANSFER + bytes.len());
    call.machine.console.write(stream, &bytes).and(DONE)
}

/// Waiting for input costs no steps.
fn read(call: &mut Call) -> Outcome {
    let range = call.range(0)?;
    let is_piped = call.machine.settings.is_input_piped;
    let Some(line) = call.machine.console.read(range.len(), is_piped)? else { return give(-1) };
    call.array_mut::<i8>(0)?[range].iter_mut().zip(&line).for_each(|(to, &byte)| *to = byte as i8);
    call.charge(STEPS_PER_TRANSFER + line.len());
    give(line.len() as i32)
}

fn seed(call: &mut Call) -> Outcome {
    call.machine.seeds_drawn += 1;
    give(scramble(scramble(call.machine.settings.seed).wrapping_add(call.machine.seeds_drawn)) as i64)
}

/// SplitMix64, which turns consecutive numbers into unrelated ones.
pub fn scramble(number: u64) -> u64 {
    let mixed = number.wrapping_add(1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let mixed = (mixed ^ mixed >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    mixed ^ mixed >> 31
}

fn elapsed_nanoseconds(call: &mut Call) -> i64 {
    let worked = (call.machine.steps_used as i64).wrapping_mul(NANOSECONDS_PER_STEP);
    worked.wrapping_add(call.machine.slept_millis.wrapping_mul(NANOSECONDS_PER_MILLISECOND))
}

fn current_time(call: &mut Call) -> Outcome {
    call.machine.has_read_clock = true;
    let elapsed = elapsed_nanoseconds(call) / NANOSECONDS_PER_MILLISECOND;
    give(call.machine.settings.clock_millis.wrapping_add(elapsed))
}

fn sleep(call: &mut Call) -> Outcome {
    call.machine.slept_millis = call.machine.slept_millis.saturating_add(call.get(0));
    DONE
}

fn capture_trace(call: &mut Call) -> Outcome {
    let throwable = call.type_of(0)?;
    let trace = call.machine.capture_trace(throwable);
    call.give_array(Shape::Primitive(Primitive::Int), trace)
}

fn describe_trace(call: &mut Call) -> Outcome {
    let trace = call.array::<i32>(0)?.to_vec();
    let describe =
        |&[function, at]: &[i32; 2]| call.machine.describe_frame(FunctionId(function as u32), at as u32);
    let elements = trace.as_chunks().0.iter().map(describe).collect::<Result<_, _>>()?;
    call.give_objects("java.lang.StackTraceElement", elements)
}
