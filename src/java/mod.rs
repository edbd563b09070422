//! Java 17, from source text to a running program. It uses nothing else in this crate.

pub mod check;
mod compile;
pub mod library;
pub mod machine;
pub mod model;
pub mod number;
pub mod problem;
mod rules;
pub mod syntax;
pub mod tree;
