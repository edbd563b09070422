//! A verdict for each case, and then for each check.

use super::runner::Runner;
use super::{structure, telling};
use crate::exercise::{Exam, Structure, Task, scripts_in};
use crate::grade::class::CHECKSUM;
use crate::grade::class::rubric::{Column, Rubric};
use crate::grade::report::{Finding, Outcome, Report};
use crate::grade::subject::Program;
use crate::grade::words::{Words, verbatim};
use crate::java::machine::Settings;
use crate::program::check_runs;
use crate::say;
use crate::shell::Text;
use crate::shell::script::{Case, Script};
use crate::workshop::protocol::File;

const LINES_IN_A_RULE: usize = 8;

fn case_id(number: usize) -> String {
    format!("case-{number}")
}

pub fn rubric(task: &Task) -> Result<Rubric, Text> {
    let scripts = scripts_in(&task.exam.tests)?;
    let cases = || scripts.iter().flat_map(|script| &script.cases);
    let of_a_case = |(number, case): (usize, &Case)| Column {
        id: case_id(number),
        title: title(number, case, &task.exam),
        rule: verbatim(outline(case)),
        weight: 1.0,
    };
    let of_a_check = |check: &Structure| Column {
        id: check.id(),
        title: check.rule(),
        rule: Words::default(),
        weight: 1.0,
    };
    let columns: Vec<Column> =
        (1..).zip(cases()).map(of_a_case).chain(task.exam.checks.iter().map(of_a_check)).collect();
    // A teacher's marks are by column, so they outlast a corrected output but not other cases.
    let shape: String = cases().map(Case::input).chain(task.exam.checks.iter().map(Structure::id)).collect();
    let id = format!("{}-{:06x}", task.name, CHECKSUM.checksum(shape.as_bytes()) & 0xFF_FFFF);
    Ok(Rubric { id, title: verbatim(task.title()), columns })
}

/// The built-in cases, and so a variant's, are named in both languages.
fn title(number: usize, case: &Case, exam: &Exam) -> Words {
    match case.name.split_once(" / ").filter(|_| exam.rules.is_some()) {
        Some((portuguese, english)) => say!("{portuguese}", "{english}"),
        None if case.name.starts_with('#') => say!("Caso {number}", "Case {number}"),
        None => verbatim(&case.name),
    }
}

fn outline(case: &Case) -> String {
    let lines = case.commands.iter().map(|line| line.text.as_str());
    let more = case.commands.get(LINES_IN_A_RULE).map(|_| "…");
    lines.take(LINES_IN_A_RULE).chain(more).collect::<Vec<_>>().join("; ")
}

pub fn judge(exam: &Exam, files: &[File], main: Option<&str>) -> Report {
    let scripts = scripts_in(&exam.tests).unwrap_or_default();
    let count = scripts.iter().map(|script| script.cases.len()).sum();
    let ids = (1..=count).map(case_id);
    let mut report = match Runner::of(files, main) {
        Ok(runner) => {
            let findings =
                ids.zip(outcomes(&scripts, &runner, files)).map(|(id, outcome)| Finding { id, outcome });
            Report { findings: findings.collect(), notes: runner.notes, ..Report::default() }
        }
        Err(_) if count == 0 => Report::default(),
        Err(problems) => Report::undecided(ids, problems),
    };
    if !exam.checks.is_empty() {
        let program = Program::of(files, main);
        report.findings.extend(exam.checks.iter().map(|check| structure::check(check, &program)));
    }
    report
}

fn outcomes(scripts: &[Script], runner: &Runner, files: &[File]) -> Vec<Outcome> {
    let run_on = |input: &str, settings: &Settings| runner.run(input, settings);
    let mut outcomes = Vec::new();
    for script in scripts {
        let mut earlier = Vec::new();
        for (case, verdict) in script.cases.iter().zip(check_runs(script, &Settings::default(), run_on).0) {
            earlier.truncate(if case.continues { earlier.len() } else { 0 });
            outcomes.push(telling::outcome(verdict, case, &earlier, files));
            earlier.extend(case.input().lines().map(str::to_owned));
        }
    }
    outcomes
}
