use fliperama::editing::console::{Run, Source, Status, Transcript};
use fliperama::workshop::Engine;
use fliperama::workshop::protocol::{Answer, Ask, Chance, Input, Progress, State};

use crate::files;

const ECHO: &str = r#"public class Main { public static void main(String[] args) {
    var input = new java.util.Scanner(System.in);
    System.out.print("? ");
    while (input.hasNextLine()) System.out.print(10 / Integer.parseInt(input.nextLine()) + "\n? ");
} }"#;

fn drive(engine: &mut Engine, run: &mut Run, mut next: Option<Ask>) {
    while let Some(ask) = next {
        let Answer::Ran(progress) = engine.answer(ask) else { panic!("no run") };
        next = run.advance(progress);
    }
}

fn start(typed_ahead: &[&str]) -> (Engine, Run) {
    let inputs = typed_ahead.iter().map(|line| Input::Line(line.to_string())).collect();
    let (mut engine, mut run) = (Engine::default(), Run::new(Chance::default(), false, inputs));
    engine.answer(Ask::Check { files: files(&["Main.java"], ECHO), main: None });
    let ask = Ask::Start { chance: run.chance, locale: "en-US".into(), is_recorded: false };
    drive(&mut engine, &mut run, Some(ask));
    (engine, run)
}

fn shown(transcript: &Transcript, printed: Option<usize>) -> String {
    transcript.shown(printed, &[]).0.into_iter().map(|piece| piece.text).collect()
}

#[test]
fn lines_typed_ahead_are_shown_when_they_are_read() {
    let (mut engine, mut run) = start(&["2", "5"]);
    assert_eq!((run.transcript.text().as_str(), &run.status), ("? 2\n5\n? 5\n2\n? ", &Status::NeedsInput));
    assert_eq!(shown(&run.transcript, Some(3)), "? 2\n5");
    let end = run.type_in(Input::End);
    drive(&mut engine, &mut run, end);
    assert_eq!(run.status, Status::Exited(0));
    assert_eq!(run.replay_to(0).inputs, [Input::Line("2".into()), Input::Line("5".into()), Input::End]);
}

#[test]
fn a_stopped_run_asks_no_more() {
    let mut run = Run::new(Chance::default(), false, Vec::new());
    run.end(Status::Interrupted);
    assert_eq!(run.advance(Progress { output: Vec::new(), state: State::Running }), None);
    assert_eq!((run.type_in(Input::End), run.status), (None, Status::Interrupted));
}

fn links(transcript: &Transcript, paths: &[&str]) -> Vec<String> {
    let pieces = transcript.shown(None, &files(paths, "")).0;
    assert_eq!(pieces.iter().map(|piece| piece.text.as_str()).collect::<String>(), transcript.text());
    pieces
        .into_iter()
        .filter_map(|piece| piece.place)
        .map(|place| format!("{}:{}", place.path, place.line))
        .collect()
}

#[test]
fn a_trace_links_to_the_students_lines_alone() {
    let (_, run) = start(&["x"]);
    assert_eq!(run.status, Status::Threw);
    assert_eq!(links(&run.transcript, &["src/Main.java", "Integer.java"]), ["src/Main.java:4"]);

    let mut transcript = Transcript::default();
    let trace =
        "\tat b.Pet.f(Pet.java:3)\n\tat Pet.g(Pet.java:4)\n\tat new Mage (lib/Mage.js:5)\nat MyPet.java:6\n";
    transcript.push(Source::Error, trace);
    let paths = ["a/Pet.java", "b/Pet.java", "Pet.java", "lib/Mage.js"];
    assert_eq!(links(&transcript, &paths), ["b/Pet.java:3", "Pet.java:4", "lib/Mage.js:5"]);
}

#[test]
fn only_the_end_of_a_long_output_is_shown() {
    for unit in ["é", "\n"] {
        let mut transcript = Transcript::default();
        transcript.push(Source::Output, &unit.repeat(100));
        assert!(!transcript.shown(None, &[]).1);
        transcript.push(Source::Output, &(unit.repeat(100_000) + "end"));
        let text = shown(&transcript, None);
        assert!(transcript.shown(None, &[]).1 && text.len() <= 60_000 && text.ends_with("end"));
    }
}
