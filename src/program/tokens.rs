//! Cutting Java into rough tokens. It never fails, so it serves for files that do not compile.

/// The words, literals and single signs of a text, without its comments.
pub fn tokens(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    let pieces = std::iter::from_fn(move || {
        rest = rest.trim_start();
        let (token, after) = rest.split_at_checked(length(rest)?)?;
        rest = after;
        Some(token)
    });
    pieces.filter(|token| !token.starts_with("//") && !token.starts_with("/*"))
}

pub(super) fn is_name(token: &str) -> bool {
    token.starts_with(|first: char| !first.is_numeric()) && token.chars().all(is_in_word)
}

fn is_in_word(symbol: char) -> bool {
    let is_accent = ('\u{300}'..='\u{36f}').contains(&symbol);
    symbol.is_alphanumeric() || matches!(symbol, '_' | '$') || is_accent
}

/// The bytes in the token or comment that starts a text.
fn length(text: &str) -> Option<usize> {
    let first = text.chars().next()?;
    let end = match text.as_bytes() {
        [b'/', b'/', ..] => text.find('\n'),
        [b'/', b'*', ..] => text[2..].find("*/").map(|offset| offset + 4),
        [b'"', b'"', b'"', ..] => literal_end(text, "\"\"\""),
        [b'"' | b'\'', ..] => literal_end(text, &text[..1]),
        _ if is_in_word(first) => text.find(|symbol| !is_in_word(symbol)),
        _ => Some(first.len_utf8()),
    };
    Some(end.unwrap_or(text.len()))
}

/// A string or a character that is left open ends with its line.
fn literal_end(text: &str, quote: &str) -> Option<usize> {
    let mut symbols = text.char_indices().skip(quote.len());
    while let Some((offset, symbol)) = symbols.next() {
        if symbol == '\\' {
            symbols.next();
        } else if text[offset..].starts_with(quote) || (symbol == '\n' && quote.len() == 1) {
            return Some(offset + quote.len());
        }
    }
    None
}
