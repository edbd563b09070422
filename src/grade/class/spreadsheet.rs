//! The class as a CSV for Excel in Brazil: UTF-8 with a byte-order mark, semicolons and a decimal comma.

use csv::{Terminator, WriterBuilder};

use super::marks::Marks;
use super::row::Row;
use super::sheet::{Line, alike, caveat, number, read, same_as, verdict_name};
use crate::grade::requirements::Requirement;
use crate::shell::{GameKind, Language};

const BYTE_ORDER_MARK: &str = "\u{feff}";
/// A spreadsheet takes these for a value.
const TRUTHS: [&str; 4] = ["true", "false", "verdadeiro", "falso"];
/// A spreadsheet takes one of these beside a number for a date.
const MONTHS: &str = "janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro \
    january february march april may june july august september october november december";
/// Excel holds no more in a cell.
const CELL_CHARS: usize = 32_000;

/// Its words are in `language`; its form is always the same.
pub fn csv(game: GameKind, rows: &[&Row], marks: &Marks, language: Language) -> String {
    let t = |portuguese: &str, english: &str| language.pick(portuguese, english).to_owned();
    let mut head =
        vec![t("Nome", "Name"), t("Número", "Number"), t("Nota", "Score"), t("Provisória", "Provisional")];
    head.extend(
        Requirement::of(game).iter().map(|requirement| read(&requirement.title(), language).to_owned()),
    );
    head.extend([
        t("Alterados à mão", "Overridden"),
        t("Comentário", "Comment"),
        t("Observação", "Note"),
        t("Igual, salvo nomes, a", "Same but for names as"),
    ]);
    let groups = alike(rows.iter().copied());
    let record = |row: &&Row| {
        let Line { cells, score, comment } = Line::of(row, marks);
        let overridden = cells.iter().filter(|cell| cell.is_overridden);
        let overridden: Vec<String> =
            overridden.map(|cell| read(&cell.requirement.title(), language).to_owned()).collect();
        let mut record = vec![
            as_text(&row.student.name),
            row.student.id.clone(),
            number(score.points, Language::Portuguese),
            if score.is_provisional { t("sim", "yes") } else { t("não", "no") },
        ];
        record.extend(cells.iter().map(|cell| verdict_name(cell.verdict, language).to_owned()));
        record.extend([
            overridden.join(", "),
            as_text(&comment),
            as_text(read(&caveat(row).unwrap_or_default(), language)),
            as_text(&same_as(&groups, row).join(", ")),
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
