//! Verdicts on a student's solution, whatever they named things.
//!
//! The page has no engine, so it gets only the plain data: requirements, reports and scenes.

#[cfg(feature = "engine")]
mod arena;
#[cfg(feature = "engine")]
pub mod cases;
#[cfg(feature = "engine")]
mod chess;
pub mod class;
#[cfg(feature = "engine")]
mod entries;
#[cfg(feature = "engine")]
mod examiner;
#[cfg(feature = "engine")]
mod judging;
#[cfg(feature = "engine")]
mod map;
#[cfg(feature = "engine")]
mod pet;
pub mod play;
pub mod protocol;
pub mod report;
pub mod requirements;
#[cfg(feature = "engine")]
pub mod search;
#[cfg(feature = "engine")]
mod sheet;
#[cfg(feature = "engine")]
pub mod subject;
#[cfg(feature = "engine")]
mod trial;
pub mod words;

#[cfg(feature = "engine")]
pub use entries::{grade, judge_entry};
#[cfg(feature = "engine")]
pub use examiner::Examiner;
#[cfg(feature = "engine")]
pub use judging::{judge, judge_by, start_playing};
