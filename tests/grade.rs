//! The judges, on solutions that are written here: right ones of several shapes, and small mutations of them.
#![cfg(test)]

#[path = "grade/arena.rs"]
mod arena;
#[path = "grade/chess.rs"]
mod chess;
#[path = "grade/class.rs"]
mod class;
#[path = "grade/map.rs"]
mod map;
#[path = "grade/pet.rs"]
mod pet;
#[path = "grade/renaming.rs"]
mod renaming;
#[path = "grade/subject.rs"]
mod subject;
#[path = "grade/support.rs"]
mod support;
