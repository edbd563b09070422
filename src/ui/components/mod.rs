//! The small parts that every screen is made of.

mod answers;
mod art;
mod button;
mod choice;
mod copy_button;
mod dialog;
mod due;
mod file_button;
mod fold;
mod form;
mod isolated;
mod keyed;
mod link;
mod prose;
mod reaction;
mod room;
mod with_lessons;

pub use answers::{AnswerLink, WithheldNote};
pub use art::{Art, Icon};
pub use button::{Button, Look};
pub use choice::{Choice, Pick};
pub use copy_button::CopyButton;
pub use dialog::Dialog;
pub use due::Due;
pub use file_button::{FileButton, use_file_reader};
pub use fold::Fold;
pub use form::{ErrorLine, Form, TextArea, TextField, command_line};
pub use isolated::Isolated;
pub use keyed::{Keyed, Translated};
pub use link::{LinkField, PublicAddressForm, RoomCode, SCANNABLE_BYTES};
pub use prose::{Prose, WithCode};
pub use reaction::{use_beat, use_cue};
pub use room::use_room;
pub use with_lessons::{AwaitLessons, WithLessons};
