//! Trying every move of a door, on a newborn pet and on a worn one, to see which numbers it changes.

use super::cells::{Cells, Trail};
use super::door::{Door, Life, Move, PRIMES};
use crate::grade::subject::{ClassId, End, Ran};

/// Enough to make a pet sleepy and hungry, with room left for one more action.
const WEARING_MOVES: usize = 5;
const LEAST_LEFT: i64 = 5;

/// The numbers are in the order of [`Probe::trails`].
pub struct Effect {
    pub on_newborn: Vec<i64>,
    pub on_worn: Vec<i64>,
    /// On the newborn.
    pub ran: Ran,
    /// On the worn pet. Of two methods that do the same, the dearer one calls the other.
    pub cost: u64,
}

pub struct Probe {
    pub root: ClassId,
    pub trails: Vec<Trail>,
    pub newborn: Vec<i64>,
    pub worn: Vec<i64>,
    /// One for each of the door's moves. None for a move that never comes back.
    pub effects: Vec<Option<Effect>>,
}

impl Probe {
    /// None if the door leads to no pet, or cannot be driven one move after another.
    pub fn of(door: &Door, has_time: &dyn Fn() -> bool) -> Option<Self> {
        let life = door.open(door.start.clone(), &PRIMES, None)?;
        let cells = life.cells();
        if cells.0.len() < 2 || door.numbers > 0 && cells.count_of(&PRIMES) == 0 {
            return None;
        }
        let read = |life: &Life| numbers(&cells, &life.cells());
        let tried = |life: &Life, step: &Move| {
            let mut life = has_time().then(|| life.clone())?;
            let spent = life.driver.steps_spent();
            let ran = life.run(&step.order);
            let comes_back = match ran.end {
                End::NeedsInput => door.layer.is_typed(),
                End::Returned(_) | End::Threw { .. } => !door.layer.is_typed(),
                _ => false,
            };
            comes_back.then(|| (life.driver.steps_spent() - spent, read(&life), ran, life))
        };
        let newborn = read(&life);
        let first: Vec<_> = door.moves.iter().map(|step| tried(&life, step).map(|it| (it.1, it.2))).collect();

        let lowering = |(step, tried): (_, &Option<(Vec<i64>, Ran)>)| {
            Some((step, lowered(&newborn, &tried.as_ref()?.0).filter(|left| *left >= LEAST_LEFT).count()))
        };
        let wearing = door.moves.iter().zip(&first).filter_map(lowering).max_by_key(|(_, count)| *count);
        let (mut worn_life, mut worn) = (life.clone(), newborn.clone());
        if let Some((step, 1..)) = wearing {
            for round in 0..WEARING_MOVES {
                let Some((_, next, _, next_life)) = tried(&worn_life, step) else { break };
                // A program that waits for Enter after each action takes the next one for it.
                if round == 1 && next == worn && door.layer.is_typed() {
                    return None;
                } else if lowered(&worn, &next).any(|left| left < LEAST_LEFT) {
                    break;
                }
                (worn_life, worn) = (next_life, next);
            }
        }

        let effect = |(step, first): (&Move, Option<(Vec<i64>, Ran)>)| {
            let ((on_newborn, ran), (cost, on_worn, ..)) = (first?, tried(&worn_life, step)?);
            Some(Effect { on_newborn, on_worn, ran, cost })
        };
        let effects = door.moves.iter().zip(first).map(effect).collect();
        let trails = cells.0.iter().map(|(trail, _)| trail.clone()).collect();
        has_time().then_some(Self { root: life.driver.class_of(life.root)?, trails, newborn, worn, effects })
    }

    pub fn at_birth(&self, cell: usize) -> i64 {
        at(&self.newborn, cell)
    }

    /// What each move adds to a newborn's number, and to a worn pet's.
    pub fn changes(&self, cell: usize) -> impl Iterator<Item = [i64; 2]> {
        self.effects.iter().flatten().map(move |effect| self.change(effect, cell))
    }

    pub fn change(&self, effect: &Effect, cell: usize) -> [i64; 2] {
        [at(&effect.on_newborn, cell) - self.at_birth(cell), at(&effect.on_worn, cell) - at(&self.worn, cell)]
    }

    pub fn is_steady(&self, cell: usize) -> bool {
        self.changes(cell).all(|change| change == [0, 0])
    }
}

pub fn at(numbers: &[i64], cell: usize) -> i64 {
    numbers.get(cell).copied().unwrap_or_default()
}

/// In the newborn's order. One that is gone counts as unchanged.
fn numbers(newborn: &Cells, now: &Cells) -> Vec<i64> {
    newborn.0.iter().map(|(trail, at_birth)| now.get(trail).unwrap_or(*at_birth)).collect()
}

/// What is left of each number that went down.
fn lowered(before: &[i64], after: &[i64]) -> impl Iterator<Item = i64> {
    before.iter().zip(after).filter(|(before, after)| after < before).map(|(_, after)| *after)
}
