use super::{Game, History, Machine, Text, Timeline, Usage};
use crate::domain::arena::Arena;
use crate::domain::chess::Match;
use crate::domain::map::MapGame;
use crate::domain::pet::PetGame;

/// The games, by name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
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

static COMMON_USAGE: [Usage; 2] = [
    Usage::new("help", "lista os comandos", "lists the commands"),
    Usage::new("end", "encerra o shell", "stops the shell"),
];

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

    /// The game as it stands before any command, with no history.
    pub fn machine(self) -> Box<dyn Machine> {
        self.history().machine_at(0)
    }

    /// The same, with a history.
    pub fn history(self) -> Box<dyn History> {
        match self {
            Self::Pet => Box::new(Timeline::<PetGame>::default()),
            Self::Map => Box::new(Timeline::<MapGame>::default()),
            Self::Arena => Box::new(Timeline::<Arena>::default()),
            Self::Chess => Box::new(Timeline::<Match>::default()),
        }
    }

    /// Every command, as `help` lists them.
    pub fn usage(self) -> impl Iterator<Item = &'static Usage> {
        let own = match self {
            Self::Pet => PetGame::USAGE,
            Self::Map => MapGame::USAGE,
            Self::Arena => Arena::USAGE,
            Self::Chess => Match::USAGE,
        };
        own.iter().chain(&COMMON_USAGE)
    }
}
