//! What a draft's solution prints, and the exercise that the two make.

use super::draft::Draft;
use super::protocol::Review;
use super::{rulebook, starter};
use crate::exercise::{Exam, Exercise, Rulebook, scripts_in};
use crate::grade::cases::{Inspector, Runner, judge, why_stopped};
use crate::grade::report::{Verdict, explain};
use crate::grade::subject::Program;
use crate::grade::words::{Words, words};
use crate::java::machine::Settings;
use crate::program::Stop;
use crate::shell::{Text, text};
use crate::workshop::protocol::File;

/// What Moodle VPL keeps of a run.
const OUTPUT_BYTES: usize = 256 * 1024;
const ANOTHER_DAY: i64 = 1_000_000_000_000;

/// As a case of `tests.toml` runs.
pub(super) fn settings() -> Settings {
    Settings { is_input_piped: true, ..Settings::default() }
}

pub(super) fn runner_of(solution: &[File]) -> Result<Runner, Text> {
    Runner::of(solution, None).map_err(|problems| {
        let why = Text::from(problems.first().map(explain).unwrap_or_default());
        text!("A solução não compila. {why}", "The solution does not compile. {why}", why = why)
    })
}

/// What it prints, or why that cannot be what a case expects.
pub(super) fn output_of(runner: &Runner, input: &str) -> Result<String, Words> {
    let other_chance = Settings { seed: 1, clock_millis: ANOTHER_DAY, ..settings() };
    let run = runner.run(input, &settings());
    match &run.stop {
        Some(Stop::Threw(_)) if run.printed_when_starved.is_some() => Err(words(
            "A entrada acaba antes do programa. Falta o comando que o encerra?",
            "The input ends before the program does. Is the command that ends it missing?",
        )),
        Some(stop) => Err(why_stopped(stop)),
        None if run.output.len() > OUTPUT_BYTES => {
            Err(words("A saída passa de 256 KB.", "The output is past 256 KB."))
        }
        None if run.output.trim_ascii().is_empty() => Err(words("Nada é impresso.", "Nothing is printed.")),
        None if runner.run(input, &other_chance).output != run.output => Err(words(
            "A saída depende do acaso ou do relógio, então um programa certo poderia falhar.",
            "The output depends on chance or on the clock, so a right program could fail.",
        )),
        None => Ok(String::from_utf8_lossy(&run.output).into_owned()),
    }
}

pub fn record(solution: &[File], input: &str) -> Result<String, Text> {
    Ok(output_of(&runner_of(solution)?, input)?)
}

pub fn review(draft: &Draft, solution: &[File]) -> Result<Review, Text> {
    let (runner, mut review) = (runner_of(solution)?, Review::default());
    let inputs = draft.cases.iter().map(|case| &case.example.input);
    review.outputs = inputs.map(|input| (input.clone(), output_of(&runner, input))).collect();
    review.starter = starter_of(draft, solution);
    review.starter_passes = draft.script(false).map(|tests| passes(tests, &review.starter));
    review.methods = starter::methods(solution, &draft.toggled);
    if let Ok(program) = Program::of(solution, None) {
        review.checks =
            Inspector::new(&program, draft.game.map(Rulebook::Handout).as_ref()).checks_that_hold();
    }
    Ok(review)
}

pub fn finish(name: String, draft: Draft, solution: Vec<File>) -> Result<Exercise, Text> {
    if draft.starter.is_none() || draft.game.is_some() {
        runner_of(&solution)?;
    }
    let (tests, extras) = (Vec::from_iter(draft.script(false)), Vec::from_iter(draft.script(true)));
    scripts_in(&[&tests[..], &extras[..]].concat())?;
    let (starter, rules) =
        (starter_of(&draft, &solution), draft.game.map(|game| rulebook::learn(game, &solution)));
    let Draft { statement, mut pictures, checks, .. } = draft;
    pictures.retain(|picture| statement.contains(&picture.path));
    Ok(Exercise { name, statement, starter, exam: Exam { tests, checks, rules }, extras, solution, pictures })
}

fn starter_of(draft: &Draft, solution: &[File]) -> Vec<File> {
    draft.starter.clone().unwrap_or_else(|| starter::derive(solution, &draft.toggled))
}

fn passes(tests: File, program: &[File]) -> Result<usize, Words> {
    let report = judge(&Exam { tests: vec![tests], ..Exam::default() }, program, None);
    let count = report.findings.iter().filter(|finding| finding.verdict() == Verdict::Pass).count();
    report.problems.first().map(explain).map_or(Ok(count), Err)
}
