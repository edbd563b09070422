//! The pet's judge.
//!
//! It lists the ways into a program (`console`, `calls`), tries each (`probe`), and names its parts (`fitting`).
//! Through the best it leads many pets (`survey`), and holds each action to the `rules` from the state before it.

mod binding;
mod birth;
mod blame;
mod calls;
mod cells;
mod choosing;
mod conduct;
mod console;
mod door;
mod faults;
mod fitting;
mod hearing;
mod judging;
mod live;
mod names;
mod probe;
mod roles;
mod rules;
mod survey;
mod telling;
mod vitals;

pub use judging::{judge, start_playing};
