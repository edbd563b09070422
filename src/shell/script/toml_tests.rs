//! `tests.toml`: a `[[tests]]` table for each case.

use toml::de::{DeTable, DeValue};
use toml_parser::Source;
use toml_parser::lexer::TokenKind;

use super::case::check_count;
use super::warnings::Warnings;
use super::{Case, Format, Line};
use crate::shell::limits::{CASES, TOML_NESTED_TABLES, TOML_TOKENS, excerpt};
use crate::shell::{Text, text};

/// Makes a case of its name, its input and its output.
pub(super) type CaseOf = fn(Format, &str, Vec<Line>, Vec<Line>) -> Case;

pub(super) fn is_opening(line: &str) -> bool {
    let start: String = line.chars().filter(|c| !matches!(c, ' ' | '\t' | '"' | '\'')).take(10).collect();
    matches!(start.as_str(), "[[tests]]" | "[[tests]]#") || start.starts_with("tests=[")
}

/// The file that a text's key `load` names, and the text without that key.
pub fn split_load(text: &str) -> Option<(String, String)> {
    let mut top_level = text.lines().take_while(|line| !is_opening(line)).enumerate();
    let (index, path) = top_level.find_map(|(index, line)| {
        check_size(line.trim_start().strip_prefix("load")?).ok()?;
        Some((index, DeTable::parse(line).ok()?.get_ref().get("load")?.get_ref().as_str()?.to_owned()))
    })?;
    let rest = text.lines().enumerate().flat_map(|(at, line)| [if at == index { "" } else { line }, "\n"]);
    Some((path, rest.collect()))
}

pub(super) fn read<'a>(
    lines: impl Iterator<Item = (usize, &'a str)>,
    warnings: &mut Warnings,
    case_of: CaseOf,
) -> Result<Vec<Case>, Text> {
    let source: String = lines.flat_map(|(_, line)| [line, "\n"]).collect();
    check_size(&source)?;
    let line_starts: Vec<usize> = source.match_indices('\n').map(|(offset, _)| offset).collect();
    let line_at = |offset: usize| 1 + line_starts.partition_point(|&start| start < offset);
    let document = DeTable::parse(&source).map_err(|error| {
        let (line, cause) = (line_at(error.span().unwrap_or_default().start), error.message());
        text!("TOML inválido na linha {line}: {cause}.", "Invalid TOML on line {line}: {cause}.")
    })?;
    let document = document.get_ref();
    for (key, value) in document.iter().filter(|(key, _)| key.get_ref() != "tests") {
        let (line, name) = (line_at(key.span().start), excerpt(key.get_ref()));
        if name == "load" || holds_a_test(value.get_ref()) {
            warnings.add(text!(
                "A chave “{name}”, na linha {line}, leva a testes fora de [[tests]], que não foram conferidos.",
                "The key “{name}” on line {line} leads to tests outside [[tests]], which were not checked."
            ));
        }
    }
    let mut cases = Vec::new();
    for test in document.get("tests").and_then(|tests| tests.get_ref().as_array()).into_iter().flatten() {
        let lines_of = |key: &str| {
            let value = test.get_ref().get(key)?;
            let text = value.get_ref().as_str().or(source.get(value.span()))?;
            // Counted back from the closing quotes, since a newline after the opening ones is dropped.
            let (first, last) = (line_at(value.span().start), line_at(value.span().end));
            let start = last.saturating_sub(text.matches('\n').count()).max(first);
            Some(
                (start..).zip(text.lines()).map(|(number, line)| Line::new(number.min(last), line)).collect(),
            )
        };
        let label = test.get_ref().get("label").and_then(|label| label.get_ref().as_str());
        let line = line_at(test.span().start);
        match lines_of("input").zip(lines_of("output")) {
            Some((input, output)) => {
                cases.push(case_of(Format::Toml, label.unwrap_or_default(), input, output))
            }
            None => warnings.add(text!(
                "O teste da linha {line} não tem input ou output, e não foi conferido.",
                "The test on line {line} lacks its input or its output, and was not checked."
            )),
        }
        check_count(cases.len())?;
    }
    Ok(cases)
}

fn holds_a_test(value: &DeValue<'_>) -> bool {
    let is_test = |value: &DeValue<'_>| value.get("input").is_some() && value.get("output").is_some();
    is_test(value) || value.as_array().into_iter().flatten().any(|item| is_test(item.get_ref()))
}

/// Two bytes of TOML can ask the parser for a table of a kilobyte, so they are counted before it starts.
fn check_size(source: &str) -> Result<(), Text> {
    let (mut tokens, mut brackets, mut nested, mut escaped_lines) = (0, 0, 0, 0);
    for token in Source::new(source).lex() {
        tokens += 1;
        match token.kind() {
            TokenKind::LeftSquareBracket => brackets += 1,
            TokenKind::Dot | TokenKind::LeftCurlyBracket => nested += 1,
            TokenKind::BasicString | TokenKind::MlBasicString => {
                let string = source.get(token.span().start()..token.span().end()).unwrap_or_default();
                escaped_lines += string.matches('\\').count();
            }
            _ => {}
        }
        if tokens + escaped_lines > TOML_TOKENS || nested > TOML_NESTED_TABLES || brackets > 2 * CASES {
            return Err(text!(
                "O TOML passa do limite de {CASES} tabelas, {TOML_NESTED_TABLES} tabelas aninhadas ou {TOML_TOKENS} itens.",
                "The TOML is past the limit of {CASES} tables, {TOML_NESTED_TABLES} nested tables or {TOML_TOKENS} tokens."
            ));
        }
    }
    Ok(())
}
