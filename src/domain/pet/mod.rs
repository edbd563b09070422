//! Encapsulation: a virtual pet whose gauges only its own methods can move.
//!
//! The exercise's classes: [`PetGame`], [`Pet`].
//!
//! ```
//! use fliperama::domain::pet::PetGame;
//!
//! let mut game = PetGame::default();
//! game.play()?;
//! assert_eq!(game.pet().energy(), 18);
//! # Ok::<(), fliperama::domain::pet::PetError>(())
//! ```

mod death;
mod edition;
mod error;
mod game;
#[expect(clippy::module_inception, reason = "one type per file, named after it")]
mod pet;

pub use death::Death;
pub use edition::Edition;
pub use error::PetError;
pub use game::PetGame;
pub use pet::Pet;
#[cfg(feature = "engine")]
pub(crate) use pet::with_gauges;

/// The classes that the exercise asks for, in the order to show them. The other types are helpers.
#[doc(hidden)]
pub const EXERCISE_CLASSES: [&str; 2] = ["PetGame", "Pet"];
