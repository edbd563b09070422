//! What an exercise is marked by. The table, the spreadsheet and the feedback know it only as this data.

use crate::grade::requirements::Requirement;
use crate::grade::words::{Words, words};
use crate::shell::{GameKind, Language};

#[derive(Debug, Clone, PartialEq)]
pub struct Rubric {
    /// The exercise's name in storage and in the names of files.
    pub id: String,
    pub title: Words,
    pub columns: Vec<Column>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Column {
    /// That of the findings which fill it.
    pub id: String,
    pub title: Words,
    pub rule: Words,
    /// Until the teacher changes it.
    pub weight: f64,
}

impl Rubric {
    pub fn of(game: GameKind) -> Self {
        let column = |requirement: &Requirement| Column {
            id: requirement.id.to_owned(),
            title: requirement.title(),
            rule: requirement.rule(),
            weight: requirement.weight,
        };
        let title = game.title();
        Self {
            id: game.id().to_owned(),
            title: words(title.get(Language::Portuguese), title.get(Language::English)),
            columns: Requirement::of(game).iter().map(column).collect(),
        }
    }
}
