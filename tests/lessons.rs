//! Every lesson runs, and a mistake in a lesson file is reported by line.
#![cfg(test)]

mod common;

use common::english;
use fliperama::lesson::{BUILT_IN, Lesson};
use fliperama::shell::{GameKind, Language, Text};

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
        let example = text.split("```").find(|block| block.contains("# title")).unwrap();
        assert!(Lesson::read(example).unwrap().steps.iter().any(|step| !step.choices.is_empty()));
    }
}
