//! The judge of any exercise: its cases, and its checks of structure.

#[cfg(target_arch = "wasm32")]
mod browser;
mod judging;
mod runner;
mod structure;
mod telling;

pub use judging::{judge, rubric};
pub use runner::Runner;
pub use structure::Inspector;
pub use telling::why_stopped;
