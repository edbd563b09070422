use std::fmt;
use std::ops::RangeInclusive;

use serde::Serialize;
use tracing::instrument;

use super::{MapError, Random};

/// A creature with a name and a level.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Pokemon {
    #[doc(alias = "nome")]
    name: String,
    #[doc(alias = "nivel")]
    level: i32,
}

impl Pokemon {
    /// The levels that a Pokemon may have.
    #[doc(alias = "NIVEIS")]
    pub const LEVELS: RangeInclusive<i32> = 1..=100;
    /// The creatures that live in the grass. Saved games depend on this order.
    #[doc(alias = "ESPECIES")]
    pub const SPECIES: [&str; 8] =
        ["Faisca", "Brotinho", "Pingo", "Brasa", "Pedrisco", "Ventania", "Cogumim", "Sereno"];
    #[doc(alias = "NIVEL_SELVAGEM_MAX")]
    const MAX_WILD_LEVEL: usize = 30;

    /// A Pokemon of a given level.
    #[instrument(ret(Display), err(Debug))]
    pub fn new(name: &str, level: i32) -> Result<Self, MapError> {
        if !Self::LEVELS.contains(&level) {
            return Err(MapError::InvalidLevel);
        }
        Ok(Self { name: name.to_owned(), level })
    }

    /// A wild Pokemon: first its species is drawn, then its level.
    #[doc(alias = "selvagem")]
    #[instrument(ret(Display))]
    pub fn wild(random: &mut Random) -> Self {
        let name = Self::SPECIES[random.next_below(Self::SPECIES.len())].to_owned();
        Self { name, level: 1 + random.next_below(Self::MAX_WILD_LEVEL) as i32 }
    }

    /// The chance, from 0 to 1, that a throw catches it.
    #[doc(alias = "chanceDeCaptura")]
    pub fn catch_chance(&self) -> f32 {
        0.6 * (1.0 - self.level as f32 / 100.0) + 0.05
    }

    /// Its name.
    #[doc(alias = "getNome")]
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its level.
    #[doc(alias = "getNivel")]
    pub fn level(&self) -> i32 {
        self.level
    }
}

impl fmt::Display for Pokemon {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Pokemon \"{}\"", self.name)
    }
}
