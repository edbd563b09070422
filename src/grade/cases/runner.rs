//! Running a whole program on some input, in either language.

use std::cell::Cell;

use crate::java::machine::Settings;
use crate::java::problem::{Cause, Message};
use crate::program::{self, Choice, Files, Origin, Run, Stop};
use crate::workshop::protocol::{File, Problem, Words};

/// Once a run has met a limit, the others get no more than this: one endless loop usually means many.
const STEPS_AFTER_A_LIMIT: u64 = 50_000_000;

type Running = dyn Fn(&str, &Settings) -> Run;

pub struct Runner {
    running: Box<Running>,
    most_steps: Cell<u64>,
    /// What was chosen over what.
    pub notes: Vec<Words>,
}

impl Runner {
    /// `main` names the class or the file to start in, if the user chose one.
    pub fn of(files: &[File], main: Option<&str>) -> Result<Self, Vec<Problem>> {
        let (alone, mut gathered) = (|problem| vec![Problem::from(problem)], Files::default());
        for file in files {
            gathered.add(&file.path, file.text.as_bytes(), Origin::Found).map_err(alone)?;
        }
        gathered.require_source("").map_err(alone)?;
        if gathered.is_javascript() {
            return Self::of_javascript(gathered, main);
        }
        let choice = Choice::of(gathered, main).map_err(alone)?;
        let program: program::Program = choice.compile().map_err(all)?;
        Ok(Self::new(move |input, settings| program.run_on(input, settings), choice.notes))
    }

    pub fn run(&self, input: &str, settings: &Settings) -> Run {
        let steps = settings.steps.min(self.most_steps.get());
        let run = (self.running)(input, &Settings { steps, ..settings.clone() });
        if matches!(&run.stop, Some(Stop::Cut(problem)) if problem.cause == Cause::Limit) {
            self.most_steps.set(STEPS_AFTER_A_LIMIT);
        }
        run
    }

    fn new(running: impl Fn(&str, &Settings) -> Run + 'static, notes: Vec<Message>) -> Self {
        let notes = notes.into_iter().map(Into::into).collect();
        Self { running: Box::new(running), most_steps: Cell::new(u64::MAX), notes }
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn of_javascript(files: Files, main: Option<&str>) -> Result<Self, Vec<Problem>> {
        let prepared = crate::javascript::Program::prepare(&files.into_javascript(), main);
        let program = prepared.program.map_err(all)?;
        Ok(Self::new(
            move |input, settings| program::run_javascript(&program, input, settings),
            prepared.notes,
        ))
    }

    #[cfg(target_arch = "wasm32")]
    fn of_javascript(files: Files, main: Option<&str>) -> Result<Self, Vec<Problem>> {
        let program = super::browser::Program::of(files, main)?;
        Ok(Self::new(move |input, settings| program.run_on(input, settings), Vec::new()))
    }
}

fn all(problems: Vec<crate::java::problem::Problem>) -> Vec<Problem> {
    problems.into_iter().map(Into::into).collect()
}
