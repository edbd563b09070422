//! Exercises: the built-in ones, and any other as a folder, a zip or a link.
//!
//! The page has no engine, so it reads no folder, no Markdown and no script.

mod answer;
mod built_in;
mod contents;
#[cfg(feature = "engine")]
mod folder;
pub mod format;
#[cfg(feature = "engine")]
mod markdown;
pub mod mermaid;
mod overview;
mod passage;
mod rulebook;
#[cfg(feature = "engine")]
mod scripts;
#[cfg(feature = "engine")]
mod tree;

pub use answer::{javascript_answer, without_bodies};
pub use built_in::BuiltIn;
pub use contents::{Exam, Exercise, Structure, case_title, slug, title_of};
#[cfg(feature = "engine")]
pub use folder::Folder;
pub use overview::Overview;
pub use passage::Passage;
pub use rulebook::{ArenaRules, Change, Formula, PetRules, Rulebook};
#[cfg(feature = "engine")]
pub use scripts::{examples_in, scripts_in};
#[cfg(feature = "engine")]
pub use tree::Tree;
