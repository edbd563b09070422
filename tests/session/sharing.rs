//! What leaves in a link or a file, and where a file that arrives belongs.

use std::sync::Arc;

use fliperama::lesson::BUILT_IN;
use fliperama::session::{Direction, Event, Shared, Visit};
use fliperama::shell::checking::game_of_file;
use fliperama::shell::{GameKind, link, save};

use crate::common::english;
use crate::tab::{KIND, Tab};

fn choices(tab: &Tab) -> Vec<Shared> {
    Shared::choices(tab.session.mode(), tab.history.as_ref())
}

#[test]
fn a_link_and_its_file_hold_the_same_and_no_solution_by_default() {
    let mut tab = Tab::open(&Arc::default());
    assert_eq!(choices(&tab), [Shared::Position]);
    for line in ["players Bia Caio", "move e2e4", "move e7e5"] {
        tab.send(Event::Type(line.into()));
    }
    tab.send(Event::Travel(Direction::Back));
    assert_eq!(choices(&tab), [Shared::Position, Shared::History]);
    let (mode, history) = (tab.session.mode(), tab.history.as_ref());
    for (shared, steps) in [(Shared::Position, 1), (Shared::History, 3)] {
        let Ok(Visit::Link(packed)) = shared.visit(mode, history) else { panic!("no link") };
        let (_, file) = shared.file(mode, history).unwrap();
        assert_eq!(link::read(&packed, KIND).unwrap().steps.len(), steps);
        assert_eq!(save::read(&file, KIND).unwrap().steps.len(), steps);
        assert_eq!(shared.warning(history).is_some(), steps > 1);
    }
}

#[test]
fn a_lesson_is_shared_at_its_step_during_a_what_if_too() {
    let (id, text) = BUILT_IN.iter().find(|(id, _)| id.starts_with("chess")).unwrap();
    let (mut tab, step) = (Tab::open(&Arc::default()), Visit::Lesson((*id).into(), 2));
    tab.send(Event::Visit { visit: step.clone(), is_return: false });
    assert_eq!(choices(&tab), [Shared::LessonStep]);
    tab.send(Event::Type("init".into()));
    assert_eq!(choices(&tab)[..2], [Shared::LessonStep, Shared::Position]);
    let (mode, history) = (tab.session.mode(), tab.history.as_ref());
    assert_eq!(Shared::LessonStep.visit(mode, history), Ok(step));
    assert_eq!(Shared::LessonStep.file(mode, history).unwrap().1, *text);
}

#[test]
fn a_file_belongs_to_its_game() {
    let files = [
        ("empty.md", "# fliperama v1 map\n# cursor 0 of 0\n$end", GameKind::Map),
        ("README.md", "1. Make a class\n```\n$init 20 10 15\n$sleep\n$end\n```", GameKind::Pet),
        ("moves.txt", "1. e4 e5 *", GameKind::Chess),
        ("BROKEN.PGN", "?", GameKind::Chess),
    ];
    for (name, text, game) in files {
        assert_eq!(game_of_file(name, text), Ok(game), "{name}");
    }
    assert!(english(&game_of_file("notes.txt", "milk").unwrap_err()).contains("No test case"));
}
