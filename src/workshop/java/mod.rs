//! The workshop's view of a Java program and its machine.

mod bench;
mod calls;
mod changes;
mod compiled;
mod drawing;
mod history;
mod outline;
mod recording;
mod run;
mod values;

pub use compiled::Compiled;
pub use recording::Recording;
pub use run::Run;
