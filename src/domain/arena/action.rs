use super::{Hit, Stance};

/// What a character can be asked to do. Targets are places in the arena's order of arrival.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    /// Attack that character.
    #[doc(alias = "Atacar")]
    Attack(usize),
    /// Heal that character.
    #[doc(alias = "Curar")]
    Heal(usize),
    /// Switch between attack and defense.
    #[doc(alias = "MudarPosicao")]
    SwitchStance,
}

/// What an [`Action`] did.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Effect {
    /// The target lost life.
    #[doc(alias = "Golpe")]
    Hit(Hit),
    /// The target gained this much life.
    #[doc(alias = "Cura")]
    Healed(i64),
    /// The warrior now has this stance.
    #[doc(alias = "Posicao")]
    Stance(Stance),
}
