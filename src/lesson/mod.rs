//! Lessons: test scripts with narration, questions, and the panel to show at each step.
//! `docs/teaching.md` describes the format.

mod built_in;
pub mod link;
mod model;
mod parse;
mod read;
mod verify;

pub use built_in::BUILT_IN;
pub use model::{Choice, Lesson, Panel, Step, Stop};

pub use parse::is_lesson;
