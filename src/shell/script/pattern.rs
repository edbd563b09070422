//! VPL's kinds of expected output. Each is matched against all that a run printed.

use regex_lite::{Regex, RegexBuilder};

use crate::shell::limits::excerpt;
use crate::shell::{Text, text};

/// VPL keeps this much of a run's output, from its end.
pub(super) const VPL_OUTPUT_BYTES: usize = 256 * 1024;
/// How far a number with a fraction may be off, in proportion.
const TOLERANCE: f64 = 0.0001;
const COMPILED_BYTES: usize = 100_000;
/// How much of a long text a failure quotes.
const QUOTED_CHARS: usize = 400;

/// The value of one `output=`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Pattern {
    line: usize,
    kind: Kind,
    /// Without its quotes, slashes or asterisk.
    text: String,
    /// Whether anything may come before it.
    ends_only: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Kind {
    Exact,
    Expression { ignores_case: bool, by_line: bool },
    Numbers,
    Words,
}

/// The line of a pattern that an output does not fit, and what each has there.
pub(super) struct Mismatch {
    pub(super) line: usize,
    pub(super) written: Option<String>,
    pub(super) actual: Option<String>,
}

impl Pattern {
    /// Tells the kind from the shape of a value that starts on a line.
    pub(super) fn read(line: usize, value: &str) -> Result<Self, Text> {
        let line = line + value.lines().take_while(|line| line.trim().is_empty()).count();
        let value = value.trim();
        let unstarred = value.strip_prefix('*');
        let pattern = |kind, text: &str, ends_only| Self { line, kind, text: text.to_owned(), ends_only };
        if let Some(quoted) =
            unstarred.unwrap_or(value).strip_prefix('"').and_then(|rest| rest.strip_suffix('"'))
        {
            return Ok(pattern(Kind::Exact, quoted, unstarred.is_some()));
        }
        if let Some((source, flags)) = value.strip_prefix('/').and_then(|rest| rest.rsplit_once('/')) {
            let kind = Kind::Expression { ignores_case: flags.contains('i'), by_line: flags.contains('m') };
            let pattern = pattern(kind, source, true);
            let cause = match pattern.expression() {
                _ if flags.contains(|flag| !"im ".contains(flag)) => format!("“{}” ≠ i, m", excerpt(flags)),
                Err(error) => error.to_string(),
                Ok(_) => return Ok(pattern),
            };
            return Err(text!(
                "Não conseguimos ler a expressão regular da linha {line}: {cause}.",
                "We cannot read the regular expression on line {line}: {cause}."
            ));
        }
        let mut parts = value.split(|c: char| c.is_whitespace() || c == '*').filter(|part| !part.is_empty());
        if parts.all(|part| numbers(part) == [part]) {
            Ok(pattern(Kind::Numbers, value, unstarred.is_some()))
        } else {
            Ok(pattern(Kind::Words, value, true))
        }
    }

    /// Its first line and its text, if it is the whole output, letter for letter.
    pub(super) fn as_exact(&self) -> Option<(usize, &str)> {
        (self.kind == Kind::Exact && !self.ends_only).then_some((self.line, &self.text))
    }

    /// Nothing when the output fits.
    pub(super) fn mismatch(&self, output: &str) -> Option<Mismatch> {
        let output = &output[output.ceil_char_boundary(output.len().saturating_sub(VPL_OUTPUT_BYTES))..];
        match self.kind {
            Kind::Exact => self.first_wrong_line(output),
            Kind::Words => self.compare(&words(&self.text), &words(output), str::eq_ignore_ascii_case),
            Kind::Numbers => self.compare(&numbers(&self.text), &numbers(output), is_same_number),
            Kind::Expression { .. } if self.expression().is_ok_and(|regex| regex.is_match(output)) => None,
            Kind::Expression { .. } => Some(Mismatch {
                line: self.line,
                written: quote(&["/", &self.text, "/"].concat()),
                actual: quote(&output.lines().collect::<Vec<_>>().join(" ")),
            }),
        }
    }

    /// The part of what was printed that so many expected items are compared with.
    fn compared<'a, T>(&self, printed: &'a [T], expected: usize) -> &'a [T] {
        if self.ends_only { &printed[printed.len().saturating_sub(expected)..] } else { printed }
    }

    fn compare(
        &self,
        written: &[&str],
        printed: &[&str],
        is_same: fn(&str, &str) -> bool,
    ) -> Option<Mismatch> {
        let printed = self.compared(printed, written.len());
        let fits = written.len() == printed.len() && written.iter().zip(printed).all(|(a, b)| is_same(a, b));
        let shown = |items: &[&str]| quote(&items.join(" ").to_ascii_lowercase());
        (!fits).then(|| Mismatch { line: self.line, written: shown(written), actual: shown(printed) })
    }

    fn first_wrong_line(&self, output: &str) -> Option<Mismatch> {
        let lines = (self.line..).zip(self.text.lines().map(str::trim));
        let written: Vec<_> = lines.filter(|(_, line)| !line.is_empty()).collect();
        let printed: Vec<_> = output.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
        let printed = self.compared(&printed, written.len());
        let index = (0..written.len().max(printed.len())).find(|&index| {
            match (written.get(index), printed.get(index)) {
                (Some((_, line)), Some(got)) if self.ends_only && index == 0 => !got.ends_with(line),
                (line, got) => line.map(|(_, line)| line) != got,
            }
        })?;
        Some(Mismatch {
            line: written.get(index).or(written.last()).map_or(self.line, |(number, _)| *number),
            written: written.get(index).and_then(|(_, line)| quote(line)),
            actual: printed.get(index).and_then(|line| quote(line)),
        })
    }

    fn expression(&self) -> Result<Regex, regex_lite::Error> {
        let by_line = matches!(self.kind, Kind::Expression { by_line: true, .. });
        RegexBuilder::new(&from_posix(&self.text))
            .case_insensitive(matches!(self.kind, Kind::Expression { ignores_case: true, .. }))
            .multi_line(by_line)
            .dot_matches_new_line(!by_line)
            .size_limit(COMPILED_BYTES)
            .build()
    }
}

/// VPL's expressions are POSIX ones, where `\d` is the letter d and a backslash in brackets is itself.
fn from_posix(source: &str) -> String {
    let source =
        source.split("\\\\").map(|part| part.replace("\\n", "\n").replace("\\t", "\t").replace("\\r", "\r"));
    let source = source.collect::<Vec<_>>().join("\\");
    let (mut symbols, mut translated, mut brackets) = (source.chars().peekable(), String::new(), 0_usize);
    while let Some(symbol) = symbols.next() {
        match symbol {
            '\\' if brackets == 0 => {
                let Some(next) = symbols.next() else { return translated + "\\" };
                let is_special = "wWsSbB123456789".contains(next) || next.is_ascii_punctuation();
                translated.extend(is_special.then_some('\\').into_iter().chain([next]));
                continue;
            }
            '[' if brackets == 0 || symbols.peek() == Some(&':') => brackets += 1,
            ']' if !translated.ends_with('[') && !translated.ends_with("[^") => {
                brackets = brackets.saturating_sub(1)
            }
            '\\' | '[' | '&' | '~' if brackets > 0 => translated.push('\\'),
            _ => {}
        }
        translated.push(symbol);
    }
    translated
}

fn words(text: &str) -> Vec<&str> {
    text.split(|c: char| c.is_ascii() && !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect()
}

/// The runs of digits, signs, points and exponents that read as numbers.
fn numbers(text: &str) -> Vec<&str> {
    let runs = text.split(|c: char| !c.is_ascii_digit() && !"+-.eE".contains(c));
    runs.map(|run| run.trim_start_matches(['e', 'E'])).filter(|run| run.parse::<f64>().is_ok()).collect()
}

/// A whole number must be printed as one; any other need only be near.
fn is_same_number(written: &str, printed: &str) -> bool {
    match (written.parse::<i64>(), written.parse::<f64>(), printed.parse::<f64>()) {
        (Ok(whole), ..) => printed.parse() == Ok(whole),
        (_, Ok(0.0), Ok(got)) => got.abs() < TOLERANCE,
        (_, Ok(wanted), Ok(got)) => ((wanted - got) / wanted).abs() < TOLERANCE,
        _ => false,
    }
}

/// The end of a text, if there is any.
fn quote(text: &str) -> Option<String> {
    match text.char_indices().nth_back(QUOTED_CHARS) {
        Some((start, _)) => Some(format!("…{}", &text[start..])),
        None => (!text.is_empty()).then(|| text.to_owned()),
    }
}
