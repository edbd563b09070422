//! One way to look into a student's program and to drive it, in either language.

mod driver;
mod interface;
mod java;
mod javascript;
mod outline;
mod program;
mod value;

pub use driver::Driver;
pub use interface::{Act, End, Ran, STEPS, Step, Subject};
pub use outline::{Class, ClassId, Field, Kind, Language, Method, MethodId, Outline};
pub use program::Program;
pub use value::{Handle, Value, View};
