//! The text protocol around the domain: commands, history, and the files and links made of them.
//!
//! ```
//! use fliperama::domain::pet::PetGame;
//! use fliperama::shell::{History, Timeline};
//!
//! let mut timeline = Timeline::<PetGame>::default();
//! timeline.run("play");
//! assert_eq!(timeline.run("show").lines, ["E:18/20, S:9/10, L:12/15, D:1, I:1"]);
//! timeline.undo();
//! assert_eq!(timeline.state().pet().energy(), 20);
//! ```

mod field;
mod game;
mod history;
mod kind;
mod machine;
mod refusal;
mod registry;
mod text;
mod timeline;
mod words;

// These serve the page, the command line and the tests, and are not a stable interface.
#[doc(hidden)]
pub mod characters;
#[doc(hidden)]
pub mod checking;
#[doc(hidden)]
pub mod decode;
#[doc(hidden)]
pub mod games;
#[doc(hidden)]
pub mod limits;
#[doc(hidden)]
pub mod link;
#[doc(hidden)]
pub mod pgn;
#[doc(hidden)]
pub mod save;
#[doc(hidden)]
pub mod script;
#[doc(hidden)]
pub mod share;
#[doc(hidden)]
pub mod suite;

#[doc(hidden)]
pub use field::Field;
pub use game::{Game, Outcome, Usage};
pub use history::{Entry, History, Log};
pub use kind::GameKind;
pub use machine::{Machine, Response, Status};
pub use refusal::Refusal;
pub(crate) use text::text;
pub use text::{Language, Text};
pub use timeline::{Step, Timeline};
pub use words::Words;
