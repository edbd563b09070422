//! The classes of a program and of the library, and the rules that relate their types.

mod bounds;
mod casting;
mod classes;
mod hierarchy;
mod imports;
mod inference;
mod members;
pub mod messages;
mod names;
mod overriding;
mod show;
mod subtyping;
mod symbols;
mod types;
mod world;
mod written;

pub use inference::Inference;
pub use names::{Meaning, TypeScope};
pub use overriding::Signature;
pub use symbols::*;
pub use types::Type;
pub use world::World;
