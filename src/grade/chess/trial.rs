//! One move tried in one position, and what is wrong with how the program takes it.

use std::rc::Rc;

use super::exam::plays_on;
use super::facts::Facts;
use super::rules::{Rules, Ruling, Status};
use super::signals::{Clue, Signals};
use super::source::is_telling;
use super::table::{Effect, Game, Table, is_slip};
use crate::domain::chess::Move;
use crate::grade::subject::{End, Ran};
use crate::workshop::protocol::Problem;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Symptom {
    Accepted,
    Refused,
    Crashed,
    /// One of the move's two squares is wrong afterwards.
    Misplaced,
    /// Some other square is.
    Disturbed,
    /// It is refused, and the piece then moves otherwise than it did.
    Scarred,
    TurnPassed,
    TurnKept,
    /// Neither side can move after it.
    Stuck,
    CheckMissed,
    CheckImagined,
    MateMissed,
    MateImagined,
    PlaysOn,
    NotEnded,
}

#[derive(Clone)]
pub struct Trial {
    pub before: Rc<Game>,
    pub facts: Facts,
    pub effect: Effect,
    pub symptom: Option<Symptom>,
    /// Whether the right side was seen to move next.
    pub has_right_turn: bool,
    pub stop: Option<Problem>,
}

impl Trial {
    pub fn is_right(&self) -> bool {
        self.symptom.is_none() && self.effect != Effect::Lost
    }
}

#[derive(Clone, Copy)]
pub struct Referee<'a> {
    pub table: &'a Table,
    pub signals: &'a Signals,
}

impl Referee<'_> {
    /// Finding whose turn it is takes further moves, so only a thorough trial does that.
    pub fn try_move(&self, before: &Rc<Game>, facts: Facts, is_thorough: bool) -> (Trial, Game) {
        let after = self.table.attempt(before, facts.step);
        let stop = if let End::Stopped(problem) = &after.ran.end { Some(problem.clone()) } else { None };
        let mut trial = Trial {
            before: Rc::clone(before),
            facts,
            effect: after.effect,
            symptom: None,
            has_right_turn: false,
            stop,
        };
        if after.effect != Effect::Lost && facts.ruling != Ruling::Extra {
            trial.symptom =
                of_board(before, &facts, &after).or_else(|| self.of_sequel(&mut trial, &after, is_thorough));
        }
        (trial, after)
    }

    pub fn fires(&self, clues: &[Clue], game: &Game) -> bool {
        clues.iter().any(|clue| clue.fires(self.table, game))
    }

    fn of_sequel(&self, trial: &mut Trial, after: &Game, is_thorough: bool) -> Option<Symptom> {
        let (status, is_played) = (trial.facts.status, after.effect == Effect::Played);
        if status == Status::Mate {
            return self.of_mate(after);
        } else if !is_thorough && status == Status::Calm {
            return None;
        } else if is_played && self.fires(&self.signals.mate, after) {
            return Some(Symptom::MateImagined);
        }
        if is_thorough && let Some(symptom) = self.of_turn(trial, after) {
            return Some(symptom);
        }
        let (clues, fires) = (&self.signals.check, |clue: &Clue| clue.fires(self.table, after));
        match status {
            _ if !is_played || clues.is_empty() => None,
            Status::Calm => clues.iter().all(fires).then_some(Symptom::CheckImagined),
            _ => (self.signals.checked.contains(&after.turn) && !clues.iter().any(fires))
                .then_some(Symptom::CheckMissed),
        }
    }

    fn of_turn(&self, trial: &mut Trial, after: &Game) -> Option<Symptom> {
        let is_played = after.effect == Effect::Played;
        match self.table.side_to_move(after) {
            Some((side, _)) if side == after.turn => {
                trial.has_right_turn = true;
                self.lost_move(trial, after).map(|_| Symptom::Scarred)
            }
            Some(_) => Some(if is_played { Symptom::TurnKept } else { Symptom::TurnPassed }),
            None => (is_played && self.is_stuck(after)).then_some(Symptom::Stuck),
        }
    }

    /// A move that the piece had before it was tried, and put back, in the test for check; and has no longer.
    pub fn lost_move(&self, Trial { before, facts, .. }: &Trial, after: &Game) -> Option<Move> {
        let is_undone = facts.ruling == Ruling::Exposes
            && self.table.mover.actions.len() == 1
            && !self.table.mover.is_typed();
        let rules = is_undone.then(|| Rules::of(before.layout))?;
        let mut own = rules.legal_moves(facts.side).filter(|step| step.from() == facts.step.from());
        own.find(|step| {
            self.table.attempt(after, *step).effect == Effect::Refused && self.table.accepts(before, *step)
        })
    }

    /// A console may only be waiting for an answer that we do not know.
    fn is_stuck(&self, game: &Game) -> bool {
        let rules = Rules::of(game.layout);
        let mut replies = rules.legal_moves(game.turn).peekable();
        (!self.table.mover.is_typed() || self.table.has_quit(game))
            && replies.peek().is_some()
            && replies.all(|step| self.table.attempt(game, step).effect == Effect::Refused)
    }

    fn of_mate(&self, after: &Game) -> Option<Symptom> {
        if !self.fires(&self.signals.mate, after) {
            Some(Symptom::MateMissed)
        } else if plays_on(self.table, after).is_some() {
            Some(Symptom::PlaysOn)
        } else {
            self.signals.idle_flag.as_ref().map(|_| Symptom::NotEnded)
        }
    }
}

/// An exception after the piece has moved, unless it is how check or mate is told.
fn breaks_off(ran: &Ran) -> bool {
    matches!(&ran.end, End::Threw { class, message, .. } if !is_telling(class) && !is_telling(message))
}

pub fn of_board(before: &Game, facts: &Facts, after: &Game) -> Option<Symptom> {
    let (step, is_legal) = (facts.step, facts.ruling == Ruling::Legal);
    let is_elsewhere = |square| square != step.from() && square != step.to();
    match after.effect {
        Effect::Played if !is_legal => Some(Symptom::Accepted),
        // The handout does not say what to do about an empty square.
        _ if is_slip(&after.ran) && facts.ruling != Ruling::NoPiece => Some(Symptom::Crashed),
        Effect::Played if breaks_off(&after.ran) => Some(Symptom::Crashed),
        Effect::Refused if is_legal => Some(Symptom::Refused),
        Effect::Garbled if after.layout.differences(&before.layout).any(is_elsewhere) => {
            Some(Symptom::Disturbed)
        }
        Effect::Garbled => Some(Symptom::Misplaced),
        _ => None,
    }
}
