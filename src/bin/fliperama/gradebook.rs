//! What `fliperama grade` prints.

use std::io::{self, Write};

use fliperama::grade::class::account::{Account, Detail};
use fliperama::grade::class::alike::Alike;
use fliperama::grade::class::row::Row;
use fliperama::grade::class::sheet::{self, Line, Sheet};
use fliperama::shell::Language;
use serde_json::{Map, Value, json};

use crate::files::printable;

const LABEL_WIDTH: usize = 10;
const MOST_NAME_WIDTH: usize = 32;

pub fn write_account(out: &mut impl Write, row: &Row, sheet: Sheet, language: Language) -> io::Result<()> {
    let Account { score, comment, notes, binding, entries, .. } = Account::of(row, sheet, language);
    writeln!(out, "{}: {score}", row.work.student)?;
    write_lines(out, 2, language.pick("Comentário", "Comment"), &comment)?;
    write_lines(out, 2, language.pick("Avisos", "Notes"), &notes.join("\n"))?;
    let roles = row.report.binding.iter().zip(binding).map(|(role, sentence)| match &role.chosen {
        None if !role.candidates.is_empty() => {
            format!("{sentence} [--bind {}={}]", role.id, role.candidates.join(" | "))
        }
        _ => format!("{sentence} [{}]", role.id),
    });
    write_lines(out, 2, language.pick("Papéis", "Binding"), &roles.collect::<Vec<_>>().join("\n"))?;
    for entry in entries {
        let verdict = Some(entry.verdict);
        let (sign, name) = (sheet::verdict_sign(verdict), sheet::verdict_name(verdict, language));
        writeln!(out, "  {sign} {} [{}]: {name}", entry.title, entry.id)?;
        entry.details.iter().try_for_each(|Detail { label, text, .. }| write_lines(out, 6, label, text))?;
    }
    writeln!(out)
}

/// The label stands before the first line alone.
fn write_lines(out: &mut impl Write, indent: usize, label: &str, text: &str) -> io::Result<()> {
    for (place, line) in text.lines().enumerate() {
        let label = if place == 0 { label } else { "" };
        writeln!(out, "{:indent$}{label:LABEL_WIDTH$} {}", "", printable(&line.replace('\t', " ")))?;
    }
    Ok(())
}

pub fn write_summary(
    out: &mut impl Write,
    rows: &[&Row],
    sheet: Sheet,
    language: Language,
) -> io::Result<()> {
    let lines: Vec<Line> = rows.iter().map(|row| sheet.line(row)).collect();
    let width =
        rows.iter().map(|row| row.work.student.chars().count()).max().unwrap_or(0).min(MOST_NAME_WIDTH);
    // A case is better known by its number.
    let head = |(number, id): (usize, &String)| {
        if id.starts_with("case-") { number.to_string() } else { id.clone() }
    };
    let ids: Vec<String> =
        (1..).zip(sheet.rubric.columns.iter().map(|column| &column.id)).map(head).collect();
    writeln!(out, "{:width$} {:>6}  {}", "", language.pick("nota", "score"), ids.join(" "))?;
    for (row, line) in rows.iter().zip(&lines) {
        let score =
            sheet::number(line.score.points, language) + if line.score.is_provisional { "?" } else { " " };
        let signs = line
            .cells
            .iter()
            .zip(&ids)
            .map(|(cell, id)| format!("{:^width$}", sheet::verdict_sign(cell.verdict), width = id.len()));
        let (signs, caveat) = (signs.collect::<Vec<_>>().join(" "), row.caveat().unwrap_or_default());
        let text = format!("{:width$.width$} {score:>7} {signs} {}", row.work.student, caveat.get(language));
        writeln!(out, "{}", printable(text.trim_end()))?;
    }
    let missed = sheet::missed_most(sheet.rubric, &lines).into_iter().map(|(column, count)| {
        format!("{}: {count} {} {}", column.title.get(language), language.pick("de", "of"), rows.len())
    });
    write_list(
        out,
        language.pick("O que a turma mais errou:", "What the class missed most:"),
        missed.collect(),
    )?;
    let Alike(groups) = Alike::among(rows.iter().copied());
    write_list(out, Alike::explained().get(language), groups.iter().map(|group| group.join(", ")).collect())
}

fn write_list(out: &mut impl Write, heading: &str, items: Vec<String>) -> io::Result<()> {
    if items.is_empty() { Ok(()) } else { writeln!(out, "\n{heading}\n  {}", items.join("\n  ")) }
}

pub fn write_json(out: &mut impl Write, rows: &[&Row], sheet: Sheet) -> io::Result<()> {
    let alike = Alike::among(rows.iter().copied());
    for row in rows {
        let Line { cells, score, comment } = sheet.line(row);
        let verdicts = sheet
            .rubric
            .columns
            .iter()
            .zip(cells)
            .filter_map(|(column, cell)| Some((column.id.clone(), cell.verdict?.id().into())));
        let line = json!({
            "name": row.student.name,
            "id": row.student.id,
            "score": score.points,
            "provisional": score.is_provisional,
            "requirements": verdicts.collect::<Map<String, Value>>(),
            "comment": comment,
            "note": row.caveat().map(|words| words.en),
            "same_as": alike.same_as(row),
            "report": row.report,
        });
        writeln!(out, "{line}")?;
    }
    Ok(())
}
