//! What a class does when two of its objects meet. No formula is assumed: only what makes a blow harder or softer.

use std::cmp::Ordering;

use super::fields::Fields;
use super::mould::Mould;
use crate::grade::subject::{Class, ClassId, Driver, Kind, Method, Outline, Program, Value};
use crate::grade::trial::Tried;
use crate::workshop::protocol::Access;

const MOST_METHODS: usize = 12;
const LONG_LIFE: i64 = 99;

/// A method that lowers a number of its argument's.
#[derive(Debug, Clone)]
pub struct Blow {
    pub method: Method,
    pub life_field: String,
    /// These three are keys of dials.
    pub life: String,
    /// The attacker's that add to the damage.
    pub raisers: Vec<String>,
    /// The target's that take from it.
    pub lowerers: Vec<String>,
    pub damage: i64,
}

pub struct Survey {
    pub mould: Tried<Mould>,
    pub blow: Option<Blow>,
    /// Whether a method raises a number of its argument's.
    pub heals: bool,
    /// Whether a method of its own changes it, given nothing.
    pub shifts: bool,
}

/// The methods that can be called on a class's objects from outside, its own first.
pub fn open_methods(outline: &Outline, class: ClassId) -> Vec<&Method> {
    let mut methods = outline.methods_of(class);
    methods.retain(|it| !it.is_static && it.access != Access::Private);
    methods
}

/// Whether it can be given just an object of the program's.
pub fn takes_a_target(method: &Method) -> bool {
    matches!(method.parameters[..], [(_, Kind::Class(_))] | [(_, Kind::Any), ..])
}

/// The class that Java's one parameter is declared as.
pub fn target_class(method: &Method) -> Option<ClassId> {
    if let [(_, Kind::Class(class))] = method.parameters[..] { Some(class) } else { None }
}

impl Survey {
    pub fn of(program: &Program, class: &Class) -> Self {
        let (start, mould) = (program.start(), Mould::of(program, class));
        let (mut blow, mut heals, mut shifts) = (None, false, false);
        if let Ok(mould) = &mould {
            let mut methods = open_methods(start.outline(), class.id);
            let mut idle = methods.iter().filter(|it| it.owner == class.id && it.parameters.is_empty());
            shifts = idle.by_ref().take(MOST_METHODS).any(|method| changes_itself(&start, mould, method));
            methods.retain(|it| takes_a_target(it));
            // The attack is more likely to be shared with a parent than any other blow is.
            methods.sort_by_key(|it| it.owner == class.id && it.overrides.is_empty());
            for method in methods.into_iter().take(MOST_METHODS) {
                let meeting = Meeting::new(&start, mould, method);
                let losses = meeting.losses();
                heals |= losses.iter().any(|(_, loss)| *loss < 0);
                blow = blow.or_else(|| meeting.blow(&losses.iter().find(|(_, loss)| *loss > 0)?.0));
            }
        }
        Self { mould, blow, heals, shifts }
    }
}

fn changes_itself(start: &Driver, mould: &Mould, method: &Method) -> bool {
    let mut driver = start.clone();
    mould.make(&mut driver, &mould.usual()).is_ok_and(|object| {
        let before = Fields::of(&driver, object);
        driver.call(method, Some(object), &[]);
        Fields::of(&driver, object) != before
    })
}

/// A strong object calls a method on a weak one.
#[derive(Clone)]
struct Meeting<'a> {
    start: &'a Driver,
    mould: &'a Mould,
    method: &'a Method,
    /// The values of the actor's dials, and of the target's.
    sides: [Vec<Value>; 2],
}

impl<'a> Meeting<'a> {
    fn new(start: &'a Driver, mould: &'a Mould, method: &'a Method) -> Self {
        let usual = Self { start, mould, method, sides: [mould.usual(), mould.usual()] };
        mould
            .numbers()
            .fold(usual, |it, (dial, _)| it.with(0, dial, 24 + dial as i64).with(1, dial, 2 + dial as i64))
    }

    fn with(mut self, side: usize, dial: usize, number: i64) -> Self {
        if let Some(value) = self.sides.get_mut(side).and_then(|values| values.get_mut(dial)) {
            *value = Value::Int(number);
        }
        self
    }

    /// By how much each of the target's numbers falls.
    fn losses(&self) -> Vec<(String, i64)> {
        let mut driver = self.start.clone();
        let [Ok(actor), Ok(target)] = self.sides.each_ref().map(|it| self.mould.make(&mut driver, it)) else {
            return Vec::new();
        };
        let before = Fields::of(&driver, target);
        driver.call(self.method, Some(actor), &[Value::Object(target)]);
        let after = Fields::of(&driver, target);
        let loss = |(path, value): (&str, &Value)| {
            Some((path.to_owned(), value.int()?.checked_sub(after.int(path)?)?))
        };
        before.iter().filter_map(loss).collect()
    }

    fn blow(&self, field: &str) -> Option<Blow> {
        let (life, dial) = self.mould.numbers().find(|(_, dial)| dial.feeds.iter().any(|it| it == field))?;
        let sturdy = self.clone().with(1, life, LONG_LIFE);
        let damage_in =
            |it: &Self| it.losses().into_iter().find(|(path, _)| path == field).map(|(_, loss)| loss);
        let damage = damage_in(&sturdy)?;
        let turning = |side: usize, effect: Ordering| {
            let has_effect = |index: usize| {
                let turned = sturdy.clone().with(side, index, sturdy.sides.get(side)?.get(index)?.int()? + 2);
                Some(damage_in(&turned)?.cmp(&damage) == effect)
            };
            let dials =
                self.mould.numbers().filter(|(index, _)| *index != life && has_effect(*index) == Some(true));
            dials.map(|(_, dial)| dial.key.clone()).collect()
        };
        Some(Blow {
            method: self.method.clone(),
            life_field: field.to_owned(),
            life: dial.key.clone(),
            raisers: turning(0, Ordering::Greater),
            lowerers: turning(1, Ordering::Less),
            damage,
        })
    }
}
