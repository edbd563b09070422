//! `fliperama check`.

use std::io::{self, StdoutLock, Write};
use std::path::{Path, PathBuf};

use fliperama::java::problem::Problem;
use fliperama::program::{Stop, Verdict, check_javascript};
use fliperama::shell::script::{Case, Checker, Difference, Failure, Script};
use fliperama::shell::{GameKind, Text};

use crate::files::{self, english, printable};
use crate::launch::{self, Options, Runnable};
use crate::scripts;

/// How much of an exception's trace a failed case shows.
const TRACE_LINES: usize = 8;

/// The status: 0, 1 when a case fails, 2 when a file cannot be read or holds no case.
pub fn run(game: Option<GameKind>, paths: &[PathBuf]) -> io::Result<u8> {
    let mut report = Report::new();
    for path in paths {
        scripts::visit(path, game, &mut |path, script| {
            report.add(path, script, on_our_game, |line| files::warn(&line))
        })?;
    }
    report.finish()
}

/// The same on files that hold what a student's program printed.
pub fn run_on_output(game: Option<GameKind>, paths: &[PathBuf]) -> io::Result<u8> {
    let mut report = Report::new();
    for path in paths {
        let script =
            files::read(path).and_then(|text| Script::read_output(&text, game).map_err(|why| english(&why)));
        report.add(path, script, on_our_game, |line| files::warn(&line))?;
    }
    report.finish()
}

fn on_our_game(script: &Script) -> (Vec<Verdict>, Option<Text>) {
    let verdict = |failure| Verdict::Fail { difference: Some(failure), stop: None };
    let results = Checker::new(script).finish().into_iter();
    (results.map(|result| result.failure.map_or(Verdict::Pass, verdict)).collect(), None)
}

/// The same on a student's program, with 2 when that does not compile, and 3 when no case fails but some
/// reach our gap or a limit.
pub fn run_on_program(program: PathBuf, options: &Options, paths: &[PathBuf]) -> io::Result<u8> {
    launch::with_program(&[program], options, |program, sources| {
        let mut settings = options.settings();
        // A report is the same on every run.
        settings.seed = options.seed.unwrap_or_default();
        let (mut report, mut warnings) = (Report::new(), Vec::new());
        for path in paths {
            scripts::visit(path, None, &mut |path, script| {
                report.add(
                    path,
                    script,
                    |script| match program {
                        Runnable::Java(program) => program.check_and_warn(script, &settings),
                        Runnable::JavaScript(program) => check_javascript(program, script, &settings),
                    },
                    |line| warnings.push(line),
                )
            })?;
        }
        launch::report(&report.cuts, sources);
        warnings.iter().for_each(|warning| files::warn(warning));
        report.finish()
    })
}

struct Report {
    out: StdoutLock<'static>,
    passed: usize,
    failed: usize,
    unknown: usize,
    /// Each gap or limit that left a case unknown, once.
    cuts: Vec<Problem>,
    unreadable: bool,
}

impl Report {
    fn new() -> Self {
        Self {
            out: io::stdout().lock(),
            passed: 0,
            failed: 0,
            unknown: 0,
            cuts: Vec::new(),
            unreadable: false,
        }
    }

    fn add(
        &mut self,
        path: &Path,
        script: Result<Script, String>,
        judge: impl Fn(&Script) -> (Vec<Verdict>, Option<Text>),
        mut warn: impl FnMut(String),
    ) -> io::Result<()> {
        let file = path.display();
        let script = match script {
            Ok(script) => script,
            Err(why) => {
                warn(format!("{file}: {why}"));
                self.unreadable = true;
                return Ok(());
            }
        };
        let (verdicts, warning) = judge(&script);
        for warning in script.warnings.iter().chain(&warning) {
            warn(format!("{file}: warning: {}", english(warning)));
        }
        script.cases.iter().zip(verdicts).try_for_each(|(case, one)| self.add_case(path, &script, case, one))
    }

    fn add_case(&mut self, path: &Path, script: &Script, case: &Case, verdict: Verdict) -> io::Result<()> {
        let place = |line| format!("{} ({}, line {line})", printable(&case.name), path.display());
        let first_line = case.first_line();
        match verdict {
            Verdict::Pass => self.passed += 1,
            Verdict::Fail { difference, stop } => {
                self.failed += 1;
                writeln!(self.out, "FAIL {}", place(difference.as_ref().map_or(first_line, |one| one.line)))?;
                difference.iter().try_for_each(|failure| describe(&mut self.out, script, failure))?;
                stop.iter().try_for_each(|stop| describe_stop(&mut self.out, stop))?;
            }
            Verdict::Unknown(problem) => {
                self.unknown += 1;
                writeln!(self.out, "UNKNOWN {}\n  {}", place(first_line), printable(&problem.to_string()))?;
                if !self.cuts.contains(&problem) {
                    self.cuts.push(problem);
                }
            }
        }
        Ok(())
    }

    fn finish(mut self) -> io::Result<u8> {
        let unknown = if self.unknown > 0 { format!(", {} unknown", self.unknown) } else { String::new() };
        writeln!(self.out, "{} passed, {} failed{unknown}", self.passed, self.failed)?;
        Ok(match self {
            Self { unreadable: true, .. } => 2,
            Self { failed: 1.., .. } => 1,
            Self { unknown: 1.., .. } => launch::CUT_SHORT,
            _ => 0,
        })
    }
}

fn describe(out: &mut impl Write, script: &Script, failure: &Failure) -> io::Result<()> {
    let [expected, actual] = script.expected_and_actual(failure);
    let show = |line: Option<&str>| line.map_or("(no line)".into(), printable);
    writeln!(out, "  expected: {}\n  actual:   {}", show(expected), show(actual))?;
    if let (Some(expected), Some(actual)) = (expected, actual) {
        let Difference { before, differing, .. } = Difference::of(actual, expected);
        writeln!(
            out,
            "{}{}",
            " ".repeat(12 + before.chars().count()),
            "^".repeat(differing.chars().count().max(1))
        )?;
    }
    for rule in &failure.rules {
        writeln!(out, "  rule: ${}: {}", printable(&rule.command), english(&rule.text))?;
    }
    Ok(())
}

fn describe_stop(out: &mut impl Write, stop: &Stop) -> io::Result<()> {
    let text = match stop {
        Stop::Threw(trace) => trace.replace('\t', "  "),
        Stop::Exited(status) => format!("The program exited with status {status}."),
        Stop::Cut(problem) => problem.to_string(),
    };
    text.lines().take(TRACE_LINES).try_for_each(|line| writeln!(out, "  {}", printable(line)))
}
