//! The verdicts on what a pet does once it is born.

use super::binding::{Binding, Pet, Trial};
use super::blame::Blame;
use super::door::Move;
use super::faults::{BOUNDS, DEATH, Fault, Flaw, Habits, SLEEPY};
use super::roles::{not_found, title_of};
use super::rules::Refusal;
use super::survey::{Survey, Walk};
use super::telling::{contrast, rule};
use super::vitals::{Action, Maxima, Stat, USUAL};
use crate::grade::report::{Evidence, Finding, explain};
use crate::grade::search::shrink;
use crate::grade::subject::{End, Program, Value};
use crate::grade::words::{Words, words};
use crate::say;
use crate::workshop::protocol::Place;

/// A longer life is shown as it is: only a program that fixes large maxima needs one.
const LONGEST_SHRUNK: usize = 40;
/// Dropping actions cannot find a shorter way by other actions, so all the short ways are tried.
const ALL_TRIED_BELOW: usize = 5;

/// A survey of one binding, and what it taught.
pub struct Conduct {
    pub binding: Binding,
    pub habits: Habits,
    survey: Survey,
    has_hidden_layer: bool,
}

/// The last of some trials, and its fault.
struct Witness<'a> {
    walk: &'a Walk,
    trials: &'a [Trial],
    trial: &'a Trial,
    fault: Fault,
}

impl Conduct {
    pub fn study(binding: Binding, has_hidden_layer: bool) -> Self {
        let survey = if binding.stillbirth.is_some() { Survey::default() } else { Survey::of(&binding) };
        Self { habits: Habits::learn(&binding, &survey), binding, survey, has_hidden_layer }
    }

    pub fn findings(&self, program: &Program) -> Vec<Finding> {
        let mut witnesses = Vec::new();
        for walk in &self.survey.walks {
            for trials in (1..=walk.trials.len()).filter_map(|count| walk.trials.get(..count)) {
                let Some(trial) = trials.last() else { continue };
                let faults = self.habits.faults(&self.binding, trial);
                witnesses.extend(faults.into_iter().map(|fault| Witness { walk, trials, trial, fault }));
            }
        }
        witnesses.sort_by_key(|it| (self.habits.is_fatal(it.trial), it.trials.len()));
        let ids = Action::of(self.binding.edition).map(Action::id).chain([SLEEPY, BOUNDS, DEATH]);
        ids.map(|id| self.finding(program, id, &witnesses)).collect()
    }

    fn finding(&self, program: &Program, id: &str, witnesses: &[Witness]) -> Finding {
        // One witness speaks for all that have its flaw.
        let mut flaws = Vec::new();
        for witness in witnesses.iter().filter(|it| it.fault.requirement == id) {
            if !flaws.contains(&witness.fault.flaw) {
                flaws.push(witness.fault.flaw);
                if let Some(evidence) = self.evidence(program, witness) {
                    return Finding::fail(id, evidence);
                }
            }
        }
        if flaws.is_empty() {
            return self.clearance(id);
        }
        let why = words(
            "Esta regra não está nos métodos que o Fliperama chamou, mas pode estar em uma parte que ele não soube usar.",
            "This rule is not in the methods that Fliperama called, but it may be in a part that it could not drive.",
        );
        Finding::unknown(id, why, &[])
    }

    /// The verdict where no fault was seen: a pass only if the requirement was put to the test.
    fn clearance(&self, id: &str) -> Finding {
        let binding = &self.binding;
        let own = Action::ALL.into_iter().find(|action| action.id() == id);
        let concerns =
            |action: &Action| own.or((id == SLEEPY).then_some(Action::Sleep)).is_none_or(|it| it == *action);
        let may_earn = own == Some(Action::Play) || binding.has_stray_number;
        let needs = |stat: &Stat| own.is_some() && (*stat != Stat::Diamonds || may_earn);
        let actions =
            Action::of(binding.edition).filter(concerns).filter(|it| binding.move_for(*it).is_none());
        let stats = binding.missing_stats().filter(needs).map(|stat| (stat.id(), title_of(stat)));
        let (missing, titles): (Vec<_>, Vec<_>) = actions.map(|it| (it.id(), it.name())).chain(stats).unzip();
        if !missing.is_empty() {
            return Finding::unknown(id, not_found(titles), &missing);
        } else if let Some((_, end)) = self.survey.stops.iter().find(|(action, _)| concerns(action)) {
            return Finding::unknown(id, stop(end), &[]);
        }
        let count = |counts: &dyn Fn(&Trial) -> bool| {
            self.survey.trials().filter(|trial| concerns(&trial.action) && counts(trial)).count()
        };
        let acted = count(&|it| it.expected.is_ok() && it.has_changed());
        let died = count(&|it| !it.before.is_dead() && it.after.is_dead());
        let unsleepy = count(&|it| it.expected == Err(Refusal::NotSleepy));
        let (is_tested, tried) = match id {
            SLEEPY => (
                acted > 0 && unsleepy > 0,
                say!(
                    "Dormiu {acted} vezes e recusou {unsleepy}.",
                    "It slept {acted} times and refused {unsleepy}."
                ),
            ),
            BOUNDS | DEATH => {
                (died > 0, say!("{acted} ações e {died} mortes.", "{acted} actions and {died} deaths."))
            }
            _ => (acted > 0, say!("Certo nas {acted} tentativas.", "Right in all {acted} trials.")),
        };
        let untested = words(
            "O pet não chegou a uma situação que ponha esta regra à prova. Corrija antes as outras.",
            "The pet never reached a situation that tests this rule. Mend the others first.",
        );
        if is_tested { Finding::pass(id, tried) } else { Finding::unknown(id, untested, &[]) }
    }

    /// The pet before the last of some actions, the pet after it, and that trial.
    fn relive(&self, maxima: Maxima, actions: &[Action]) -> Option<(Pet, Pet, Trial)> {
        let (mut pet, (last, earlier)) = (self.binding.sound_birth(maxima)?, actions.split_last()?);
        for action in earlier {
            let trial = self.binding.act(&mut pet, *action).ok()?;
            (self.binding.goes_on(&trial) && !trial.after.overflows()).then_some(())?;
        }
        let before = pet.clone();
        let trial = self.binding.act(&mut pet, *last).ok()?;
        Some((before, pet, trial))
    }

    /// The fewest actions that show a witness's fault, on the handout's own pet if they show it there too.
    fn shortest(&self, witness: &Witness) -> (Maxima, Vec<Action>) {
        let shows_on = |maxima, actions: &[Action]| {
            self.relive(maxima, actions).is_some_and(|(.., trial)| {
                self.habits.faults(&self.binding, &trial).contains(&witness.fault)
                    && self.habits.is_fatal(&trial) == self.habits.is_fatal(witness.trial)
            })
        };
        let shows = |actions: &[Action]| shows_on(witness.walk.maxima, actions);
        let actions: Vec<Action> = witness.trials.iter().map(|trial| trial.action).collect();
        let actions = if actions.len() > LONGEST_SHRUNK { actions } else { shrink(actions, shows) };
        let bound: Vec<Action> = self.binding.actions.keys().copied().collect();
        let limit = actions.len().min(ALL_TRIED_BELOW);
        let shorter =
            sequences(&bound, witness.trial.action).take_while(|it| it.len() < limit).find(|it| shows(it));
        let actions = shorter.unwrap_or(actions);
        (if shows_on(USUAL, &actions) { USUAL } else { witness.walk.maxima }, actions)
    }

    /// None if the fault may be only in what we see of the program.
    fn evidence(&self, program: &Program, witness: &Witness) -> Option<Evidence> {
        let (fault, (maxima, actions)) = (witness.fault, self.shortest(witness));
        let (before, after, trial) = self.relive(maxima, &actions)?;
        let (expected, actual) = contrast(fault.flaw, &trial, &self.habits.ear);
        (!self.is_in_doubt(fault.flaw, &after, &trial)).then(|| {
            let place = self.place(program, &before, &trial, fault.flaw);
            after.life.driver.evidence(rule(fault, &trial), [expected, actual], place)
        })
    }

    /// The student's line, for a trial that `before` went through.
    pub fn place(&self, program: &Program, before: &Pet, trial: &Trial, flaw: Flaw) -> Option<Place> {
        let working = |walk: &Walk| {
            let last = walk.trials.iter().position(|it| it.action == trial.action && it.has_changed())?;
            let actions: Vec<Action> = walk.trials.iter().take(last + 1).map(|it| it.action).collect();
            Some(self.relive(walk.maxima, &actions)?.0)
        };
        let model = (!trial.has_changed()).then(|| self.survey.walks.iter().find_map(working)).flatten();
        Blame { program, binding: &self.binding }.action(before, model.as_ref(), trial, flaw)
    }

    /// Whether something that the program leaves undone here may be done by code that we do not run.
    pub fn is_in_doubt(&self, flaw: Flaw, after: &Pet, trial: &Trial) -> bool {
        let signals =
            matches!(&trial.ran.end, End::Returned(value) if !matches!(value, Value::Void | Value::Text(_)));
        let is_never = |is_kept: &dyn Fn(&Trial) -> bool| !self.survey.trials().any(is_kept);
        let is_sound = |it: &Trial| self.habits.faults(&self.binding, it).is_empty();
        let ear = &self.habits.ear;
        let announces = |it: &Trial| {
            !it.before.is_dead()
                && it.after.is_dead()
                && ear.names_cause(&ear.news(&it.ran), &it.after.empty_gauges())
        };
        match flaw {
            Flaw::Wrong(stat) => self.has_hidden_layer && !self.binding.moving[stat],
            Flaw::OutOfRange(stat) => self.is_mended(stat, after),
            Flaw::Unrefused(refusal) => {
                self.has_hidden_layer && is_never(&|it| it.expected == Err(refusal) && is_sound(it))
            }
            Flaw::Unexplained => {
                (self.has_hidden_layer || signals)
                    && is_never(&|it| it.expected == Err(Refusal::Dead) && is_sound(it))
            }
            Flaw::Unannounced => (self.has_hidden_layer || signals) && is_never(&announces),
            Flaw::Refused | Flaw::FalseDeath => false,
        }
    }

    /// Whether a gauge that is out of range is shown within it, or put back by a method that is no action.
    fn is_mended(&self, gauge: Stat, pet: &Pet) -> bool {
        let binding = &self.binding;
        let mends = |step: &Move| {
            let mut life = pet.life.clone();
            let said = life.run(&step.order).said().replace(' ', "");
            let shown = format!(":{}/{}", pet.vitals.bounded(gauge), pet.vitals.maxima[gauge]);
            let is_put_back =
                binding.values(&life.cells()).is_some_and(|it| it[gauge] == pet.vitals.bounded(gauge));
            said.contains(&shown) && !said.contains(&format!(":{}/", pet.vitals.values[gauge]))
                || is_put_back && self.has_hidden_layer
        };
        let is_action = |index: &usize| binding.actions.values().any(|choice| choice.index == *index);
        binding.door.moves.iter().enumerate().any(|(index, step)| !is_action(&index) && mends(step))
    }
}

/// Every sequence that ends in one action, the shortest first.
fn sequences(actions: &[Action], last: Action) -> impl Iterator<Item = Vec<Action>> {
    let longer = move |known: &Vec<Vec<Action>>| {
        Some(
            actions
                .iter()
                .flat_map(|first| known.iter().map(|rest| [&[*first], &rest[..]].concat()))
                .collect(),
        )
    };
    std::iter::successors(Some(vec![vec![last]]), longer).flatten()
}

/// Why an action could not be followed to its end.
pub fn stop(end: &End) -> Words {
    match end {
        End::Stopped(problem) => explain(problem),
        End::NeedsInput => words(
            "A ação pede uma entrada que o Fliperama não sabe dar.",
            "The action asks for input that Fliperama cannot give.",
        ),
        _ => words(
            "Depois da ação, o Fliperama não conseguiu ler os níveis do pet como números inteiros.",
            "After the action, Fliperama could not read the pet's gauges as whole numbers.",
        ),
    }
}
