//! What the page asks about exercises, as JSON. Each answer is a `Result` of the type that is named, or of why not.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::draft::Draft;
use crate::exercise::{Exercise, Overview, Structure};
use crate::grade::class::rubric::Rubric;
use crate::shell::script::Example;
use crate::shell::{GameKind, Text};
use crate::workshop::protocol::{File, Place, Upload, Words};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Question {
    /// [`Found`].
    Find(Vec<Upload>),
    /// [`Description`].
    Describe(Box<Exercise>),
    /// A zip, in base64.
    Pack(Vec<Upload>),
    /// A [`Draft`] of a built-in exercise, whose model answer this is.
    CopyGame { game: GameKind, is_in_portuguese: bool, solution: Vec<File> },
    /// A [`Draft`].
    CopyExercise(Box<Exercise>),
    /// What the solution prints.
    Record { solution: Vec<File>, input: String },
    /// [`Review`].
    Review { draft: Box<Draft>, solution: Vec<File> },
    /// [`Finished`].
    Finish { name: String, draft: Box<Draft>, solution: Vec<File> },
    /// [`Survey`].
    Survey(Trial),
    /// Its [`Fate`].
    TryMutant { trial: Trial, mutant: Mutant, steps: u64 },
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Found {
    pub exercises: Vec<Exercise>,
    /// Why each of the others did not open.
    pub refusals: Vec<Text>,
    /// Whether each folder also holds a program that is neither starter nor solution.
    pub is_students_work: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Description {
    pub overview: Overview,
    pub rubric: Rubric,
}

/// What a draft's solution makes of the rest of it.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    /// For each input, what it prints, or why that cannot be a case.
    pub outputs: BTreeMap<String, Result<String, Words>>,
    pub starter: Vec<File>,
    /// How many cases that passes, or why it does not run.
    pub starter_passes: Option<Result<usize, Words>>,
    /// Each by its name, and whether a derived starter keeps its body.
    pub methods: Vec<(String, bool)>,
    /// Those that hold in the solution.
    pub checks: Vec<Structure>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finished {
    /// With its solution.
    pub exercise: Exercise,
    /// Whether it is a variant with other outputs than the original's, and still with its statement.
    pub has_old_statement: bool,
}

/// Tests, and a solution that passes them.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trial {
    pub solution: Vec<File>,
    pub examples: Vec<Example>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Survey {
    /// How many lines hold a statement.
    pub lines: usize,
    /// Those with a statement that no case runs, and their text.
    pub unreached: Vec<(Place, String)>,
    pub mutants: Vec<Mutant>,
    /// A mutant that takes more than this is taken to loop.
    pub steps: u64,
}

/// A small change to one line of the solution.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mutant {
    pub place: Place,
    /// In its file, in bytes.
    pub range: Range<usize>,
    pub replacement: String,
    /// The whole line.
    pub before: String,
    pub after: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fate {
    Noticed,
    Missed,
    /// It does not compile, so it says nothing of the tests.
    Void,
}
