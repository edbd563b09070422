use std::ops::RangeInclusive;

use serde::Serialize;
use tracing::{instrument, trace};

use super::{Death, Edition, PetError};

/// A virtual pet. Its gauges stay between 0 and their maximum because the setters are private.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Pet {
    energy: i32,
    #[doc(alias = "hungry")]
    satiety: i32,
    #[doc(alias = "clean")]
    cleanliness: i32,
    energy_max: i32,
    #[doc(alias = "hungryMax")]
    satiety_max: i32,
    #[doc(alias = "cleanMax")]
    cleanliness_max: i32,
    diamonds: i32,
    age: i32,
    alive: bool,
    edition: Edition,
}

impl Pet {
    /// The values that a gauge's maximum may take.
    pub const MAXIMA: RangeInclusive<i32> = 1..=1_000_000;
    /// The energy that a pet must have lost before it sleeps.
    pub const SLEEPY_AFTER: i32 = 5;

    /// A newborn pet, with every gauge full.
    #[instrument(ret, err(Debug))]
    pub fn new(energy: i32, satiety: i32, cleanliness: i32) -> Result<Self, PetError> {
        if [energy, satiety, cleanliness].iter().any(|max| !Self::MAXIMA.contains(max)) {
            return Err(PetError::InvalidMaximum);
        }
        Ok(Self::newborn(energy, satiety, cleanliness))
    }

    /// A newborn pet that never eats and earns no diamonds.
    #[instrument(ret, err(Debug))]
    pub fn with_two_gauges(energy: i32, cleanliness: i32) -> Result<Self, PetError> {
        let pet = Self::new(energy, 1, cleanliness)?;
        Ok(Self { satiety: 0, satiety_max: 0, edition: Edition::TwoGauges, ..pet })
    }

    /// Plays: earns a diamond, at a cost to every gauge.
    #[instrument(ret, err(Debug))]
    pub fn play(&mut self) -> Result<(), PetError> {
        self.require_alive()?;
        self.set_energy(self.energy - 2);
        self.set_satiety(self.satiety - 1);
        self.set_cleanliness(self.cleanliness - 3);
        if self.edition == Edition::ThreeGauges {
            self.diamonds += 1;
        }
        self.age += 1;
        Ok(())
    }

    /// Eats: satiety rises, and the pet gets a little tired and dirty.
    #[instrument(ret, err(Debug))]
    pub fn eat(&mut self) -> Result<(), PetError> {
        if self.edition == Edition::TwoGauges {
            return Err(PetError::DoesNotEat);
        }
        self.require_alive()?;
        self.set_energy(self.energy - 1);
        self.set_satiety(self.satiety + 4);
        self.set_cleanliness(self.cleanliness - 2);
        self.age += 1;
        Ok(())
    }

    /// Bathes: cleanliness fills, whatever it was.
    #[instrument(ret, err(Debug))]
    pub fn shower(&mut self) -> Result<(), PetError> {
        self.require_alive()?;
        self.set_energy(self.energy - 3);
        self.set_satiety(self.satiety - 1);
        self.set_cleanliness(self.cleanliness_max);
        self.age += 2;
        Ok(())
    }

    /// Sleeps until rested, and ages by the energy regained.
    #[instrument(ret, err(Debug))]
    pub fn sleep(&mut self) -> Result<(), PetError> {
        self.require_alive()?;
        let lost = self.energy_max - self.energy;
        trace!(lost);
        if lost < Self::SLEEPY_AFTER {
            return Err(PetError::NotSleepy);
        }
        self.set_energy(self.energy_max);
        self.set_satiety(self.satiety - 1);
        self.age += lost;
        Ok(())
    }

    /// Every cause of death that applies; none while the pet lives.
    pub fn deaths(&self) -> Vec<Death> {
        let starved = self.edition == Edition::ThreeGauges && self.satiety == 0;
        let mut causes = Vec::new();
        if self.energy == 0 {
            causes.push(Death::Weakness);
        }
        if starved {
            causes.push(Death::Hunger);
        }
        if self.cleanliness == 0 {
            causes.push(Death::Dirt);
        }
        causes
    }

    /// The energy left.
    pub fn energy(&self) -> i32 {
        self.energy
    }

    /// How full the pet is; always 0 in the two-gauge edition.
    #[doc(alias = "getHungry")]
    pub fn satiety(&self) -> i32 {
        self.satiety
    }

    /// How clean the pet is.
    #[doc(alias = "getClean")]
    pub fn cleanliness(&self) -> i32 {
        self.cleanliness
    }

    /// The most energy that it can have.
    pub fn energy_max(&self) -> i32 {
        self.energy_max
    }

    /// The most satiety that it can have.
    #[doc(alias = "getHungryMax")]
    pub fn satiety_max(&self) -> i32 {
        self.satiety_max
    }

    /// The most cleanliness that it can have.
    #[doc(alias = "getCleanMax")]
    pub fn cleanliness_max(&self) -> i32 {
        self.cleanliness_max
    }

    /// The diamonds earned by playing.
    pub fn diamonds(&self) -> i32 {
        self.diamonds
    }

    /// The age, in turns.
    pub fn age(&self) -> i32 {
        self.age
    }

    /// False from the moment that any gauge reaches 0.
    pub fn is_alive(&self) -> bool {
        self.alive
    }

    /// Which form of the exercise this pet follows.
    pub fn edition(&self) -> Edition {
        self.edition
    }

    /// Stores energy within its range; at 0 the pet dies.
    #[instrument]
    fn set_energy(&mut self, value: i32) {
        self.energy = value.clamp(0, self.energy_max);
        trace!(asked = value, stored = self.energy);
        if self.energy == 0 {
            self.alive = false;
        }
    }

    /// Stores satiety within its range; at 0 the pet dies.
    #[doc(alias = "setHungry")]
    #[instrument]
    fn set_satiety(&mut self, value: i32) {
        if self.edition == Edition::ThreeGauges {
            self.satiety = value.clamp(0, self.satiety_max);
            trace!(asked = value, stored = self.satiety);
            if self.satiety == 0 {
                self.alive = false;
            }
        }
    }

    /// Stores cleanliness within its range; at 0 the pet dies.
    #[doc(alias = "setClean")]
    #[instrument]
    fn set_cleanliness(&mut self, value: i32) {
        self.cleanliness = value.clamp(0, self.cleanliness_max);
        trace!(asked = value, stored = self.cleanliness);
        if self.cleanliness == 0 {
            self.alive = false;
        }
    }

    /// Checked once, before an action, so that a fatal action still completes.
    #[instrument(ret, err(Debug))]
    fn require_alive(&self) -> Result<(), PetError> {
        if self.alive { Ok(()) } else { Err(PetError::Dead) }
    }

    /// A pet at its maxima, which the caller has checked.
    fn newborn(energy: i32, satiety: i32, cleanliness: i32) -> Self {
        Self {
            energy,
            satiety,
            cleanliness,
            energy_max: energy,
            satiety_max: satiety,
            cleanliness_max: cleanliness,
            diamonds: 0,
            age: 0,
            alive: true,
            edition: Edition::ThreeGauges,
        }
    }
}

impl Default for Pet {
    fn default() -> Self {
        Self::newborn(20, 10, 15)
    }
}

/// A pet in mid-life, so that a judge can ask what the rules make of any state that a student's pet has reached.
#[cfg(feature = "engine")]
pub(crate) fn with_gauges(mut pet: Pet, [energy, satiety, cleanliness]: [i32; 3]) -> Pet {
    pet.set_energy(energy);
    pet.set_satiety(satiety);
    pet.set_cleanliness(cleanliness);
    pet
}
