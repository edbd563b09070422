//! The four exercises, written as their model answers. No browser, no text for people, no I/O.
//!
//! Two attributes recur. `#[doc(alias)]` holds an item's name in the Portuguese exercise, where that
//! differs. `#[instrument]` puts a method in the X-ray's call tree, and `trace!` adds a figure to its call.

pub mod arena;
pub mod chess;
pub mod map;
pub mod pet;
