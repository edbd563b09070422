//! The class as the teacher sees it: the judges' verdicts, under the teacher's weights and overrides.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::marks::Marks;
use super::row::{Likeness, Row};
use crate::grade::report::{Score, Verdict, explain};
use crate::grade::requirements::Requirement;
use crate::grade::words::{Words, words};
use crate::shell::{GameKind, Language};

/// One student's standing on one requirement.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Cell {
    pub requirement: &'static Requirement,
    /// None where the program's edition lacks the requirement.
    pub verdict: Option<Verdict>,
    pub is_overridden: bool,
}

/// A row, as it counts.
#[derive(Debug, Clone, PartialEq)]
pub struct Line {
    pub cells: Vec<Cell>,
    pub score: Score,
    pub comment: String,
}

/// How a class did on one requirement.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Tally {
    pub requirement: &'static Requirement,
    pub failed: usize,
    pub unknown: usize,
}

impl Line {
    pub fn of(row: &Row, marks: &Marks) -> Self {
        let remark = marks.remark_on(row);
        let cell = |requirement: &'static Requirement| {
            let overridden = remark.and_then(|remark| remark.overrides.get(requirement.id)).copied();
            let verdict = overridden.or(row.report.finding(requirement.id).map(|finding| finding.verdict()));
            Cell { requirement, verdict, is_overridden: overridden.is_some() }
        };
        let cells: Vec<Cell> = Requirement::of(row.report.game).iter().map(cell).collect();
        let score =
            Score::of(cells.iter().filter_map(|cell| Some((cell.verdict?, marks.weight(cell.requirement)))));
        Self { cells, score, comment: remark.map(|remark| remark.comment.clone()).unwrap_or_default() }
    }
}

/// The requirements that somebody failed, the most failed first.
pub fn missed_most(game: GameKind, lines: &[Line]) -> Vec<Tally> {
    let tally = |requirement: &'static Requirement| {
        let cells =
            lines.iter().flat_map(|line| &line.cells).filter(|cell| cell.requirement.id == requirement.id);
        let count = |verdict| cells.clone().filter(|cell| cell.verdict == Some(verdict)).count();
        Tally { requirement, failed: count(Verdict::Fail), unknown: count(Verdict::Unknown) }
    };
    let mut tallies: Vec<Tally> =
        Requirement::of(game).iter().map(tally).filter(|tally| tally.failed > 0).collect();
    tallies.sort_by_key(|tally| Reverse(tally.failed));
    tallies
}

/// The groups of students whose programs are the same after renaming, each student by their key.
pub fn alike<'a>(rows: impl IntoIterator<Item = &'a Row>) -> Vec<Vec<String>> {
    let mut groups = BTreeMap::<&str, Vec<(usize, String)>>::new();
    for (place, row) in rows.into_iter().enumerate() {
        if let Likeness::Shape(shape) = &row.likeness {
            groups.entry(shape).or_default().push((place, row.student.key()));
        }
    }
    let mut groups: Vec<_> = groups.into_values().filter(|group| group.len() > 1).collect();
    groups.sort();
    groups.into_iter().map(|group| group.into_iter().map(|(_, key)| key).collect()).collect()
}

/// The others in a student's group.
pub fn same_as<'a>(groups: &'a [Vec<String>], row: &Row) -> Vec<&'a str> {
    let key = row.student.key();
    let group = groups.iter().filter(|group| group.contains(&key)).flatten();
    group.filter(|other| **other != key).map(String::as_str).collect()
}

pub fn alike_explained() -> Words {
    words(
        "Estes programas só diferem em nomes, comentários, espaços e na ordem dos membros. Isso não diz por quê: trabalho em grupo ou um modelo comum dão o mesmo.",
        "These programs differ only in names, comments, layout and the order of members. That does not say why: group work or a shared template gives the same.",
    )
}

/// What a row must say beside its verdicts: why it could not be judged in full, or that it holds no work.
pub fn caveat(row: &Row) -> Option<Words> {
    let untouched = || words("É o código inicial, sem mudanças.", "It is the starter, unchanged.");
    row.report.problems.first().map(explain).or_else(|| (row.likeness == Likeness::Starter).then(untouched))
}

pub fn verdict_name(verdict: Option<Verdict>, language: Language) -> &'static str {
    match verdict {
        Some(Verdict::Pass) => language.pick("cumpre", "pass"),
        Some(Verdict::Fail) => language.pick("falha", "fail"),
        Some(Verdict::Unknown) => language.pick("indefinido", "unknown"),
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

pub fn read(words: &Words, language: Language) -> &str {
    language.pick(&words.pt, &words.en)
}
