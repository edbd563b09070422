//! A verdict for each case, and then for each check.

use std::collections::BTreeSet;

use super::runner::Runner;
use super::structure::Inspector;
use super::telling;
use crate::exercise::{Exam, Exercise, Structure, case_title, scripts_in};
use crate::grade::class::CHECKSUM;
use crate::grade::class::rubric::{Column, Rubric};
use crate::grade::report::{Finding, Report};
use crate::grade::subject::Program;
use crate::grade::words::{Words, verbatim};
use crate::java::machine::Settings;
use crate::program::check_runs;
use crate::shell::Text;
use crate::shell::script::{Case, Script};
use crate::workshop::protocol::File;

const LINES_IN_A_RULE: usize = 8;

pub fn rubric(exercise: &Exercise) -> Result<Rubric, Text> {
    let (scripts, is_variant) = (scripts_in(&exercise.exam.tests)?, exercise.exam.rules.is_some());
    let cases = scripts.iter().flat_map(|script| &script.cases).zip(case_ids(&scripts));
    let of_a_case = |(number, (case, id)): (usize, (&Case, String))| Column {
        id,
        title: case_title(&case.name, number, is_variant),
        rule: verbatim(outline(case)),
        weight: 1.0,
    };
    let of_a_check = |check: &Structure| Column {
        id: check.id(),
        title: check.rule(),
        rule: Words::default(),
        weight: 1.0,
    };
    let columns =
        (1..).zip(cases).map(of_a_case).chain(exercise.exam.checks.iter().map(of_a_check)).collect();
    Ok(Rubric { id: exercise.key(), title: verbatim(exercise.title()), columns })
}

/// By their inputs, so that a teacher's decision on a case stays with it when others come and go.
fn case_ids(scripts: &[Script]) -> Vec<String> {
    let mut taken = BTreeSet::new();
    let id = |case: &Case| {
        let sum = CHECKSUM.checksum(case.input().as_bytes()) as u16;
        let free = (0..=u16::MAX).map(|step| sum.wrapping_add(step)).find(|it| taken.insert(*it));
        format!("case-{:04x}", free.unwrap_or_default())
    };
    scripts.iter().flat_map(|script| &script.cases).map(id).collect()
}

fn outline(case: &Case) -> String {
    let lines = case.commands.iter().map(|line| line.text.as_str());
    let more = case.commands.get(LINES_IN_A_RULE).map(|_| "…");
    lines.take(LINES_IN_A_RULE).chain(more).collect::<Vec<_>>().join("; ")
}

pub fn judge(exam: &Exam, files: &[File], main: Option<&str>) -> Report {
    let scripts = scripts_in(&exam.tests).unwrap_or_default();
    let mut report = match Runner::of(files, main) {
        Ok(runner) => by_cases(&scripts, &runner, files),
        Err(_) if scripts.is_empty() => Report::default(),
        Err(problems) => Report::undecided(case_ids(&scripts).into_iter(), problems),
    };
    if !exam.checks.is_empty() {
        report.findings.extend(match Program::of(files, main) {
            Ok(program) => {
                let inspector = Inspector::new(&program, exam.rules.as_ref());
                exam.checks.iter().map(|check| inspector.check(check)).collect()
            }
            Err(problems) => Report::undecided(exam.checks.iter().map(Structure::id), problems).findings,
        });
    }
    report
}

fn by_cases(scripts: &[Script], runner: &Runner, files: &[File]) -> Report {
    let (mut report, mut ids) =
        (Report { notes: runner.notes.clone(), ..Report::default() }, case_ids(scripts).into_iter());
    for script in scripts {
        let (verdicts, warning) =
            check_runs(script, &Settings::default(), |input, settings| runner.run(input, settings));
        report.notes.extend(warning.map(Words::from));
        let mut earlier = Vec::new();
        for ((case, verdict), id) in script.cases.iter().zip(verdicts).zip(&mut ids) {
            earlier.truncate(if case.continues { earlier.len() } else { 0 });
            report.findings.push(Finding { id, outcome: telling::outcome(verdict, case, &earlier, files) });
            earlier.extend(case.input().lines().map(str::to_owned));
        }
    }
    report
}
