use serde::Serialize;
use tracing::instrument;

use super::{Action, ArenaError, Battle, Effect, Fighter};

/// Holds characters of any class, and treats them all as the base class.
#[derive(Debug, Clone, Default, Serialize)]
pub struct Arena {
    #[doc(alias = "personagens")]
    fighters: Vec<Box<dyn Fighter>>,
    #[doc(alias = "vidasIniciais")]
    starting_lives: Vec<i64>,
    #[doc(alias = "batalha")]
    battle: Option<Battle>,
}

impl Arena {
    /// How many characters fit.
    #[doc(alias = "MAX_PERSONAGENS")]
    pub const MAX_FIGHTERS: usize = 12;

    /// Lets a character in.
    #[doc(alias = "adicionar")]
    #[instrument(ret, err(Debug), fields(%fighter))]
    pub fn add(&mut self, fighter: Box<dyn Fighter>) -> Result<(), ArenaError> {
        if self.place_of(fighter.base().name()).is_some() {
            return Err(ArenaError::NameTaken);
        }
        if self.fighters.len() == Self::MAX_FIGHTERS {
            return Err(ArenaError::ArenaFull);
        }
        self.starting_lives.push(fighter.life());
        self.fighters.push(fighter);
        Ok(())
    }

    /// Lets the character at a place go. The others keep their order.
    #[doc(alias = "remover")]
    #[instrument(ret, err(Debug))]
    pub fn remove(&mut self, place: usize) -> Result<(), ArenaError> {
        self.require_changeable(place)?;
        self.fighters.remove(place);
        self.starting_lives.remove(place);
        Ok(())
    }

    /// Puts a new character in the place of another. An object cannot change its class, so editing is replacing.
    #[doc(alias = "substituir")]
    #[instrument(ret, err(Debug), fields(%fighter))]
    pub fn replace(&mut self, place: usize, fighter: Box<dyn Fighter>) -> Result<(), ArenaError> {
        self.require_changeable(place)?;
        if self.place_of(fighter.base().name()).is_some_and(|other| other != place) {
            return Err(ArenaError::NameTaken);
        }
        self.starting_lives[place] = fighter.life();
        self.fighters[place] = fighter;
        Ok(())
    }

    /// Has the character at a place act. Outside a battle, anyone may act at any time.
    #[doc(alias = "agir")]
    pub fn act(&mut self, actor: usize, action: Action) -> Result<Effect, ArenaError> {
        if let Some(battle) = &self.battle {
            battle.allow(actor, action, &self.fighters)?;
        }
        let effect = match action {
            Action::Attack(target) => self.attack(actor, target),
            Action::Heal(target) => self.heal(actor, target),
            Action::SwitchStance => self.switch_stance(actor),
        }?;
        if let Some(battle) = &mut self.battle {
            battle.end_turn(&self.fighters);
        }
        Ok(effect)
    }

    /// Sets two teams against each other; the first one opens.
    #[doc(alias = "iniciarBatalha")]
    #[instrument(ret, err(Debug))]
    pub fn start_battle(&mut self, first: &[usize], second: &[usize]) -> Result<(), ArenaError> {
        self.battle = Some(Battle::new(first, second, &self.fighters)?);
        Ok(())
    }

    /// Goes back to free play.
    #[doc(alias = "encerrarBatalha")]
    #[instrument(ret, err(Debug))]
    pub fn end_battle(&mut self) -> Result<(), ArenaError> {
        if self.battle.is_none() {
            return Err(ArenaError::NoBattle);
        }
        self.battle = None;
        Ok(())
    }

    /// Where a character is in the order of arrival.
    #[doc(alias = "lugarDe")]
    pub fn place_of(&self, name: &str) -> Option<usize> {
        self.fighters.iter().position(|fighter| fighter.base().name() == name)
    }

    /// Everyone, in order of arrival.
    #[doc(alias = "getPersonagens")]
    pub fn fighters(&self) -> &[Box<dyn Fighter>] {
        &self.fighters
    }

    /// The life that each character arrived with.
    #[doc(alias = "getVidasIniciais")]
    pub fn starting_lives(&self) -> &[i64] {
        &self.starting_lives
    }

    /// The battle, when one has been started.
    #[doc(alias = "getBatalha")]
    pub fn battle(&self) -> Option<&Battle> {
        self.battle.as_ref()
    }

    /// A battle knows its characters by their places, so those must not change under it.
    #[doc(alias = "exigirAlteravel")]
    fn require_changeable(&self, place: usize) -> Result<(), ArenaError> {
        if place >= self.fighters.len() {
            return Err(ArenaError::NotFound);
        }
        if self.battle.is_some() {
            return Err(ArenaError::InBattle);
        }
        Ok(())
    }

    /// One call for every class: the object decides which `attack` runs.
    #[doc(alias = "atacar")]
    #[instrument(ret, err(Debug), skip(attacker, target))]
    fn attack(&mut self, attacker: usize, target: usize) -> Result<Effect, ArenaError> {
        if attacker == target {
            return Err(ArenaError::SelfAttack);
        }
        let pair = self.fighters.get_disjoint_mut([attacker, target]);
        let [attacker, target] = pair.map_err(|_| ArenaError::NotFound)?;
        attacker.attack(target.as_mut()).map(Effect::Hit)
    }

    /// The base class has no `heal`, so the healer must first turn out to be a mage.
    #[doc(alias = "curar")]
    #[instrument(ret, err(Debug), skip(healer, target))]
    fn heal(&mut self, healer: usize, target: usize) -> Result<Effect, ArenaError> {
        let healer = self.fighters.get(healer).ok_or(ArenaError::NotFound)?;
        // A copy, because the target may be the mage itself.
        let mage = healer.as_mage().ok_or(ArenaError::NotAMage)?.clone();
        let target = self.fighters.get_mut(target).ok_or(ArenaError::NotFound)?;
        Ok(Effect::Healed(mage.heal(target.as_mut())))
    }

    /// The base class has no stance, so the actor must first turn out to be a warrior.
    #[doc(alias = "mudarPosicao")]
    #[instrument(ret, err(Debug), skip(actor))]
    fn switch_stance(&mut self, actor: usize) -> Result<Effect, ArenaError> {
        let actor = self.fighters.get_mut(actor).ok_or(ArenaError::NotFound)?;
        let warrior = actor.as_warrior_mut().ok_or(ArenaError::NotAWarrior)?;
        Ok(Effect::Stance(warrior.switch_stance()))
    }
}
