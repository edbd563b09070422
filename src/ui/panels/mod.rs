//! The panel beside the scene. None of it holds code for any one game, and a closed tab does no work.

mod call_button;
mod calls;
mod classes;
mod console;
mod dialect;
mod lessons;
mod objects;
mod panel;
mod script;
mod share;
mod source;
mod state;
mod tab;

pub use call_button::{CallButton, CallWords, DispatchWords};
pub use classes::{Diagram, DiagramLinks};
pub use lessons::open_lesson;
pub use objects::Peek;
pub use panel::{Panel, PointerMark};

pub use state::PanelState;
pub use tab::Tab;
