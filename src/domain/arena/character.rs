use std::fmt;

use serde::Serialize;
use tracing::instrument;

use super::Fighter;

/// The base class: a name, and points of life, attack and defense.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Character {
    #[doc(alias = "nome")]
    name: String,
    #[doc(alias = "vida")]
    life_points: i64,
    #[doc(alias = "ataque")]
    attack_points: i64,
    #[doc(alias = "defesa")]
    defense_points: i64,
}

impl Character {
    /// A plain character; also the inherited part of any other.
    #[instrument(ret(Display))]
    pub fn new(name: &str, life: i64, attack: i64, defense: i64) -> Self {
        Self { name: name.to_owned(), life_points: life, attack_points: attack, defense_points: defense }
    }

    /// The character's name.
    #[doc(alias = "getNome")]
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The points of attack.
    #[doc(alias = "getAtaque")]
    pub fn attack_points(&self) -> i64 {
        self.attack_points
    }

    /// The points of defense, without any shield.
    #[doc(alias = "getDefesa")]
    pub fn defense_points(&self) -> i64 {
        self.defense_points
    }

    /// The points of life.
    #[doc(alias = "getPontosDeVida")]
    pub(super) fn life_points(&self) -> i64 {
        self.life_points
    }

    /// Outsiders change life only by attacking or healing.
    #[doc(alias = "setVida")]
    #[instrument]
    pub(super) fn set_life(&mut self, value: i64) {
        self.life_points = value;
    }
}

// Overrides nothing: a plain character runs every default.
impl Fighter for Character {
    fn base(&self) -> &Character {
        self
    }

    fn base_mut(&mut self) -> &mut Character {
        self
    }
}

impl fmt::Display for Character {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        <dyn Fighter as fmt::Display>::fmt(self, f)
    }
}
