//! The model answers: they earn full marks, play as our games do, and are what the X-ray says they are.
#![cfg(test)]

mod common;
#[path = "answers/play.rs"]
mod play;
#[path = "answers/running.rs"]
mod running;
#[path = "answers/showing.rs"]
mod showing;
mod support;
#[path = "answers/truth.rs"]
mod truth;
#[path = "answers/watching.rs"]
mod watching;
