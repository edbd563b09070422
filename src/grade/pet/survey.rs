//! Leading many pets through their lives: to every boundary, and then by seeded chance.

use std::collections::BTreeSet;

use super::binding::{Binding, Trial};
use super::rules::Refusal;
use super::vitals::{Action, Maxima, PerStat, Stat, USUAL, Vitals, maxima};
use crate::grade::search::Dice;
use crate::grade::subject::End;

const SEED: u64 = 0x7A3A;
const MOST_TRIALS: usize = 600;
const STEPS_TO_SURVEY: u64 = 40_000_000;
const RANDOM_LIVES: usize = 24;
/// Levels from here up are all alike to an action, and so are lacks from [`LACK_OF_NOTE`] up.
const LEVEL_OF_NOTE: i64 = 4;
const LACK_OF_NOTE: i64 = 8;

/// One pet's life.
pub struct Walk {
    pub maxima: Maxima,
    pub trials: Vec<Trial>,
}

#[derive(Default)]
pub struct Survey {
    pub walks: Vec<Walk>,
    /// The actions that did not come to an end, and why.
    pub stops: Vec<(Action, End)>,
}

/// What makes a trial differ from others in the eyes of the rules.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Situation {
    /// With the lack of the gauge that it raises.
    Living(Action, i64),
    /// With the gauges that it empties, and their levels.
    Dying(Action, Vec<(Stat, i64)>),
    /// With the action that killed, the empty gauges, and whether much energy is lost.
    Dead(Action, Option<Action>, Vec<Stat>, bool),
}

struct Surveyor<'a> {
    binding: &'a Binding,
    survey: Survey,
    seen: BTreeSet<Situation>,
    dice: Dice,
    limit: u64,
}

impl Survey {
    pub fn of(binding: &Binding) -> Self {
        let limit = binding.door.start.steps_spent() + STEPS_TO_SURVEY;
        let (survey, seen, dice) = (Self::default(), BTreeSet::new(), Dice::new(SEED));
        let mut surveyor = Surveyor { binding, survey, seen, dice, limit };
        // So that a plain mistake is shown on the handout's own pet, in one step.
        for _ in binding.actions.keys() {
            surveyor.walk(USUAL, 0, 1);
        }
        if binding.door.numbers == 0 {
            (0..RANDOM_LIVES).for_each(|_| surveyor.walk(USUAL, 120, usize::MAX));
            return surveyor.survey;
        }
        surveyor.walk(USUAL, 8, usize::MAX);
        for (gauge, level) in
            Stat::gauges(binding.edition).flat_map(|it| (1..LEVEL_OF_NOTE).map(move |n| (it, n)))
        {
            for _ in 1..binding.actions.len() {
                surveyor.walk(
                    PerStat::from_fn(|it| if it == gauge { level } else { USUAL[it] }),
                    0,
                    usize::MAX,
                );
            }
        }
        for life in 0..RANDOM_LIVES {
            let mut draw = |least, most| surveyor.dice.between(least, most);
            let maxima = match life % 4 {
                0 => maxima(draw(3, 9), draw(2, 9), draw(3, 9)),
                1 => maxima(draw(10, 30), draw(3, 4), draw(10, 30)),
                2 => maxima(draw(8, 25), draw(8, 25), draw(8, 25)),
                _ => maxima(draw(30, 100), draw(30, 100), draw(30, 100)),
            };
            surveyor.walk(maxima, 12, usize::MAX);
        }
        surveyor.survey
    }

    pub fn trials(&self) -> impl Iterator<Item = &Trial> {
        self.walks.iter().flat_map(|walk| &walk.trials)
    }
}

impl Surveyor<'_> {
    /// Takes a new situation wherever there is one, and otherwise up to `patience` actions by chance.
    fn walk(&mut self, maxima: Maxima, mut patience: usize, longest: usize) {
        let binding = self.binding;
        let has_room =
            self.survey.trials().count() < MOST_TRIALS && binding.door.start.steps_spent() < self.limit;
        let Some(mut pet) = has_room.then(|| binding.sound_birth(maxima)).flatten() else { return };
        let mut actions: Vec<Action> = binding.actions.keys().copied().collect();
        actions.retain(|action| self.survey.stops.iter().all(|(stopped, _)| stopped != action));
        // A life without one action drains the gauge that it fills.
        let shunned = self.dice.pick(&actions).copied().filter(|it| *it != Action::Play);
        let habits: Vec<Action> = actions.iter().copied().filter(|it| Some(*it) != shunned).collect();
        let (mut trials, mut killer) = (Vec::new(), None);
        while trials.len() < longest && binding.door.start.steps_spent() < self.limit {
            let situations =
                actions.iter().map(|action| (self.situation(&pet.vitals, *action, killer), *action));
            let new = situations.filter(|(situation, _)| !self.seen.contains(situation)).max();
            let action = if let Some((situation, action)) = new {
                self.seen.insert(situation);
                action
            } else if let Some(action) = self.dice.pick(&habits).filter(|_| patience > 0 && killer.is_none())
            {
                patience -= 1;
                *action
            } else {
                break;
            };
            match binding.act(&mut pet, action) {
                Ok(trial) => trials.push(trial),
                Err(end) => {
                    self.survey.stops.push((action, end));
                    break;
                }
            }
            killer = killer.or(pet.vitals.is_dead().then_some(action));
            if pet.vitals.overflows() || !trials.last().is_some_and(|trial| binding.goes_on(trial)) {
                break;
            }
        }
        self.survey.walks.push(Walk { maxima, trials });
    }

    fn situation(&self, now: &Vitals, action: Action, killer: Option<Action>) -> Situation {
        let lack = |gauge| now.lack(gauge).min(LACK_OF_NOTE);
        match self.binding.rules.after(now, action) {
            Err(Refusal::Dead) => {
                let is_tired = action == Action::Sleep && lack(Stat::Energy) == LACK_OF_NOTE;
                Situation::Dead(action, killer, now.empty_gauges(), is_tired)
            }
            Ok(next) if next.is_dead() => {
                let level = |gauge| (gauge, now.values[gauge].min(LEVEL_OF_NOTE));
                Situation::Dying(action, next.empty_gauges().into_iter().map(level).collect())
            }
            _ => Situation::Living(
                action,
                match action {
                    Action::Play => 0,
                    Action::Eat => lack(Stat::Satiety),
                    Action::Clean => lack(Stat::Cleanliness),
                    Action::Sleep => lack(Stat::Energy),
                },
            ),
        }
    }
}
