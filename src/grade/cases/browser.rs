//! JavaScript in the page: `src/web/javascript/cases.js` runs it, in the same worker.

use serde::{Deserialize, Serialize};

use crate::java::machine::{Ending, Settings};
use crate::java::problem::{self, Message, Position};
use crate::program::{Files, Run};
use crate::workshop::protocol::{Cause, Chance, File, Problem, State};

#[wasm_bindgen::prelude::wasm_bindgen]
extern "C" {
    /// QuickJS cannot be waited for. So a run that is new has no answer yet, and the whole question is asked again.
    #[wasm_bindgen(js_name = runJavascript)]
    fn run_javascript(program: &str, job: &str) -> Option<String>;

    /// The JSON of its problems.
    #[wasm_bindgen(js_name = checkJavascript)]
    fn check_javascript(program: &str) -> Option<String>;
}

/// As JSON.
pub struct Program(String);

#[derive(Serialize)]
struct Job<'a> {
    input: &'a str,
    is_piped: bool,
    steps: u64,
    chance: Chance,
}

#[derive(Deserialize)]
struct Outcome {
    output: String,
    errors: String,
    printed_when_starved: Option<usize>,
    state: State,
}

impl Program {
    pub fn of(files: Files, main: Option<&str>) -> Result<Self, Vec<Problem>> {
        let sources = files.into_javascript().into_iter();
        let files: Vec<File> =
            sources.map(|(it, _)| File { path: it.path.to_string(), text: it.text }).collect();
        let program = serde_json::json!({ "files": files, "main": main }).to_string();
        let problems: Vec<Problem> =
            check_javascript(&program).and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_default();
        if problems.is_empty() { Ok(Self(program)) } else { Err(problems) }
    }

    pub fn run_on(&self, input: &str, settings: &Settings) -> Run {
        let chance = Chance { seed: settings.seed as u32, clock: settings.clock_millis };
        let job = Job { chance, input, is_piped: settings.is_input_piped, steps: settings.steps };
        let answer = run_javascript(&self.0, &serde_json::to_string(&job).unwrap_or_default());
        let Some(Outcome { output, errors, printed_when_starved, state }) =
            answer.and_then(|json| serde_json::from_str(&json).ok())
        else {
            return Run::default().ended(Ending::Stopped(not_run()));
        };
        let run = Run { output: output.into(), errors: errors.into(), printed_when_starved, stop: None };
        run.ended(match state {
            State::Exited { status } => Ending::Exited(status),
            State::Threw => Ending::Threw,
            State::Stopped { problem } => Ending::Stopped(as_native(problem)),
            State::Running | State::NeedsInput => Ending::Stopped(not_run()),
        })
    }
}

fn not_run() -> problem::Problem {
    as_native(Problem {
        cause: Cause::Unsupported,
        place: Default::default(),
        column: 0,
        words: crate::say!("O programa não pôde ser executado.", "The program could not be run."),
    })
}

fn as_native(Problem { cause, place, column, words }: Problem) -> problem::Problem {
    problem::Problem {
        cause: match cause {
            Cause::Error => problem::Cause::Error,
            Cause::Unsupported => problem::Cause::Unsupported,
            Cause::Limit => problem::Cause::Limit,
        },
        file: place.path.into(),
        position: Position { line: place.line, column },
        message: Message { code: "javascript", portuguese: words.pt, english: words.en },
    }
}
