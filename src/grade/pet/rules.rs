//! What should happen. The rest of the judge knows none of the handout's numbers.

use std::rc::Rc;

use super::vitals::{Action, Maxima, PerStat, Stat, Vitals};
use crate::domain::pet::{Edition, Pet, PetError, with_gauges};
use crate::exercise::{PetRules, Rulebook};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Refusal {
    Dead,
    NotSleepy,
}

pub trait Rules {
    fn born(&self, edition: Edition, maxima: Maxima) -> Vitals;

    /// From any state, even one that only a wrong program reaches.
    fn after(&self, before: &Vitals, action: Action) -> Result<Vitals, Refusal>;
}

pub fn rules_in(rulebook: &Rulebook) -> Rc<dyn Rules> {
    if let Rulebook::Pet(variant) = rulebook { Rc::new(PetRules::clone(variant)) } else { Rc::new(Handout) }
}

impl Rules for PetRules {
    fn born(&self, edition: Edition, maxima: Maxima) -> Vitals {
        Handout.born(edition, maxima)
    }

    fn after(&self, before: &Vitals, action: Action) -> Result<Vitals, Refusal> {
        let (lack, mut after) = (before.lack(Stat::Energy).max(0), *before);
        if before.is_dead() {
            return Err(Refusal::Dead);
        } else if action == Action::Sleep && lack < self.sleepy_after.into() {
            return Err(Refusal::NotSleepy);
        }
        let effects = PerStat(self.effects[action as usize]);
        for stat in Stat::of(before.edition) {
            let maximum = stat.is_gauge().then(|| before.maxima[stat]);
            after.values[stat] = effects[stat].applied(before.bounded(stat), maximum, lack);
        }
        Ok(after)
    }
}

/// The rules as our own pet follows them.
struct Handout;

impl Rules for Handout {
    fn born(&self, edition: Edition, maxima: Maxima) -> Vitals {
        Vitals { edition, maxima, values: values(&newborn(edition, maxima)) }
    }

    fn after(&self, before: &Vitals, action: Action) -> Result<Vitals, Refusal> {
        let mut pet = with_gauges(newborn(before.edition, before.maxima), gauges(before.values, 0));
        let outcome = match action {
            Action::Play => pet.play(),
            Action::Eat => pet.eat(),
            Action::Clean => pet.shower(),
            Action::Sleep => pet.sleep(),
        };
        outcome.map_err(|error| if error == PetError::Dead { Refusal::Dead } else { Refusal::NotSleepy })?;
        let reached = values(&pet);
        let earlier = |stat: Stat| if stat.is_gauge() { 0 } else { before.values[stat] };
        Ok(Vitals { values: PerStat::from_fn(|stat| reached[stat] + earlier(stat)), ..*before })
    }
}

fn newborn(edition: Edition, maxima: Maxima) -> Pet {
    let [energy, satiety, cleanliness] = gauges(maxima, *Pet::MAXIMA.start());
    let pet = match edition {
        Edition::ThreeGauges => Pet::new(energy, satiety, cleanliness),
        Edition::TwoGauges => Pet::with_two_gauges(energy, cleanliness),
    };
    pet.unwrap_or_default()
}

fn gauges(PerStat([energy, satiety, cleanliness, ..]): PerStat<i64>, least: i32) -> [i32; 3] {
    [energy, satiety, cleanliness].map(|value| value.clamp(least.into(), (*Pet::MAXIMA.end()).into()) as i32)
}

fn values(pet: &Pet) -> PerStat<i64> {
    PerStat([pet.energy(), pet.satiety(), pet.cleanliness(), pet.diamonds(), pet.age()].map(i64::from))
}
