//! Puts a fault in words, and finds the line that is likeliest to hold it.

use std::cmp::Ordering;

use super::recipe::{Move, Recipe};
use super::ring::{Fault, Ring, Step};
use super::rules::Part;
use super::source::{Line, blame};
use crate::domain::arena::Action;
use crate::grade::report::Evidence;
use crate::grade::requirements::Requirement;
use crate::grade::subject::{Method, Program, Value};
use crate::grade::trial::{Miss, code};
use crate::grade::words::{Words, words};
use crate::say;
use crate::shell::GameKind;
use crate::workshop::protocol::Place;

/// The requirement that a part's attack answers to.
pub fn attack_requirement(part: Part) -> &'static str {
    if part == Part::Character { "attack" } else { part.word() }
}

pub fn rule_of(id: &str) -> Words {
    Requirement::of(GameKind::Arena).iter().find(|it| it.id == id).map(Requirement::rule).unwrap_or_default()
}

/// A step that went wrong, with the ring as it left it.
#[derive(Clone)]
pub struct Mishap {
    pub ring: Ring,
    pub step: Step,
    pub fault: Fault,
}

impl Mishap {
    /// By how much the target's life changed, if it is still a number.
    pub fn gain(&self) -> Option<i64> {
        let Fault::Life { before, actual, .. } = &self.fault else { return None };
        actual.int()?.checked_sub(*before)
    }

    /// Whose life or stance is wrong.
    pub fn subject(&self) -> usize {
        match self.step {
            Step::Act(_, Action::Attack(it) | Action::Heal(it)) | Step::Act(it, _) | Step::Hold(it) => it,
        }
    }

    pub fn evidence(&self, program: &Program, id: &str) -> Evidence {
        let who = self.ring.entrant(self.subject()).map(|it| it.name.as_str()).unwrap_or_default();
        let [expected, actual] = match &self.fault {
            Fault::Slip(Miss::Wrong(evidence)) => {
                let place = evidence.place.clone().or_else(|| self.place(program, id));
                return Evidence { place, ..(**evidence).clone() };
            }
            Fault::Slip(Miss::Unknown(why, _)) => [Words::default(), why.clone()],
            Fault::Life { before, expected, actual } => {
                [&Value::Int(*expected), actual].map(|after| change(who, *before, after))
            }
            Fault::Stuck(mark) => {
                let mark = shown(mark);
                let stays = say!("a posição continua {mark}", "the stance is still {mark}");
                [words("a outra posição", "the other stance"), stays]
            }
        };
        self.ring.driver.evidence(rule_of(id), [expected, actual], self.place(program, id))
    }

    fn place(&self, program: &Program, id: &str) -> Option<Place> {
        let (Step::Act(actor, _) | Step::Hold(actor)) = self.step;
        let (actor, subject) =
            (&self.ring.entrant(actor).ok()?.recipe, self.ring.entrant(self.subject()).ok()?);
        let switches = |recipe: &Recipe| -> Vec<Method> {
            let last = recipe.guard.move_to(subject.sheet.is_defending).into_iter();
            last.chain(recipe.guard.moves.iter().flatten()).filter_map(Move::method).cloned().collect()
        };
        let is_aimed = matches!(self.step, Step::Act(_, Action::Attack(_) | Action::Heal(_)));
        if !is_aimed || (id == "stance" && subject.recipe.part != Part::Warrior) {
            return blame(program, &switches(actor), &[&|line| line.decides()]);
        } else if id == "stance" {
            let shield = subject.recipe.extra_dial()?.key.trim_start_matches('#');
            let methods = [switches(&subject.recipe), self.overrides(&subject.recipe)].concat();
            return blame(program, &methods, &[&|line| line.has(&[shield])]);
        }
        let methods = match (self.step, actor.strike.clone()) {
            (Step::Act(_, Action::Heal(_)), _) => actor.heal.iter().cloned().collect(),
            (_, Ok(strike)) if strike.owner == actor.mould.class => vec![strike],
            // The class's own say in an attack that it inherits is in what it overrides, if anything.
            _ => self.overrides(actor),
        };
        let is_all_or_nothing = self.gain() == Some(0)
            || matches!(self.fault, Fault::Life { before, expected, .. } if before == expected);
        let tests: [&dyn Fn(&Line) -> bool; 3] = [
            &|line| is_all_or_nothing && line.decides(),
            &|line| line.computes() && !line.decides(),
            &|line| line.computes(),
        ];
        blame(program, &methods, &tests)
            .or_else(|| Some(self.ring.driver.outline().class(actor.mould.class)?.place.clone()))
    }

    fn overrides(&self, recipe: &Recipe) -> Vec<Method> {
        let class = self.ring.driver.outline().class(recipe.mould.class);
        let own = class.into_iter().flat_map(|it| &it.methods);
        own.filter(|it| !it.overrides.is_empty() && it.name != "toString").cloned().collect()
    }
}

fn shown(value: &Value) -> String {
    code(&match value {
        Value::Text(text) | Value::Constant(_, text) => text.clone(),
        Value::Bool(flag) => flag.to_string(),
        Value::Int(number) => number.to_string(),
        Value::Real(number) => number.to_string(),
        Value::Char(letter) => letter.to_string(),
        Value::Void => "undefined".into(),
        Value::Null => "null".into(),
        _ => "…".into(),
    })
}

fn change(who: &str, before: i64, after: &Value) -> Words {
    let Some(life) = after.int() else {
        let after = shown(after);
        return say!(
            "a vida de {who} vai de {before} para {after}",
            "{who}'s life goes from {before} to {after}"
        );
    };
    let amount = life.abs_diff(before);
    match life.cmp(&before) {
        Ordering::Less => {
            say!(
                "{who} perde {amount} de vida ({before} → {life})",
                "{who} loses {amount} life ({before} → {life})"
            )
        }
        Ordering::Equal => say!("{who} continua com {life} de vida", "{who} still has {life} life"),
        Ordering::Greater => {
            say!(
                "{who} ganha {amount} de vida ({before} → {life})",
                "{who} gains {amount} life ({before} → {life})"
            )
        }
    }
}
