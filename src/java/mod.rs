//! Java 17, from source text to a running program. It uses nothing else in this crate.

pub mod number;
pub mod library;
pub mod problem;
pub mod syntax;
mod rules;
pub mod model;
pub mod tree;
mod compile;
pub mod machine;
pub mod check;
