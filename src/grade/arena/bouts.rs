//! Running sequences of steps, and cutting one that goes wrong to its shortest.

use std::rc::Rc;

use super::recipe::Recipe;
use super::ring::{Ring, Step};
use super::telling::Mishap;
use crate::grade::search::{Dice, shrink};
use crate::grade::subject::Program;
use crate::grade::trial::{Miss, Tried};
use crate::grade::words::{Words, words};
use crate::say;

const SEEDED: usize = 4;

/// The numbers of an actor and of a target: life, attack, defense, and magic or a shield.
pub type Pairing = [[i64; 4]; 2];

/// No number is 0, which many programs take for a missing one, and none is past 100.
pub const PLAIN: Pairing = [[100, 20, 5, 6], [90, 11, 8, 3]];
const BOUNDARIES: [Pairing; 6] = [
    // The least difference.
    [[60, 9, 12, 2], [70, 4, 8, 1]],
    // Only with magic is the attack the greater.
    [[50, 8, 3, 7], [80, 15, 8, 2]],
    [[50, 4, 3, 7], [80, 2, 10, 2]],
    // The attacker's own defense, or the target's attack, is the greatest of all.
    [[40, 13, 30, 4], [95, 35, 2, 3]],
    // Blows that leave 1, and less than nothing.
    [[30, 14, 2, 1], [11, 6, 4, 1]],
    [[30, 45, 2, 5], [20, 6, 4, 1]],
];

/// The plain case first, since the first that fails is the one that is told.
pub fn pairings() -> Vec<Pairing> {
    let mut dice = Dice::new(18);
    let seeded = (0..SEEDED).map(|_| {
        let ranges = [[(40, 100), (13, 24), (1, 20), (1, 9)], [(85, 100), (1, 30), (1, 12), (1, 9)]];
        ranges.map(|side| side.map(|(least, most)| dice.between(least, most)))
    });
    [PLAIN].into_iter().chain(BOUNDARIES).chain(seeded).collect()
}

/// Some characters, and what they are to do.
pub struct Bout {
    pub ring: Tried<Ring>,
    pub steps: Vec<Step>,
}

impl Bout {
    pub fn between(empty: &Ring, sides: [&Rc<Recipe>; 2], [actor, target]: Pairing, steps: &[Step]) -> Self {
        Self { ring: empty.with(&[(sides[0], actor), (sides[1], target)]), steps: steps.to_vec() }
    }
}

pub enum Score {
    /// So many actions had the effect that the rules give.
    Clean(usize),
    Faulty(Box<Mishap>),
}

impl Score {
    pub fn verdict(self, program: &Program, id: &str) -> Tried<Words> {
        match self {
            Self::Clean(0) => Err(Miss::Unknown(
                words(
                    "Com os pontos que estas classes se dão, a fórmula não chega a ser usada.",
                    "With the points that these classes give themselves, the formula is never put to use.",
                ),
                "",
            )),
            Self::Clean(count) => Ok(say!(
                "{count} ações tiveram o efeito do enunciado.",
                "{count} actions had the handout's effect."
            )),
            Self::Faulty(mishap) => Err(Miss::Wrong(Box::new(mishap.evidence(program, id)))),
        }
    }
}

/// Only the steps that `is_on_trial` picks are judged; it sees the ring before each. A bout whose characters cannot
/// be made is passed over, unless all are.
pub fn fight(
    bouts: impl IntoIterator<Item = Bout>,
    is_on_trial: impl Fn(&Ring, Step) -> bool,
) -> Tried<Score> {
    let (mut total, mut refusal) = (0, None);
    for Bout { ring, steps } in bouts {
        let Ok(ring) = ring.map_err(|miss| refusal = Some(miss)) else { continue };
        let run = |steps: &[Step]| run(ring.clone(), steps, &is_on_trial);
        match run(&steps)? {
            Score::Clean(count) => total += count,
            Score::Faulty(_) => return run(&shrink(steps, |it| matches!(run(it), Ok(Score::Faulty(_))))),
        }
    }
    refusal.filter(|_| total == 0).map_or(Ok(Score::Clean(total)), Err)
}

fn run(mut ring: Ring, steps: &[Step], is_on_trial: &impl Fn(&Ring, Step) -> bool) -> Tried<Score> {
    let mut count = 0;
    for &step in steps {
        let is_judged = is_on_trial(&ring, step);
        let deed = ring.perform(step)?;
        if let Some(fault) = deed.fault.filter(|_| is_judged) {
            return Ok(Score::Faulty(Box::new(Mishap { ring, step, fault })));
        }
        count += usize::from(is_judged && deed.expected.is_some());
    }
    Ok(Score::Clean(count))
}
