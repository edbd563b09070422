//! The class as the teacher sees it: the judges' verdicts, under the teacher's weights and overrides.

use std::cmp::Reverse;

use super::marks::Marks;
use super::row::Row;
use super::rubric::{Column, Rubric};
use crate::grade::report::{Finding, Score, Verdict};
use crate::shell::Language;

#[derive(Clone, Copy)]
pub struct Sheet<'a> {
    pub rubric: &'a Rubric,
    pub marks: &'a Marks,
}

/// One student's standing on one requirement.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Cell {
    /// None where the program's edition lacks the requirement.
    pub verdict: Option<Verdict>,
    pub is_overridden: bool,
}

/// A row, as it counts.
#[derive(Debug, Clone, PartialEq)]
pub struct Line {
    /// In step with the rubric's columns.
    pub cells: Vec<Cell>,
    pub score: Score,
    pub comment: String,
}

impl Sheet<'_> {
    pub fn line(&self, row: &Row) -> Line {
        let remark = self.marks.remark(&row.work);
        let cell = |column: &Column| {
            let overridden = remark.and_then(|remark| remark.overrides.get(&column.id)).copied();
            let verdict = overridden.or(row.report.finding(&column.id).map(Finding::verdict));
            Cell { verdict, is_overridden: overridden.is_some() }
        };
        let cells: Vec<Cell> = self.rubric.columns.iter().map(cell).collect();
        let weighed = |(column, cell): (_, &Cell)| Some((cell.verdict?, self.marks.weight(column)));
        let score = Score::of(self.rubric.columns.iter().zip(&cells).filter_map(weighed));
        Line { cells, score, comment: remark.map(|remark| remark.comment.clone()).unwrap_or_default() }
    }
}

/// How many fail the column at a place.
pub fn failures(lines: &[Line], column: usize) -> usize {
    let cells = lines.iter().filter_map(|line| line.cells.get(column));
    cells.filter(|cell| cell.verdict == Some(Verdict::Fail)).count()
}

/// The columns that somebody failed, with how many did, the most failed first.
pub fn missed_most<'a>(rubric: &'a Rubric, lines: &[Line]) -> Vec<(&'a Column, usize)> {
    let mut missed: Vec<_> = rubric.columns.iter().zip((0..).map(|place| failures(lines, place))).collect();
    missed.retain(|(_, count)| *count > 0);
    missed.sort_by_key(|(_, count)| Reverse(*count));
    missed
}

pub fn verdict_name(verdict: Option<Verdict>, language: Language) -> &'static str {
    match verdict {
        Some(Verdict::Pass) => language.pick("cumpre", "pass"),
        Some(Verdict::Fail) => language.pick("não cumpre", "fail"),
        Some(Verdict::Unknown) => language.pick("em aberto", "unknown"),
        None => language.pick("não se aplica", "does not apply"),
    }
}

pub fn verdict_sign(verdict: Option<Verdict>) -> &'static str {
    match verdict {
        Some(Verdict::Pass) => "✓",
        Some(Verdict::Fail) => "✗",
        Some(Verdict::Unknown) => "?",
        None => "–",
    }
}

pub fn number(value: f64, language: Language) -> String {
    value.to_string().replace('.', language.pick(",", "."))
}
