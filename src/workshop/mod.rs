//! The workshop below the page: checking, running and stepping a student's program, as questions and answers.

// The page has no engine.
#[cfg(any(not(target_arch = "wasm32"), feature = "java"))]
mod engine;
#[cfg(any(not(target_arch = "wasm32"), feature = "java"))]
mod java;
#[cfg(any(not(target_arch = "wasm32"), feature = "java"))]
mod messages;
pub mod offers;
#[cfg(any(not(target_arch = "wasm32"), feature = "java"))]
mod packing;
#[cfg(any(not(target_arch = "wasm32"), feature = "java"))]
mod problems;
pub mod protocol;

#[cfg(any(not(target_arch = "wasm32"), feature = "java"))]
pub use engine::Engine;
#[cfg(any(not(target_arch = "wasm32"), feature = "java"))]
pub use packing::sources_of;
