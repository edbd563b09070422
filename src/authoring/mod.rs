//! Opening exercises and making them: expected outputs, a starter and the rules of play, all from a solution.
//!
//! The page has no engine, so it gets only the draft and the questions.

#[cfg(feature = "engine")]
mod answering;
#[cfg(feature = "engine")]
mod coverage;
pub mod difference;
pub mod draft;
#[cfg(feature = "engine")]
mod mutation;
pub mod protocol;
#[cfg(feature = "engine")]
mod review;
#[cfg(feature = "engine")]
mod rulebook;
#[cfg(feature = "engine")]
mod shape;
#[cfg(feature = "engine")]
mod starter;
#[cfg(feature = "engine")]
mod variant;

#[cfg(feature = "engine")]
pub use answering::answer_json;
