//! What happens to source text before it is split into tokens.

use std::borrow::Cow;

/// A line break written as a Unicode escape: it ends a comment or a string, but javac does not count it.
pub(super) const ESCAPED_BREAK: char = '\r';

/// Drops a byte order mark and a final Ctrl-Z, ends every line with `\n`, and translates Unicode escapes.
pub(super) fn normalize(text: &str) -> Cow<'_, str> {
    let mut text = Cow::Borrowed(text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}'));
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n").into();
    }
    if text.contains("\\u") {
        text = translate_escapes(&text).into();
    }
    text
}

/// Leaves alone what is malformed, for the lexer to report, and surrogates, which only a literal can hold.
fn translate_escapes(mut rest: &str) -> String {
    let mut translated = String::with_capacity(rest.len());
    while let Some((before, after)) = rest.split_once('\\') {
        translated.push_str(before);
        rest = after;
        if let Some(after) = rest.strip_prefix('\\') {
            translated.push_str("\\\\");
            rest = after;
        } else if let Some((unit, after)) = unicode_escape(rest)
            && let Some(character) = char::from_u32(unit.into())
        {
            translated.push(if character == '\n' { ESCAPED_BREAK } else { character });
            rest = after;
        } else {
            translated.push('\\');
        }
    }
    translated + rest
}

/// Reads `u00e9`, which follows a backslash, and gives the text after it too.
pub(super) fn unicode_escape(text: &str) -> Option<(u16, &str)> {
    let (digits, rest) = text.strip_prefix('u')?.trim_start_matches('u').split_at_checked(4)?;
    let unit = u16::from_str_radix(digits, 16).ok().filter(|_| !digits.starts_with('+'))?;
    Some((unit, rest))
}

/// Where a `\u` lacks its four digits, which is an error even in a comment.
pub(super) fn malformed_escape(text: &str) -> Option<usize> {
    text.match_indices("\\u").map(|(at, _)| at).find(|&at| {
        let (before, escape) = text.split_at(at + 1);
        let backslashes = before.bytes().rev().take_while(|&byte| byte == b'\\').count();
        backslashes % 2 == 1 && unicode_escape(escape).is_none()
    })
}
