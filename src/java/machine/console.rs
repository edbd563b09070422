//! The program's standard streams.

use std::collections::VecDeque;

use super::{Fault, Pause, messages};
use crate::java::problem::Cause;

const OUTPUT_LIMIT: usize = 4 << 20;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stream {
    Out,
    Err,
}

#[derive(Clone, Default)]
pub struct Console {
    pub input: VecDeque<u8>,
    pub is_input_closed: bool,
    output: Vec<(Stream, Vec<u8>)>,
    written: usize,
    /// For each stream, the first half of a character that was split between two writes.
    high_surrogates: [Option<u16>; 2],
}

impl Console {
    pub fn has_output(&self) -> bool {
        !self.output.is_empty()
    }

    pub fn take_output(&mut self) -> Vec<(Stream, Vec<u8>)> {
        std::mem::take(&mut self.output)
    }

    /// Writes as much as the limit lets through.
    pub fn write(&mut self, stream: Stream, bytes: &[u8]) -> Result<(), Fault> {
        let allowed = &bytes[..bytes.len().min(OUTPUT_LIMIT - self.written)];
        self.written += allowed.len();
        match self.output.last_mut() {
            Some((last, chunk)) if *last == stream => chunk.extend_from_slice(allowed),
            _ if allowed.is_empty() => {}
            _ => self.output.push((stream, allowed.to_vec())),
        }
        if allowed.len() < bytes.len() {
            return Err(Fault::stop(Cause::Limit, messages::too_much_output(OUTPUT_LIMIT >> 20)));
        }
        Ok(())
    }

    /// Writes UTF-16 as UTF-8, with a `?` for half a character, as the JDK does.
    pub fn write_text(&mut self, stream: Stream, units: &[u16]) -> Result<(), Fault> {
        let (whole, unfinished) = match units.split_last() {
            None => return Ok(()),
            Some((&last @ 0xD800..0xDC00, whole)) => (whole, Some(last)),
            Some(_) => (units, None),
        };
        let earlier = std::mem::replace(&mut self.high_surrogates[stream as usize], unfinished);
        let characters = char::decode_utf16(earlier.into_iter().chain(whole.iter().copied()));
        self.write(stream, characters.map(|it| it.unwrap_or('?')).collect::<String>().as_bytes())
    }

    /// Gives a line, or from a pipe all that has come; none at the end of the input. It waits for a line to
    /// be whole, so that a run does not depend on how one was cut into pieces.
    pub fn read(&mut self, most: usize, is_piped: bool) -> Result<Option<Vec<u8>>, Fault> {
        let line_end = self.input.iter().take(most).position(|&byte| byte == b'\n').map(|index| index + 1);
        let count = match line_end {
            Some(_) if is_piped => most.min(self.input.len()),
            Some(end) => end,
            None if self.input.len() >= most => most,
            None if !self.is_input_closed => return Err(Fault::pause(Pause::NeedsInput)),
            None if self.input.is_empty() => return Ok(None),
            None => self.input.len(),
        };
        Ok(Some(self.input.drain(..count).collect()))
    }
}
