//! The lines that tests never reach, and the changes that they miss.

use fliperama::authoring::draft::Draft;
use fliperama::authoring::protocol::{Fate, Question, Survey, Trial};
use fliperama::exercise::{BuiltIn, examples_in, javascript_answer};
use fliperama::shell::GameKind;
use fliperama::shell::script::Example;
use fliperama::workshop::protocol::File;

use super::solutions::mutate;
use super::{TESTS, ask, counter, file};

fn trial(solution: Vec<File>, inputs: &[&str]) -> Trial {
    let example = |input: &&str| {
        let output = ask(&Question::Record { solution: solution.clone(), input: (*input).into() }).unwrap();
        Example { input: (*input).into(), output, ..Example::default() }
    };
    Trial { examples: inputs.iter().map(example).collect(), solution }
}

fn unreached(trial: &Trial) -> Vec<String> {
    ask::<Survey>(&Question::Survey(trial.clone()))
        .unwrap()
        .unreached
        .into_iter()
        .map(|(_, text)| text)
        .collect()
}

fn missed(trial: &Trial) -> Vec<String> {
    let Survey { mut mutants, steps, .. } = ask(&Question::Survey(trial.clone())).unwrap();
    mutants.retain(|it| {
        ask(&Question::TryMutant { trial: trial.clone(), mutant: it.clone(), steps }) == Ok(Fate::Missed)
    });
    mutants.into_iter().map(|mutant| mutant.after).collect()
}

#[test]
fn weak_tests_are_told_what_they_leave_out_and_better_ones_are_not() {
    let weak = trial(counter(), &["up\nshow\nend\n"]);
    assert_eq!(unreached(&weak), ["default -> System.out.println(\"fail\");", "count = 0;"]);
    assert_eq!(missed(&weak), ["if (count <= 3)", "if (count < 4)"]);
    let strong = trial(counter(), &["up\nup\nup\nshow\nup\nshow\nwhat\nend\n"]);
    assert_eq!((unreached(&strong), missed(&strong)), (vec![], vec![]));
}

#[test]
fn each_kind_of_statement_is_followed() {
    let java = "import java.util.*;\nclass Base { Base(int a) {} }\npublic class Main extends Base {\n\
        enum Kind { A, B }\nrecord Pair(int a) { int twice() {\nreturn a * 2;\n} }\nMain() { super(1); }\n\
        public static void main(String[] args) {\nint[] all = { 1, 2 };\nint n = 0;\nnew Main();\n\
        do { n++; } while (n < 2);\nouter: for (int a : all) if (a > 5) break outer; else continue;\n\
        Runnable idle = () -> {\nn();\n};\nObject o = new Object() { public String toString() {\nreturn \"o\";\n} };\n\
        int m = switch (n) { case 1 -> 5; default -> { yield n > 1 ? 6 : 7; } };\n\
        switch (Kind.A) { case A: n++; break;\ncase B: n--; }\n\
        try { System.out.println(m + n); } catch (Exception e) {\nthrow e;\n} finally { n = 0; }\n}\nstatic void n() {}\n}";
    let expected = [
        "return a * 2;",
        "outer: for (int a : all) if (a > 5) break outer; else continue;",
        "n();",
        "return \"o\";",
        "case B: n--; }",
        "throw e;",
    ];
    assert_eq!(unreached(&trial(vec![file("Main.java", java)], &[""])), expected);
    let javascript = "const { a, b } = { a: 1, b() {\nreturn 2;\n} };\nclass Cat { #lives = 9; get lives() {\nreturn this.#lives;\n} }\n\
        function shout(text) {\nif (!text) return `it's ${'{'}`;\nreturn text;\n}\nconsole.log(shout('x'), a);";
    let script = trial(vec![file("main.js", javascript)], &[""]);
    assert_eq!(unreached(&script), ["return 2;", "return this.#lives;", "if (!text) return `it's ${'{'}`;"]);
    assert_eq!(missed(&script), ["class Cat { #lives = 10; get lives() {"]);
}

#[test]
fn the_model_answers_can_be_followed() {
    let answers = GameKind::ALL
        .iter()
        .map(|game| (*game, BuiltIn::solution(*game)))
        .chain([(GameKind::Arena, javascript_answer())]);
    for (game, solution) in answers {
        let draft: Draft =
            ask(&Question::CopyGame { game, is_in_portuguese: true, solution: solution.clone() }).unwrap();
        let survey: Survey =
            ask(&Question::Survey(Trial { solution, examples: draft.examples(false) })).unwrap();
        assert!(
            survey.unreached.len() * 4 < survey.lines && survey.mutants.len() > 30,
            "{game:?}: {:?}",
            survey.unreached
        );
    }
}

#[test]
fn tests_that_the_solution_fails_are_not_appraised() {
    let trial = Trial {
        solution: mutate(&counter(), "+= 1", "+= 2"),
        examples: examples_in(&[file("tests.toml", TESTS)]).unwrap(),
    };
    assert!(
        ask::<Survey>(&Question::Survey(trial))
            .unwrap_err()
            .starts_with("The solution does not pass every case.")
    );
}
