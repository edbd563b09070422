//! Verdicts by cases and by checks of structure, and `fliperama grade FOLDER`.

use std::fs;

use fliperama::exercise::{Exam, Structure};
use fliperama::grade::cases::judge;
use fliperama::grade::report::{Replay, Report, Verdict};
use fliperama::workshop::protocol::File;
use serde_json::{Value, json};

use super::solutions::mutate;
use super::support::{fliperama, outcome, scratch};
use super::{COUNTER, TESTS, counter, deeply, file};

fn judged(files: &[File]) -> Report {
    deeply(|| judge(&Exam { tests: vec![file("tests.toml", TESTS)], ..Exam::default() }, files, None))
}

fn verdicts(report: &Report) -> Vec<&str> {
    report.findings.iter().map(|finding| finding.verdict().id()).collect()
}

#[test]
fn a_wrong_line_fails_its_case_with_the_input_that_leads_to_it() {
    assert_eq!(judged(&counter()).score().points, 10.0);
    let report = judged(&mutate(&counter(), "count += 1", "count += 2"));
    let evidence = report.findings[1].evidence().unwrap();
    assert_eq!((verdicts(&report), report.score().points), (vec!["pass", "fail"], 5.0));
    assert_eq!((&*evidence.expected.en, &*evidence.actual.en), ("n=1", "n=2"));
    assert_eq!(evidence.replay, Some(Replay::Input { lines: vec!["up".into(), "show".into()] }));
}

#[test]
fn a_program_that_echoes_nothing_is_told_so() {
    let report = judged(&mutate(&counter(), "System.out.println(\"$\" + line);", ""));
    let evidence = report.findings[0].evidence().unwrap();
    assert_eq!((evidence.rule.en.contains("repeat each command"), &*evidence.expected.en), (true, "$show"));
}

#[test]
fn an_empty_line_costs_nothing_but_is_noted() {
    let report = judged(&mutate(&counter(), "\"n=\" + count", "\"\\nn=\" + count"));
    assert_eq!(
        (report.score().points, report.notes[0].en.contains("the course's grader rejects")),
        (10.0, true)
    );
}

#[test]
fn an_exception_is_the_students_and_our_gap_is_ours() {
    let threw = judged(&mutate(&counter(), "count += 1", "count += 1 / count"));
    let evidence = threw.findings[1].evidence().unwrap();
    assert!(evidence.actual.en.contains("ArithmeticException"), "{evidence:?}");
    assert_eq!((evidence.place.as_ref().unwrap().line, &*evidence.source), (25, "count += 1 / count;"));
    assert_eq!(evidence.steps, ["up"]);
    let lacking = judged(&mutate(&counter(), "count += 1", "new Thread().start()"));
    assert_eq!((verdicts(&lacking), lacking.score().is_provisional), (vec!["pass", "unknown"], true));
    let broken = judged(&mutate(&counter(), "count += 1", "count += true"));
    assert_eq!((verdicts(&broken), broken.problems[0].place.line), (vec!["unknown"; 2], 25));
}

#[test]
fn javascript_is_held_to_the_same_cases() {
    let script = "let n = 0;\nfor (const line of require('fs').readFileSync(0, 'utf8').trim().split('\\n')) {\n\
        console.log('$' + line);\nif (line === 'up') n++;\nif (line === 'show') console.log(`n=${n}`);\n}";
    let files = [file("main.js", script)];
    assert_eq!(verdicts(&judged(&files)), ["pass"; 2]);
    let report = judged(&mutate(&files, "n++", "m++"));
    let evidence = report.findings[1].evidence().unwrap();
    assert_eq!(
        (evidence.actual.en.contains("ReferenceError"), evidence.place.as_ref().unwrap().line),
        (true, 4)
    );
}

#[test]
fn a_check_of_structure_fails_only_on_what_the_source_shows() {
    let java = "class Animal { private int age; int legs; static int count; void speak() {} }\n\
        interface Pet {}\nclass Dog extends Animal implements Pet { private int tricks; void speak() {} public String toString() { return \"\"; } }\n\
        class Puppy extends Dog { void speak(int times) {} public boolean equals(Puppy other) { return true; } }\n\
        class Cat implements Comparable<Cat> { void speak() {} public int compareTo(Cat other) { return 0; }\n\
        public boolean equals(java.lang.Object other) { return true; } }\n\
        class Fish { void speak() {} }\nclass Oops extends Exception {}";
    let javascript =
        "class Animal { #age = 0; legs = 4; speak() {} }\nclass Dog extends Animal { speak() {} }";
    let private = |class: &str, fields: &[&str]| Structure::Private {
        class: class.into(),
        fields: fields.iter().map(|it| (*it).into()).collect(),
    };
    let extends =
        |class: &str, parent: &str| Structure::Extends { class: class.into(), parent: parent.into() };
    let overrides =
        |class: &str, method: &str| Structure::Overrides { class: class.into(), method: method.into() };
    let in_both = [
        (private("Animal", &["age"]), "pass"),
        (private("Animal", &[]), "fail"),
        (private("Animal", &["years"]), "unknown"),
        (private("Bird", &[]), "unknown"),
        (extends("Dog", "Animal"), "pass"),
        (extends("Animal", "Dog"), "fail"),
        (overrides("Dog", "speak"), "pass"),
        (overrides("Animal", "toString"), "fail"),
    ];
    let in_java = [
        (private("dog", &["tricks"]), "pass"),
        (private("Dog", &[]), "fail"),
        (private("Cat", &[]), "unknown"),
        (extends("Puppy", "Pet"), "pass"),
        (overrides("Dog", "toString"), "pass"),
        (overrides("Puppy", "speak"), "fail"),
        (overrides("Puppy", "equals"), "fail"),
        (overrides("Fish", "speak"), "fail"),
        (overrides("Cat", "equals"), "pass"),
        (extends("Oops", "Exception"), "pass"),
        (extends("Cat", "Comparable"), "pass"),
        (overrides("Cat", "compareTo"), "unknown"),
    ];
    for (source, cases) in [
        (file("Zoo.java", java), [&in_both[..], &in_java[..]].concat()),
        (file("zoo.js", javascript), in_both.into()),
    ] {
        let (checks, expected): (Vec<_>, Vec<_>) = cases.into_iter().unzip();
        let report = deeply(|| judge(&Exam { checks, ..Exam::default() }, &[source], None));
        assert_eq!(verdicts(&report), expected, "{report:#?}");
        let failures = report.findings.iter().filter(|it| it.verdict() == Verdict::Fail);
        assert!(failures.filter_map(|it| it.evidence()).all(|it| it.source.contains("class ")));
    }
}

#[test]
fn the_command_line_marks_a_class_by_a_folder() {
    let root = scratch("any-exercise");
    let extra = "[[tests]]\ninput = \"what\\nend\"\noutput = \"$what\\nno\\n$end\"";
    for (path, text) in [
        ("counter/README.md", "# Counter"),
        ("counter/tests.toml", TESTS),
        ("counter/extras.toml", extra),
        ("untested/README.md", "# Read this"),
        ("untested/tests.toml", ""),
        ("class/01/Main.java", COUNTER),
        ("class/02/Main.java", &COUNTER.replace("+= 1", "+= 2")),
        ("class/03/notes.txt", ""),
    ] {
        fs::create_dir_all(root.join(path).parent().unwrap()).unwrap();
        fs::write(root.join(path), text).unwrap();
    }
    let grade = |arguments: &str| {
        outcome(fliperama().current_dir(&root).arg("grade").args(arguments.split(' ')), b"")
    };
    let marks = |arguments| {
        let rows = grade(arguments)
            .out
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect::<Vec<Value>>();
        Value::from_iter(rows.iter().map(|row| {
            json!([
                row["name"],
                row["score"],
                row["report"]["findings"][1]["outcome"].as_object().unwrap().keys().next()
            ])
        }))
    };
    assert_eq!(
        marks("counter class --class --json"),
        json!([["01", 10.0, "pass"], ["02", 5.0, "fail"], ["03", 0.0, "unknown"]])
    );
    assert_eq!(marks("counter class/01 --extras --json"), json!([["01", 6.67, "pass"]]));
    assert!(grade("counter class --class --csv").out.contains("Provisional;zero;Case 2;"));
    for (exercise, why) in
        [("untested", "has no test case"), (".", "There are 2 exercises here"), ("dog", "the games are pet")]
    {
        let refused = grade(&format!("{exercise} class/01"));
        assert_eq!((refused.status, refused.err.contains(why)), (2, true), "{refused:?}");
    }
}
