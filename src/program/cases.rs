//! Running a test script on a program.

use super::Program;
use crate::java::machine::{Ending, Pause, Settings, Stream};
use crate::java::problem::{Cause, Problem};
use crate::shell::Text;
use crate::shell::script::{Case, Failure, Format, Script, judge, layout_warning};

/// Why a run did not end as it should.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Stop {
    /// With the trace of the exception.
    Threw(String),
    /// With a status other than 0.
    Exited(i32),
    /// Our gap, or a limit.
    Cut(Problem),
}

/// How a case went.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Verdict {
    Pass,
    /// A line differs, the program stopped by its own fault, or both.
    Fail {
        difference: Option<Failure>,
        stop: Option<Stop>,
    },
    /// All was right as far as we could run it.
    Unknown(Problem),
}

/// One run on some input, to its end.
#[derive(Default)]
pub struct Run {
    pub output: Vec<u8>,
    pub errors: Vec<u8>,
    /// How much had been printed when the program first asked for more input than the script has.
    pub printed_when_starved: Option<usize>,
    pub stop: Option<Stop>,
}

impl Program {
    /// A verdict for each case. Each has a fresh machine, unless it continues the case before it.
    pub fn check(&self, script: &Script, settings: &Settings) -> Vec<Verdict> {
        self.check_and_warn(script, settings).0
    }

    /// The same, with a warning for the first case that passes here but not in the course's grader.
    pub fn check_and_warn(&self, script: &Script, settings: &Settings) -> (Vec<Verdict>, Option<Text>) {
        check_runs(script, settings, |input, settings| self.run_on(input, settings))
    }

    pub fn run_on(&self, input: &str, settings: &Settings) -> Run {
        let (mut machine, mut run) = (self.start(settings.clone()), Run::default());
        machine.give_input(input.as_bytes());
        loop {
            let pause = machine.run();
            for (stream, bytes) in machine.take_output() {
                if stream == Stream::Out { &mut run.output } else { &mut run.errors }.extend(bytes);
            }
            match pause {
                Pause::NeedsInput => {
                    run.printed_when_starved = Some(run.output.len());
                    machine.close_input();
                }
                Pause::Ended(ending) => return run.ended(ending),
                _ => {}
            }
        }
    }
}

/// Judges a run of each chain of cases on its input.
pub fn check_runs(
    script: &Script,
    settings: &Settings,
    run_on: impl Fn(&str, &Settings) -> Run,
) -> (Vec<Verdict>, Option<Text>) {
    // tko pipes a case's input, and VPL types it on a terminal.
    let settings = &Settings { is_input_piped: script.format != Format::Vpl, ..settings.clone() };
    let (mut verdicts, mut warning) = (Vec::new(), None);
    for cases in script.cases.chunk_by(|_, next| next.continues) {
        let run = run_on(&cases.iter().map(Case::input).collect::<String>(), settings);
        let (found, output) = run.verdicts(cases);
        if warning.is_none() && found.iter().all(|verdict| *verdict == Verdict::Pass) {
            warning = layout_warning(cases, &String::from_utf8_lossy(output));
        }
        verdicts.extend(found);
    }
    (verdicts, warning)
}

impl Run {
    pub fn ended(self, ending: Ending) -> Self {
        let stop = match ending {
            Ending::Finished | Ending::Exited(0) => None,
            Ending::Exited(status) => Some(Stop::Exited(status)),
            // In JavaScript, a wrong `import` is found only when the modules are linked.
            Ending::Stopped(problem) if problem.cause == Cause::Error => {
                Some(Stop::Threw(problem.to_string()))
            }
            Ending::Stopped(problem) => Some(Stop::Cut(problem)),
            Ending::Threw => {
                let errors = String::from_utf8_lossy(&self.errors);
                Some(Stop::Threw(errors[errors.rfind("Exception in thread ").unwrap_or(0)..].to_owned()))
            }
        };
        Self { stop, ..self }
    }

    /// How each of the cases that it ran went, and the output that was judged.
    fn verdicts(&self, cases: &[Case]) -> (Vec<Verdict>, &[u8]) {
        let judged = |output: &[u8]| judge(cases, &String::from_utf8_lossy(output));
        // A transcript may leave out its `end`. What a program does once its commands run out is then untested.
        if let Some(printed) =
            self.printed_when_starved.filter(|_| cases.iter().all(|case| case.format == Format::Markdown))
            && judged(&self.output[..printed]).iter().all(Option::is_none)
        {
            return (vec![Verdict::Pass; cases.len()], &self.output[..printed]);
        }
        let mut differences = judged(self.settled_output());
        // A pattern is about the whole output, so part of it can neither fit nor fail.
        if matches!(self.stop, Some(Stop::Cut(_)))
            && cases.iter().all(|case| case.expected.is_empty() && case.format == Format::Vpl)
        {
            differences.fill(None);
        }
        // The stop belongs to the first case that lacks output, and to all after it.
        let lacks_output = |difference: &Option<Failure>| difference.as_ref().is_some_and(|one| one.ran_out);
        let first_stopped =
            differences.iter().position(lacks_output).unwrap_or(cases.len().saturating_sub(1));
        let verdicts = differences
            .into_iter()
            .enumerate()
            .map(|(index, one)| verdict(one, self.stop.clone().filter(|_| index >= first_stopped)));
        (verdicts.collect(), &self.output)
    }

    /// The output, without a line that we cut short.
    fn settled_output(&self) -> &[u8] {
        let last_break = self.output.iter().rposition(|byte| *byte == b'\n');
        match self.stop {
            Some(Stop::Cut(_)) => &self.output[..last_break.unwrap_or(0)],
            _ => &self.output,
        }
    }
}

fn verdict(difference: Option<Failure>, stop: Option<Stop>) -> Verdict {
    match (difference, stop) {
        (None, None) => Verdict::Pass,
        (None | Some(Failure { ran_out: true, .. }), Some(Stop::Cut(problem))) => Verdict::Unknown(problem),
        (difference, stop) => Verdict::Fail { difference, stop },
    }
}
