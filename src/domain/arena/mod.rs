//! Inheritance: four kinds of character that answer the same call in their own way.
//!
//! Rust has no `extends`. The trait [`Fighter`] holds the methods that are inherited, and each
//! subclass contains a [`Character`] with the fields that are.
//!
//! The exercise's classes: [`Arena`], [`Character`], [`Thief`], [`Mage`], [`Warrior`].
//!
//! ```
//! use fliperama::domain::arena::{Character, Fighter, Mage, Thief};
//!
//! let thief = Thief::new(Character::new("Ladino", 140, 22, 8));
//! let mut mage = Mage::new(Character::new("Mago", 90, 4, 2), 14);
//! let hit = thief.attack(&mut mage)?;
//! assert_eq!(hit.to_string(), "2 x (22 - 2) = 40");
//! assert_eq!(mage.life(), 50);
//! # Ok::<(), fliperama::domain::arena::ArenaError>(())
//! ```

mod action;
#[expect(clippy::module_inception, reason = "one type per file, named after it")]
mod arena;
mod battle;
mod character;
mod error;
mod fighter;
mod hit;
mod mage;
mod stance;
mod team;
mod thief;
mod warrior;

pub use action::{Action, Effect};
pub use arena::Arena;
pub use battle::{Battle, Verdict};
pub use character::Character;
pub use error::ArenaError;
pub use fighter::Fighter;
pub use hit::Hit;
pub use mage::Mage;
pub use stance::Stance;
pub use team::Team;
pub use thief::Thief;
pub use warrior::Warrior;

/// The classes that the exercise asks for, in the order to show them. The other types are helpers.
#[doc(hidden)]
pub const EXERCISE_CLASSES: [&str; 5] = ["Arena", "Character", "Thief", "Mage", "Warrior"];
