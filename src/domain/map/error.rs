use thiserror::Error;

/// Why the map game refused. A refusal changes nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum MapError {
    /// A side is outside [`Map::SIDES`](super::Map::SIDES).
    #[doc(alias = "TamanhoInvalido")]
    #[error("a side of the map is out of range")]
    InvalidSize,
    /// A level is outside [`Pokemon::LEVELS`](super::Pokemon::LEVELS).
    #[doc(alias = "NivelInvalido")]
    #[error("the level is out of range")]
    InvalidLevel,
    /// The cell is off the map.
    #[doc(alias = "PosicaoInvalida")]
    #[error("the cell is off the map")]
    InvalidPosition,
    /// Every slot of the team is taken.
    #[doc(alias = "EquipeCheia")]
    #[error("the team is full")]
    TeamFull,
    /// That slot of the team is empty.
    #[doc(alias = "VagaVazia")]
    #[error("the slot is empty")]
    EmptySlot,
    /// No wild Pokemon is near.
    #[doc(alias = "NinguemPorPerto")]
    #[error("there is nothing to catch")]
    NothingToCatch,
}
