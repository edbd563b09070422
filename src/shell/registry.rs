//! From a game's name to its implementation.

use super::game::COMMON_USAGE;
use super::{Game, GameKind, History, Machine, Timeline, Usage};
use crate::domain::arena::Arena;
use crate::domain::chess::Match;
use crate::domain::map::MapGame;
use crate::domain::pet::PetGame;

impl GameKind {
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
