//! Moving through a recorded run, and the panels that show its step.

mod bar;
mod panels;
mod stride;

pub use bar::{DebugButton, StepBar};
pub use panels::{CallsPanel, MemoryPanel, StepDrawing};
