//! `tests.toml`: a `[[tests]]` table for each case, alone in a file or inside Markdown fences.

use toml::de::DeTable;

use super::{Case, Line};
use crate::shell::{Text, text};

pub(super) fn is_opening(line: &str) -> bool {
    let line = line.split('#').next().unwrap_or_default().trim();
    line.strip_prefix("[[")
        .and_then(|rest| rest.strip_suffix("]]"))
        .is_some_and(|name| name.trim() == "tests")
}

pub(super) fn read<'a>(lines: impl Iterator<Item = (usize, &'a str)> + Clone) -> Result<Vec<Case>, Text> {
    let openings = lines.clone().filter(|(_, line)| is_opening(line)).count();
    let source = without_markdown(lines.map(|(_, line)| line));
    let line_starts: Vec<usize> = source.match_indices('\n').map(|(offset, _)| offset).collect();
    let line_at = |offset: usize| 1 + line_starts.partition_point(|&start| start < offset);
    let document = DeTable::parse(&source).map_err(|error| {
        let (line, cause) = (line_at(error.span().unwrap_or_default().start), error.message());
        text!("TOML inválido na linha {line}: {cause}.", "Invalid TOML on line {line}: {cause}.")
    })?;
    let document = document.get_ref();
    if document.contains_key("load") {
        return Err(Text::new(
            "A chave load pede outro arquivo; abra-o diretamente.",
            "The key load asks for another file; open that one directly.",
        ));
    }
    let tests = document.get("tests").and_then(|tests| tests.get_ref().as_array());
    let has_other_tables =
        document.iter().any(|(key, value)| key.get_ref() != "tests" && value.get_ref().is_array());
    if has_other_tables || tests.map_or(0, |tests| tests.len()) < openings {
        return Err(Text::new(
            "Há tabelas fora de [[tests]] ou dos blocos toml, que não seriam conferidas.",
            "There are tables outside [[tests]] or outside the toml fences, which would go unchecked.",
        ));
    }
    let cases = tests.into_iter().flatten().map(|test| {
        let lines_of = |key: &str| {
            let line = line_at(test.span().start);
            let value =
                test.get_ref().get(key).and_then(|value| Some((value.span(), value.get_ref().as_str()?)));
            let (span, value) = value.ok_or_else(|| {
                text!(
                    "O teste da linha {line} não tem o texto {key}.",
                    "The test on line {line} lacks the string {key}."
                )
            })?;
            // Counted back from the closing quotes, since a newline after the opening ones is dropped.
            let (first, last) = (line_at(span.start), line_at(span.end));
            let start = last.saturating_sub(value.matches('\n').count()).max(first);
            Ok::<_, Text>(
                (start..)
                    .zip(value.lines())
                    .map(|(number, line)| Line::new(number.min(last), line))
                    .collect(),
            )
        };
        let label = test.get_ref().get("label").and_then(|label| label.get_ref().as_str());
        Ok(Case::apart(label.unwrap_or_default(), lines_of("input")?, lines_of("output")?))
    });
    cases.collect()
}

/// Blanks all but the `toml` fences of a text that has any, so that line numbers hold.
fn without_markdown<'a>(lines: impl Iterator<Item = &'a str> + Clone) -> String {
    let opens = |line: &str| line.trim() == "```toml";
    let fenced = lines.clone().any(opens);
    let (mut source, mut inside) = (String::new(), !fenced);
    for line in lines {
        inside &= !(fenced && line.trim() == "```");
        source.extend([if inside { line } else { "" }, "\n"]);
        inside |= opens(line);
    }
    source
}
