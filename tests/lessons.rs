//! Every lesson runs, and a mistake in a lesson file is reported by line.
#![cfg(test)]

mod common;
#[path = "lessons/java.rs"]
mod java;
#[path = "lessons/writing.rs"]
mod writing;

use common::english;
use fliperama::lesson::{BUILT_IN, Lesson, Panel, Progress, Score, Stop, is_lesson, link};
use fliperama::session::{Address, course, lesson_after};
use fliperama::shell::{GameKind, Language, Text};
use fliperama::xray::{Class, Focus};

const SMALL: &str = "# fliperama v1 pet\n# title: T\n#TEST_CASE 1\n# say.pt: Quanto?\n# choice: E:18/20 :: 18\n# choice: E:1 :: 1\n$play\n$show\nE:18/20, S:9/10, L:12/15, D:1, I:1\n$end\n";

#[test]
fn each_game_has_two_lessons_that_run_in_both_languages() {
    let read = |(id, text): &(&str, &str)| {
        Lesson::read(text).unwrap_or_else(|why| panic!("{id}: {}", english(&why)))
    };
    let lessons: Vec<Lesson> = BUILT_IN.iter().map(read).collect();
    for kind in GameKind::ALL {
        assert!(lessons.iter().filter(|lesson| lesson.game == *kind).count() >= 2);
    }
    let is_translated = |text: &Text| text.get(Language::Portuguese) != text.get(Language::English);
    for lesson in &lessons {
        assert!((10..=15).contains(&lesson.steps.len()) && is_translated(&lesson.title));
        assert!(lesson.steps.iter().filter(|step| !step.choices.is_empty()).count() >= 4);
        for step in &lesson.steps {
            assert!(
                is_translated(&step.say) && (step.choices.is_empty() || is_translated(&step.why)),
                "line {}",
                step.line
            );
        }
    }
}

#[test]
fn the_game_decides_the_answer_and_a_question_stops_before_its_action() {
    let lesson = Lesson::read(SMALL).unwrap();
    assert_eq!(
        lesson.steps[0].choices.iter().map(|choice| choice.is_right).collect::<Vec<_>>(),
        [true, false]
    );
    assert_eq!(english(&lesson.steps[0].say), "Quanto?");
    let mut history = GameKind::Pet.history();
    let mut cursor_at = |stop| {
        lesson.stage(stop, history.as_mut());
        history.cursor()
    };
    assert_eq!(lesson.stops().into_iter().map(&mut cursor_at).collect::<Vec<_>>(), [0, 1]);
}

#[test]
fn a_mistake_is_reported_by_line() {
    let mistakes = [
        ("# fliperama v1 pet\n", "", "Line 1: the header is missing"),
        ("# say.pt", "# sya", "Line 4: “sya” is no key"),
        ("# say.pt", "# say.fr", "Line 4: in “say.fr”, the language is pt or en"),
        ("# say.pt: Quanto?", "", "Line 3: the step has no “# say"),
        ("$play", "# panel: code\n$play", "Line 7: the panel is"),
        ("$play", "# mark: Pet.enrgy\n$play", "Line 7: “Pet.enrgy” is no class or member"),
        ("D:1, I:1", "D:1, I:2", "Line 9: the lesson expects"),
        ("E:18/20 ::", "E:17/20 ::", "Line 3: the game bears out 0 of the choices"),
        ("E:1 ::", "D:1 ::", "Line 3: the game bears out 2 of the choices"),
        ("$play", "$sleep\n$play", "Line 8: the reply “fail: nao esta com sono” is missing: it goes under"),
        ("$end\n", "$end\n$play", "Line 11: nothing comes after $end"),
    ];
    for (right, wrong, message) in mistakes {
        let why = Lesson::read(&SMALL.replace(right, wrong)).unwrap_err();
        assert!(english(&why).starts_with(message), "{}", english(&why));
    }
}

#[test]
fn the_guides_own_examples_run() {
    for guide in ["docs/teaching.md", "docs/ensinar.md"] {
        let text = std::fs::read_to_string(guide).unwrap();
        let examples: String = text.split("```").filter(|block| block.contains("# say")).collect();
        let steps = Lesson::read(&examples.replace("$end", "")).unwrap().steps;
        assert_eq!(steps.iter().filter(|step| !step.choices.is_empty()).count(), 2);
    }
}

fn lesson(game: &str, body: &str) -> Lesson {
    Lesson::read(&format!("# fliperama v1 {game}\n# title: T\n{body}"))
        .unwrap_or_else(|why| panic!("{}", english(&why)))
}

/// The command on display at a stop.
fn shown(lesson: &Lesson, step: usize, revealed: bool) -> String {
    let mut history = lesson.game.history();
    lesson.stage(Stop { step, revealed }, history.as_mut());
    history.shown().unwrap().line
}

#[test]
fn commands_above_the_first_step_set_the_lesson_up() {
    let asks = lesson(
        "pet",
        "Prose.\n$init 2 9 9\n#TEST_CASE\n# say: ?\n# choice: fraqueza\n# choice: fome\n# panel: calls\n$play\nfail: pet morreu de fraqueza",
    );
    assert_eq!([shown(&asks, 0, false), shown(&asks, 0, true)], ["init 2 9 9", "play"]);
    assert_eq!(asks.view(Stop { step: 0, revealed: false }), (Panel::Console, Focus::default()));
    assert_eq!(asks.view(Stop { step: 0, revealed: true }).0, Panel::Calls);
}

#[test]
fn no_line_of_a_step_is_lost() {
    let body = "#TEST_CASE\n# say: One.\n# say: Two,\n#   three.\n# why: Four.\n# code: switch (a) {\n#   default:\n# code:     b();\n# code: }\n# mark: Pet.energy\n# mark: Pet.age";
    let step = lesson("pet", body).steps.remove(0);
    assert_eq!(english(&step.say), "One. Two, three. Four.");
    assert_eq!(english(&step.code), "switch (a) {\n  default:\n    b();\n}");
    assert_eq!(step.focus, Focus::parse(GameKind::Pet, "Pet.energy Pet.age").unwrap());
}

#[test]
fn a_panel_has_something_to_show() {
    let classes = lesson("pet", "#TEST_CASE\n# say: .\n# panel: classes\n# mark: Pet");
    let pet = Class::named(GameKind::Pet, "Pet").unwrap();
    assert!(["energy", "play"].iter().all(|member| classes.steps[0].focus.marks(pet, member)));
    let ending_in_list = |keys: &str| {
        shown(&lesson("map", &format!("#TEST_CASE\n# say: .\n{keys}\n$dir\n$list\nequipe vazia")), 0, true)
    };
    assert_eq!(ending_in_list("# panel: calls"), "move dir");
    assert_eq!(ending_in_list("# panel: calls\n# mark: Trainer.list"), "list");
    assert_eq!(ending_in_list("# panel: console"), "list");
}

#[test]
fn a_script_with_comments_is_no_lesson() {
    assert!(is_lesson(SMALL) && BUILT_IN.iter().all(|(_, text)| is_lesson(text)));
    for comment in ["# says hello", "# title: x", "# say: hello", "# title: x\n# saying: y"] {
        assert!(!is_lesson(&format!("# fliperama v1 pet\n#TEST_CASE a\n{comment}\n$play")), "{comment}");
    }
}

#[test]
fn an_edited_copy_makes_a_short_link() {
    for (name, text) in BUILT_IN {
        let edited = text
            .replacen("# say.pt: ", "# say.pt: Turma B, atenção! ", 3)
            .replace("#TEST_CASE 2\n", "#TEST_CASE\n");
        let id = link::id_of(&edited).unwrap();
        assert!(id.len() < 600, "{name}: {}", id.len());
        assert_eq!(link::text_of(&id).unwrap(), edited);
        assert_eq!(link::text_of(&link::id_of_built_in(name).replace('-', "%2D")).unwrap(), *text);
    }
    assert_eq!(link::text_of(&link::id_of(SMALL).unwrap()).unwrap(), SMALL);
    assert_eq!(link::id_of_built_in("lição 1.2"), "li%C3%A7%C3%A3o%201%2E2");
    assert!(english(&link::text_of("no-such-lesson").unwrap_err()).contains("does not have"));
}

/// When this fails, copy the lesson as it was released into `lessons/earlier/`, and add the new id to the list.
#[test]
fn links_to_edited_copies_outlive_changes_to_the_built_in_lessons() {
    let ids = std::fs::read_to_string("tests/fixtures/lesson-links.txt").unwrap_or_default();
    ids.lines().for_each(|id| drop(Lesson::read(&link::text_of(id).unwrap()).unwrap()));
    let unlisted: Vec<String> =
        BUILT_IN.iter().map(|(_, text)| link::id_of(text).unwrap()).filter(|id| !ids.contains(id)).collect();
    assert_eq!(unlisted, [""; 0]);
}

#[test]
fn the_first_answer_to_each_question_is_scored_at_the_end() {
    let question =
        "#TEST_CASE\n# say: ?\n# choice: private field Pet.energy\n# choice: public field Pet.energy\n";
    let steps = lesson("pet", &question.repeat(3)).steps;
    let missed = Progress::at(&steps, 1).unwrap().answered(1).unwrap();
    assert!(missed.answered(0).is_none() && missed.clone().moved(-1).answered(2).is_none());
    let last = missed.moved(-1).answered(0).unwrap().moved(1).answered(0).unwrap().moved(2);
    assert!(!last.is_at_end());
    let end = last.moved(9);
    assert_eq!((end.is_at_end(), end.number(), end.stop()), (true, 7, Stop { step: 2, revealed: true }));
    assert_eq!(end.score(), Score { right: 1, answered: 2, questions: 3 });
    assert_eq!([0, 7, 8].map(|number| Progress::at(&steps, number).is_some()), [false, true, false]);
}

#[test]
fn each_lesson_leads_to_the_next() {
    let after = |start: &str| lesson_after(&Address::parse(start)).map(|next| next.to_string());
    assert_eq!(after("#/pet/lesson/pet-2-what-tests-miss").unwrap(), "#/code/lesson/references/1");
    assert_eq!(after("#/code/lesson/errors").unwrap(), "#/map/lesson/map-1-who-moves-the-trainer/1");
    assert_eq!([after("#/chess/lesson/chess-2-pin-and-mate"), after("#/pet/lesson/1.own")], [None, None]);
    assert_eq!(course().len(), BUILT_IN.len() + fliperama::lesson::JAVA_LESSONS.len());
}
