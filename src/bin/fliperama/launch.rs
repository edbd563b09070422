//! What `run` and `check --program` share: their options, compiling, and saying why a program stopped.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::time::{SystemTime, UNIX_EPOCH};

use clap::Args;
use fliperama::java::check::Source;
use fliperama::java::machine::Settings;
use fliperama::java::problem::{Cause, Message, Problem};
use fliperama::javascript;
use fliperama::program::{Choice, Program, explain, messages, words};

use crate::{files, submission};

/// The checker and the compiler recurse as deep as a program nests.
const STACK_BYTES: usize = 256 * 1024 * 1024;
const ERRORS_SHOWN: usize = 10;
/// The status after our gap, or a limit.
pub const CUT_SHORT: u8 = 3;

/// A program in either language.
pub enum Runnable {
    Java(Program),
    JavaScript(javascript::Program),
}

#[derive(Args)]
pub struct Options {
    /// The class or the file whose main to run, when there are several
    #[arg(long, value_name = "NAME")]
    main: Option<String>,
    /// How the program writes and reads numbers: en-US, or pt-BR for a decimal comma
    #[arg(long, value_parser = locale)]
    locale: Option<String>,
    /// Stop the program after this many steps
    #[arg(long, value_name = "N")]
    steps: Option<u64>,
    /// The seed of Math.random() and new Random(), to repeat a run
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// The time at which the program starts, in milliseconds since 1970, to repeat a run
    #[arg(long, value_name = "N")]
    clock: Option<i64>,
}

impl Options {
    pub fn settings(&self) -> Settings {
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        let usual = Settings::default();
        Settings {
            locale: self.locale.clone().unwrap_or(usual.locale),
            steps: self.steps.unwrap_or(usual.steps),
            seed: self.seed.unwrap_or(now.subsec_nanos().into()),
            clock_millis: self.clock.unwrap_or(now.as_millis() as i64),
            is_input_piped: !io::stdin().is_terminal(),
        }
    }
}

fn locale(tag: &str) -> Result<String, &'static str> {
    let known =
        ["en-US", "pt-BR"].into_iter().find(|known| known.eq_ignore_ascii_case(&tag.replace('_', "-")));
    known.map(str::to_owned).ok_or("the locales are en-US and pt-BR")
}

/// Compiles a program and hands it to `work`, which gives the status.
///
/// Notes on what was chosen come last, so that the first line on stderr always says why the program stopped.
pub fn with_program(
    paths: &[PathBuf],
    options: &Options,
    work: impl FnOnce(&Runnable, &[Source]) -> io::Result<u8> + Send,
) -> io::Result<u8> {
    on_large_stack(|| {
        let files = match submission::read(paths) {
            Ok(files) => files,
            Err(problem) => return Ok(report(&[problem], &[])),
        };
        let main = options.main.as_deref();
        let (program, sources, notes) = if files.is_javascript() {
            let prepared = javascript::Program::prepare(&files.into_javascript(), main);
            (prepared.program.map(Runnable::JavaScript), prepared.sources, prepared.notes)
        } else {
            match Choice::of(files, main) {
                Ok(choice) => (choice.compile().map(Runnable::Java), choice.sources, choice.notes),
                Err(problem) => return Ok(report(&[problem], &[])),
            }
        };
        let status = match program {
            Ok(program) => work(&program, &sources),
            Err(problems) => Ok(report(&problems, &sources)),
        };
        notes.iter().for_each(note);
        status
    })
}

/// Writes problems to stderr, and gives the status that the first one calls for.
pub fn report(problems: &[Problem], sources: &[Source]) -> u8 {
    let (shown, rest) = problems.split_at(problems.len().min(ERRORS_SHOWN));
    for line in shown.iter().flat_map(|problem| explain(problem, sources, files::language())) {
        files::warn(&line.split('\t').map(files::printable).collect::<Vec<_>>().join("\t"));
    }
    if !rest.is_empty() {
        note(&messages::more_errors(rest.len()));
    }
    if problems.iter().any(|problem| problem.message.code == "too_many_steps") {
        note(&messages::more_steps());
    }
    if problems.first().is_some_and(|problem| problem.cause == Cause::Error) { 2 } else { CUT_SHORT }
}

pub fn note(message: &Message) {
    let language = files::language();
    files::warn(&format!(
        "{}: {}",
        language.pick("nota", "note"),
        files::printable(words(message, language))
    ));
}

fn on_large_stack(work: impl FnOnce() -> io::Result<u8> + Send) -> io::Result<u8> {
    // A fault of ours must not pass for the program's own.
    on_own_stack(work)?.unwrap_or(Ok(CUT_SHORT))
}

/// Does some work on a large stack. It gives nothing if the work panics.
pub fn on_own_stack<T: Send>(work: impl FnOnce() -> T + Send) -> io::Result<Option<T>> {
    std::thread::scope(|scope| {
        Ok(std::thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work)?.join().ok())
    })
}
