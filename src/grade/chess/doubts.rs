//! The moves on which a program's pieces are known to be wrong. What follows from those is no second mistake.

use super::facts::offset;
use super::rules::{Rules, Ruling};
use super::trial::{Symptom, Trial};
use crate::domain::chess::{Color, Move, PieceName, Squares};

/// A kind of piece, the rules' word on a move of its, and the move's offset if that is what is wrong.
type Reach = (PieceName, Ruling, (i8, i8));

#[derive(Default)]
pub struct Doubts {
    wrong: Vec<Reach>,
    right: Vec<Reach>,
}

fn reach(name: PieceName, ruling: Ruling, (files, ranks): (i8, i8)) -> Reach {
    let ranks = if name == PieceName::Pawn { ranks } else { ranks.abs() };
    (name, ruling, if ruling == Ruling::Shape { (files.abs(), ranks) } else { (0, 0) })
}

impl Doubts {
    pub fn of(trials: &[Trial]) -> Self {
        let reach_of = |it: &Trial| reach(it.facts.name, it.facts.ruling, it.facts.offset());
        let is_too_free = |it: &&Trial| {
            matches!(it.facts.ruling, Ruling::Shape | Ruling::Blocked | Ruling::OwnPiece)
                && matches!(it.symptom, Some(Symptom::Accepted | Symptom::Misplaced))
        };
        let mut doubts = Self {
            wrong: trials.iter().filter(is_too_free).map(reach_of).collect(),
            right: trials
                .iter()
                .filter(|it| it.facts.ruling == Ruling::Shape && it.is_right())
                .map(reach_of)
                .collect(),
        };
        let is_too_strict = |it: &&Trial| {
            it.facts.ruling == Ruling::Legal
                && !it.facts.is_tense()
                && matches!(it.symptom, Some(Symptom::Refused | Symptom::Crashed | Symptom::Misplaced))
                && !doubts.clouds(&Rules::of(it.before.layout.after(it.facts.step)), it.facts.side)
        };
        let strict: Vec<Reach> = trials.iter().filter(is_too_strict).map(reach_of).collect();
        doubts.wrong.extend(strict);
        doubts.wrong.dedup();
        doubts
    }

    pub fn is_too_strict(&self, name: PieceName) -> bool {
        self.wrong.contains(&(name, Ruling::Legal, (0, 0)))
    }

    /// Whether the program's piece may answer otherwise than the rules do.
    pub fn covers(&self, rules: &Rules, step: Move) -> bool {
        let Some((side, name)) = rules.layout.at(step.from()) else { return false };
        if self.wrong.iter().all(|it| it.0 != name) {
            return false;
        }
        let reach = reach(name, rules.ruling_of_piece(step), offset(step, side));
        let is_misshapen = || self.wrong.iter().any(|it| (it.0, it.1) == (name, Ruling::Shape));
        self.wrong.contains(&reach)
            || (reach.1 == Ruling::Shape && is_misshapen() && !self.right.contains(&reach))
    }

    /// Whether a wrong piece could make the program mistake whether a side is in check.
    pub fn clouds(&self, rules: &Rules, side: Color) -> bool {
        let Some(king) = rules.king_of(side) else { return true };
        rules.layout.men_of(side.opposite()).any(|(from, _)| self.covers(rules, Move::new(from, king)))
    }

    /// Whether a wrong piece could give a mated side a way out.
    pub fn opens_escape(&self, rules: &Rules, side: Color) -> bool {
        let mut steps =
            rules.layout.men_of(side).flat_map(|(from, _)| Squares::ALL.map(move |to| Move::new(from, to)));
        let is_safe = |step| rules.after(step).checker(side).is_none();
        steps.any(|step| self.covers(rules, step) && is_safe(step))
            || rules.piece_moves(side).any(|step| {
                let after = rules.after(step);
                after
                    .checker(side)
                    .zip(after.king_of(side))
                    .is_some_and(|(from, king)| self.covers(&after, Move::new(from, king)))
            })
    }

    /// Whether wrong pieces could take away all of a side's moves.
    pub fn shuts_in(&self, rules: &Rules, side: Color) -> bool {
        rules.legal_moves(side).all(|step| self.covers(rules, step) || self.clouds(&rules.after(step), side))
    }
}
