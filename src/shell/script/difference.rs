//! Where two lines differ.

/// One line, split around the part that the other line does not share.
#[derive(Debug, PartialEq, Eq)]
pub struct Difference<'a> {
    pub before: &'a str,
    pub differing: &'a str,
    pub after: &'a str,
}

impl<'a> Difference<'a> {
    /// Splits `line` by what it shares with `other` at both ends.
    pub fn of(line: &'a str, other: &str) -> Self {
        let shared = |pairs: &mut dyn Iterator<Item = (char, char)>| -> usize {
            pairs.take_while(|(a, b)| a == b).map(|(a, _)| a.len_utf8()).sum()
        };
        let start = shared(&mut line.chars().zip(other.chars()));
        let end = line.len() - shared(&mut line[start..].chars().rev().zip(other[start..].chars().rev()));
        Self { before: &line[..start], differing: &line[start..end], after: &line[end..] }
    }
}

/// The text with a sign in place of each character that cannot be seen.
pub fn visible(text: &str) -> String {
    let sign = |symbol: char| match symbol {
        ' ' => '·',
        '\t' => '→',
        _ if symbol.is_control()
            || symbol.is_whitespace()
            || crate::shell::characters::is_invisible(symbol) =>
        {
            '¤'
        }
        _ => symbol,
    };
    text.chars().map(sign).collect()
}
