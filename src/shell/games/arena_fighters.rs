//! What the protocol needs to know of a character.

use crate::domain::arena::{Arena, Fighter, Mage, Stance, Warrior};

/// The classes that `add` can make.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Class {
    Character,
    Thief,
    Mage,
    Warrior,
}

impl Class {
    pub const ALL: [Self; 4] = [Self::Character, Self::Thief, Self::Mage, Self::Warrior];

    /// The word in `add`.
    pub fn word(self) -> &'static str {
        ["character", "thief", "mage", "warrior"][self as usize]
    }

    /// The class with that word, in any letter case.
    pub fn named(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|class| class.word().eq_ignore_ascii_case(word))
    }

    /// The run-time class of a character.
    pub fn of(fighter: &dyn Fighter) -> Self {
        Self::named(fighter.class()).unwrap_or(Self::Character)
    }

    /// Whether it takes a fourth figure: magic or shield.
    pub fn has_extra(self) -> bool {
        matches!(self, Self::Mage | Self::Warrior)
    }
}

/// The name of the character at a place.
pub fn name_at(arena: &Arena, place: usize) -> String {
    arena.fighters().get(place).map(|fighter| fighter.base().name().to_owned()).unwrap_or_default()
}

/// A mage's magic or a warrior's shield.
pub fn extra_of(fighter: &dyn Fighter) -> Option<i64> {
    fighter.as_mage().map(Mage::magic_points).or(fighter.as_warrior().map(Warrior::shield_points))
}

/// Whether a character is a warrior behind a shield.
pub fn is_defending(fighter: &dyn Fighter) -> bool {
    fighter.as_warrior().is_some_and(|warrior| warrior.stance() == Stance::Defense)
}
