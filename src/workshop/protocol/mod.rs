//! What the page asks of an engine, and is answered, as JSON. The engines of both languages speak it.
//!
//! Each question has one answer, and only a bounded amount of work, so the page stops a run by asking no more.

mod memory;
mod outline;
mod stepping;

use serde::{Deserialize, Serialize};

use crate::shell::{Language, Text};

pub use memory::{Body, Frame, Group, Memory, Object, Row, Slot, Value};
pub use outline::{Access, Class, ClassKind, Field, Method};
pub use stepping::{Call, Dispatch, Moment, Motion, Outcome};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "ask", rename_all = "snake_case")]
pub enum Ask {
    /// Makes these files the program, which ends any run. Answered by [`Answer::Checked`].
    Check { files: Vec<File>, main: Option<String> },
    /// Starts a run of the program, with a record of its steps if wanted. Answered by [`Answer::Ran`].
    Start { chance: Chance, locale: String, is_recorded: bool },
    /// Goes on with the run, with some more input or none. Answered by [`Answer::Ran`].
    Proceed { input: Option<Input> },
    /// Moves through the recorded steps, from the last one that was shown. Answered by [`Answer::Moment`].
    Go { motion: Motion },
    /// Runs these statements and expressions from the start, with no `main`. Answered by [`Answer::Tried`].
    Try { lines: Vec<String>, chance: Chance, locale: String },
    /// Gathers the sources of files and zips as they were handed in. Answered by [`Answer::Opened`].
    Open { uploads: Vec<Upload> },
    /// Answered by [`Answer::Zipped`].
    Zip { files: Vec<File> },
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "answer", rename_all = "snake_case")]
pub enum Answer {
    Checked(Checked),
    Ran(Progress),
    Moment(Box<Moment>),
    Tried(Box<Trial>),
    Opened {
        files: Vec<File>,
        notes: Vec<Words>,
    },
    Zipped {
        base64: String,
    },
    /// The question cannot be answered: there is no program, no recorded step, or no source to open.
    Refused {
        problem: Problem,
    },
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct File {
    pub path: String,
    pub text: String,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Upload {
    pub path: String,
    pub base64: String,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Words {
    pub pt: String,
    pub en: String,
}

impl Words {
    pub fn get(&self, language: Language) -> &str {
        language.pick(&self.pt, &self.en)
    }
}

impl From<Text> for Words {
    fn from(text: Text) -> Self {
        Self { pt: text.get(Language::Portuguese).into(), en: text.get(Language::English).into() }
    }
}

impl From<Words> for Text {
    fn from(words: Words) -> Self {
        Self::from_fn(&|language| words.get(language).to_owned())
    }
}

/// With the input, all that a run depends on.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chance {
    pub seed: u32,
    /// Milliseconds since 1970.
    pub clock: i64,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Input {
    /// Without its line break.
    Line(String),
    End,
}

/// A line of one of the program's files, from 1.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    pub path: String,
    pub line: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    Error,
    Unsupported,
    Limit,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Problem {
    pub cause: Cause,
    /// Its path is empty when it is about no file.
    pub place: Place,
    /// Counts characters from 1; 0 for the whole line.
    pub column: u32,
    pub words: Words,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Checked {
    /// Empty if the program compiles, with or without a `main`.
    pub problems: Vec<Problem>,
    /// Empty unless it compiles.
    pub classes: Vec<Class>,
    /// What `main` may name; first, the one that a run starts in.
    pub mains: Vec<String>,
    /// What was chosen over what.
    pub notes: Vec<Words>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Output {
    pub is_error: bool,
    pub text: String,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    /// Since the last answer.
    pub output: Vec<Output>,
    pub state: State,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "state", rename_all = "snake_case")]
pub enum State {
    Running,
    NeedsInput,
    /// With 0 when the program simply ends.
    Exited {
        status: i32,
    },
    /// Its trace is in the output.
    Threw,
    /// Our gap, or a limit.
    Stopped {
        problem: Problem,
    },
}

/// What the last line on the object bench did.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Trial {
    /// Why the line does not compile or could not be run to its end. One on the line itself has no path.
    pub problem: Option<Problem>,
    /// What an expression gave, or what the line threw.
    pub outcome: Option<Outcome>,
    pub output: Vec<Output>,
    /// Its one frame, which has no title, has the bench's variables.
    pub memory: Memory,
    pub calls: Vec<Call>,
}
