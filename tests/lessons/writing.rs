//! What a teacher may write: marks and evidence in the names on screen, and a keyed answer.

use fliperama::lesson::Lesson;
use fliperama::shell::GameKind::{Arena, Chess, Map, Pet};
use fliperama::shell::{GameKind, Language};
use fliperama::xray::{Dialect, Focus, Names};

use crate::common::english;
use crate::lesson;

fn views(kind: GameKind) -> impl Iterator<Item = Names> {
    [Dialect::Java, Dialect::Rust].into_iter().flat_map(move |dialect| {
        [Language::Portuguese, Language::English].map(|language| Names { kind, language, dialect })
    })
}

#[test]
fn every_name_on_screen_marks_what_it_names() {
    let mut missed = Vec::new();
    for names in GameKind::ALL.iter().flat_map(|&kind| views(kind)) {
        for class in names.classes() {
            let title = names.class(class);
            let fields =
                class.fields.iter().map(|it| (format!("{title}.{}", names.field(it)), Some(it.name)));
            let methods = class.methods.iter().map(|it| (names.qualified(class, it) + "()", Some(it.name)));
            for (mark, member) in fields.chain(methods).chain([(title.clone(), None)]) {
                let focus = Focus::parse(names.kind, &mark).unwrap();
                let is_marked = member.map_or(focus.covers(class), |name| focus.marks(class, name));
                if !is_marked || (names.dialect == Dialect::Java && focus.needs_rust()) {
                    missed.push(format!("{mark} in {:?}", names.dialect));
                }
            }
        }
    }
    missed.dedup();
    // The model has another method of that name, and lessons that were written for it keep their meaning.
    assert_eq!(missed, ["Jogo.iniciar() in Java"]);
}

#[test]
fn a_mark_may_mix_languages_or_name_an_inherited_member() {
    let is_same = |kind, one, other| {
        let [one, other] = [one, other].map(|mark| Focus::parse(kind, mark).unwrap());
        one == other
    };
    assert!(
        is_same(Chess, "Partida.mover", "Match.play") && is_same(Map, "Trainer.mover", "Treinador.mover")
    );
    assert!(is_same(Arena, "Thief.vida", "Character.vida") && is_same(Pet, "Pet.play()", "Pet.play"));
    assert!(!is_same(Arena, "Character.defesa", "Character.defesa()"));
    for unknown in ["Pet.", "Pet.energyMax()()", "Pet()", "Pet.play.play", "pet.play"] {
        assert_eq!(Focus::parse(Pet, unknown), Err(unknown));
    }
}

fn verdicts(lesson: &Lesson) -> Vec<bool> {
    lesson.steps[0].choices.iter().map(|choice| choice.is_right).collect()
}

#[test]
fn evidence_may_be_what_the_java_view_shows() {
    let asks =
        |choices: &str| verdicts(&lesson("chess", &format!("#TEST_CASE\n# say: ?\n{choices}\n$move e4")));
    assert_eq!(asks("# choice: Partida.mover(e2, e3)\n# choice: Partida.mover(e2, e4)"), [false, true]);
    assert_eq!(asks("# choice: Partida.mover(e2, e4)\n# choice: Match.play("), [false, true]);
}

#[test]
fn a_teacher_keys_what_running_cannot_show() {
    let keyed =
        lesson("pet", "#TEST_CASE\n# say: ?\n# choice: [ ] private\n# choice: [x] Herança :: Inheritance");
    assert_eq!(verdicts(&keyed), [false, true]);
    let label = &keyed.steps[0].choices[1].label;
    assert_eq!([label.get(Language::Portuguese), english(label)], ["Herança", "Inheritance"]);
    for (choices, message) in [
        (["[ ] a", "[ ] b"], "Line 3: 0 of the choices have [x]"),
        (["[x] a", "[X] b"], "Line 3: 2 of the choices have [x]"),
        (["[x] a", "b"], "Line 3: either every choice starts with [x] or [ ]"),
    ] {
        let choices = choices.map(|choice| format!("# choice: {choice}\n")).concat();
        let text = format!("# fliperama v1 pet\n# title: T\n#TEST_CASE\n# say: ?\n{choices}");
        let why = Lesson::read(&text).unwrap_err();
        assert!(english(&why).starts_with(message), "{}", english(&why));
    }
}
