//! The student's line behind a fault.

use super::binding::{Binding, Pet, Trial};
use super::cells::{Cells, Trail};
use super::faults::Flaw;
use super::hearing::announces_death;
use super::vitals::{Action, Maxima, PerStat, Stat};
use crate::grade::subject::{Act, Driver, End, Program, Step, Subject};
use crate::program::tokens;
use crate::workshop::protocol::Place;

/// A line that ran, under the lines of the calls that led to it.
struct Moment {
    stack: Vec<Step>,
    changed: Vec<Stat>,
}

pub struct Blame<'a> {
    pub program: &'a Program,
    pub binding: &'a Binding,
}

impl Blame<'_> {
    /// `pet` is as it was before the trial. `model` is a pet on which that action works, to find its method by.
    pub fn action(&self, pet: &Pet, model: Option<&Pet>, trial: &Trial, flaw: Flaw) -> Option<Place> {
        let action = trial.action;
        let moments = self.trace(pet, action);
        let home = home(&moments).or_else(|| home(&self.trace(model?, action)));
        let line_at_home = |moment: &Moment| {
            let step =
                moment.stack.iter().find(|step| Some(step.method) == home.as_ref().map(|it| it.method));
            step.map(|step| step.place.clone())
        };
        let innermost = |moment: &Moment| Some(moment.stack.last()?.place.clone());
        let changes = |stat| moments.iter().filter(move |moment| moment.changed.contains(&stat));
        let line = match flaw {
            // Later changes only bring it into range.
            Flaw::Wrong(stat) => changes(stat).next().and_then(line_at_home),
            Flaw::OutOfRange(stat) => changes(stat).next_back().and_then(innermost),
            Flaw::Unannounced | Flaw::FalseDeath => moments
                .iter()
                .filter_map(innermost)
                .rfind(|place| announces_death(&self.program.line_at(place))),
            Flaw::Refused | Flaw::Unrefused(_) | Flaw::Unexplained => {
                let untouched = moments.iter().take_while(|moment| moment.changed.is_empty());
                untouched.filter_map(line_at_home).filter(|place| self.has_token(place, "if")).last()
            }
        };
        let method = home.and_then(|step| step.method).or_else(|| {
            let act = pet.life.act_of(&self.binding.move_for(action)?.order);
            if let Act::Call { method, .. } = act { Some(method) } else { None }
        });
        let declared = || Some(pet.life.driver.outline().method(method?)?.place.clone());
        let thrown = if let End::Threw { place, .. } = &trial.ran.end { place.clone() } else { None };
        line.or(thrown).or_else(declared).or_else(|| moments.iter().filter_map(innermost).next_back())
    }

    /// The last line of a birth that assigns a field, or else its declaration.
    pub fn birth(&self, maxima: Maxima, trail: &Trail) -> Option<Place> {
        let (class, name) = trail.0.iter().rev().find_map(|(class, name)| Some(((*class)?, name)))?;
        let (door, mut lines) = (&self.binding.door, Vec::new());
        let traced = |driver: &mut Driver, act: Act| {
            lines.extend(driver.trace(&act, |_| ()).into_iter().map(|(step, ())| step.place));
            driver.run(act)
        };
        door.open_by(door.start.clone(), &self.binding.numbers_for(maxima), Some(self.binding.root), traced);
        let assigns = |place: &Place| {
            let line = self.program.line_at(place);
            tokens(&line).zip(tokens(&line).skip(1)).any(|pair| pair == (name, "="))
        };
        let declared = || door.start.outline().fields_of(class).find(|field| field.name == *name);
        lines.into_iter().rfind(assigns).or_else(|| Some(declared()?.place.clone()))
    }

    fn has_token(&self, place: &Place, wanted: &str) -> bool {
        tokens(&self.program.line_at(place)).any(|token| token == wanted)
    }

    fn trace(&self, pet: &Pet, action: Action) -> Vec<Moment> {
        let Some(step) = self.binding.move_for(action) else { return Vec::new() };
        let read = |subject: &dyn Subject| self.binding.values(&Cells::of(subject, pet.life.root));
        let (mut stack, mut seen): (Vec<Step>, PerStat<i64>) = (Vec::new(), pet.vitals.values);
        let moment = |(step, values): (Step, Option<PerStat<i64>>)| {
            let values = values.unwrap_or(seen);
            let changed = self.binding.stats().filter(|stat| values[*stat] != seen[*stat]).collect();
            seen = values;
            stack.retain(|outer| outer.depth < step.depth);
            stack.push(step);
            Moment { stack: stack.clone(), changed }
        };
        pet.life.driver.trace(&pet.life.act_of(&step.order), read).into_iter().map(moment).collect()
    }
}

/// A step in the method that holds an action's rules: the innermost call within which all its changes are made.
fn home(moments: &[Moment]) -> Option<Step> {
    let mut stacks = moments.iter().filter(|moment| !moment.changed.is_empty()).map(|moment| &moment.stack);
    let first = stacks.next()?;
    let shared = |stack: &Vec<Step>| {
        let same_lines = first.iter().zip(stack).take_while(|(one, other)| one == other).count();
        same_lines.min(stack.len().saturating_sub(1))
    };
    let deepest = first.len().saturating_sub(1);
    first.get(stacks.map(shared).fold(deepest, usize::min)).cloned()
}
