//! Marking a class: from one download to a row a student, and from the rows to a spreadsheet and feedback.
//!
//! The engine reads the files; the page gets only the rows, and what is made of them.

pub mod account;
#[cfg(not(all(target_arch = "wasm32", feature = "page")))]
pub mod batch;
pub mod feedback;
#[cfg(not(all(target_arch = "wasm32", feature = "page")))]
pub mod intake;
#[cfg(not(all(target_arch = "wasm32", feature = "page")))]
mod likeness;
pub mod marks;
#[cfg(not(all(target_arch = "wasm32", feature = "page")))]
mod roster;
pub mod row;
pub mod sheet;
pub mod spreadsheet;
pub mod student;
