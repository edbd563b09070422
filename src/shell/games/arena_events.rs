//! What the arena's commands do.

use super::arena_fighters::Class;
use crate::domain::arena::{Effect, Verdict};

/// What a change of the arena did.
#[derive(Debug, Clone)]
pub enum ArenaEvent {
    Cleared,
    Added(String),
    Edited(String),
    Removed(String),
    Acted(ActionReport),
    BattleStarted(Option<Verdict>),
    BattleLeft,
}

/// One character's action. A change of stance has the actor as its target.
#[derive(Debug, Clone)]
pub struct ActionReport {
    pub actor: String,
    pub class: Class,
    pub target: String,
    pub effect: Effect,
    pub shielded: bool,
    pub defeated: bool,
    pub verdict: Option<Verdict>,
}
