//! `.tio`: input and output between rows of `>`, `=` and `<`, with or without INSERT, EXPECT and FINISH.

use super::case::check_count;
use super::{Case, Format, Line};
use crate::shell::{Text, text};

/// What follows a row of one sign: eight of them, or any number before the dialect's word.
fn after_row<'a>(line: &'a str, sign: char, word: &str) -> Option<&'a str> {
    let line = line.trim();
    let rest = line.trim_start_matches(sign);
    let signs = line.len() - rest.len();
    let worded = rest.trim_start().strip_prefix(word).filter(|_| signs > 0);
    worded.or((signs >= 8).then_some(rest))
}

/// The name on a line that opens a case.
pub(super) fn opening(line: &str) -> Option<&str> {
    after_row(line, '>', "INSERT")
}

/// Whether a line has the eight signs that no quotation has.
pub(super) fn is_long_row(line: &str) -> bool {
    line.trim_start().starts_with(">>>>>>>>")
}

pub(super) fn is_middle(line: &str) -> bool {
    after_row(line, '=', "EXPECT") == Some("")
}

pub(super) fn is_closing(line: &str) -> bool {
    after_row(line, '<', "FINISH").is_some()
}

/// Whether a reply would be read back as output.
pub(super) fn can_hold(reply: &str) -> bool {
    opening(reply).is_none() && !is_closing(reply)
}

pub(super) fn read<'a>(mut lines: impl Iterator<Item = (usize, &'a str)>) -> Result<Vec<Case>, Text> {
    let mut cases = Vec::new();
    while let Some((start, line)) = lines.find(|(_, line)| opening(line).is_some() || is_closing(line)) {
        let name = opening(line).ok_or_else(|| {
            text!(
                "A linha {start} fecha um caso que não foi aberto com >>>>>>>>.",
                "Line {start} closes a case that no >>>>>>>> opened."
            )
        })?;
        let mut until = |ends: fn(&str) -> bool, row: &str| {
            let mut taken = Vec::new();
            for (number, line) in lines.by_ref().take_while(|(_, line)| opening(line).is_none()) {
                if ends(line) {
                    return Ok(taken);
                }
                taken.push(Line::new(number, line));
            }
            Err(text!(
                "O caso aberto na linha {start} não tem a linha {row}.",
                "The case opened on line {start} lacks its {row} line."
            ))
        };
        cases.push(Case::apart(
            Format::Tio,
            name,
            until(is_middle, "========")?,
            until(is_closing, "<<<<<<<<")?,
        ));
        check_count(cases.len())?;
    }
    Ok(cases)
}
