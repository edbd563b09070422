//! What an exercise is marked by. The table, the spreadsheet and the feedback know it only as this data.

use serde::{Deserialize, Serialize};

use crate::grade::report::Report;
use crate::grade::requirements::Requirement;
use crate::grade::words::{Words, words};
use crate::shell::{GameKind, Language};
use crate::workshop::protocol::Problem;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Rubric {
    /// The exercise's name in storage and in the names of files.
    pub id: String,
    pub title: Words,
    pub columns: Vec<Column>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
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

    /// None for one that is judged by cases.
    pub fn game(&self) -> Option<GameKind> {
        GameKind::from_id(&self.id)
    }

    /// A blank one, for an id that it lacks.
    pub fn column(&self, id: &str) -> Column {
        self.columns.iter().find(|column| column.id == id).cloned().unwrap_or_default()
    }

    /// For a submission of which nothing could be run.
    pub fn refusal(&self, problem: Problem) -> Report {
        Report {
            game: self.game(),
            ..Report::undecided(self.columns.iter().map(|column| &column.id), vec![problem])
        }
    }
}
