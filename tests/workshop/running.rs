//! Checking, running, and files in and out.

use base64::Engine as _;
use base64::engine::general_purpose::STANDARD;

use super::*;

#[test]
fn an_error_in_a_file_that_main_does_not_use_is_still_shown() {
    let main = "class Main { public static void main(String[] args) {} }";
    let (mut workshop, checked) =
        Workshop::check(&[("Main.java", main), ("app/Pet.java", "class Pet {\n int x = \"\"; }")]);
    let [problem] = &checked.problems[..] else { panic!("{checked:?}") };
    assert_eq!(
        (problem.cause, problem.place.path.as_str(), problem.place.line, problem.column),
        (Cause::Error, "app/Pet.java", 2, 10)
    );
    let start = Ask::Start { chance: Chance::default(), locale: "en-US".into(), is_recorded: false };
    assert!(matches!(workshop.ask(start), Answer::Refused { .. }));
}

#[test]
fn classes_with_no_main_compile_and_are_outlined() {
    let (_, checked) = Workshop::check(&[("Animal.java", PETS)]);
    assert_eq!((checked.problems, checked.mains), (vec![], vec![]));
    let [animal, dog] = &checked.classes[..] else { panic!() };
    assert_eq!((animal.kind, dog.extends.as_deref()), (ClassKind::Abstract, Some("Animal")));
    assert_eq!(
        (animal.fields[1].access, animal.fields[1].is_final, animal.fields[0].is_static),
        (Access::Private, true, true)
    );
    assert_eq!(dog.fields[0].refers_to, ["Animal"]);
    assert_eq!(dog.methods[0].parameters, [("name".into(), "String".into())]);
    assert_eq!((dog.methods[1].overrides.as_deref(), dog.methods[1].line), (Some("Animal"), 15));
}

#[test]
fn the_likeliest_main_comes_first() {
    let with_main = |class| format!("class {class} {{ public static void main(String[] args) {{}} }}");
    let (_, checked) =
        Workshop::check(&[("ATest.java", &with_main("ATest")), ("Jogo.java", &with_main("Jogo"))]);
    assert_eq!(checked.mains, ["Jogo", "ATest"]);
}

#[test]
fn input_is_asked_for_after_the_prompt_is_shown() {
    for is_recorded in [false, true] {
        let mut workshop = Workshop::of_main(
            r#"System.out.print("nome? "); System.out.print("olá " + new Scanner(System.in).nextLine());"#,
        );
        assert_eq!(workshop.start(is_recorded), ("nome? ".into(), State::NeedsInput));
        assert_eq!(workshop.enter("João"), ("olá João".into(), State::Exited { status: 0 }));
    }
}

#[test]
fn a_silent_endless_loop_still_answers() {
    for is_recorded in [false, true] {
        let start = Ask::Start { chance: Chance::default(), locale: "en-US".into(), is_recorded };
        assert_eq!(
            Workshop::of_main("while (true) {}").ask(start),
            Answer::Ran(Progress { output: vec![], state: State::Running })
        );
    }
}

#[test]
fn the_three_kinds_of_stop_are_told_apart() {
    let (printed, state) = Workshop::of_main("new Dog(\"Rex\").sleep();").start(false);
    assert!(state == State::Threw && printed.contains("(Animal.java:10)"), "{printed}");
    assert_eq!(Workshop::of_main("System.exit(3);").start(false).1, State::Exited { status: 3 });
    let State::Stopped { problem } = Workshop::of_main("new javax.swing.JFrame();").start(false).1 else {
        panic!()
    };
    assert_eq!((problem.cause, problem.place.line), (Cause::Unsupported, 2));
}

#[test]
fn a_downloaded_zip_opens_again_with_every_file() {
    let (mut workshop, _) = Workshop::check(&[]);
    let files = vec![
        File { path: "Animal.java".into(), text: format!("// Ração\n{PETS}") },
        File {
            path: "Main.java".into(),
            text: "class Main { public static void main(String[] args) {} }".into(),
        },
    ];
    let Answer::Zipped { base64 } = workshop.ask(Ask::Zip { files: files.clone() }) else { panic!() };
    let junk = Upload { path: "__MACOSX/Main.java".into(), base64: STANDARD.encode("junk") };
    let opened = workshop.ask(Ask::Open { uploads: vec![Upload { path: "a.zip".into(), base64 }, junk] });
    assert_eq!(opened, Answer::Opened { files, notes: vec![] });
}

#[test]
fn what_holds_no_source_is_refused_by_name() {
    let uploads = vec![Upload { path: "a.rar".into(), base64: STANDARD.encode("Rar!") }];
    let Answer::Refused { problem } = Workshop::check(&[]).0.ask(Ask::Open { uploads }) else { panic!() };
    assert!(problem.words.en.contains(".rar"), "{problem:?}");
    assert!(Engine::default().answer_json("{").contains("refused"));
}
