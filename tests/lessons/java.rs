//! What the lessons on Java claim is what the machine does.

use fliperama::lesson::{JAVA_LESSONS, JavaLesson, Staging, Stop};
use fliperama::shell::{Language, Text};
use fliperama::workshop::Engine;
use fliperama::workshop::protocol::*;

fn ask(engine: &mut Engine, ask: Ask) -> Answer {
    serde_json::from_str(&engine.answer_json(&serde_json::to_string(&ask).unwrap())).unwrap()
}

/// The errors, the output or the memory, as a lesson writes them under a step.
fn replies(Staging { files, moment }: &Staging) -> Vec<String> {
    let engine = &mut Engine::default();
    let Answer::Checked(checked) = ask(engine, Ask::Check { files: files.clone(), main: None }) else {
        panic!()
    };
    if !checked.problems.is_empty() {
        assert!(checked.problems.iter().all(|problem| problem.cause == Cause::Error));
        let errors =
            checked.problems.iter().map(|it| format!("error at {}:{}", it.place.path, it.place.line));
        return errors.chain([format!("errors: {}", checked.problems.len())]).collect();
    }
    let start = Ask::Start { chance: Chance::default(), locale: "en-US".into(), is_recorded: true };
    let Answer::Ran(progress) = ask(engine, start) else { panic!() };
    match moment.map(|number| ask(engine, Ask::Go { motion: Motion::Step { number } })) {
        None => output(progress),
        Some(Answer::Moment(moment)) => memory(&moment),
        Some(other) => panic!("{other:?}"),
    }
}

/// The class library's frames lose their lines, which are not the JDK's.
fn output(Progress { output, state }: Progress) -> Vec<String> {
    let text: String = output.into_iter().map(|chunk| chunk.text).collect();
    let steady = |line: &str| {
        line.split_once('(').filter(|_| line.contains("java.base/")).map_or(line, |it| it.0).trim().to_owned()
    };
    let mut lines: Vec<String> = text.lines().map(steady).collect();
    lines.dedup_by(|line, earlier| line == earlier && line.contains("java.base/"));
    lines.extend((state == State::Exited { status: 0 }).then(|| "ended".into()));
    lines
}

fn memory(Moment { place, memory, .. }: &Moment) -> Vec<String> {
    let written = |value: &Value| match value {
        Value::Plain { text } => text.clone(),
        Value::Null => "null".into(),
        Value::Reference { id, .. } => format!("object {id}"),
    };
    let variable = |slot: &Slot| {
        let mut line = format!("{}: {}", slot.name, written(&slot.value));
        let is_its = |object: &&Object| matches!(slot.value, Value::Reference { id, .. } if id == object.id);
        if let Some(Body::Fields { groups }) = memory.objects.iter().find(is_its).map(|object| &object.body) {
            line.extend(
                groups[0].slots.iter().map(|field| format!(", {} {}", field.name, written(&field.value))),
            );
        }
        line
    };
    let (garbage, alive): (Vec<&Object>, Vec<_>) =
        memory.objects.iter().partition(|object| object.is_garbage);
    let mut lines = vec![format!("next: {}:{}", place.path, place.line)];
    lines.extend(memory.frames.iter().flat_map(|frame| &frame.slots).map(variable));
    lines.extend(garbage.iter().map(|object| format!("garbage: object {}", object.id)));
    lines.push(format!("alive: {}", alive.len()));
    lines
}

#[test]
fn every_step_of_a_lesson_on_java_shows_what_it_says() {
    for id in JAVA_LESSONS {
        let lesson = JavaLesson::open(id).unwrap();
        for (index, step) in lesson.steps.iter().enumerate() {
            let staging = lesson.staging(Stop { step: index, revealed: true }).unwrap();
            assert_eq!(replies(staging), step.replies, "{id}, line {}", step.line);
        }
    }
}

#[test]
fn a_lesson_on_java_asks_in_both_languages_before_it_shows() {
    let is_translated = |text: &Text| text.get(Language::Portuguese) != text.get(Language::English);
    for lesson in JAVA_LESSONS.map(|id| JavaLesson::open(id).unwrap()) {
        assert!(is_translated(&lesson.title) && lesson.steps.iter().all(|step| is_translated(&step.say)));
        let questions: Vec<_> =
            lesson.steps.iter().enumerate().filter(|(_, it)| !it.choices.is_empty()).collect();
        assert!(questions.len() >= 4);
        for (step, question) in questions {
            let [asking, answered] =
                [false, true].map(|revealed| lesson.staging(Stop { step, revealed }).unwrap());
            assert!(is_translated(&question.why) && asking != answered, "line {}", question.line);
        }
    }
    assert!(JavaLesson::open("no-such-lesson").is_err());
}
