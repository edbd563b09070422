//! Which number is which, and which move is which action: the reading under which a program best fits the rules.

use std::collections::BTreeMap;

use super::door::{Door, Layer, Move, PRIMES};
use super::hearing::says_not_sleepy;
use super::names::{is_verb_for, suggests_action, suggests_maximum, suggests_stat};
use super::probe::{Effect, Probe, at};
use super::rules::Rules;
use super::vitals::{Action, PerStat, Stat, Vitals};
use crate::domain::pet::Edition;
use crate::grade::subject::{End, Value};

const MOST_CANDIDATES: usize = 5;
/// A fit is out of 100. With one number wrong, an action still reaches this, and another action does not.
const GOOD_FIT: usize = 65;
/// A counter that two actions get wrong is still better than none.
const FOUND_STAT: usize = 30;
const NAMED_STAT: usize = 40;
const NAMED_ACTION: usize = 70;
const HINTED_ACTION: usize = 15;

/// For each stat, an index into the probe's trails.
pub type Layout = PerStat<Option<usize>>;

/// A move, by its index in its door.
#[derive(Debug, Clone, Copy)]
pub struct Choice {
    pub index: usize,
    pub has_effect: bool,
}

pub struct Fitting<'a> {
    pub door: &'a Door,
    pub probe: &'a Probe,
    pub rules: &'a dyn Rules,
    pub edition: Edition,
}

impl<'a> Fitting<'a> {
    pub fn new(door: &'a Door, probe: &'a Probe, rules: &'a dyn Rules) -> Self {
        let falls = |cell: &usize| probe.changes(*cell).any(|[on_newborn, _]| on_newborn < 0);
        let gauges =
            if door.numbers > 0 { door.numbers } else { (0..probe.trails.len()).filter(falls).count() };
        Self {
            door,
            probe,
            rules,
            edition: if gauges == 2 { Edition::TwoGauges } else { Edition::ThreeGauges },
        }
    }

    fn cells(&self) -> impl Iterator<Item = usize> + use<> {
        0..self.probe.trails.len()
    }

    fn is_named(&self, cell: usize, suggests: impl Fn(&str) -> bool) -> bool {
        self.probe.trails.get(cell).is_some_and(|trail| trail.has_key(suggests))
    }

    /// Which of the birth's numbers a cell started as.
    pub fn number_in(&self, cell: usize) -> Option<usize> {
        PRIMES.iter().take(self.door.numbers).position(|prime| *prime == self.probe.at_birth(cell))
    }

    fn could_be(&self, stat: Stat, cell: usize) -> bool {
        let (probe, at_birth) = (self.probe, self.probe.at_birth(cell));
        let is_named = self.is_named(cell, |key| suggests_stat(key, stat));
        if !stat.is_gauge() {
            return !probe.is_steady(cell)
                || is_named && self.number_in(cell).is_none() && !self.is_named(cell, suggests_maximum);
        } else if !probe.is_steady(cell) {
            // A hunger that counts up from 0 may be right, and is no gauge that we can read.
            let counts_up = at_birth == 0 && probe.changes(cell).filter(|[first, _]| *first > 0).count() > 1;
            let falls = probe.changes(cell).flatten().any(|change| change < 0);
            return !counts_up && (falls || is_named || self.number_in(cell).is_some());
        }
        let twins: Vec<_> =
            self.cells().filter(|it| *it != cell && probe.at_birth(*it) == at_birth).collect();
        let is_idle_pair = !twins.is_empty() && twins.iter().all(|twin| probe.is_steady(*twin));
        let has_maximum = self.cells().any(|other| {
            self.is_named(other, suggests_maximum) && self.is_named(other, |key| suggests_stat(key, stat))
        });
        !self.is_named(cell, suggests_maximum)
            && (is_idle_pair && self.number_in(cell).is_some() || is_named && has_maximum)
    }

    /// The best layout that keeps the user's choices.
    pub fn layout(&self, chosen: Layout) -> Layout {
        let mut layouts = vec![chosen];
        for stat in Stat::of(self.edition).filter(|stat| chosen[*stat].is_none()) {
            let cells: Vec<_> =
                self.cells().filter(|it| self.could_be(stat, *it)).take(MOST_CANDIDATES).collect();
            let grow = |layout: Layout| {
                let free = cells.iter().copied().map(Some).filter(|cell| !layout.0.contains(cell));
                let with = |cell| PerStat::from_fn(|it| if it == stat { cell } else { layout[it] });
                free.chain([None]).map(with).collect::<Vec<_>>()
            };
            layouts = layouts.into_iter().flat_map(grow).collect();
            if stat == Stat::Cleanliness {
                let gauges = |layout: &Layout| layout.0.iter().flatten().count();
                let most = layouts.iter().map(gauges).max();
                layouts.retain(|layout| Some(gauges(layout)) == most);
            }
        }
        self.with_idle_counter(layouts.into_iter().max_by_key(|layout| self.score(layout)).unwrap_or(chosen))
    }

    /// If one counter is missing, and one number stays at 0, then the program never counts.
    fn with_idle_counter(&self, mut layout: Layout) -> Layout {
        let missing: Vec<_> = Stat::of(self.edition).filter(|stat| layout[*stat].is_none()).collect();
        let left =
            self.cells().filter(|cell| !layout.0.contains(&Some(*cell)) && self.probe.at_birth(*cell) == 0);
        if let (&[stat], &[cell]) = (missing.as_slice(), left.collect::<Vec<_>>().as_slice())
            && !stat.is_gauge()
            && self.probe.is_steady(cell)
        {
            layout[stat] = Some(cell);
        }
        layout
    }

    fn score(&self, layout: &Layout) -> usize {
        // A move counts only for the action that it is most like, so that a missing action sways nothing.
        let mut fits = BTreeMap::new();
        for effect in self.probe.effects.iter().flatten().filter(|it| self.has_effect(layout, it)) {
            if let Some((fit, action)) =
                Action::of(self.edition).map(|it| (self.fit(layout, it, effect), it)).max()
            {
                fits.entry(action).and_modify(|best: &mut usize| *best = fit.max(*best)).or_insert(fit);
            }
        }
        let hint = |(position, stat): (usize, Stat)| {
            let cell = layout[stat]?;
            let is_named = self.is_named(cell, |key| suggests_stat(key, stat));
            let is_in_place = self.number_in(cell) == Some(position);
            Some(FOUND_STAT + NAMED_STAT * usize::from(is_named) + usize::from(is_in_place))
        };
        let hints: usize = Stat::of(self.edition).enumerate().filter_map(hint).sum();
        hints + fits.values().sum::<usize>()
    }

    fn has_effect(&self, layout: &Layout, effect: &Effect) -> bool {
        layout.0.iter().flatten().any(|cell| self.probe.change(effect, *cell) != [0, 0])
    }

    /// Full marks for each number that changes as it should in the worn pet, and half for the right direction.
    fn fit(&self, layout: &Layout, action: Action, effect: &Effect) -> usize {
        let read =
            |numbers: &[i64]| PerStat::from_fn(|stat| layout[stat].map_or(0, |cell| at(numbers, cell)));
        let (worn, after) = (read(&self.probe.worn), read(&effect.on_worn));
        let before = Vitals { edition: self.edition, values: worn, maxima: read(&self.probe.newborn) };
        let Ok(expected) = self.rules.after(&before, action) else { return 0 };
        let marks = |stat: Stat| {
            let (should, does) = (expected.values[stat] - worn[stat], after[stat] - worn[stat]);
            50 * (usize::from(should == does) + usize::from(should.signum() == does.signum()))
        };
        Stat::of(self.edition).map(marks).sum::<usize>() / Stat::of(self.edition).count()
    }

    /// Each action's move, after those that the user chose.
    pub fn actions(&self, layout: &Layout, chosen: &BTreeMap<Action, usize>) -> BTreeMap<Action, Choice> {
        let mut claims = Vec::new();
        let moves = self.door.moves.iter().zip(&self.probe.effects).enumerate();
        for (index, (step, effect)) in moves {
            for action in Action::of(self.edition) {
                let has_effect = effect.as_ref().is_none_or(|effect| self.has_effect(layout, effect));
                let claim = match effect {
                    _ if chosen.get(&action) == Some(&index) => Some((usize::MAX, false, 0)),
                    Some(effect) => self.claim(layout, action, step, effect),
                    None => None,
                };
                claims.extend(claim.map(|claim| (claim, action, Choice { index, has_effect })));
            }
        }
        claims.sort_by_key(|(claim, ..)| std::cmp::Reverse(*claim));
        let mut actions = BTreeMap::<Action, Choice>::new();
        for (_, action, choice) in claims {
            if actions.values().all(|taken| taken.index != choice.index) {
                actions.entry(action).or_insert(choice);
            }
        }
        if self.door.layer.is_typed() && actions.values().all(|choice| !choice.has_effect) {
            actions.retain(|action, _| chosen.contains_key(action));
        }
        actions
    }

    /// How strongly a move claims an action. Of equals, the one with a guard wins, and then the outer one.
    fn claim(
        &self,
        layout: &Layout,
        action: Action,
        step: &Move,
        effect: &Effect,
    ) -> Option<(usize, bool, u64)> {
        let is_verb = is_verb_for(&step.name, action);
        if !self.has_effect(layout, effect) {
            let is_method = step.label.ends_with("()") && effect.ran.end == End::Returned(Value::Void);
            let is_named = is_verb && (is_method || self.door.layer == Layer::Commands);
            let is_refused_sleep = action == Action::Sleep && says_not_sleepy(&effect.ran.said());
            let cost = if is_refused_sleep { effect.cost } else { 0 };
            return (is_named || is_refused_sleep).then_some((usize::from(is_named), false, cost));
        }
        let fit = self.fit(layout, action, effect);
        let name = if is_verb {
            NAMED_ACTION
        } else {
            HINTED_ACTION * usize::from(suggests_action(&step.name, action))
        };
        let has_guard = effect.on_newborn == self.probe.newborn;
        (fit + name >= GOOD_FIT).then_some((fit + name, has_guard, effect.cost))
    }

    /// The cell that holds each gauge's maximum, where one does.
    pub fn maxima(&self, layout: &Layout, numbers: &PerStat<Option<usize>>) -> Layout {
        let is_named = |cell, gauge| {
            self.is_named(cell, suggests_maximum) && self.is_named(cell, |key| suggests_stat(key, gauge))
        };
        let is_given = |cell, gauge: Stat| numbers[gauge].is_some() && self.number_in(cell) == numbers[gauge];
        let is_twin = |cell, gauge: Stat| {
            layout[gauge].is_some_and(|own| self.probe.at_birth(own) == self.probe.at_birth(cell))
        };
        let is_another_number = |cell, _| self.number_in(cell).is_some();
        let mut maxima = Layout::default();
        let is_free = |maxima: &Layout, cell| {
            self.probe.is_steady(cell) && !layout.0.contains(&Some(cell)) && !maxima.0.contains(&Some(cell))
        };
        // A keeper may hold a copy of a number, so only the gauge's neighbours count.
        let depth = |cell: usize| self.probe.trails.get(cell).map(|trail| trail.0.len());
        let is_beside = |cell, gauge: Stat| layout[gauge].is_some_and(|own| depth(own) == depth(cell));
        for is_it in [&is_named as &dyn Fn(usize, Stat) -> bool, &is_twin, &is_given, &is_another_number] {
            for gauge in Stat::gauges(self.edition) {
                let mut free = self.cells().filter(|cell| is_free(&maxima, *cell));
                let found =
                    maxima[gauge].or_else(|| free.find(|it| is_beside(*it, gauge) && is_it(*it, gauge)));
                maxima[gauge] = found;
            }
        }
        // A maximum that is worked out wrongly is still the only number left for it.
        let unfound: Vec<_> = Stat::gauges(self.edition).filter(|gauge| maxima[*gauge].is_none()).collect();
        let left: Vec<_> = self.cells().filter(|cell| is_free(&maxima, *cell)).collect();
        if let (&[gauge], &[cell]) = (unfound.as_slice(), left.as_slice()) {
            maxima[gauge] = Some(cell);
        }
        maxima
    }

    /// Which of the birth's numbers is each gauge's maximum. Only the handout's `init` has a set order.
    pub fn numbers(&self, layout: &Layout) -> PerStat<Option<usize>> {
        let held = PerStat::from_fn(|stat| self.number_in(layout[stat]?));
        let has_extras = self.door.numbers > Stat::gauges(self.edition).count();
        let mut numbers = PerStat::from_fn(|stat| held[stat].filter(|_| has_extras && !stat.is_gauge()));
        for gauge in Stat::gauges(self.edition).filter(|_| self.door.layer != Layer::Commands) {
            numbers[gauge] =
                held[gauge].filter(|_| held.0.iter().filter(|it| **it == held[gauge]).count() == 1);
        }
        for gauge in Stat::gauges(self.edition) {
            let free = (0..self.door.numbers).find(|index| !numbers.0.contains(&Some(*index)));
            numbers[gauge] = numbers[gauge].or(free);
        }
        numbers
    }
}
