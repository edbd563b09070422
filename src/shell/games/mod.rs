//! One adapter per game: its commands, its replies, and its rules in words.

pub mod arena;
pub mod arena_presets;
pub mod arena_words;
pub mod chess;
pub mod chess_presets;
pub mod chess_words;
pub mod map;
pub mod pet;
