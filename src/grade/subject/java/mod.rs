//! A Java program as a subject.

mod outline;
mod running;
mod values;

pub use running::load;
