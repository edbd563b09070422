//! The workshop below the page: checking, running and stepping a student's program, as questions and answers.

// The page has no engine.
#[cfg(not(all(target_arch = "wasm32", feature = "page")))]
mod engine;
#[cfg(not(all(target_arch = "wasm32", feature = "page")))]
mod java;
#[cfg(not(all(target_arch = "wasm32", feature = "page")))]
mod messages;
pub mod offers;
#[cfg(not(all(target_arch = "wasm32", feature = "page")))]
mod packing;
#[cfg(not(all(target_arch = "wasm32", feature = "page")))]
mod problems;
pub mod protocol;

#[cfg(not(all(target_arch = "wasm32", feature = "page")))]
pub use engine::Engine;
