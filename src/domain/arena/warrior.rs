use std::fmt;

use serde::Serialize;
use tracing::{instrument, trace};

use super::{ArenaError, Character, Fighter, Hit, Stance};

/// A character who either attacks or hides behind a shield.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Warrior {
    base: Character,
    #[doc(alias = "escudo")]
    shield_points: i64,
    #[doc(alias = "posicao")]
    stance: Stance,
}

impl Warrior {
    /// A character with a shield, in the attack stance.
    #[instrument(ret(Display), fields(%base))]
    pub fn new(base: Character, shield: i64) -> Self {
        Self { base, shield_points: shield, stance: Stance::Attack }
    }

    /// Goes from attack to defense, or back.
    #[doc(alias = "mudarPosicao")]
    #[instrument(ret)]
    pub fn switch_stance(&mut self) -> Stance {
        self.stance = match self.stance {
            Stance::Attack => Stance::Defense,
            Stance::Defense => Stance::Attack,
        };
        self.stance
    }

    /// The points of shield.
    #[doc(alias = "getEscudo")]
    pub fn shield_points(&self) -> i64 {
        self.shield_points
    }

    /// How the warrior stands.
    #[doc(alias = "getPosicao")]
    pub fn stance(&self) -> Stance {
        self.stance
    }
}

impl Fighter for Warrior {
    fn base(&self) -> &Character {
        &self.base
    }

    fn base_mut(&mut self) -> &mut Character {
        &mut self.base
    }

    fn class(&self) -> &'static str {
        "Warrior"
    }

    /// Attacks as any character does, but only from the attack stance.
    #[instrument(ret, err(Debug), fields(receiver = ?self.base().name(), %target))]
    fn attack(&self, target: &mut dyn Fighter) -> Result<Hit, ArenaError> {
        match self.stance {
            Stance::Attack => self.base.attack(target), // super.attack(target)
            Stance::Defense => Err(ArenaError::Defending),
        }
    }

    /// The shield counts only while defending.
    #[instrument(ret, fields(receiver = ?self.base().name()))]
    fn defense(&self) -> i64 {
        let shield = if self.stance == Stance::Defense { self.shield_points } else { 0 };
        trace!(shield);
        self.base.defense_points() + shield
    }

    fn as_warrior(&self) -> Option<&Warrior> {
        Some(self)
    }

    fn as_warrior_mut(&mut self) -> Option<&mut Warrior> {
        Some(self)
    }
}

impl fmt::Display for Warrior {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        <dyn Fighter as fmt::Display>::fmt(self, f)
    }
}
