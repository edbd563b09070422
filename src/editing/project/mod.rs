//! A student's program: its files, its stored form and its saving.

mod contents;
mod earlier;
pub mod format;
mod workspace;

pub use contents::{LOCALES, Project};
pub use earlier::{EARLIER_KEPT, Version};
pub use workspace::Workspace;
