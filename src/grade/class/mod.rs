//! Marking a class: from one download to a row a student, and from the rows to a spreadsheet and feedback.
//!
//! The engine reads the files; the page gets only the rows, and what is made of them.

pub mod account;
pub mod alike;
#[cfg(feature = "engine")]
pub mod batch;
#[cfg(all(target_arch = "wasm32", feature = "java"))]
pub mod browser;
pub mod feedback;
pub mod group;
#[cfg(feature = "engine")]
pub mod intake;
#[cfg(feature = "engine")]
mod likeness;
pub mod marks;
#[cfg(feature = "engine")]
mod roster;
pub mod row;
pub mod rubric;
pub mod sheet;
pub mod spreadsheet;
pub mod student;

#[cfg(feature = "engine")]
pub(super) use likeness::CHECKSUM;
