//! Decides the next question of a run from each answer and each typed line.

use std::collections::VecDeque;

use super::transcript::{Source, Transcript};
use crate::editing::project::format::Replay;
use crate::workshop::protocol::{Ask, Chance, Input, Problem, Progress, State};

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub enum Status {
    #[default]
    Idle,
    Running,
    NeedsInput,
    NotCompiled,
    Exited(i32),
    Threw,
    /// By the student.
    Interrupted,
    /// Our gap, a limit, or our fault.
    Stopped(Problem),
}

impl Status {
    pub fn is_live(&self) -> bool {
        matches!(self, Self::Running | Self::NeedsInput)
    }
}

#[derive(Debug, Default)]
pub struct Run {
    pub status: Status,
    pub transcript: Transcript,
    pub is_recorded: bool,
    pub chance: Chance,
    /// Each is given, and shown, only when the program asks.
    typed_ahead: VecDeque<Input>,
    given: Vec<Input>,
}

impl Run {
    pub fn new(chance: Chance, is_recorded: bool, inputs: Vec<Input>) -> Self {
        Self { status: Status::Running, is_recorded, chance, typed_ahead: inputs.into(), ..Self::default() }
    }

    /// Takes an answer, and gives the next question, if there is one to ask now.
    pub fn advance(&mut self, progress: Progress) -> Option<Ask> {
        for output in progress.output {
            self.transcript.push(if output.is_error { Source::Error } else { Source::Output }, &output.text);
        }
        if !self.status.is_live() {
            return None;
        }
        self.status = match progress.state {
            State::Running => return Some(Ask::Proceed { input: None }),
            State::NeedsInput => Status::NeedsInput,
            State::Exited { status } => Status::Exited(status),
            State::Threw => Status::Threw,
            State::Stopped { problem } => Status::Stopped(problem),
        };
        self.give_next()
    }

    /// Takes what was typed, and gives the question that hands it on, if the program is waiting.
    pub fn type_in(&mut self, input: Input) -> Option<Ask> {
        self.typed_ahead.push_back(input);
        self.give_next()
    }

    /// The first ending stands.
    pub fn end(&mut self, status: Status) {
        if self.status.is_live() {
            self.status = status;
        }
    }

    pub fn is_at_first_question(&self) -> bool {
        self.status == Status::NeedsInput && self.given.is_empty()
    }

    /// The lines that the program has read.
    pub fn typed(&self) -> String {
        let lines = self
            .given
            .iter()
            .filter_map(|input| if let Input::Line(line) = input { Some(line) } else { None });
        lines.flat_map(|line| [line, "\n"]).collect()
    }

    pub fn replay_to(&self, step: u64) -> Replay {
        Replay { chance: self.chance, inputs: self.given.clone(), step }
    }

    fn give_next(&mut self) -> Option<Ask> {
        let input = self.typed_ahead.pop_front_if(|_| self.status == Status::NeedsInput)?;
        if let Input::Line(line) = &input {
            self.transcript.push(Source::Typed, &format!("{line}\n"));
        }
        self.given.push(input.clone());
        self.status = Status::Running;
        Some(Ask::Proceed { input: Some(input) })
    }
}
