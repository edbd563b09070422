//! The five findings on how a program plays.

use std::rc::Rc;

use super::blame::{Blame, likeliest};
use super::callers::Callers;
use super::evidence::evidence;
use super::facts::Facts;
use super::rules::{Rules, Ruling, Status};
use super::survey::Survey;
use super::table::{Effect, Table};
use super::trial::{Referee, Symptom, Trial};
use crate::domain::chess::{Color, PieceName};
use crate::grade::report::{Evidence, Finding, explain};
use crate::grade::words::{Words, words};
use crate::say;

pub const IDS: [&str; 5] = ["turns", "moves", "captures", "check", "mate"];

pub struct Verdicts<'a> {
    pub referee: Referee<'a>,
    pub survey: &'a Survey,
    pub callers: Callers,
    pub forgets_handover: bool,
}

impl Verdicts<'_> {
    pub fn findings(&self) -> Vec<Finding> {
        let blame = Blame::of(self.referee, &self.survey.trials);
        let mut faults: Vec<(&Trial, &str)> =
            self.survey.trials.iter().filter_map(|it| Some((it, blame.requirement(it)?))).collect();
        faults.sort_by_key(|(it, _)| (it.symptom == Some(Symptom::Crashed), it.before.history.len()));
        let finding = |id: &'static str| {
            let own = faults.iter().filter(|it| it.1 == id).map(|it| it.0);
            let mut sure = own.clone().filter(|it| self.callers.doubt(it).is_none());
            let first_turn = if id == "turns" { self.first_turn() } else { None };
            if let Some(evidence) =
                first_turn.or_else(|| sure.find_map(|it| evidence(self.referee, &blame, it)))
            {
                return Finding::fail(id, evidence);
            }
            match own.clone().find_map(|it| self.callers.doubt(it)) {
                Some((why, role)) => Finding::unknown(id, why, &[role]),
                None => self
                    .tried(id)
                    .map_or_else(|why| Finding::unknown(id, why, &[]), |it| Finding::pass(id, it)),
            }
        };
        IDS.map(finding).into()
    }

    /// The faults that the binding made up for, so that the rest could be judged.
    fn first_turn(&self) -> Option<Evidence> {
        let mut table: Table = self.referee.table.clone();
        if table.start.turn == Color::White && !self.forgets_handover {
            return None;
        }
        let step = table.accepted_move(&table.start, table.start.turn)?;
        (table.start.turn, table.mover.handover) = (Color::White, None);
        let referee = Referee { table: &table, ..self.referee };
        let start = Rc::new(table.start.clone());
        let (trial, _) = referee.try_move(&start, Facts::of(&Rules::of(start.layout), &start, step), true);
        evidence(referee, &Blame::of(referee, &[]), &trial)
    }

    /// What shows that a requirement holds, or why that is not enough.
    fn tried(&self, id: &str) -> Result<Words, Words> {
        let own: Vec<&Trial> = self
            .survey
            .trials
            .iter()
            .filter(|it| bears_on(&it.facts, id) || (id == "turns" && it.has_right_turn))
            .collect();
        if let Some(stop) = own.iter().find_map(|it| it.stop.as_ref()) {
            return Err(explain(stop));
        } else if self.survey.skipped.iter().any(|it| bears_on(it, id)) {
            let why = words(
                "Limite do Fliperama: o programa gasta passos demais para que todos os lances sejam testados.",
                "A limit of Fliperama: the program takes too many steps for all the moves to be tried.",
            );
            return Err(why);
        }
        let has = |test: &dyn Fn(&Facts) -> bool| own.iter().any(|it| it.is_right() && test(&it.facts));
        let ruled = |ruling| has(&|it| it.ruling == ruling);
        let is_enough = match id {
            "turns" => {
                let keeps = |effect| own.iter().any(|it| it.effect == effect && it.has_right_turn);
                ruled(Ruling::OutOfTurn) && keeps(Effect::Played) && keeps(Effect::Refused)
            }
            "moves" => {
                let moves = |name| {
                    [Ruling::Legal, Ruling::Shape]
                        .iter()
                        .all(|ruling| has(&|it| it.name == name && it.ruling == *ruling))
                };
                PieceName::ALL.into_iter().all(moves) && ruled(Ruling::Blocked)
            }
            "captures" => {
                // A refusal may have been laid at another door, and still leave a piece never seen to capture.
                let captures = |name| has(&|it| it.name == name && it.ruling == Ruling::Legal);
                let is_refused =
                    |it: &&&Trial| it.symptom == Some(Symptom::Refused) && it.facts.name != PieceName::Pawn;
                ruled(Ruling::OwnPiece)
                    && ruled(Ruling::Legal)
                    && own.iter().filter(is_refused).all(|it| captures(it.facts.name))
            }
            "check" => {
                let guards =
                    |was_in_check| has(&|it| it.ruling == Ruling::Exposes && it.was_in_check == was_in_check);
                // A match that ends at every check leaves none to be ignored.
                let ends = |it: &&Trial| matches!(it.symptom, Some(Symptom::MateImagined | Symptom::Stuck));
                let mut checks = own.iter().filter(|it| it.facts.status == Status::Check).peekable();
                guards(false) && (guards(true) || (checks.peek().is_some() && checks.all(ends)))
            }
            _ => {
                let goes_on = |it: &&Trial| {
                    it.facts.status == Status::Check
                        && (it.is_right() || it.symptom == Some(Symptom::CheckMissed))
                };
                has(&|it| it.status == Status::Mate) && own.iter().any(goes_on)
            }
        };
        let count = own.iter().filter(|it| it.is_right()).count();
        let short = words(
            "Outro erro impede de chegar às posições que testam isto.",
            "Another mistake keeps the game from the positions that test this.",
        );
        let tried = say!(
            "{count} lances, em partidas jogadas desde o início.",
            "{count} moves, in games played from the start."
        );
        if is_enough { Ok(tried) } else { Err(short) }
    }
}

fn bears_on(facts: &Facts, id: &str) -> bool {
    match (id, facts.ruling) {
        ("moves", Ruling::Legal) => facts.status == Status::Calm,
        ("captures", Ruling::Legal) => facts.is_capture && facts.status == Status::Calm,
        ("check" | "mate", Ruling::Legal) => facts.status != Status::Calm,
        (_, Ruling::NoPiece | Ruling::Legal) => false,
        _ => likeliest(facts, Symptom::Accepted) == id,
    }
}
