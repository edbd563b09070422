//! Verdicts on a student's solution, whatever they named things.
//!
//! The page has no engine, so it gets only the plain data: requirements, reports and scenes.

#[cfg(not(all(target_arch = "wasm32", feature = "page")))]
mod judging;
pub mod play;
pub mod report;
pub mod requirements;
#[cfg(not(all(target_arch = "wasm32", feature = "page")))]
pub mod search;
#[cfg(not(all(target_arch = "wasm32", feature = "page")))]
pub mod subject;
pub mod words;

#[cfg(not(all(target_arch = "wasm32", feature = "page")))]
pub use judging::{grade, judge, start_playing};
