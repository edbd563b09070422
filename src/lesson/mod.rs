//! Lessons: test scripts with narration, questions, and the panel to show at each step.
//! `docs/teaching.md` describes the format.

mod built_in;
mod java;
pub mod link;
mod model;
mod parse;
mod progress;
mod read;
mod verify;

pub use built_in::{BUILT_IN, are_shelved, built_in, shelve};
pub use java::{JAVA_LESSONS, JavaLesson, Staging};
pub use model::{Choice, Lesson, Panel, Step, Stop};
pub use parse::is_lesson;
pub use progress::{Progress, Score};
