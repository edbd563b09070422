//! Verdicts on a student's solution, whatever they named things.
//!
//! The page has no engine, so it gets only the plain data: requirements, reports and scenes.

#[cfg(any(not(target_arch = "wasm32"), feature = "java"))]
mod arena;
#[cfg(any(not(target_arch = "wasm32"), feature = "java"))]
mod chess;
pub mod class;
#[cfg(any(not(target_arch = "wasm32"), feature = "java"))]
mod examiner;
#[cfg(any(not(target_arch = "wasm32"), feature = "java"))]
mod judging;
#[cfg(any(not(target_arch = "wasm32"), feature = "java"))]
mod map;
#[cfg(any(not(target_arch = "wasm32"), feature = "java"))]
mod pet;
pub mod play;
pub mod protocol;
pub mod report;
pub mod requirements;
#[cfg(any(not(target_arch = "wasm32"), feature = "java"))]
pub mod search;
#[cfg(any(not(target_arch = "wasm32"), feature = "java"))]
mod sheet;
#[cfg(any(not(target_arch = "wasm32"), feature = "java"))]
pub mod subject;
#[cfg(any(not(target_arch = "wasm32"), feature = "java"))]
mod trial;
pub mod words;

#[cfg(any(not(target_arch = "wasm32"), feature = "java"))]
pub use examiner::Examiner;
#[cfg(any(not(target_arch = "wasm32"), feature = "java"))]
pub use judging::{grade, judge, start_playing};
