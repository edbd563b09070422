//! The four games' scenes. Each owns the signal of its timeline.

mod arena;
mod chess;
mod map;
mod pet;

pub use arena::BattleArena;
pub use chess::ChessBoard;
pub use map::MapGrid;
pub use pet::PetCard;
