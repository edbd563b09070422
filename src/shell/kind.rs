use super::Text;

/// The games, by name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub enum GameKind {
    /// The virtual pet.
    Pet,
    /// The trainer on a map.
    Map,
    /// The RPG characters.
    Arena,
    /// Chess.
    Chess,
}

impl GameKind {
    /// Every game, in teaching order.
    pub const ALL: &'static [Self] = &[Self::Pet, Self::Map, Self::Arena, Self::Chess];

    /// The name in routes, scripts and on the command line.
    pub fn id(self) -> &'static str {
        match self {
            Self::Pet => "pet",
            Self::Map => "map",
            Self::Arena => "arena",
            Self::Chess => "chess",
        }
    }

    /// The game with that [`id`](Self::id), in any letter case.
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.id().eq_ignore_ascii_case(id))
    }

    /// The name for people.
    pub fn title(self) -> Text {
        match self {
            Self::Pet => Text::new("Bichinho", "Pet"),
            Self::Map => Text::new("Mapa", "Map"),
            Self::Arena => Text::new("Arena", "Arena"),
            Self::Chess => Text::new("Xadrez", "Chess"),
        }
    }
}
