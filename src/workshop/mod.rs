//! The workshop below the page: checking, running and stepping a student's program, as questions and answers.

mod engine;
mod java;
mod messages;
mod packing;
mod problems;
pub mod protocol;

pub use engine::Engine;
