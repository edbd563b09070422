//! A run as the page follows it: what to ask next, and what its console shows.

mod run;
mod trace;
mod transcript;

pub use run::{Run, Status};
pub use transcript::{Piece, Source, Transcript};
