//! Which requirement a symptom counts against, so that one mistake fails one requirement.

use super::doubts::Doubts;
use super::facts::Facts;
use super::rules::{Rules, Ruling, Status};
use super::table::Effect;
use super::trial::{Referee, Symptom, Trial};
use crate::domain::chess::PieceName;

/// Going by one trial alone.
pub fn likeliest(facts: &Facts, symptom: Symptom) -> &'static str {
    use Symptom::*;
    let (gives_check, is_plain) = (facts.status != Status::Calm, !facts.is_capture);
    match (symptom, facts.ruling) {
        (TurnPassed, Ruling::Still) => "moves",
        (TurnPassed | TurnKept, _) | (_, Ruling::OutOfTurn) => "turns",
        (CheckMissed | CheckImagined, _) | (_, Ruling::Exposes) => "check",
        (MateMissed | MateImagined | PlaysOn | NotEnded, _) => "mate",
        (Stuck, _) if gives_check => "check",
        (Stuck, _) => "turns",
        (_, Ruling::OwnPiece) => "captures",
        (Crashed | Misplaced | Disturbed, Ruling::Legal) if gives_check => "mate",
        (Disturbed, Ruling::Legal) => "check",
        (Refused | Crashed, Ruling::Legal) if facts.is_tense() => "check",
        (Refused, Ruling::Legal) if facts.name == PieceName::Pawn => "moves",
        (_, Ruling::Legal) if !is_plain => "captures",
        _ => "moves",
    }
}

/// What all the trials show together.
pub struct Blame<'a> {
    referee: Referee<'a>,
    trials: &'a [Trial],
    doubts: Doubts,
    /// Captured pieces go on giving check.
    has_ghosts: bool,
    /// A move that is accepted elsewhere is refused near an attack on the king.
    fears_too_much: bool,
}

impl<'a> Blame<'a> {
    pub fn of(referee: Referee<'a>, trials: &'a [Trial]) -> Self {
        let mut blame =
            Self { referee, trials, doubts: Doubts::of(trials), has_ghosts: false, fears_too_much: false };
        let is_fear = |it: &&Trial| it.facts.is_tense() && blame.is_refused_only_here(it);
        let (feared, haunted): (Vec<&Trial>, Vec<&Trial>) =
            trials.iter().filter(is_fear).partition(|it| it.facts.is_pressed);
        blame.has_ghosts = !haunted.is_empty();
        blame.fears_too_much = feared.iter().any(|it| !(blame.has_ghosts && it.facts.is_haunted));
        blame
    }

    fn is_refused_only_here(&self, trial: &Trial) -> bool {
        // A king has few moves, and a wrong rule for them shows where it is safe.
        let kind = |it: &Facts| {
            (it.name, (it.name != PieceName::King).then_some((it.side, it.offset(), it.is_capture)))
        };
        trial.symptom == Some(Symptom::Refused)
            && !self.doubts.is_too_strict(trial.facts.name)
            && !self.is_clouded(trial)
            && (trial.facts.was_in_check
                || self.any(|it| it.effect == Effect::Played && kind(&it.facts) == kind(&trial.facts)))
    }

    fn any(&self, test: impl Fn(&Trial) -> bool) -> bool {
        self.trials.iter().any(test)
    }

    fn shows(&self, requirement: &str, test: impl Fn(&Trial, Symptom) -> bool) -> bool {
        self.any(|it| {
            it.symptom
                .is_some_and(|symptom| likeliest(&it.facts, symptom) == requirement && test(it, symptom))
        })
    }

    fn is_clouded(&self, Trial { before, facts, .. }: &Trial) -> bool {
        let (now, after) = (Rules::of(before.layout), Rules::of(before.layout.after(facts.step)));
        self.doubts.clouds(&after, facts.side) || (facts.was_in_check && self.doubts.clouds(&now, facts.side))
    }

    /// None if it has no symptom, or if another mistake explains it.
    pub fn requirement(&self, trial: &Trial) -> Option<&'static str> {
        let (facts, symptom) = (&trial.facts, trial.symptom?);
        let likeliest = likeliest(facts, symptom);
        let is_explained = match (symptom, facts.ruling) {
            (_, Ruling::Still) => {
                let is_other = |it: &Trial, _| it.facts.ruling != Ruling::Still;
                self.shows("captures", is_other) || self.shows("turns", is_other)
            }
            (Symptom::Refused, _) => return self.of_refusal(trial, likeliest),
            (Symptom::Crashed, _) if likeliest != "moves" => {
                let is_on_board =
                    |it: &Trial| it.facts.ruling != Ruling::OffBoard || facts.status != Status::Calm;
                self.shows("moves", |it, symptom| symptom == Symptom::Crashed && is_on_board(it))
                    || (likeliest == "mate" && self.shows("check", |_, symptom| symptom == Symptom::Crashed))
            }
            (Symptom::Misplaced | Symptom::Disturbed, _) if likeliest == "mate" => {
                self.any(|it| it.effect == Effect::Garbled && it.facts.status == Status::Calm)
            }
            (Symptom::Misplaced, Ruling::Legal) if facts.is_capture => {
                self.shows("moves", |it, _| it.effect == Effect::Garbled)
            }
            (_, Ruling::Exposes) => symptom == Symptom::Accepted && self.is_clouded(trial),
            (
                Symptom::Crashed
                | Symptom::Misplaced
                | Symptom::Disturbed
                | Symptom::Accepted
                | Symptom::TurnPassed,
                _,
            ) => false,
            _ => self.explains_sequel(trial, symptom),
        };
        let is_silent_end =
            symptom == Symptom::Stuck && likeliest == "check" && !self.referee.signals.is_mate_named;
        (!is_explained).then_some(if is_silent_end { "mate" } else { likeliest })
    }

    fn of_refusal(&self, trial: &Trial, likeliest: &'static str) -> Option<&'static str> {
        let facts = &trial.facts;
        let is_refusal = |symptom| symptom == Symptom::Refused;
        let refuses_captures =
            || self.shows("captures", |it, symptom| is_refusal(symptom) && it.facts.name != facts.name);
        let is_same_man = |it: &Trial| (it.facts.name, it.facts.side) == (facts.name, facts.side);
        match likeliest {
            _ if self.is_clouded(trial) => None,
            "moves" if facts.is_capture && refuses_captures() => None,
            "captures"
                if self.shows("moves", |it, symptom| {
                    is_refusal(symptom) && it.facts.name == facts.name && !it.facts.is_capture
                }) =>
            {
                None
            }
            // A piece that does capture elsewhere was refused for some other reason.
            "captures"
                if self.any(|it| it.effect == Effect::Played && it.facts.is_capture && is_same_man(it)) =>
            {
                (!self.fears_too_much).then_some("moves")
            }
            "check" if self.doubts.is_too_strict(facts.name) || (facts.is_capture && refuses_captures()) => {
                None
            }
            "check" if self.has_ghosts && facts.is_haunted => Some("captures"),
            "check" if self.is_refused_only_here(trial) => Some("check"),
            "check" => (!self.fears_too_much).then_some("moves"),
            _ => Some(likeliest),
        }
    }

    /// For what the program makes of the position after a move.
    fn explains_sequel(&self, trial: &Trial, symptom: Symptom) -> bool {
        let (table, side) = (self.referee.table, trial.facts.side.opposite());
        let rules = Rules::of(trial.before.layout.after(trial.facts.step));
        let is_haunted = self.has_ghosts && (trial.facts.is_capture || !trial.before.fallen.is_empty());
        if is_haunted || self.doubts.clouds(&rules, side) {
            return true;
        }
        let keeps_turn = |it: &Trial| {
            it.symptom == Some(Symptom::TurnKept) && it.facts.is_capture == trial.facts.is_capture
        };
        match symptom {
            // The program has then looked at the wrong king.
            Symptom::MateMissed | Symptom::CheckMissed | Symptom::PlaysOn | Symptom::NotEnded
                if self.any(keeps_turn) && !self.referee.signals.mate.is_empty() =>
            {
                true
            }
            // A program that notices no mate at all has no such excuse.
            Symptom::MateMissed if self.referee.signals.mate.is_empty() => {
                self.doubts.opens_escape(&rules, side)
            }
            Symptom::MateMissed | Symptom::PlaysOn => {
                let guards_king = self.any(|it| it.facts.ruling == Ruling::Exposes && it.is_right());
                let after = table.attempt(&trial.before, trial.facts.step);
                let is_fooled =
                    guards_king && rules.piece_moves(side).any(|step| table.accepts(&after, step));
                is_fooled || self.doubts.opens_escape(&rules, side)
            }
            Symptom::MateImagined | Symptom::Stuck | Symptom::TurnKept => {
                let is_feared =
                    |step| trial.facts.status == Status::Calm || rules.after(step).is_pressed(side);
                self.doubts.shuts_in(&rules, side)
                    || (self.fears_too_much
                        && rules.is_pressed(side)
                        && rules.legal_moves(side).all(is_feared))
            }
            _ => false,
        }
    }
}
