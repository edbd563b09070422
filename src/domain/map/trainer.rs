use std::fmt;

use serde::Serialize;
use tracing::{instrument, trace};

use super::{Direction, Pokemon};

/// Someone who walks and keeps a team. A trainer knows nothing of maps, so cannot tell where one ends.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[doc(alias = "Treinador")]
pub struct Trainer {
    #[doc(alias = "nome")]
    name: String,
    x: i32,
    y: i32,
    #[doc(alias = "direcao")]
    facing: Direction,
    pokemons: [Option<Pokemon>; Trainer::MAX_POKEMONS],
}

impl Trainer {
    const MAX_POKEMONS: usize = 6;

    /// A trainer at the top left, with an empty team.
    #[instrument(ret(Display))]
    pub fn new(name: &str) -> Self {
        Self { name: name.to_owned(), x: 0, y: 0, facing: Direction::Down, pokemons: Default::default() }
    }

    /// Public, and checks nothing: only the game, which owns the trainer, keeps it on the map.
    #[doc(alias = "setPosicao")]
    #[instrument]
    pub fn set_position(&mut self, x: i32, y: i32) {
        self.x = x;
        self.y = y;
    }

    /// Turns and takes one step.
    #[doc(alias = "mover")]
    #[instrument]
    pub fn walk(&mut self, direction: Direction) {
        let (x, y) = direction.step(self.x, self.y);
        self.facing = direction;
        self.set_position(x, y);
    }

    /// Puts a Pokemon in the first empty slot; false when there is none.
    #[doc(alias = "adicionarPokemon")]
    #[instrument(ret, fields(%pokemon))]
    pub fn add_pokemon(&mut self, pokemon: Pokemon) -> bool {
        let Some(slot) = self.pokemons.iter_mut().find(|slot| slot.is_none()) else {
            return false;
        };
        *slot = Some(pokemon);
        true
    }

    /// Empties a slot, counted from 0, and closes the gap.
    #[doc(alias = "soltar")]
    #[instrument]
    pub fn release(&mut self, slot: usize) -> Option<Pokemon> {
        let released = self.pokemons.get_mut(slot)?.take()?;
        self.pokemons[slot..].rotate_left(1);
        trace!(found = %released);
        Some(released)
    }

    /// The team, without its empty slots.
    #[doc(alias = "listar")]
    #[instrument]
    pub fn list(&self) -> Vec<&Pokemon> {
        self.pokemons.iter().flatten().collect()
    }

    /// Whether a slot is empty.
    #[doc(alias = "temVaga")]
    #[instrument(ret)]
    pub fn has_room(&self) -> bool {
        self.pokemons.contains(&None)
    }

    /// Every slot, taken or empty.
    #[doc(alias = "getPokemons")]
    pub fn pokemons(&self) -> &[Option<Pokemon>] {
        &self.pokemons
    }

    /// The trainer's name.
    #[doc(alias = "getNome")]
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The column.
    pub fn x(&self) -> i32 {
        self.x
    }

    /// The row.
    pub fn y(&self) -> i32 {
        self.y
    }

    /// The direction of the last step.
    #[doc(alias = "getDirecao")]
    pub fn facing(&self) -> Direction {
        self.facing
    }
}

impl fmt::Display for Trainer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Trainer \"{}\"", self.name)
    }
}
