//! The four games' scenes. Each owns the signal of its timeline. Their public parts know no timeline, and also draw
//! a student's game.

pub mod arena;
pub mod chess;
pub mod map;
pub mod pet;

pub use arena::BattleArena;
pub use chess::ChessBoard;
pub use map::MapGrid;
pub use pet::PetCard;
