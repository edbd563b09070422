//! The order in which the built-in lessons are taken.

use super::address::{Address, Visit};
use crate::lesson::{JAVA_LESSONS, Lesson, built_in, link};
use crate::shell::GameKind;

/// The start of the lesson after the one that starts here. A teacher's own lesson has none.
pub fn lesson_after(start: &Address) -> Option<Address> {
    course().into_iter().skip_while(|lesson| lesson != start).nth(1)
}

/// Each game's in turn. Those on Java come before the first exercise, which needs them.
pub fn course() -> Vec<Address> {
    let mut course = Vec::new();
    for &kind in GameKind::ALL {
        let is_its = |text: &str| Lesson::heading(text).is_some_and(|(game, _)| game == kind);
        for (name, _) in built_in().into_iter().filter(|(_, text)| is_its(text)) {
            course.push(Address::Game(kind, Visit::Lesson(link::id_of_built_in(name), 1)));
        }
        if kind == GameKind::Pet {
            course.extend(JAVA_LESSONS.map(|id| Address::JavaLesson(id.to_owned(), 1)));
        }
    }
    course
}
