//! How to make a character of the student's with given numbers, and which calls make it act.

use super::fields::{self, Fields};
use super::hints::LIFE;
use super::mould::{Dial, Mould};
use super::rules::{Part, Sheet};
use super::survey::{open_methods, target_class};
use crate::grade::subject::{Driver, End, Handle, Method, Outline, Ran, Value};
use crate::grade::trial::{Miss, Tried};
use crate::say;

/// A way to change a warrior's stance.
#[derive(Debug, Clone, PartialEq)]
pub enum Move {
    Call(Method, Option<Value>),
    /// For when no call of the student's does it.
    Write(String, Value),
}

impl Move {
    pub fn play(&self, driver: &mut Driver, warrior: Handle) -> Ran {
        match self {
            Self::Call(method, word) => driver.call(method, Some(warrior), word.as_slice()),
            Self::Write(field, value) => {
                fields::write(driver, warrior, field, value);
                Ran { end: End::Returned(Value::Void), output: String::new() }
            }
        }
    }

    pub fn word(&self) -> Option<&Value> {
        if let Self::Call(_, word) = self { word.as_ref() } else { None }
    }

    pub fn method(&self) -> Option<&Method> {
        if let Self::Call(method, _) = self { Some(method) } else { None }
    }
}

/// A warrior's stances.
#[derive(Debug, Clone, Default)]
pub struct Guard {
    pub field: Option<String>,
    /// The dial that takes the first stance, and its value.
    pub start: Option<(usize, Value)>,
    /// What gives a first stance to a warrior who is made with none.
    pub opening: Option<Move>,
    pub starts_defending: bool,
    /// What leaves the first stance, and what comes back to it.
    pub moves: Option<[Move; 2]>,
}

impl Guard {
    pub fn move_to(&self, is_defending: bool) -> Option<&Move> {
        let [away, back] = self.moves.as_ref()?;
        Some(if is_defending == self.starts_defending { back } else { away })
    }
}

#[derive(Debug, Clone)]
pub struct Recipe {
    pub part: Part,
    pub mould: Mould,
    /// These three are indices of dials.
    pub name: Option<usize>,
    /// Life, attack and defense.
    pub points: [usize; 3],
    pub extra: Option<usize>,
    pub life_field: String,
    pub strike: Tried<Method>,
    pub heal: Option<Method>,
    pub guard: Guard,
}

impl Recipe {
    /// The dials that are for neither the name nor the three common points.
    pub fn spare_dials(&self) -> impl Iterator<Item = (usize, &Dial)> {
        let is_spare = |index: &usize| !self.points.contains(index) && self.name != Some(*index);
        self.mould.dials.iter().enumerate().filter(move |(index, _)| is_spare(index))
    }

    pub fn extra_dial(&self) -> Option<&Dial> {
        self.mould.dials.get(self.extra?)
    }

    /// Whether its attack's parameter takes the other's class.
    pub fn can_attack(&self, outline: &Outline, target: &Self) -> bool {
        self.strike.as_ref().ok().and_then(target_class).is_none_or(|it| outline.is_a(target.mould.class, it))
    }

    /// Of a method and its overloads, the one that Java would pick for a target.
    pub fn overload_for(&self, outline: &Outline, method: &Method, target: &Self) -> Method {
        let mut overloads = open_methods(outline, self.mould.class);
        overloads.retain(|it| it.name == method.name);
        let mut kin = outline.ancestry(target.mould.class);
        let nearest =
            kin.find_map(|class| overloads.iter().copied().find(|it| target_class(it) == Some(class.id)));
        nearest.unwrap_or(method).clone()
    }

    /// Whether a field keeps any of the character's numbers.
    pub fn keeps_points(&self, field: &str) -> bool {
        let mut dials = self.points.iter().chain(&self.extra).filter_map(|it| self.mould.dials.get(*it));
        dials.any(|dial| dial.feeds.iter().any(|it| it == field))
    }

    /// The sheet differs from the one that is asked for where the class chooses its own numbers.
    pub fn make(&self, driver: &mut Driver, name: &str, asked: [i64; 4]) -> Tried<(Handle, Sheet)> {
        let [life, attack, defense] = self.points.map(Some);
        let slots = [life, attack, defense, self.extra];
        let dial_of = |slot: Option<usize>| self.mould.dials.get(slot?);
        let mut numbers = asked;
        for (number, slot) in numbers.iter_mut().zip(slots) {
            *number = dial_of(slot).and_then(Dial::preset).unwrap_or(*number);
        }
        let value = |(index, dial): (usize, &Dial)| {
            let number = slots.iter().zip(numbers).find(|(slot, _)| **slot == Some(index));
            match (number, &self.guard.start) {
                (Some((_, number)), _) => Value::Int(number),
                (_, Some((stance, word))) if *stance == index => word.clone(),
                _ if self.name == Some(index) => Value::Text(name.into()),
                // A ceiling of its own.
                _ if dial.is_number() && dial.preset().is_none() && dial.suggests(LIFE) => {
                    Value::Int(numbers[0])
                }
                _ if dial.is_optional => Value::Void,
                _ => dial.usual.clone(),
            }
        };
        let values: Vec<Value> = self.mould.dials.iter().enumerate().map(value).collect();
        let object = self.mould.make(driver, &values)?;
        let held = Fields::of(driver, object);
        // Life is read from its field anyway, and a warrior's defense may already hold the shield.
        let is_altered = |(slot, number): (&Option<usize>, i64)| {
            let is_kept = |dial: &&Dial| dial.is_exact && (self.part != Part::Warrior || *slot != defense);
            dial_of(*slot).filter(is_kept).is_some_and(|dial| held.int(&dial.key) != Some(number))
        };
        if slots.iter().zip(numbers).skip(1).any(is_altered) {
            let class = &self.mould.constructor.name;
            let why = say!(
                "`{class}` altera os pontos que recebe.",
                "`{class}` alters the points that it is given."
            );
            return Err(Miss::Unknown(why, ""));
        }
        self.guard.opening.iter().for_each(|opening| _ = opening.play(driver, object));
        Ok((object, Sheet { is_defending: self.guard.starts_defending, ..Sheet::new(self.part, numbers) }))
    }
}
