//! Composition: a game that owns a map and a trainer, who owns up to six Pokemon.
//!
//! The exercise's classes: [`MapGame`], [`Map`], [`Trainer`], [`Pokemon`].
//!
//! ```
//! use fliperama::domain::map::{Direction, MapError, MapGame};
//!
//! let mut game = MapGame::new("Ana");
//! assert_eq!(game.walk(Direction::Left), Err(MapError::InvalidPosition));
//! assert_eq!(game.walk(Direction::Right), Ok(()));
//! assert_eq!(game.trainer().x(), 1);
//! ```

mod direction;
mod error;
mod game;
#[expect(clippy::module_inception, reason = "one type per file, named after it")]
mod map;
mod pokemon;
mod random;
mod trainer;

pub use direction::Direction;
pub use error::MapError;
pub use game::MapGame;
pub use map::Map;
pub use pokemon::Pokemon;
pub use random::Random;
pub use trainer::Trainer;

/// The classes that the exercise asks for, in the order to show them. The other types are helpers.
#[doc(hidden)]
pub const EXERCISE_CLASSES: [&str; 4] = ["MapGame", "Map", "Trainer", "Pokemon"];
