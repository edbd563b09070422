//! How a case went, in words.

use crate::grade::report::{Evidence, Outcome, Replay, explain};
use crate::grade::words::{Words, verbatim, words};
use crate::program::{Stop, Verdict};
use crate::say;
use crate::shell::script::{Case, Failure, Line};
use crate::workshop::protocol::{File, Place};

/// How many of the latest lines of input the evidence lists.
const STEPS_SHOWN: usize = 30;
const LONGEST_LINE: usize = 300;

/// `earlier` is the input of the cases that this one continues.
pub(super) fn outcome(verdict: Verdict, case: &Case, earlier: &[String], files: &[File]) -> Outcome {
    match verdict {
        Verdict::Pass => {
            Outcome::Pass { tried: words("A saída é a esperada.", "The output is as expected.") }
        }
        Verdict::Unknown(problem) => Outcome::Unknown { why: explain(&problem.into()), missing: Vec::new() },
        Verdict::Fail { difference, stop } => {
            Outcome::Fail(Box::new(evidence(difference.as_ref(), stop.as_ref(), case, earlier, files)))
        }
    }
}

fn evidence(
    difference: Option<&Failure>,
    stop: Option<&Stop>,
    case: &Case,
    earlier: &[String],
    files: &[File],
) -> Evidence {
    if let Some(evidence) = difference.and_then(|difference| missing_echo(difference, case)) {
        return evidence;
    }
    // A wrong line comes before whatever stopped the program later.
    let stop = stop.filter(|_| difference.is_none_or(|it| it.ran_out));
    let input = case.input();
    // An empty line has no echo that counts.
    let last = difference.and_then(|it| it.commands_run.checked_sub(1));
    let mut commands = (1..).zip(input.lines()).filter(|(_, line)| !line.trim().is_empty());
    let count: usize = last.and_then(|last| commands.nth(last)).map_or(usize::MAX, |(number, _)| number);
    let typed = |count| earlier.iter().cloned().chain(input.lines().take(count).map(str::to_owned)).collect();
    // A program may stop on a line before it echoes it.
    let (steps, lines): (Vec<String>, _) =
        (typed(count), typed(count.saturating_add(usize::from(stop.is_some()))));
    let hidden = steps.len().saturating_sub(STEPS_SHOWN);
    let line = |text: Option<&String>, otherwise| text.map_or(otherwise, |text| verbatim(shortened(text)));
    let nothing = || words("Nenhuma linha aqui.", "No line here.");
    let found = if let Some(Stop::Threw(trace)) = stop { line_in(trace, files) } else { None };
    Evidence {
        rule: match stop {
            Some(_) => words(
                "O programa deve chegar ao fim deste caso.",
                "The program must reach the end of this case.",
            ),
            None => words(
                "Com esta entrada, uma linha da saída difere.",
                "On this input, a line of the output differs.",
            ),
        },
        steps: (hidden > 0)
            .then(|| "…".to_owned())
            .into_iter()
            .chain(steps.into_iter().skip(hidden))
            .collect(),
        expected: match difference.filter(|_| stop.is_none()) {
            Some(difference) => line(difference.written.as_ref(), nothing()),
            None => words("Termina sem erro.", "It ends with no error."),
        },
        actual: stop
            .map_or_else(|| line(difference.and_then(|it| it.actual.as_ref()), nothing()), why_stopped),
        source: found.as_ref().map(|(_, source)| shortened(source.trim())).unwrap_or_default(),
        place: found.map(|(place, _)| place),
        replay: Some(Replay::Input { lines }),
    }
}

/// Otherwise a program that echoes nothing would be told that its first reply is a line too many.
fn missing_echo(difference: &Failure, case: &Case) -> Option<Evidence> {
    let is_first = |line: &&Line| line.number == difference.line && line.text.starts_with('$');
    let (echo, actual) = (case.expected.first().filter(is_first)?, difference.actual.as_ref()?);
    (difference.commands_run == 0 && !case.continues).then(|| Evidence {
        rule: words(
            "Os testes esperam que o programa repita cada comando, depois de um `$`.",
            "The tests expect the program to repeat each command, after a `$`.",
        ),
        steps: case.input().lines().take(1).map(str::to_owned).collect(),
        expected: verbatim(shortened(&echo.text)),
        actual: verbatim(shortened(actual)),
        ..Evidence::default()
    })
}

pub fn why_stopped(stop: &Stop) -> Words {
    match stop {
        Stop::Threw(trace) => {
            let names_it = |line: &&str| line.contains("Exception") || line.contains("Error");
            verbatim(shortened(trace.lines().find(names_it).unwrap_or(trace)))
        }
        Stop::Exited(status) => say!("Sai com o código {status}.", "It exits with status {status}."),
        Stop::Cut(problem) => explain(&problem.clone().into()),
    }
}

/// The innermost of the student's lines in a stack trace, and its text.
fn line_in<'a>(trace: &str, files: &'a [File]) -> Option<(Place, &'a str)> {
    trace.lines().find_map(|frame| {
        let mut parts =
            frame.trim().strip_prefix("at ")?.rsplit(['(', ' ']).next()?.trim_end_matches(')').split(':');
        let (name, line) = (parts.next()?.rsplit('/').next()?, parts.next()?.parse::<u32>().ok()?);
        let file = files.iter().find(|file| file.path.rsplit('/').next() == Some(name))?;
        Some((
            Place { path: file.path.clone(), line },
            file.text.lines().nth((line as usize).checked_sub(1)?)?,
        ))
    })
}

fn shortened(line: &str) -> String {
    line.chars().take(LONGEST_LINE).chain(line.chars().nth(LONGEST_LINE).map(|_| '…')).collect()
}
