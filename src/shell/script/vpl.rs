//! Moodle VPL: `case=`, `input=` and `output=`, each running to the next key.

use super::{Case, Line};
use crate::shell::{Text, text};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Key {
    Case,
    Input,
    Output,
    /// Says how to grade, not what to expect.
    Grading,
}

/// The key that starts a line, and the text after its `=`.
pub(super) fn key(line: &str) -> Option<(Key, &str)> {
    let (name, value) = line.split_once('=')?;
    let key = match name.trim().to_ascii_lowercase().as_str() {
        "case" => Key::Case,
        "input" => Key::Input,
        "output" => Key::Output,
        "grade reduction" | "fail message" | "pass message" | "time limit" | "expected exit code"
        | "program to run" | "program arguments" | "variation" => Key::Grading,
        _ => return None,
    };
    Some((key, value.trim_start()))
}

/// Whether a reply would be read back as output.
pub(super) fn can_hold(reply: &str) -> bool {
    key(reply).is_none()
}

pub(super) fn read<'a>(lines: impl Iterator<Item = (usize, &'a str)>) -> Result<Vec<Case>, Text> {
    let mut written: Vec<(usize, &str, Vec<Line>, Vec<Line>)> = Vec::new();
    let mut current = Key::Grading;
    for (number, line) in lines {
        let (found, value) = key(line).map_or((None, line), |(key, value)| (Some(key), value));
        current = found.unwrap_or(current);
        match (found, current, written.last_mut()) {
            (Some(Key::Case), ..) => written.push((number, value, Vec::new(), Vec::new())),
            (Some(Key::Output), _, Some((.., output))) if !output.is_empty() => {
                return Err(text!(
                    "A linha {number} dá uma segunda saída ao caso; o jogo só tem uma.",
                    "Line {number} gives the case a second output; the game has only one."
                ));
            }
            (Some(Key::Input | Key::Output), _, None) => {
                return Err(text!(
                    "A linha {number} vem antes do primeiro case=.",
                    "Line {number} comes before the first case=."
                ));
            }
            (_, Key::Input, Some((_, _, input, _))) => input.push(Line::new(number, value)),
            (_, Key::Output, Some((.., output))) => output.push(Line::new(number, value)),
            _ => {}
        }
    }
    written
        .into_iter()
        .map(|(start, name, input, output)| Ok(Case::apart(name, input, unquote(start, output)?)))
        .collect()
}

/// The output without the quotes that ask VPL for an exact match, or the comments after them.
fn unquote(start: usize, mut output: Vec<Line>) -> Result<Vec<Line>, Text> {
    output.retain(|line| !line.text.is_empty());
    while output.pop_if(|line| line.text.trim_start().starts_with(['#', '`'])).is_some() {}
    let first = output.first_mut().ok_or_else(|| {
        text!("O caso da linha {start} não tem output=.", "The case on line {start} has no output=.")
    })?;
    if let Some(opened) = first.text.trim_start().strip_prefix('"') {
        first.text = opened.to_owned();
        let last = output.last_mut().filter(|line| line.text.ends_with('"'));
        let last = last.ok_or_else(|| {
            text!(
                "As aspas de output= não fecham no caso da linha {start}.",
                "The quotes of output= never close in the case on line {start}."
            )
        })?;
        *last = Line::new(last.number, &last.text[..last.text.len() - 1]);
    }
    Ok(output)
}
