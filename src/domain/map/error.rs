/// Why the map game refused. A refusal changes nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum MapError {
    /// A side is outside [`Map::SIDES`](super::Map::SIDES).
    #[doc(alias = "TamanhoInvalido")]
    InvalidSize,
    /// A level is outside [`Pokemon::LEVELS`](super::Pokemon::LEVELS).
    #[doc(alias = "NivelInvalido")]
    InvalidLevel,
    /// The cell is off the map.
    #[doc(alias = "PosicaoInvalida")]
    InvalidPosition,
    /// Every slot of the team is taken.
    #[doc(alias = "EquipeCheia")]
    TeamFull,
    /// That slot of the team is empty.
    #[doc(alias = "VagaVazia")]
    EmptySlot,
    /// No wild Pokemon is near.
    #[doc(alias = "NinguemPorPerto")]
    NothingToCatch,
}
