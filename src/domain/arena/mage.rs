use std::fmt;

use serde::Serialize;
use tracing::instrument;

use super::{ArenaError, Character, Fighter, Hit};

/// A character whose magic strengthens attacks, and heals.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Mage {
    base: Character,
    #[doc(alias = "magia")]
    magic_points: i64,
}

impl Mage {
    #[doc(alias = "CURA_POR_MAGIA")]
    const HEALING_PER_MAGIC: i64 = 2;

    /// A character with points of magic.
    #[instrument(ret(Display), fields(%base))]
    pub fn new(base: Character, magic: i64) -> Self {
        Self { base, magic_points: magic }
    }

    /// Gives the target twice this mage's magic in life. No other class has this method.
    #[doc(alias = "curar")]
    #[instrument(ret, fields(%target))]
    pub fn heal(&self, target: &mut dyn Fighter) -> i64 {
        let amount = Self::HEALING_PER_MAGIC * self.magic_points;
        target.take_healing(amount);
        amount
    }

    /// The points of magic.
    #[doc(alias = "getMagia")]
    pub fn magic_points(&self) -> i64 {
        self.magic_points
    }
}

impl Fighter for Mage {
    fn base(&self) -> &Character {
        &self.base
    }

    fn base_mut(&mut self) -> &mut Character {
        &mut self.base
    }

    fn class(&self) -> &'static str {
        "Mage"
    }

    /// Adds magic to the attack.
    #[instrument(ret, err(Debug), fields(receiver = ?self.base().name(), %target))]
    fn attack(&self, target: &mut dyn Fighter) -> Result<Hit, ArenaError> {
        let hit = Hit::new(self.base.attack_points(), target.defense()).with_magic(self.magic_points);
        target.take_damage(hit.damage());
        Ok(hit)
    }

    fn as_mage(&self) -> Option<&Mage> {
        Some(self)
    }
}

impl fmt::Display for Mage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        <dyn Fighter as fmt::Display>::fmt(self, f)
    }
}
