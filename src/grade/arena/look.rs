//! How a warrior stands, as told by a blow given, a blow taken, and the field that keeps its stance.

use super::fields::Fields;
use super::hints::{means_defending, says_defending};
use super::recipe::Move;
use super::ring::{Ring, Step};
use super::rules::Sheet;
use crate::domain::arena::Action;
use crate::grade::subject::Value;

/// Their places in the ring. The partner attacks the warrior, and may be missing.
const WARRIOR: usize = 0;
const TARGET: usize = 1;
const PARTNER: usize = 2;

#[derive(Clone)]
pub struct Look {
    ring: Ring,
    pub fields: Fields,
    pub attacks: bool,
    /// None unless a blow showed either the whole shield or none of it.
    pub is_shielded: Option<bool>,
}

impl Look {
    /// Between two stances that differ in all that they should.
    pub const FULL_CONTRAST: usize = 2;

    pub fn at(ring: Ring) -> Self {
        let life_after = |actor: usize, target: usize| {
            let mut ring = ring.clone();
            ring.perform(Step::Act(actor, Action::Attack(target))).and_then(|_| ring.life(target)).ok()
        };
        let attacks = life_after(WARRIOR, TARGET).is_some_and(|life| Some(life) != ring.life(TARGET).ok());
        let pair = ring.entrant(PARTNER).ok().zip(ring.entrant(WARRIOR).ok());
        let is_shielded = pair.and_then(|(partner, warrior)| {
            let life = life_after(PARTNER, WARRIOR)?.int()?;
            [false, true].into_iter().find(|&is_defending| {
                let sheet = Sheet { is_defending, ..warrior.sheet };
                ring.rules.life_after(&partner.sheet, Action::Attack(WARRIOR), &sheet) == Some(life)
            })
        });
        Self { fields: ring.fields(WARRIOR), ring, attacks, is_shielded }
    }

    pub fn after(&self, step: &Move) -> Self {
        let mut ring = self.ring.clone();
        if let Ok(warrior) = ring.entrant(WARRIOR).map(|it| it.object) {
            step.play(&mut ring.driver, warrior);
        }
        Self::at(ring)
    }

    /// What the stance's field holds.
    pub fn mark(&self, field: Option<&str>) -> Option<&Value> {
        self.fields.get(field?)
    }

    /// From 0, for a warrior who is wholly in defense, to 2.
    pub fn boldness(&self) -> usize {
        usize::from(self.attacks) + usize::from(self.is_shielded == Some(false))
    }

    pub fn contrast(&self, other: &Self) -> usize {
        usize::from(self.attacks != other.attacks) + usize::from(self.is_shielded != other.is_shielded)
    }

    /// A word says which stance it is. A flag or a constant is taken at its name only where trials leave a doubt.
    pub fn is_defending(&self, field: Option<&str>, other: Option<&Self>) -> Option<bool> {
        let meaning = |look: &Self| meaning_in(field?, look.mark(field)?);
        let said = meaning(self).or_else(|| Some(!meaning(other?)?));
        let is_a_word = self.mark(field).and_then(Value::text).is_some_and(|word| word.len() > 1);
        let Some(other) = other.filter(|_| !is_a_word || said.is_none()) else {
            return said.or(Some(self.boldness() == 0));
        };
        let (own, others) = (self.boldness(), other.boldness());
        let tried = (own != others).then_some(own < others);
        let is_plain = own.abs_diff(others) == Self::FULL_CONTRAST;
        let is_immaterial = self.contrast(other) == 0;
        tried.filter(|_| is_plain).or(said).or(tried).or(is_immaterial.then_some(own == 0))
    }
}

/// Whether a value in a field says defending: by itself, or by the field's name if it is a flag.
pub fn meaning_in(field: &str, value: &Value) -> Option<bool> {
    match value {
        Value::Bool(flag) => Some(says_defending(field)? == *flag),
        word => means_defending(word),
    }
}
