//! Polymorphism: six kinds of piece that each answer "may I go there?" by their own rule.
//!
//! The exercise's classes: [`Match`], [`Player`], [`Board`], [`Piece`], [`King`],
//! [`Queen`], [`Rook`], [`Bishop`], [`Knight`], [`Pawn`].
//!
//! ```
//! use fliperama::domain::chess::{Color, Ending, Match};
//!
//! let mut game = Match::new();
//! for text in ["f2f3", "e7e5", "g2g4", "d8h4"] {
//!     game.play(text.parse()?)?;
//! }
//! assert_eq!(game.ending(), Some(Ending::Checkmate(Color::Black)));
//! # Ok::<(), fliperama::domain::chess::MoveError>(())
//! ```

mod bishop;
mod board;
mod castling;
mod chess_match;
mod chess_move;
mod color;
mod ending;
mod error;
mod fen;
mod king;
mod knight;
mod legality;
mod letters;
mod notation;
mod pawn;
mod piece;
mod piece_base;
mod piece_name;
mod player;
mod position;
mod queen;
mod rook;
mod san;
mod squares;

pub use bishop::Bishop;
pub use board::Board;
pub use castling::Castling;
pub use chess_match::Match;
pub use chess_move::Move;
pub use color::Color;
pub use ending::Ending;
pub use error::{FenError, MoveError};
// For the page's position editor and the judge; no part of the stable interface.
#[doc(hidden)]
pub use fen::{arrange, write_placement};
pub use king::King;
pub use knight::Knight;
pub use letters::Letters;
pub use pawn::Pawn;
pub use piece::Piece;
pub use piece_base::PieceBase;
pub use piece_name::PieceName;
pub use player::Player;
pub use position::Position;
pub use queen::Queen;
pub use rook::Rook;
pub use san::San;
pub use squares::Squares;

/// The classes that the exercise asks for, in the order to show them. The other types are helpers.
#[doc(hidden)]
pub const EXERCISE_CLASSES: [&str; 10] =
    ["Match", "Player", "Board", "Piece", "King", "Queen", "Rook", "Bishop", "Knight", "Pawn"];
