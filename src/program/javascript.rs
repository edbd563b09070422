//! Running a test script on a JavaScript program.

use std::cell::RefCell;
use std::rc::Rc;

use super::cases::{Run, Verdict, check_runs};
use crate::java::machine::{Settings, Stream};
use crate::javascript::{Console, Program};
use crate::shell::Text;
use crate::shell::script::Script;

#[derive(Default)]
struct Scripted {
    /// Backwards, in the pieces in which it comes.
    input: Vec<String>,
    run: Run,
}

impl Console for Scripted {
    fn write(&mut self, stream: Stream, bytes: &[u8]) {
        if stream == Stream::Out { &mut self.run.output } else { &mut self.run.errors }.extend(bytes);
    }

    fn read(&mut self) -> Option<String> {
        if self.input.is_empty() {
            self.run.printed_when_starved = Some(self.run.output.len());
        }
        self.input.pop()
    }
}

/// As [`Program::check_and_warn`](super::Program::check_and_warn) does for Java.
pub fn check_javascript(
    program: &Program,
    script: &Script,
    settings: &Settings,
) -> (Vec<Verdict>, Option<Text>) {
    check_runs(script, settings, |input, settings| run_javascript(program, input, settings))
}

pub fn run_javascript(program: &Program, input: &str, settings: &Settings) -> Run {
    let pieces = input.split_inclusive(|symbol| symbol == '\n' && !settings.is_input_piped);
    let input = pieces.rev().map(str::to_owned).collect();
    let console = Rc::new(RefCell::new(Scripted { input, run: Run::default() }));
    let ending = program.run(settings, console.clone()).ending;
    console.take().run.ended(ending)
}
