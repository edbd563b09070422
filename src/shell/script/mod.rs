//! Test scripts in the formats that courses use: reading, checking and writing them.

mod case;
mod check;
mod detect;
mod difference;
mod example;
mod export;
mod failure;
mod format;
pub mod header;
mod judge;
mod lines;
mod output;
mod pattern;
mod read;
mod sections;
mod terminal;
mod tio;
mod toml_tests;
mod transcript;
mod vpl;
mod warnings;

pub use case::{Case, Line};
pub use check::{CaseResult, Checker};
pub use difference::{Difference, visible};
pub use example::Example;
pub use export::{Export, convert, export};
pub use failure::{Failure, Rule};
pub use format::Format;
pub use judge::{judge, layout_warning};
pub(crate) use lines::tidy;
pub use read::{Pair, Script};
pub use sections::opens_a_case;
pub use toml_tests::split_load;
pub(crate) use transcript::marker_name;
