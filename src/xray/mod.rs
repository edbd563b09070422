//! The data behind the X-ray's panels, derived from the running code. Only `java` knows one game from another.

mod calls;
mod catalogue;
mod changes;
pub mod code;
mod diagram;
mod focus;
mod game_classes;
mod java;
pub mod memory;
mod names;
mod objects;
mod program_classes;
mod recorder;
mod rows;
mod serializer;
mod source;
pub mod uml;

pub use calls::{Call, Dispatch, Ran, Trace};
pub use catalogue::{Binding, Class, Dialect, Field, Method};
pub use changes::{Change, changes};
pub use diagram::{ClassCard, Code, Held, Member};
pub use focus::Focus;
pub use game_classes::{game_card, game_cards, game_lookups};
pub use names::Names;
pub use objects::{Slot, Value};
pub use program_classes::{handout_cards, program_cards, program_lookups};
pub use rows::{Row, RowKind};
pub use source::Piece;

/// The objects panel says that each field is private; the compiler confirms it here.
#[cfg(doctest)]
#[doc = include_str!(concat!(env!("OUT_DIR"), "/privacy.md"))]
struct PrivacyClaims;
