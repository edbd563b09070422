//! The computer as a player: a chess search, and tactics for the arena.

mod draw;
mod evaluate;
mod job;
mod level;
mod ordering;
mod search;
pub mod tactics;
mod transpositions;

pub use draw::accepts_draw;
pub use job::Job;
pub use level::Level;
