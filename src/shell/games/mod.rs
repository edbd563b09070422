//! One adapter per game: its commands, its replies, and its rules in words.

pub mod arena;
mod arena_commands;
mod arena_events;
mod arena_fighters;
pub mod arena_presets;
pub mod arena_words;
pub mod chess;
mod chess_events;
pub mod chess_presets;
pub mod chess_words;
pub mod map;
pub mod pet;
