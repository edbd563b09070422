//! One student's marks in words, for the terminal and for a page of feedback.

use super::row::Row;
use super::rubric::Column;
use super::sheet::{Cell, Line, Sheet, number, verdict_name};
use crate::grade::report::{Evidence, Outcome, Score, Verdict, explain};
use crate::grade::words::{Words, is_verbatim};
use crate::shell::Language;

/// Backticks in its texts mark code.
pub struct Account {
    pub name: String,
    pub score: String,
    pub comment: String,
    pub notes: Vec<String>,
    /// What plays each role.
    pub binding: Vec<String>,
    pub entries: Vec<Entry>,
}

/// One requirement.
pub struct Entry {
    pub id: String,
    pub title: String,
    pub verdict: Verdict,
    pub weight: String,
    pub details: Vec<Detail>,
}

pub struct Detail {
    pub label: &'static str,
    pub text: String,
    /// Whether its text is the program's, to be shown as it is.
    pub is_code: bool,
}

impl Account {
    pub fn of(row: &Row, sheet: Sheet, language: Language) -> Self {
        let Line { cells, score, comment } = sheet.line(row);
        let say = |words: &Words| words.get(language).to_owned();
        let notes: Vec<String> = notes_on(row).iter().map(say).collect();
        let entry = |(column, cell): (&Column, &Cell)| {
            let mut details = details(row, column, cell, language);
            details.retain(|detail| !detail.text.is_empty() && !notes.contains(&detail.text));
            Some(Entry {
                id: column.id.clone(),
                title: say(&column.title),
                verdict: cell.verdict?,
                weight: number(sheet.marks.weight(column), language),
                details,
            })
        };
        Self {
            name: row.student.name.clone(),
            score: score_in_words(score, language),
            comment,
            binding: row.report.binding.iter().map(|role| say(&role.sentence())).collect(),
            entries: sheet.rubric.columns.iter().zip(&cells).filter_map(entry).collect(),
            notes,
        }
    }
}

/// What could not be run, and what was chosen over what.
pub fn notes_on(row: &Row) -> Vec<Words> {
    let problems = row.report.problems.iter().skip(1).map(explain);
    row.caveat().into_iter().chain(problems).chain(row.report.notes.iter().cloned()).collect()
}

pub fn score_in_words(score: Score, language: Language) -> String {
    let provisional =
        if score.is_provisional { language.pick(" (provisória)", " (provisional)") } else { "" };
    format!("{} {} 10{provisional}", number(score.points, language), language.pick("de", "of"))
}

fn details(row: &Row, column: &Column, cell: &Cell, language: Language) -> Vec<Detail> {
    let prose = |label, words: &Words| Detail {
        label,
        text: words.get(language).to_owned(),
        is_code: is_verbatim(words),
    };
    let rule = prose(language.pick("Regra", "Rule"), &column.rule);
    let finding = row.report.finding(&column.id);
    // The evidence for a verdict that the teacher has set aside would only confuse.
    if cell.verdict != finding.map(|finding| finding.verdict()) {
        let label = language.pick("Decisão de quem corrigiu", "The teacher's decision");
        return vec![
            rule,
            Detail { label, text: verdict_name(cell.verdict, language).to_owned(), is_code: false },
        ];
    }
    match finding.map(|finding| &finding.outcome) {
        Some(Outcome::Pass { tried }) => vec![prose(language.pick("Testado", "Tried"), tried)],
        Some(Outcome::Unknown { why, .. }) => vec![prose(language.pick("Motivo", "Why"), why)],
        Some(Outcome::Fail(evidence)) => {
            let Evidence { rule, steps, expected, actual, place, source, .. } = &**evidence;
            let line = place.as_ref().map(|place| format!("{}:{}  {source}", place.path, place.line));
            vec![
                prose(language.pick("Regra", "Rule"), rule),
                Detail { label: language.pick("Passos", "Steps"), text: steps.join("\n"), is_code: true },
                prose(language.pick("Esperado", "Expected"), expected),
                prose(language.pick("Obtido", "Actual"), actual),
                Detail {
                    label: language.pick("Linha", "Line"),
                    text: line.unwrap_or_default(),
                    is_code: true,
                },
            ]
        }
        None => Vec::new(),
    }
}
