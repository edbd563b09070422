//! Programs print here what they print on a real JDK 17, which must be on PATH.
//!
//! `ONLY=text` keeps the programs with that in their name; `SEED=n` gives the generators another seed.
#![cfg(test)]

#[path = "../tools/fuzz/dice.rs"]
mod dice;
mod generators;
mod support;

use std::path::{Path, PathBuf};
use std::process::Command;

use dice::Dice;
use support::{Outcome, fliperama, java_files, outcome, scratch};

/// The oracle's settings, then two that make it start sooner.
const JAVA_OPTIONS: &str =
    "-Duser.language=en -Duser.country=US -Dfile.encoding=UTF-8 -XX:TieredStopAtLevel=1 -XX:+UseSerialGC";
const DIFFERENCES_SHOWN: usize = 5;

type Generator = fn(&mut Dice) -> String;

/// Each generator, and how many statements it makes.
const GENERATORS: [(&str, Generator, usize); 4] = [
    ("expressions", generators::expression, 3_000),
    ("printf", generators::printf, 3_000),
    ("numbers", generators::number, 3_000),
    ("hash-order", generators::hash_order, 200),
];

#[test]
fn written_programs_match_the_jdk() {
    let only = std::env::var("ONLY").unwrap_or_default();
    let mut sources = java_files("tests/java/run");
    sources.retain(|source| source.to_string_lossy().contains(&only));
    assert!(!sources.is_empty());
    let classes = compile("written", &sources);
    let faults: String = sources.iter().map(|source| compare(source, &classes, &[])).collect();
    assert!(faults.is_empty(), "\n{faults}");
}

#[test]
fn generated_programs_match_the_jdk() {
    let (folder, seed) =
        (scratch("generated"), std::env::var("SEED").map_or(2026, |seed| seed.parse().unwrap()));
    let programs = GENERATORS.map(|(name, generator, count)| {
        let (source, mut dice) = (folder.join(format!("{name}.java")), Dice(seed));
        let statements: Vec<String> = (0..count).map(|_| generator(&mut dice)).collect();
        std::fs::write(&source, generators::program(&statements)).unwrap();
        (source, statements)
    });
    let classes = compile("generated", &programs.clone().map(|(source, _)| source));
    let faults: String =
        programs.iter().map(|(source, statements)| compare(source, &classes, statements)).collect();
    assert!(faults.is_empty(), "\n{faults}");
}

fn java() -> Command {
    let mut command = Command::new("java");
    command.args(JAVA_OPTIONS.split(' '));
    command
}

/// The folder that holds a folder of classes for each source.
fn compile(name: &str, sources: &[PathBuf]) -> PathBuf {
    let classes = scratch(&format!("{name}-classes"));
    let javac = outcome(java().arg("tests/java/CompileEach.java").arg(&classes).args(sources), b"");
    assert_eq!(javac.status, 0, "{}", javac.err);
    classes
}

/// How our run departs from the JDK's, if it does, with the statement that printed each line, where known.
fn compare(source: &Path, classes: &Path, statements: &[String]) -> String {
    let input = std::fs::read(source.with_extension("in")).unwrap_or_default();
    let jdk = outcome(java().arg("-cp").arg(classes.join(source.file_name().unwrap())).arg("Main"), &input);
    let ours = outcome(fliperama().arg("run").arg(source), &input);
    assert!(!jdk.out.is_empty() || jdk.status != 0, "{} shows nothing", source.display());
    if (&jdk.out, ending(&jdk)) == (&ours.out, ending(&ours)) {
        return String::new();
    }
    let pairs = jdk.out.split('\n').zip(ours.out.split('\n')).enumerate();
    let describe = |(index, (expected, actual)): (usize, (&str, &str))| {
        let statement = statements.get(index).map_or("", String::as_str);
        format!("  line {}: {statement}\n    JDK:  {expected:?}\n    ours: {actual:?}\n", index + 1)
    };
    let lines: Vec<String> =
        pairs.filter(|(_, (expected, actual))| expected != actual).map(describe).collect();
    format!(
        "{}: {} lines differ; the JDK ends with {:?}, and we with {} {:.400}\n{}",
        source.display(),
        lines.len(),
        ending(&jdk),
        ours.status,
        ours.err,
        lines[..lines.len().min(DIFFERENCES_SHOWN)].concat()
    )
}

/// The status, and the first line of an uncaught exception.
fn ending(outcome: &Outcome) -> (i32, Option<&str>) {
    (outcome.status, outcome.err.lines().find(|line| line.starts_with("Exception in thread")))
}
