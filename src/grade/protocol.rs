//! What the page asks of the judges, and is answered, as JSON. The Java engine's worker speaks it beside the
//! workshop's own protocol, whatever the program's language.

use serde::{Deserialize, Serialize};

use super::play::Turn;
use super::report::{Corrections, Report};
use super::words::Words;
use crate::exercise::{Exam, Rulebook};
use crate::shell::GameKind;
use crate::workshop::protocol::File;

/// What a program is held to.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Standard {
    /// The requirements of a built-in exercise, under any names.
    Handout(GameKind),
    Cases(Exam),
}

impl Standard {
    /// None if there is no scene to play in.
    pub fn rules(&self) -> Option<Rulebook> {
        match self {
            Self::Handout(game) => Some(Rulebook::Handout(*game)),
            Self::Cases(exam) => exam.rules.clone(),
        }
    }
}

/// A program that is handed in for an exercise.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub standard: Standard,
    pub files: Vec<File>,
    pub main: Option<String>,
    pub corrections: Corrections,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    /// Answered by [`Reply::Report`]. It depends on no other request, and ends no game.
    Grade(Entry),
    /// Starts a game, and plays those of the commands that can be played. Answered by [`Reply::Turn`].
    Play { entry: Entry, commands: Vec<String> },
    /// Goes on with the game. Answered by [`Reply::Turn`].
    Act { command: String },
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reply {
    Report(Box<Report>),
    Turn(Box<Turn>),
    /// Why the program cannot be played, or not by that command.
    Unplayable(Words),
}
