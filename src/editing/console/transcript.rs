//! What a program printed and was told, in order.

use super::trace::place_in;
use crate::workshop::protocol::{File, Place};

/// More would make the page slow while a loop prints.
const SHOWN_BYTES: usize = 60_000;
const SHOWN_LINES: usize = 1_500;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Output,
    Error,
    Typed,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Piece {
    pub source: Source,
    pub text: String,
    /// The line that it names, in a stack trace.
    pub place: Option<Place>,
}

#[derive(Debug, Default)]
pub struct Transcript {
    chunks: Vec<(Source, String)>,
}

impl Transcript {
    pub fn push(&mut self, source: Source, text: &str) {
        match self.chunks.last_mut() {
            Some((last, chunk)) if *last == source => chunk.push_str(text),
            _ => self.chunks.push((source, text.to_owned())),
        }
    }

    pub fn text(&self) -> String {
        self.chunks.iter().map(|(_, text)| text.as_str()).collect()
    }

    /// The end of what stood there when so many bytes had been printed, and whether its start is left out.
    pub fn shown(&self, printed: Option<usize>, files: &[File]) -> (Vec<Piece>, bool) {
        let (mut bytes, mut lines, mut is_cut) = (SHOWN_BYTES, SHOWN_LINES, false);
        let mut tail = Vec::new();
        for (source, text) in self.until(printed.unwrap_or(usize::MAX)).into_iter().rev() {
            let by_bytes = text.ceil_char_boundary(text.len().saturating_sub(bytes));
            let by_lines = text.rmatch_indices('\n').nth(lines).map_or(0, |(place, _)| place + 1);
            let kept = &text[by_bytes.max(by_lines)..];
            tail.push((source, kept));
            bytes -= kept.len();
            // A chunk counts as a line at least, or two streams in turn would make pieces without end.
            lines = lines.saturating_sub(kept.matches('\n').count().max(1));
            is_cut = kept.len() < text.len() || lines == 0;
            if is_cut {
                break;
            }
        }
        (tail.into_iter().rev().flat_map(|(source, text)| pieces(source, text, files)).collect(), is_cut)
    }

    fn until(&self, mut printed: usize) -> Vec<(Source, &str)> {
        let mut chunks = Vec::new();
        for (source, text) in &self.chunks {
            if *source != Source::Typed {
                if printed < text.len() {
                    chunks.push((*source, &text[..text.floor_char_boundary(printed)]));
                    break;
                }
                printed -= text.len();
            }
            chunks.push((*source, text));
        }
        chunks
    }
}

fn pieces(source: Source, text: &str, files: &[File]) -> Vec<Piece> {
    let piece = |text: &str, place| Piece { source, text: text.to_owned(), place };
    let (mut pieces, mut plain_from, mut line_start) = (Vec::new(), 0, 0);
    for line in text.split_inclusive('\n') {
        if let Some((range, place)) = place_in(line, files).filter(|_| source != Source::Typed) {
            pieces.push(piece(&text[plain_from..line_start + range.start], None));
            plain_from = line_start + range.end;
            pieces.push(piece(&line[range], Some(place)));
        }
        line_start += line.len();
    }
    pieces.push(piece(&text[plain_from..], None));
    pieces
}
