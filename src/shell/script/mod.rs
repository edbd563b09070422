//! Test scripts in the formats that courses use: reading, checking and writing them.

mod case;
mod check;
mod detect;
mod difference;
mod export;
mod format;
pub mod header;
mod judge;
mod lines;
mod read;
mod tio;
mod toml_tests;
mod transcript;
mod vpl;

pub use case::{Case, Line};
pub use check::{CaseResult, Checker, Failure, Rule};
pub use difference::{Difference, visible};
pub use export::{Export, export};
pub use format::Format;
pub use judge::judge;
pub(crate) use lines::tidy;
pub use read::Script;
pub(crate) use transcript::marker_name;
