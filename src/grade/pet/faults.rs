//! Whose fault a departure is, so that one mistake fails one requirement.

use std::collections::BTreeSet;

use super::binding::{Binding, Trial};
use super::hearing::{Ear, announces_death, says_dead, says_not_sleepy};
use super::rules::Refusal;
use super::survey::Survey;
use super::vitals::{Action, Stat};

pub const SLEEPY: &str = "sleepy";
pub const BOUNDS: &str = "bounds";
pub const DEATH: &str = "death";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Flaw {
    Wrong(Stat),
    OutOfRange(Stat),
    /// It should have acted.
    Refused,
    Unrefused(Refusal),
    /// It died, and did not say of what.
    Unannounced,
    /// It said that it died, with no gauge empty.
    FalseDeath,
    /// It did nothing, and did not say that it is dead.
    Unexplained,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Fault {
    pub requirement: &'static str,
    pub flaw: Flaw,
}

/// What a survey taught of a program's ways.
#[derive(Default)]
pub struct Habits {
    pub ear: Ear,
    /// What each action gets wrong even far from death.
    wrong: BTreeSet<(Action, Stat)>,
    /// The gauges that go wrong only by stopping at another's maximum.
    miscapped: BTreeSet<Stat>,
    /// The actions that never change anything.
    idle: BTreeSet<Action>,
}

impl Habits {
    pub fn learn(binding: &Binding, survey: &Survey) -> Self {
        let mut habits = Self::default();
        let acted = || survey.trials().filter(|trial| trial.expected.is_ok() && trial.has_changed());
        acted().filter(|trial| !trial.after.is_dead()).for_each(|trial| habits.ear.hear_routine(&trial.ran));
        for trial in acted() {
            if let [gauge] = trial.after.empty_gauges()[..] {
                habits.ear.hear_death(&trial.ran, gauge);
            }
        }
        let ordinary: Vec<&Trial> = acted().filter(|trial| !habits.is_fatal(trial)).collect();
        for stat in binding.stats() {
            let misses: Vec<&Trial> =
                ordinary.iter().copied().filter(|trial| is_wrong(trial, stat)).collect();
            let is_cap =
                |other| misses.iter().all(|trial| trial.after.values[stat] == trial.after.maxima[other]);
            if stat.is_gauge()
                && misses.len() > 1
                && Stat::gauges(binding.edition).any(|it| it != stat && is_cap(it))
            {
                habits.miscapped.insert(stat);
            }
            habits.wrong.extend(misses.iter().map(|trial| (trial.action, stat)));
        }
        for action in binding.actions.keys().copied() {
            if !survey.trials().any(|trial| trial.action == action && trial.has_changed()) {
                habits.idle.insert(action);
            } else if ordinary.iter().all(|trial| trial.action != action) {
                habits.wrong.extend(binding.stats().map(|stat| (action, stat)));
            }
        }
        // An action that is wrong in its own right is no sign of a wrong cap.
        let wrong = &habits.wrong;
        habits.miscapped.retain(|stat| wrong.iter().filter(|(_, it)| it == stat).count() > 1);
        habits
    }

    /// Whether it ends in a death, by the rules or by the program.
    pub fn is_fatal(&self, trial: &Trial) -> bool {
        trial.expected.is_ok_and(|expected| expected.is_dead())
            || trial.after.is_dead()
            || announces_death(&self.ear.news(&trial.ran))
    }

    pub fn faults(&self, binding: &Binding, trial: &Trial) -> Vec<Fault> {
        let (action, news) = (trial.action, self.ear.news(&trial.ran));
        let only = |requirement, flaw| vec![Fault { requirement, flaw }];
        let is_idle = self.idle.contains(&action);
        match (trial.expected, trial.has_changed()) {
            (Ok(_), true) => self.faults_in_effect(binding, trial, &news),
            (Err(Refusal::Dead), true) => only(DEATH, Flaw::Unrefused(Refusal::Dead)),
            (Err(Refusal::NotSleepy), true) => only(SLEEPY, Flaw::Unrefused(Refusal::NotSleepy)),
            (Err(Refusal::Dead), false) => {
                let is_explained = says_dead(&news) || !news.is_empty() && !says_not_sleepy(&news);
                if is_explained || is_idle { Vec::new() } else { only(DEATH, Flaw::Unexplained) }
            }
            (Err(Refusal::NotSleepy), false) => Vec::new(),
            (Ok(_), false) => {
                let requirement = match action {
                    Action::Sleep if says_not_sleepy(&news) => SLEEPY,
                    _ if is_idle => action.id(),
                    _ if says_dead(&news) => DEATH,
                    Action::Sleep => SLEEPY,
                    _ if self.is_fatal(trial) => DEATH,
                    _ => action.id(),
                };
                only(requirement, Flaw::Refused)
            }
        }
    }

    fn faults_in_effect(&self, binding: &Binding, trial: &Trial, news: &str) -> Vec<Fault> {
        let mut faults = Vec::new();
        let mut add = |requirement, flaw| faults.push(Fault { requirement, flaw });
        let (before, after) = (&trial.before, &trial.after);
        for stat in binding.stats() {
            if after.values[stat] != after.bounded(stat) && after.values[stat] != before.values[stat] {
                add(BOUNDS, Flaw::OutOfRange(stat));
            }
            if is_wrong(trial, stat) && before.values[stat] == before.bounded(stat) {
                let requirement = if self.miscapped.contains(&stat) {
                    BOUNDS
                } else if self.is_fatal(trial) && !self.wrong.contains(&(trial.action, stat)) {
                    DEATH
                } else {
                    trial.action.id()
                };
                add(requirement, Flaw::Wrong(stat));
            }
        }
        if after.is_dead() && !self.ear.names_cause(news, &after.empty_gauges()) {
            add(DEATH, Flaw::Unannounced);
        } else if !after.is_dead() && announces_death(news) {
            add(DEATH, Flaw::FalseDeath);
        }
        faults
    }
}

/// A value that is wrong only by leaving its range is not.
fn is_wrong(trial: &Trial, stat: Stat) -> bool {
    trial.expected.is_ok_and(|expected| expected.values[stat] != trial.after.bounded(stat))
}
