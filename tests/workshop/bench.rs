//! The object bench.

use super::*;

fn tried(source: &str, lines: &[&str]) -> Trial {
    let lines = lines.iter().map(|line| (*line).to_owned()).collect();
    let (mut workshop, _) = Workshop::check(&[("Shell.java", source)]);
    match workshop.ask(Ask::Try { lines, chance: Chance::default(), locale: "en-US".into() }) {
        Answer::Tried(trial) => *trial,
        other => panic!("{other:?}"),
    }
}

fn returned(text: &str) -> Option<Outcome> {
    Some(Outcome::Returned { text: text.into() })
}

const REX: &str = "Animal rex = new Dog(\"Rex\")";

#[test]
fn a_line_shows_only_its_own_output_calls_and_changes() {
    let trial = tried(PETS, &[REX, "rex.play(); // once", "1 + 1", "rex.play();"]);
    assert_eq!((trial.problem, trial.outcome), (None, returned("6")));
    assert_eq!(trial.output, [Output { is_error: false, text: "woof\n".into() }]);
    assert_eq!(objects(&trial.memory), ["Dog: Animal(name=\"Rex\" energy=6*) | Dog(friend=null)"]);
    assert_eq!(written(&trial.memory.frames[0].slots), "rex=->Dog");
    assert_eq!(
        trial.calls.iter().map(|call| (call.level, call.class.as_str())).collect::<Vec<_>>(),
        [(0, "Dog"), (1, "Animal")]
    );
}

#[test]
fn statements_and_void_calls_have_no_result() {
    for line in [REX, "System.out.println()", "for (int i = 0; i < 2; i++) {}", ""] {
        let trial = tried(PETS, &[line]);
        assert_eq!((trial.problem, trial.outcome, trial.memory.frames.len()), (None, None, 1), "{line}");
    }
}

#[test]
fn a_private_field_gets_the_real_compile_error() {
    let problem = tried(PETS, &[REX, "rex.energy = 999"]).problem.unwrap();
    assert_eq!((problem.cause, problem.place), (Cause::Error, Place::default()));
    assert!(problem.words.en.starts_with("energy is private in Animal"), "{}", problem.words.en);
}

#[test]
fn an_exception_is_the_lines_outcome() {
    let trial = tried(PETS, &[REX, "rex.sleep()"]);
    assert_eq!(trial.outcome, Some(Outcome::Threw { text: "java.lang.IllegalStateException: awake".into() }));
    assert_eq!((trial.output, trial.memory.frames.len()), (vec![], 1));
}

#[test]
fn classes_in_a_shell_or_a_package_go_by_their_own_names() {
    let nested = "public class Shell { static class Pet { private int age = 3; int age() { return age; } } }";
    assert_eq!(tried(nested, &["new Pet().age()"]).outcome, returned("3"));
    assert!(tried(nested, &["new Pet().age"]).problem.is_some());
    assert_eq!(tried(&format!("package app; {PETS}"), &[REX, "Animal.count"]).outcome, returned("1"));
}
