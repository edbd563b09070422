//! The X-ray on a student's program, through the panels that the games use.

mod calls;
mod classes;

pub use calls::CallTree;
pub use classes::ClassDiagram;
