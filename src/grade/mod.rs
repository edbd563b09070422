//! Verdicts on a student's solution, whatever they named things.
//!
//! The page has no engine, so it gets only the plain data: requirements, reports and scenes.

pub mod class;
#[cfg(any(not(target_arch = "wasm32"), feature = "java"))]
mod examiner;
#[cfg(any(not(target_arch = "wasm32"), feature = "java"))]
mod judging;
#[cfg(any(not(target_arch = "wasm32"), feature = "java"))]
mod map;
pub mod play;
pub mod protocol;
pub mod report;
pub mod requirements;
#[cfg(any(not(target_arch = "wasm32"), feature = "java"))]
pub mod search;
#[cfg(any(not(target_arch = "wasm32"), feature = "java"))]
pub mod subject;
pub mod words;

#[cfg(any(not(target_arch = "wasm32"), feature = "java"))]
pub use examiner::Examiner;
#[cfg(any(not(target_arch = "wasm32"), feature = "java"))]
pub use judging::{grade, judge, start_playing};
