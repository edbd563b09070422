//! A door with its parts named: it makes a pet of given maxima, reads it, and has it act.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::cells::{Cells, Trail};
use super::door::{Door, Layer, Life, Move, PRIMES};
use super::fitting::{Choice, Fitting, Layout};
use super::hearing::says_dead;
use super::probe::Probe;
use super::rules::{Refusal, Rules};
use super::vitals::{Action, Maxima, PerStat, Stat, Vitals};
use crate::domain::pet::Edition;
use crate::grade::report::Corrections;
use crate::grade::subject::{ClassId, Driver, End, Ran};

pub struct Binding {
    pub door: Door,
    pub rules: Rc<dyn Rules>,
    pub edition: Edition,
    pub root: ClassId,
    /// Every number in sight, with its label.
    pub cells: Vec<(String, Trail)>,
    pub layout: Layout,
    maxima: Layout,
    /// Which of the birth's numbers is each gauge's maximum, or a counter's start.
    numbers: PerStat<Option<usize>>,
    /// Whether each gauge started as its number, in the probe.
    starts_as_told: bool,
    /// The stats that some move changes.
    pub moving: PerStat<bool>,
    /// Whether some move changes a number that is no stat.
    pub has_stray_number: bool,
    pub actions: BTreeMap<Action, Choice>,
    /// What a newborn pet answered, if it takes itself for dead.
    pub stillbirth: Option<String>,
}

/// A student's pet, and what it held when last read.
#[derive(Clone)]
pub struct Pet {
    pub life: Life,
    pub vitals: Vitals,
}

/// One action, as it went and as it should have.
#[derive(Debug, Clone)]
pub struct Trial {
    pub action: Action,
    pub before: Vitals,
    pub after: Vitals,
    pub expected: Result<Vitals, Refusal>,
    pub ran: Ran,
}

impl Trial {
    pub fn has_changed(&self) -> bool {
        Stat::of(self.before.edition).any(|stat| self.before.bounded(stat) != self.after.bounded(stat))
            || self.after.overflows() && !self.before.overflows()
    }
}

impl Binding {
    pub fn new(door: Door, probe: &Probe, rules: &Rc<dyn Rules>, corrections: &Corrections) -> Self {
        let cells = labelled(&probe.trails, &door.start);
        let fitting = Fitting::new(&door, probe, &**rules);
        let edition = fitting.edition;
        let layout = fitting.layout(PerStat::from_fn(|stat| {
            let label = corrections.get(stat.id()).filter(|_| Stat::of(edition).any(|it| it == stat))?;
            cells.iter().position(|(known, _)| known == label)
        }));
        let chosen = Action::of(edition).filter_map(|action| {
            let label = corrections.get(action.id())?;
            Some((action, door.moves.iter().position(|step| step.label == *label)?))
        });
        let actions = fitting.actions(&layout, &chosen.collect());
        let numbers = fitting.numbers(&layout);
        let is_as_told =
            |gauge: Stat| layout[gauge].and_then(|cell| fitting.number_in(cell)) == numbers[gauge];
        let moving = PerStat::from_fn(|stat| layout[stat].is_some_and(|cell| !probe.is_steady(cell)));
        let mut answers = probe.effects.iter().flatten().map(|effect| effect.ran.said());
        Self {
            maxima: fitting.maxima(&layout, &numbers),
            starts_as_told: Stat::gauges(edition).all(is_as_told),
            stillbirth: answers.find(|said| says_dead(said)).filter(|_| !moving.0.contains(&true)),
            has_stray_number: (0..cells.len())
                .any(|cell| !probe.is_steady(cell) && !layout.0.contains(&Some(cell))),
            root: probe.root,
            rules: Rc::clone(rules),
            door,
            edition,
            cells,
            layout,
            numbers,
            moving,
            actions,
        }
    }

    pub fn trail(&self, stat: Stat) -> Option<&Trail> {
        self.trail_at(self.layout[stat])
    }

    pub fn maximum_trail(&self, gauge: Stat) -> Option<&Trail> {
        self.trail_at(self.maxima[gauge])
    }

    fn trail_at(&self, cell: Option<usize>) -> Option<&Trail> {
        self.cells.get(cell?).map(|(_, trail)| trail)
    }

    pub fn stats(&self) -> impl Iterator<Item = Stat> {
        Stat::of(self.edition).filter(|stat| self.layout[*stat].is_some())
    }

    pub fn missing_stats(&self) -> impl Iterator<Item = Stat> {
        Stat::of(self.edition).filter(|stat| self.layout[*stat].is_none())
    }

    pub fn has_gauges(&self) -> bool {
        !self.missing_stats().any(Stat::is_gauge)
    }

    pub fn working_actions(&self) -> usize {
        self.actions.values().filter(|choice| choice.has_effect).count()
    }

    pub fn move_for(&self, action: Action) -> Option<&Move> {
        self.door.moves.get(self.actions.get(&action)?.index)
    }

    /// The class that holds the gauges, which need not be the one that is driven.
    pub fn class(&self) -> Option<ClassId> {
        let energy = self.trail(Stat::Energy)?;
        energy.common_holder(self.trail(Stat::Cleanliness).unwrap_or(energy))
    }

    /// Whether the gauges lie in another object than the one that is driven.
    pub fn layer(&self) -> Layer {
        let is_kept = self.class().is_some_and(|class| class != self.root);
        self.door.layer.max(if is_kept { Layer::Keeper } else { Layer::Pet })
    }

    pub fn numbers_for(&self, maxima: Maxima) -> Vec<i64> {
        let number = |(index, prime): (usize, i64)| {
            let stat = Stat::ALL.into_iter().find(|it| self.numbers[*it] == Some(index));
            stat.map_or(prime, |stat| if stat.is_gauge() { maxima[stat] } else { 0 })
        };
        PRIMES.into_iter().enumerate().map(number).collect()
    }

    pub fn birth(&self, maxima: Maxima) -> Option<Pet> {
        self.birth_in(self.door.start.clone(), maxima)
    }

    /// A gauge whose maximum is kept nowhere in sight is taken to start full.
    pub fn birth_in(&self, driver: Driver, maxima: Maxima) -> Option<Pet> {
        let life = self.door.open(driver, &self.numbers_for(maxima), Some(self.root))?;
        let cells = life.cells();
        let values = self.values(&cells)?;
        let maximum = |stat| self.maximum_trail(stat).and_then(|it| cells.get(it)).unwrap_or(values[stat]);
        Some(Pet {
            life,
            vitals: Vitals { edition: self.edition, values, maxima: PerStat::from_fn(maximum) },
        })
    }

    /// A program that takes no maxima is held to its own.
    pub fn expected_newborn(&self, pet: &Pet, asked: Maxima) -> Vitals {
        self.rules.born(self.edition, if self.door.numbers > 0 { asked } else { pet.vitals.maxima })
    }

    /// A pet that can be judged: a program may turn down some maxima, or spoil a birth.
    pub fn sound_birth(&self, maxima: Maxima) -> Option<Pet> {
        let is_checked = self.door.numbers > 0 && self.starts_as_told;
        self.birth(maxima).filter(|Pet { vitals, .. }| {
            let is_as_told = Stat::gauges(self.edition).all(|gauge| vitals.values[gauge] == maxima[gauge]);
            !vitals.is_dead() && !vitals.overflows() && (is_as_told || !is_checked)
        })
    }

    /// A stat that the program lacks reads as 0.
    pub fn values(&self, cells: &Cells) -> Option<PerStat<i64>> {
        let mut values = PerStat::default();
        for stat in self.stats() {
            values[stat] = cells.get(self.trail(stat)?)?;
        }
        Some(values)
    }

    /// An error holds what stopped the program, if anything did. It is never evidence.
    pub fn act(&self, pet: &mut Pet, action: Action) -> Result<Trial, End> {
        let ran = pet.life.run(&self.move_for(action).ok_or(End::Misused)?.order);
        let is_cut_short = ran.end == End::NeedsInput && !self.door.layer.is_typed();
        if is_cut_short || matches!(ran.end, End::Stopped(_) | End::Misused) {
            return Err(ran.end);
        }
        let before = pet.vitals;
        pet.vitals.values = self.values(&pet.life.cells()).ok_or(End::Misused)?;
        Ok(Trial { action, before, after: pet.vitals, expected: self.rules.after(&before, action), ran })
    }

    /// Whether the program can take another action after this one.
    pub fn goes_on(&self, trial: &Trial) -> bool {
        if self.door.layer.is_typed() {
            trial.ran.end == End::NeedsInput
        } else {
            trial.ran.end != End::Exited
        }
    }
}

/// By the short label, unless two cells share it.
fn labelled(trails: &[Trail], driver: &Driver) -> Vec<(String, Trail)> {
    let short: Vec<String> = trails.iter().map(|trail| trail.label(driver.outline(), false)).collect();
    let label = |(trail, label): (&Trail, &String)| {
        let is_shared = short.iter().filter(|other| *other == label).count() > 1;
        (trail.label(driver.outline(), is_shared), trail.clone())
    };
    trails.iter().zip(&short).map(label).collect()
}
