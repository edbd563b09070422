use std::fmt;

use serde::Serialize;
use tracing::instrument;

use super::{ArenaError, Character, Fighter, Hit};

/// A character who hits twice as hard.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Thief {
    base: Character,
}

impl Thief {
    #[doc(alias = "FATOR")]
    const FACTOR: i64 = 2;

    /// A thief adds no field to a character.
    #[instrument(ret(Display), fields(%base))]
    pub fn new(base: Character) -> Self {
        Self { base }
    }
}

impl Fighter for Thief {
    fn base(&self) -> &Character {
        &self.base
    }

    fn base_mut(&mut self) -> &mut Character {
        &mut self.base
    }

    fn class(&self) -> &'static str {
        "Thief"
    }

    /// Doubles the difference, not the attack.
    #[instrument(ret, err(Debug), fields(receiver = ?self.base().name(), %target))]
    fn attack(&self, target: &mut dyn Fighter) -> Result<Hit, ArenaError> {
        let hit = Hit::new(self.base.attack_points(), target.defense()).times(Self::FACTOR);
        target.take_damage(hit.damage());
        Ok(hit)
    }
}

impl fmt::Display for Thief {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        <dyn Fighter as fmt::Display>::fmt(self, f)
    }
}
