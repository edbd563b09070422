//! The class as a CSV for Excel in Brazil: UTF-8 with a byte-order mark, semicolons and a decimal comma.

use csv::{Terminator, WriterBuilder};

use super::alike::Alike;
use super::row::Row;
use super::sheet::{Line, Sheet, number, verdict_name};
use crate::shell::Language;

const BYTE_ORDER_MARK: &str = "\u{feff}";
/// A spreadsheet takes these for a value.
const TRUTHS: [&str; 4] = ["true", "false", "verdadeiro", "falso"];
/// A spreadsheet takes one of these beside a number for a date.
const MONTHS: &str = "janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro \
    january february march april may june july august september october november december";
/// Excel holds no more in a cell.
const CELL_CHARS: usize = 32_000;

/// Its words are in `language`; its form is always the same.
pub fn csv(rows: &[&Row], sheet: Sheet, language: Language) -> String {
    let t = |portuguese: &str, english: &str| language.pick(portuguese, english).to_owned();
    let mut head =
        vec![t("Nome", "Name"), t("Número", "Number"), t("Nota", "Score"), t("Provisória", "Provisional")];
    let titles = || sheet.rubric.columns.iter().map(|column| column.title.get(language));
    head.extend(titles().map(as_text));
    head.extend([
        t("Alterados à mão", "Overridden"),
        t("Comentário", "Comment"),
        t("Observação", "Note"),
        t("Igual, salvo nomes, a", "Same but for names as"),
    ]);
    let alike = Alike::among(rows.iter().copied());
    let record = |row: &&Row| {
        let Line { cells, score, comment } = sheet.line(row);
        let overridden = titles().zip(&cells).filter(|(_, cell)| cell.is_overridden).map(|(title, _)| title);
        let overridden = overridden.collect::<Vec<_>>().join(", ");
        let mut record = vec![
            as_text(&row.student.name),
            row.student.id.clone(),
            number(score.points, Language::Portuguese),
            if score.is_provisional { t("sim", "yes") } else { t("não", "no") },
        ];
        record.extend(cells.iter().map(|cell| verdict_name(cell.verdict, language).to_owned()));
        record.extend([
            as_text(&overridden),
            as_text(&comment),
            as_text(row.caveat().unwrap_or_default().get(language)),
            as_text(&alike.same_as(row).join(", ")),
        ]);
        record
    };
    write([head].into_iter().chain(rows.iter().map(record))).unwrap_or_default()
}

fn write(records: impl Iterator<Item = Vec<String>>) -> Option<String> {
    let start = Vec::from(BYTE_ORDER_MARK);
    let mut writer = WriterBuilder::new().delimiter(b';').terminator(Terminator::CRLF).from_writer(start);
    for record in records {
        writer.write_record(record).ok()?;
    }
    String::from_utf8(writer.into_inner().ok()?).ok()
}

/// An apostrophe keeps a spreadsheet from taking it for a formula, a number or a date.
fn as_text(text: &str) -> String {
    let text: String = text.trim().chars().take(CELL_CHARS).collect();
    let lower = text.to_lowercase();
    let word = lower.trim_end_matches(|symbol: char| !symbol.is_alphabetic());
    let is_date = word.len() >= 3
        && lower.ends_with(|symbol: char| symbol.is_ascii_digit())
        && MONTHS.split(' ').any(|month| month.starts_with(word));
    let is_value = is_date || lower.starts_with("r$") || TRUTHS.contains(&lower.as_str());
    if is_value || text.starts_with(|first: char| !first.is_alphabetic()) { format!("'{text}") } else { text }
}
