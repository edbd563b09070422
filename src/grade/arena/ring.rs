//! The student's characters face to face, with each step held against the rules.

use std::rc::Rc;

use super::fields::{self, Fields};
use super::recipe::Recipe;
use super::rules::{Rules, Sheet};
use crate::domain::arena::Action;
use crate::grade::subject::{Driver, End, Handle, Method, Ran, Value};
use crate::grade::trial::{Miss, Tried, is_refusal, returned};
use crate::grade::words::words;

#[derive(Clone)]
pub struct Entrant {
    pub name: String,
    pub recipe: Rc<Recipe>,
    pub object: Handle,
    /// Its life is the last number that its field held.
    pub sheet: Sheet,
    pub first_life: i64,
}

/// Who does what. Characters go by their order of arrival.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Step {
    Act(usize, Action),
    /// A warrior asks for the stance that it is in.
    Hold(usize),
}

#[derive(Debug, Clone)]
pub enum Fault {
    Life {
        before: i64,
        expected: i64,
        actual: Value,
    },
    /// The stance's field kept its value.
    Stuck(Value),
    /// An exception that nobody meant.
    Slip(Miss),
}

/// What came of a step.
pub struct Deed {
    pub said: String,
    /// The target's life by the rules, where they give one.
    pub expected: Option<i64>,
    pub fault: Option<Fault>,
}

#[derive(Clone)]
pub struct Ring {
    pub driver: Driver,
    pub entrants: Vec<Entrant>,
    pub rules: Rc<dyn Rules>,
    /// Whether healing may stop once the target has all the life that it arrived with.
    pub allows_a_ceiling: bool,
}

pub fn no_switch() -> Miss {
    Miss::not_found("switch", words("o método que muda a posição", "the method that switches stance"))
}

pub fn no_heal() -> Miss {
    Miss::not_found("heal", words("o método de cura", "the healing method"))
}

impl Ring {
    pub fn new(driver: Driver, rules: Rc<dyn Rules>) -> Self {
        Self { driver, entrants: Vec::new(), rules, allows_a_ceiling: true }
    }

    pub fn admit(&mut self, recipe: &Rc<Recipe>, name: &str, numbers: [i64; 4]) -> Tried<()> {
        let (object, mut sheet) = recipe.make(&mut self.driver, name, numbers)?;
        let life = Fields::of(&self.driver, object).int(&recipe.life_field);
        sheet.life = life.unwrap_or(sheet.life);
        let (name, recipe) = (name.to_owned(), Rc::clone(recipe));
        self.entrants.push(Entrant { name, recipe, object, sheet, first_life: sheet.life });
        Ok(())
    }

    /// A copy with these in it too.
    pub fn with(&self, arrivals: &[(&Rc<Recipe>, [i64; 4])]) -> Tried<Self> {
        let mut ring = self.clone();
        for ((recipe, numbers), name) in arrivals.iter().zip(["Ana", "Rui", "Lia"]) {
            ring.admit(recipe, name, *numbers)?;
        }
        Ok(ring)
    }

    pub fn entrant(&self, place: usize) -> Tried<&Entrant> {
        self.entrants.get(place).ok_or_else(|| Miss::not_found("", words("o personagem", "the character")))
    }

    pub fn fields(&self, place: usize) -> Fields {
        self.entrant(place).map(|it| Fields::of(&self.driver, it.object)).unwrap_or_default()
    }

    /// What a character's field of life holds, number or not.
    pub fn life(&self, place: usize) -> Tried<Value> {
        let life = self.fields(place).get(&self.entrant(place)?.recipe.life_field).cloned();
        life.ok_or_else(|| {
            Miss::not_found("life", words("o atributo da vida", "the field that keeps the life"))
        })
    }

    pub fn set_life(&mut self, place: usize, life: i64) {
        if let Some(Entrant { recipe, object, sheet, .. }) = self.entrants.get_mut(place) {
            fields::write(&mut self.driver, *object, &recipe.life_field, &Value::Int(life));
            // Behind a getter, it may not have taken.
            sheet.life = Fields::of(&self.driver, *object).int(&recipe.life_field).unwrap_or(sheet.life);
        }
    }

    fn mark(&self, place: usize) -> Option<Value> {
        self.fields(place).get(self.entrant(place).ok()?.recipe.guard.field.as_ref()?).cloned()
    }

    /// An error is never the student's fault.
    pub fn perform(&mut self, step: Step) -> Tried<Deed> {
        match step {
            Step::Act(actor, action @ Action::Attack(target)) => {
                let strike = self.entrant(actor)?.recipe.strike.clone()?;
                self.aim(actor, (action, &strike), target)
            }
            Step::Act(actor, action @ Action::Heal(target)) => {
                let heal = self.entrant(actor)?.recipe.heal.clone().ok_or_else(no_heal)?;
                self.aim(actor, (action, &heal), target)
            }
            Step::Act(warrior, Action::SwitchStance) => self.turn(warrior, true),
            Step::Hold(warrior) => self.turn(warrior, false),
        }
    }

    fn aim(&mut self, actor: usize, (action, method): (Action, &Method), target: usize) -> Tried<Deed> {
        let (doer, victim) = (self.entrant(actor)?.clone(), self.entrant(target)?.clone());
        let (is_readable, marks) =
            (self.life(target)?.int().is_some(), [actor, target].map(|it| self.mark(it)));
        let argument = (!method.parameters.is_empty()).then_some(Value::Object(victim.object));
        let method = doer.recipe.overload_for(self.driver.outline(), method, &victim.recipe);
        let ran = self.driver.call(&method, Some(doer.object), argument.as_slice());
        let (slip, actual, before) = (self.slip(&ran)?, self.life(target)?, victim.sheet.life);
        let ruled = self.rules.life_after(&doer.sheet, action, &victim.sheet).filter(|_| is_readable);
        // A floor at 0 and a ceiling on healing are extras, which cost nothing.
        let is_excused = |expected: i64, life: i64| {
            let is_at_ceiling =
                self.allows_a_ceiling && (victim.first_life.max(before)..expected).contains(&life);
            (expected..=0).contains(&life) || is_at_ceiling
        };
        let expected =
            ruled.filter(|it| !actual.int().is_some_and(|life| life != *it && is_excused(*it, life)));
        let wrong = expected.filter(|it| actual.int() != Some(*it));
        for (place, mark) in [actor, target].into_iter().zip(marks) {
            self.follow(place, mark);
        }
        let fault = slip.or(wrong.map(|expected| Fault::Life { before, expected, actual }));
        Ok(Deed { said: ran.said(), expected, fault })
    }

    /// Takes up what an action did besides: magic may be spent, and a stance lost, under rules of the student's own.
    fn follow(&mut self, place: usize, mark: Option<Value>) {
        let (fields, has_turned) = (self.fields(place), self.mark(place) != mark);
        let Some(Entrant { recipe, sheet, .. }) = self.entrants.get_mut(place) else { return };
        let extra = recipe.extra_dial().filter(|dial| dial.is_exact).and_then(|dial| fields.int(&dial.key));
        sheet.life = fields.int(&recipe.life_field).unwrap_or(sheet.life);
        sheet.extra = extra.map_or(sheet.extra, |left| left.max(0).min(sheet.extra));
        sheet.is_defending ^= has_turned;
    }

    fn turn(&mut self, place: usize, switches: bool) -> Tried<Deed> {
        let (Entrant { recipe, object, sheet, .. }, mark) = (self.entrant(place)?.clone(), self.mark(place));
        let wanted = sheet.is_defending != switches;
        let ran = recipe.guard.move_to(wanted).ok_or_else(no_switch)?.play(&mut self.driver, object);
        let stuck = mark.filter(|mark| switches && self.mark(place).as_ref() == Some(mark));
        if let (Some(entrant), None) = (self.entrants.get_mut(place), &stuck) {
            entrant.sheet.is_defending = wanted;
        }
        Ok(Deed { said: ran.said(), expected: None, fault: self.slip(&ran)?.or(stuck.map(Fault::Stuck)) })
    }

    fn slip(&self, ran: &Ran) -> Tried<Option<Fault>> {
        match returned(&self.driver, ran) {
            Err(miss) if !matches!(ran.end, End::Threw { .. }) => Err(miss),
            Err(miss) if !is_refusal(ran) => Ok(Some(Fault::Slip(miss))),
            _ => Ok(None),
        }
    }
}
