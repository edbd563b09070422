//! Whose history is on screen, and what is stored when. No browser: [`Event`]s go in and [`Effect`]s come out.
//!
//! Storage is a trait and not an effect, because the outcome of one write decides the next: a save is overwritten only
//! after the game that it held has been stored elsewhere.

mod address;
mod answers;
mod computer;
mod course;
mod event;
mod guide;
mod machine;
mod mode;
mod notice;
mod playing;
mod replacing;
mod saves;
mod sharing;
mod storage;
mod transition;
mod visiting;

pub use address::{Address, Page, Visit};
pub use answers::{answers_asked, link_to};
pub use computer::{Activity, Computer};
pub use course::{course, lesson_after};
pub use event::{Effect, Event};
pub use guide::{Guide, LessonRun, ScriptRun};
pub use machine::Session;
pub use mode::{Direction, Mode};
pub use notice::{Notice, Offer, Topic};
pub use saves::{EARLIER_KEPT, Saves};
pub use sharing::Shared;
pub use storage::Storage;
