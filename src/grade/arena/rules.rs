//! What should happen. All that the judge knows of the formulas comes through [`Rules`].

use std::rc::Rc;

use crate::domain::arena::{Action, Fighter};
use crate::exercise::{ArenaRules, Rulebook};
pub use crate::shell::games::arena::Class as Part;
use crate::shell::games::arena::new_fighter;

/// A character's numbers.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Sheet {
    pub part: Part,
    pub life: i64,
    pub attack: i64,
    pub defense: i64,
    /// Magic, or a shield.
    pub extra: i64,
    pub is_defending: bool,
}

impl Sheet {
    pub fn new(part: Part, [life, attack, defense, extra]: [i64; 4]) -> Self {
        Self { part, life, attack, defense, extra, is_defending: false }
    }
}

pub trait Rules {
    /// The target's life after an action. None where the rules leave it open.
    fn life_after(&self, actor: &Sheet, action: Action, target: &Sheet) -> Option<i64>;
}

pub fn rules_in(rulebook: &Rulebook) -> Rc<dyn Rules> {
    if let Rulebook::Arena(variant) = rulebook {
        Rc::new(ArenaRules::clone(variant))
    } else {
        Rc::new(Handout)
    }
}

/// It leaves open what the handout does, and whatever is an attack too weak to hurt by its own numbers.
impl Rules for ArenaRules {
    fn life_after(&self, actor: &Sheet, action: Action, target: &Sheet) -> Option<i64> {
        let shield = if target.is_defending { target.extra } else { 0 };
        let gain = |formula: [i16; 5]| {
            let terms = formula.into_iter().zip([actor.attack, actor.extra, target.defense, shield, 1]);
            terms
                .fold(0_i64, |sum, (factor, number)| sum.saturating_add(number.saturating_mul(factor.into())))
        };
        let gained = match action {
            _ if actor.life <= 0 || target.life <= 0 => return None,
            Action::Attack(_) if !actor.is_defending => {
                Some(gain(self.attacks[actor.part as usize])).filter(|it| *it < 0)?
            }
            Action::Heal(_) => (actor.part == Part::Mage).then(|| gain(self.heal))?,
            Action::Attack(_) | Action::SwitchStance => 0,
        };
        Some(target.life.saturating_add(gained))
    }
}

/// Our own classes, but for what the handout does not say: a weak attack, and anything to do with the fallen.
struct Handout;

impl Rules for Handout {
    fn life_after(&self, actor: &Sheet, action: Action, target: &Sheet) -> Option<i64> {
        if actor.life <= 0 || target.life <= 0 {
            return None;
        }
        let (actor, mut target) = (model(actor), model(target));
        match action {
            Action::Attack(_) if actor.attack(target.as_mut()).is_ok_and(|hit| hit.damage() == 0) => {
                return None;
            }
            Action::Heal(_) => _ = actor.as_mage()?.heal(target.as_mut()),
            Action::Attack(_) | Action::SwitchStance => {}
        }
        Some(target.life())
    }
}

fn model(sheet: &Sheet) -> Box<dyn Fighter> {
    let mut fighter = new_fighter(sheet.part, "", [sheet.life, sheet.attack, sheet.defense, sheet.extra]);
    if let Some(warrior) = fighter.as_warrior_mut().filter(|_| sheet.is_defending) {
        warrior.switch_stance();
    }
    fighter
}
