//! Turns checked bodies into register bytecode, each when it is first called.
//!
//! Nothing here depends on the state of a run, so all copies of a machine share one [`Image`].

mod assembler;
mod builder;
mod bytecode;
mod calls;
mod conditions;
mod dereferences;
mod exits;
mod expressions;
mod image;
mod lambdas;
mod memo;
mod messages;
mod operators;
mod places;
mod slot;
mod statements;
mod stubs;
mod types;

pub use bytecode::{Code, Home, Label, Line, Op, Register};
pub use dereferences::Action;
pub use image::{FunctionId, Image, Origin, StringId};
pub use operators::{conversion, slot_of};
pub use slot::{Reference, Slot, UNASSIGNED, Word};
pub use types::{Shape, TypeId};
