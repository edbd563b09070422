//! Marking a class: from one download to a row a student, and from the rows to a spreadsheet and feedback.
//!
//! The engine reads the files; the page gets only the rows, and what is made of them.

pub mod account;
pub mod alike;
#[cfg(any(not(target_arch = "wasm32"), feature = "java"))]
pub mod batch;
#[cfg(all(target_arch = "wasm32", feature = "java"))]
pub mod browser;
pub mod feedback;
pub mod group;
#[cfg(any(not(target_arch = "wasm32"), feature = "java"))]
pub mod intake;
#[cfg(any(not(target_arch = "wasm32"), feature = "java"))]
mod likeness;
pub mod marks;
#[cfg(any(not(target_arch = "wasm32"), feature = "java"))]
mod roster;
pub mod row;
pub mod rubric;
pub mod sheet;
pub mod spreadsheet;
pub mod student;
