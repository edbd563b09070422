//! Four classic object-oriented programming exercises, playable and open to inspection.
//!
//! [`domain`] holds the exercises' classes and [`shell`] the text protocol around them. What this
//! documentation shows is the stable interface; hidden modules serve the page and the command line.

#[doc(hidden)]
pub mod authoring;
pub mod domain;
#[doc(hidden)]
pub mod editing;
#[doc(hidden)]
pub mod exercise;
#[doc(hidden)]
pub mod grade;
#[cfg(feature = "engine")]
#[doc(hidden)]
pub mod java;
#[cfg(all(feature = "engine", not(target_arch = "wasm32")))]
#[doc(hidden)]
pub mod javascript;
#[doc(hidden)]
pub mod lesson;
#[doc(hidden)]
pub mod opponent;
#[cfg(feature = "engine")]
#[doc(hidden)]
pub mod program;
#[doc(hidden)]
pub mod session;
pub mod shell;
#[cfg(all(target_arch = "wasm32", feature = "page"))]
#[doc(hidden)]
pub mod ui;
#[doc(hidden)]
pub mod workshop;
#[doc(hidden)]
pub mod xray;
