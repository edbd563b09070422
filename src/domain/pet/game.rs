use serde::Serialize;
use tracing::instrument;

use super::{Pet, PetError};

/// Looks after one pet. It can ask the pet to act, but cannot reach its gauges.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
#[doc(alias = "Jogo")]
pub struct PetGame {
    pet: Pet,
}

impl PetGame {
    /// Starts over with another pet.
    #[doc(alias = "iniciar")]
    #[instrument]
    pub fn start(&mut self, pet: Pet) {
        self.pet = pet;
    }

    /// Plays with the pet.
    #[instrument(ret, err(Debug))]
    pub fn play(&mut self) -> Result<(), PetError> {
        self.pet.play()
    }

    /// Feeds the pet.
    #[instrument(ret, err(Debug))]
    pub fn eat(&mut self) -> Result<(), PetError> {
        self.pet.eat()
    }

    /// Bathes the pet.
    #[instrument(ret, err(Debug))]
    pub fn shower(&mut self) -> Result<(), PetError> {
        self.pet.shower()
    }

    /// Puts the pet to bed.
    #[instrument(ret, err(Debug))]
    pub fn sleep(&mut self) -> Result<(), PetError> {
        self.pet.sleep()
    }

    /// The pet, to look at.
    pub fn pet(&self) -> &Pet {
        &self.pet
    }
}
