//! Taking away what copying and terminals add to a text.

use crate::shell::characters::{is_invisible, is_no_break_space};

/// Plain spaces for no-break ones, no terminal colours, and nothing invisible before a line's structure.
pub(crate) fn tidy(text: &str) -> String {
    let mut tidied = String::with_capacity(text.len());
    for line in without_escapes(text).lines() {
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

/// A terminal's escapes: those of colours and the cursor end at a letter, and a window's title at a bell.
fn without_escapes(text: &str) -> String {
    let after_code = |part| match str::split_at_checked(part, 1) {
        Some(("[", code)) => code.trim_start_matches(|c| matches!(c, '0'..='?')).get(1..).unwrap_or_default(),
        Some(("]", title)) => {
            title.find(['\u{7}', '\n']).map_or("", |end| title[end..].trim_start_matches('\u{7}'))
        }
        Some(("(", set)) => set.get(1..).unwrap_or_default(),
        Some(("\\", rest)) => rest,
        _ => part,
    };
    let mut parts = text.split('\u{1b}');
    parts.next().into_iter().chain(parts.map(after_code)).collect()
}

pub(super) fn indent_of(line: &str) -> usize {
    line.bytes().take_while(|byte| matches!(byte, b' ' | b'\t')).count()
}

pub(super) fn dedent(line: &str, indent: usize) -> &str {
    &line[indent_of(line).min(indent)..]
}
