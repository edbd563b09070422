use std::fmt::{self, Debug};

use dyn_clone::DynClone;
use tracing::instrument;

use super::{ArenaError, Character, Hit, Mage, Warrior};

/// What every character can do. A subclass inherits these methods, and overrides some.
pub trait Fighter: Debug + DynClone + erased_serde::Serialize + Send + Sync {
    /// The inherited fields: Java's `super`.
    fn base(&self) -> &Character;

    /// The inherited fields, to change.
    fn base_mut(&mut self) -> &mut Character;

    /// The name of the run-time class.
    #[doc(alias = "classe")]
    fn class(&self) -> &'static str {
        "Character"
    }

    /// Takes from the target's life the difference between this attack and its defense.
    #[doc(alias = "atacar")]
    #[instrument(ret, err(Debug), fields(class = %self.class(), receiver = ?self.base().name(), %target))]
    fn attack(&self, target: &mut dyn Fighter) -> Result<Hit, ArenaError> {
        let hit = Hit::new(self.base().attack_points(), target.defense());
        target.take_damage(hit.damage());
        Ok(hit)
    }

    /// The defense that counts against an attack right now.
    #[doc(alias = "defesa")]
    #[instrument(ret, fields(class = %self.class(), receiver = ?self.base().name()))]
    fn defense(&self) -> i64 {
        self.base().defense_points()
    }

    /// Loses life, which may fall below 0.
    #[doc(alias = "receberDano")]
    #[instrument(fields(class = %self.class(), receiver = ?self.base().name()))]
    fn take_damage(&mut self, amount: i64) {
        let life = self.life().saturating_sub(amount);
        self.base_mut().set_life(life);
    }

    /// Gains life, with no ceiling.
    #[doc(alias = "receberCura")]
    #[instrument(fields(class = %self.class(), receiver = ?self.base().name()))]
    fn take_healing(&mut self, amount: i64) {
        let life = self.life().saturating_add(amount);
        self.base_mut().set_life(life);
    }

    /// The life left.
    #[doc(alias = "getVida")]
    fn life(&self) -> i64 {
        self.base().life_points()
    }

    /// Java's `instanceof Mage` and its cast, in one.
    #[doc(alias = "comoMago")]
    fn as_mage(&self) -> Option<&Mage> {
        None
    }

    /// Java's `instanceof Warrior` and its cast, in one.
    #[doc(alias = "comoGuerreiro")]
    fn as_warrior(&self) -> Option<&Warrior> {
        None
    }

    /// The same cast, for changing the warrior.
    #[doc(alias = "comoGuerreiroMutavel")]
    fn as_warrior_mut(&mut self) -> Option<&mut Warrior> {
        None
    }
}

dyn_clone::clone_trait_object!(Fighter);
erased_serde::serialize_trait_object!(Fighter);

impl fmt::Display for dyn Fighter + '_ {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} \"{}\"", self.class(), self.base().name())
    }
}
