//! Programs that must be refused, on javac's line, and programs that must not be. javac itself confirms each.

use std::collections::BTreeSet;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, thread};

use fliperama::java::check::{Source, check, check_library};
use fliperama::java::problem::{Cause, Problem};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

/// Ends the line of a program's first error, and is followed by the message's code.
const MARK: &str = "// error: ";
/// A gap, a limit, and mistakes that the parser refuses first.
const NOT_SHOWN_AS_ERRORS: [&str; 5] = [
    "missing_from_library",
    "too_many_supertypes",
    "void_variable",
    "super_alone",
    "array_literal_outside_declaration",
];
const STACK_BYTES: usize = 256 << 20;

struct Case {
    path: PathBuf,
    text: String,
}

impl Case {
    /// The marked line and code; None for a right program.
    fn expected(&self) -> Option<(u32, &str)> {
        (1..).zip(self.text.lines()).find_map(|(number, line)| Some((number, line.split_once(MARK)?.1)))
    }
}

fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn cases(folder: &str) -> Outcome<Vec<Case>> {
    let mut cases = Vec::new();
    for entry in fs::read_dir(project("tests/java").join(folder))? {
        let path = entry?.path();
        cases.push(Case { text: fs::read_to_string(&path)?, path });
    }
    assert!(!cases.is_empty(), "no programs in {folder}");
    Ok(cases)
}

fn problems(text: &str) -> Vec<Problem> {
    check(&[Source { path: "Main.java".into(), text: text.to_owned() }]).err().unwrap_or_default()
}

fn assert_no_complaints(complaints: impl FnOnce() -> Vec<String> + Send) -> Outcome {
    let complaints = thread::scope(|scope| -> Outcome<_> {
        let worker = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, complaints)?;
        Ok(worker.join().map_err(|_| "the checker panicked")?)
    })?;
    assert!(complaints.is_empty(), "{} complaints:\n{}", complaints.len(), complaints.join("\n"));
    Ok(())
}

#[test]
fn wrong_programs_are_refused_on_the_marked_line() -> Outcome {
    let complaint = |case: &Case| {
        let first = problems(&case.text).into_iter().next();
        let error = first.as_ref().filter(|problem| problem.cause == Cause::Error);
        let found = error.map(|problem| (problem.position.line, problem.message.code));
        let expected = case.expected();
        (found.is_none() || found != expected).then(|| {
            let words = first.map(|problem| problem.to_string()).unwrap_or_default();
            format!("{}: expected {expected:?}, found {found:?} {words}", case.path.display())
        })
    };
    let cases = cases("refuse")?;
    assert_no_complaints(|| cases.iter().filter_map(complaint).collect())
}

#[test]
fn right_programs_are_accepted() -> Outcome {
    let complaints = |case: &Case| -> Vec<String> {
        problems(&case.text).iter().map(|problem| format!("{}: {problem}", case.path.display())).collect()
    };
    let cases = cases("accept")?;
    assert_no_complaints(|| cases.iter().flat_map(complaints).collect())
}

#[test]
fn the_class_library_is_accepted() -> Outcome {
    assert_no_complaints(|| check_library().iter().map(Problem::to_string).collect())
}

#[test]
fn javac_agrees_with_every_mark() -> Outcome {
    let cases: Vec<Case> = cases("refuse")?.into_iter().chain(cases("accept")?).collect();
    let output = Command::new("java")
        .args(["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"])
        .arg(project("tools/java/Verdicts.java"))
        .args(cases.iter().map(|case| &case.path))
        .output()?;
    let verdicts = String::from_utf8_lossy(&output.stdout);
    assert_eq!(verdicts.lines().count(), cases.len(), "{}", String::from_utf8_lossy(&output.stderr));
    let complaint = |(case, verdict): (&Case, &str)| {
        let line = verdict.split_once(' ').and_then(|(line, _)| line.parse().ok());
        (line != case.expected().map(|(line, _)| line)).then(|| format!("{}: {verdict}", case.path.display()))
    };
    assert_no_complaints(|| cases.iter().zip(verdicts.lines()).filter_map(complaint).collect())
}

#[test]
fn every_rule_has_a_program_that_breaks_it() -> Outcome {
    let cases = cases("refuse")?;
    let tested: BTreeSet<&str> = cases.iter().filter_map(|case| Some(case.expected()?.1)).collect();
    for module in ["model", "check", "rules/declarations", "rules/flow"] {
        let source = fs::read_to_string(project("src/java").join(module).join("messages.rs"))?;
        let headings = source.lines().filter(|line| line.ends_with("=>"));
        let codes = headings.filter_map(|heading| Some(heading.trim().split_once('(')?.0));
        let untested: Vec<&str> =
            codes.filter(|code| !tested.contains(code) && !NOT_SHOWN_AS_ERRORS.contains(code)).collect();
        assert!(untested.is_empty(), "{module} has no test of {untested:?}");
    }
    Ok(())
}

/// An analysis that visited a loop or a `finally` twice would need 2⁶⁰ steps.
#[test]
fn deeply_nested_loops_and_finally_blocks_are_checked() -> Outcome {
    let opening = "while (again) { final int once; once = 1; try { run(again); } finally {";
    let nest: String = (0..60).map(|depth| opening.replace("once", &format!("once{depth}"))).collect();
    let text = format!("class Main {{ void run(boolean again) {{ {nest} {} }} }}", "}}".repeat(60));
    assert_no_complaints(|| problems(&text).iter().map(Problem::to_string).collect())
}
