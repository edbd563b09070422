//! The workshop below the page: checking, running and stepping a student's program, as questions and answers.

// The page has no engine.
#[cfg(feature = "engine")]
mod engine;
#[cfg(feature = "engine")]
mod java;
#[cfg(feature = "engine")]
mod messages;
pub mod offers;
#[cfg(feature = "engine")]
mod packing;
#[cfg(feature = "engine")]
mod problems;
pub mod protocol;

#[cfg(feature = "engine")]
pub use engine::Engine;
#[cfg(feature = "engine")]
pub use packing::{sources_of, write_zip};
