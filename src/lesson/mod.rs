//! Lessons: test scripts with narration, questions, and the panel to show at each step.
//! `docs/teaching.md` describes the format.

mod model;
mod parse;
mod read;
mod verify;

pub use model::{Choice, Lesson, Panel, Step, Stop};

/// The files under `lessons/`: an id and a text each.
pub static BUILT_IN: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/lessons.rs"));
