//! The rules of a variant, as numbers. They let "play with my code" follow a teacher's answer that is not handed out.

use serde::{Deserialize, Serialize};

use crate::shell::GameKind;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rulebook {
    /// The answer plays as the handout says.
    Handout(GameKind),
    Pet(Box<PetRules>),
    Map {
        team_size: u8,
    },
    Arena(Box<ArenaRules>),
    /// No numbers describe the answer, so the scene is drawn and compared with nothing.
    Unknown(GameKind),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct PetRules {
    /// What playing, eating, a bath and sleep do to energy, satiety, cleanliness, diamonds and age.
    pub effects: [[Change; 5]; 4],
    /// The energy that a pet must have lost to sleep.
    pub sleepy_after: i16,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    Add(i16),
    Fill,
    /// This, and the energy that the pet lacked.
    AddLack(i16),
}

/// What an action adds to its target's life is the sum of these, times the actor's attack, its magic or shield, the
/// target's defense, its raised shield, and 1.
pub type Formula = [i16; 5];

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct ArenaRules {
    /// Of a character, a thief, a mage and a warrior.
    pub attacks: [Formula; 4],
    pub heal: Formula,
}

impl Rulebook {
    pub fn game(&self) -> GameKind {
        match self {
            Self::Handout(game) | Self::Unknown(game) => *game,
            Self::Pet(_) => GameKind::Pet,
            Self::Map { .. } => GameKind::Map,
            Self::Arena(_) => GameKind::Arena,
        }
    }
}

impl Change {
    /// Only a gauge has a maximum, and stays between that and 0.
    pub fn applied(self, value: i64, maximum: Option<i64>, energy_lacked: i64) -> i64 {
        let changed = match self {
            Self::Add(amount) => value.saturating_add(amount.into()),
            Self::Fill => maximum.unwrap_or(value),
            Self::AddLack(amount) => value.saturating_add(energy_lacked).saturating_add(amount.into()),
        };
        maximum.map_or(changed, |maximum| changed.min(maximum).max(0))
    }
}
