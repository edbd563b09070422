//! The data behind the X-ray's panels, all of it derived from the running code and none of it per game.

mod calls;
mod catalogue;
mod changes;
mod diagram;
mod focus;
mod game_classes;
pub mod memory;
mod names;
mod objects;
mod program_classes;
mod recorder;
mod rows;
mod serializer;

pub use calls::{Call, Dispatch, Ran, Trace};
pub use catalogue::{Binding, Class, Field, Method};
pub use changes::{Change, changes};
pub use diagram::{ClassCard, Code, Family, Member, Relative, families};
pub use focus::Focus;
pub use game_classes::{game_card, game_cards};
pub use names::Names;
pub use objects::{Slot, Value};
pub use program_classes::program_cards;
pub use rows::{Row, RowKind};

/// The objects panel says that each field is private; the compiler confirms it here.
#[cfg(doctest)]
#[doc = include_str!(concat!(env!("OUT_DIR"), "/privacy.md"))]
struct PrivacyClaims;
