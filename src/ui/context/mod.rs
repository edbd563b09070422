//! What components share. `App` provides most of it, and each game provides its session.

mod dialogs;
mod game_handle;
pub mod language;
mod notices;
mod session_handle;
mod sessions;
mod settings;

pub use dialogs::{DialogHandle, Dialogs};
pub use game_handle::GameHandle;
pub(crate) use language::tr;
pub use language::{say, t};
pub use notices::{Notices, Posted};
pub use session_handle::{SessionHandle, use_session};
pub use sessions::Sessions;
pub use settings::{Settings, stored, use_settings};
