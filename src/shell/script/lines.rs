//! Taking away what copying and terminals add to a text.

use crate::shell::decode::{is_invisible, is_no_break_space};

/// Plain spaces for no-break ones, no terminal colours, and nothing invisible before a line's structure.
pub(crate) fn tidy(text: &str) -> String {
    let mut tidied = String::with_capacity(text.len());
    for line in without_colours(text).lines() {
        let bare = line.trim_start_matches(is_invisible);
        let line = if bare.is_empty() || bare.trim_start().starts_with(['$', '#', '>', '[', '`']) {
            bare
        } else {
            line
        };
        tidied.extend(line.chars().map(|symbol| if is_no_break_space(symbol) { ' ' } else { symbol }));
        tidied.push('\n');
    }
    tidied
}

fn without_colours(text: &str) -> String {
    let mut parts = text.split("\u{1b}[");
    let after_code = |part| {
        str::trim_start_matches(part, |c: char| c.is_ascii_digit() || c == ';')
            .strip_prefix('m')
            .unwrap_or(part)
    };
    parts.next().into_iter().chain(parts.map(after_code)).collect()
}

pub(super) fn indent_of(line: &str) -> usize {
    line.bytes().take_while(|byte| matches!(byte, b' ' | b'\t')).count()
}

pub(super) fn dedent(line: &str, indent: usize) -> &str {
    &line[indent_of(line).min(indent)..]
}
