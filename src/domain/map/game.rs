use serde::Serialize;
use tracing::{instrument, trace};

use super::{Direction, Map, MapError, Pokemon, Random, Trainer};

/// Stands between a map and a trainer, who do not know each other.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[doc(alias = "Jogo")]
pub struct MapGame {
    #[doc(alias = "treinador")]
    trainer: Trainer,
    #[doc(alias = "mapa")]
    map: Map,
    #[doc(alias = "selvagem")]
    wild: Option<Pokemon>,
    #[doc(alias = "sorte")]
    random: Option<Random>,
}

impl MapGame {
    #[doc(alias = "LARGURA_MAPA")]
    const MAP_WIDTH: i32 = 10;
    #[doc(alias = "ALTURA_MAPA")]
    const MAP_HEIGHT: i32 = 5;
    #[doc(alias = "CHANCE_DE_ENCONTRO")]
    const ENCOUNTER_CHANCE: f32 = 0.5;

    /// A new trainer on a plain map of the usual size.
    #[instrument(ret)]
    pub fn new(trainer_name: &str) -> Self {
        Self::start(trainer_name, Map::open_ground(Self::MAP_WIDTH, Self::MAP_HEIGHT), None)
    }

    /// A new trainer on any map. Grass grows only when there is a seed.
    #[doc(alias = "iniciar")]
    #[instrument(ret, fields(seed = seed))]
    pub fn start(trainer_name: &str, mut map: Map, seed: Option<i64>) -> Self {
        let mut random = seed.map(Random::new);
        if let Some(random) = &mut random {
            map.sow_grass(random);
        }
        Self { trainer: Trainer::new(trainer_name), map, wild: None, random }
    }

    /// Asks the map first, and only then moves the trainer.
    #[doc(alias = "mover")]
    #[instrument(ret, err(Debug))]
    pub fn walk(&mut self, direction: Direction) -> Result<(), MapError> {
        let (x, y) = direction.step(self.trainer.x(), self.trainer.y());
        if !self.map.is_valid_position(x, y) {
            return Err(MapError::InvalidPosition);
        }
        self.trainer.walk(direction);
        self.wild = if self.map.has_grass(x, y) { self.search_grass() } else { None };
        Ok(())
    }

    /// Places the trainer on a cell. It never starts an encounter.
    #[doc(alias = "irPara")]
    #[instrument(ret, err(Debug))]
    pub fn go_to(&mut self, x: i32, y: i32) -> Result<(), MapError> {
        if !self.map.is_valid_position(x, y) {
            return Err(MapError::InvalidPosition);
        }
        self.trainer.set_position(x, y);
        self.wild = None;
        Ok(())
    }

    /// Offers a Pokemon to the trainer.
    #[doc(alias = "adicionar")]
    #[instrument(ret, err(Debug), fields(%pokemon))]
    pub fn add(&mut self, pokemon: Pokemon) -> Result<(), MapError> {
        if self.trainer.add_pokemon(pokemon) { Ok(()) } else { Err(MapError::TeamFull) }
    }

    /// Lets a member of the team go; slots count from 0.
    #[doc(alias = "soltar")]
    #[instrument(ret(Display), err(Debug))]
    pub fn release(&mut self, slot: usize) -> Result<Pokemon, MapError> {
        self.trainer.release(slot).ok_or(MapError::EmptySlot)
    }

    /// One throw at the wild Pokemon: true when it is caught, false when it flees.
    #[doc(alias = "capturar")]
    #[instrument(ret, err(Debug))]
    pub fn catch(&mut self) -> Result<bool, MapError> {
        let (Some(wild), Some(random)) = (self.wild.clone(), &mut self.random) else {
            return Err(MapError::NothingToCatch);
        };
        if !self.trainer.has_room() {
            return Err(MapError::TeamFull);
        }
        self.wild = None;
        let is_caught = random.next_float() < wild.catch_chance();
        if is_caught {
            self.trainer.add_pokemon(wild);
        }
        Ok(is_caught)
    }

    /// The map as text, with the trainer on it.
    #[doc(alias = "exibir")]
    #[instrument]
    pub fn draw(&self) -> Vec<String> {
        self.map.draw(self.trainer.x(), self.trainer.y())
    }

    /// The trainer, to look at: a shared reference cannot call `set_position`.
    #[doc(alias = "getTreinador")]
    pub fn trainer(&self) -> &Trainer {
        &self.trainer
    }

    /// The map, to look at.
    #[doc(alias = "getMapa")]
    pub fn map(&self) -> &Map {
        &self.map
    }

    /// The Pokemon met on the last step, until it is caught or left behind.
    #[doc(alias = "getSelvagem")]
    pub fn wild(&self) -> Option<&Pokemon> {
        self.wild.as_ref()
    }

    /// Half of the steps onto grass meet a wild Pokemon.
    #[doc(alias = "procurarNaGrama")]
    #[instrument]
    fn search_grass(&mut self) -> Option<Pokemon> {
        let random = self.random.as_mut()?;
        if random.next_float() >= Self::ENCOUNTER_CHANCE {
            return None;
        }
        let found = Pokemon::wild(random);
        trace!(%found);
        Some(found)
    }
}

impl Default for MapGame {
    fn default() -> Self {
        Self::new("Ana")
    }
}
