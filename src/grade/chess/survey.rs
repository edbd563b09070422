//! Tries one move of each kind that the positions offer: the broad kinds first, then the narrow ones.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::facts::Facts;
use super::lines::Walk;
use super::rules::{Rules, Ruling, Status};
use super::table::Game;
use super::trial::{Referee, Trial};
use crate::domain::chess::{Move, PieceName, Position, Squares};

/// A piece is sent far off its lines in one position out of so many.
const FAR_STRIDE: usize = 8;
const THOROUGH_OF_A_KIND: usize = 2;

pub struct Survey {
    pub trials: Vec<Trial>,
    /// The moves of a broad kind that the budget did not reach.
    pub skipped: Vec<Facts>,
}

impl Survey {
    /// `limits` are of the subject's steps: for the broad kinds, and for the narrow ones.
    pub fn of(referee: Referee, walk: &Walk, limits: [u64; 2]) -> Self {
        let (mut seen, mut broad, mut narrow) = (FxHashSet::default(), Vec::new(), Vec::new());

        for (index, game) in walk.open.iter().enumerate() {
            let rules = Rules::of(game.layout);
            for facts in candidates(&rules, game, index % FAR_STRIDE == 0) {
                let (kind, kinds) = (facts.broad_kind(&rules), facts.narrow_kinds(&rules));
                let is_new = |kind: &u64| !seen.contains(kind);
                let queue = if kind.iter().any(is_new) { &mut broad } else { &mut narrow };
                if kind.iter().chain(&kinds).any(is_new) && has_one_cause(&rules, game, &facts) {
                    queue.push((game, facts));
                    seen.extend(kind.into_iter().chain(kinds));
                }
            }
        }
        let retry = |(game, step): &(Rc<Game>, Move)| {
            let is_in_budget = game.driver.steps_spent() < limits[0];
            is_in_budget
                .then(|| referee.try_move(game, Facts::of(&Rules::of(game.layout), game, *step), true).0)
        };
        let trials = walk.mishaps.iter().filter_map(retry).collect();
        let mut runner = Runner { referee, trials, probed: FxHashMap::default(), stopped: Vec::new() };
        // A check costs the most, since the program then looks for a mate.
        broad.sort_by_key(|(_, facts)| facts.status != Status::Calm);
        let skipped = runner.run(broad, limits[0]);
        // Moves that bear on a king come first, since they go wrong in the most ways.
        narrow.sort_by_key(|(_, facts)| facts.threat.is_none());
        runner.run(narrow, limits[1]);
        Self { trials: runner.trials, skipped }
    }
}

struct Runner<'a> {
    referee: Referee<'a>,
    trials: Vec<Trial>,
    /// How often the turn has been looked at after each kind of move.
    probed: FxHashMap<u64, usize>,
    stopped: Vec<(Ruling, PieceName, Status)>,
}

impl Runner<'_> {
    /// Gives those that the budget did not reach.
    fn run(&mut self, queue: Vec<(&Rc<Game>, Facts)>, limit: u64) -> Vec<Facts> {
        let mut skipped = Vec::new();
        for (game, facts) in queue {
            // A run that is stopped has used up all of its steps, and so would its like.
            let kind = (facts.ruling, facts.threat.map_or(facts.name, |it| it.1), facts.status);
            if game.driver.steps_spent() > limit {
                skipped.push(facts);
            } else if !self.stopped.contains(&kind) {
                let count = self.probed.entry(facts.kind_for_turns()).or_default();
                *count += 1;
                let (trial, _) = self.referee.try_move(game, facts, *count <= THOROUGH_OF_A_KIND);
                self.stopped.extend(trial.stop.as_ref().map(|_| kind));
                self.trials.push(trial);
            }
        }
        skipped
    }
}

fn candidates<'a>(rules: &'a Rules, game: &'a Game, goes_far: bool) -> impl Iterator<Item = Facts> {
    let of_piece = move |(from, name): (Position, PieceName)| {
        let beyond = if name == PieceName::Knight { 2 } else { 1 };
        let near =
            (-beyond..=beyond).flat_map(move |files| (-beyond..=beyond).map(move |ranks| (files, ranks)));
        let outside = near.map(move |offset| from.offset(offset)).filter(|to| !to.is_on_board());
        Squares::ALL.chain(outside).map(move |to| Move::new(from, to)).filter(move |step| {
            let (files, ranks) = from.distance_to(step.to());
            (step.to().is_on_board() && (goes_far || files.max(ranks) <= 3)) || rules.is_in_line(*step)
        })
    };
    let gap = Squares::ALL.into_iter().find(|it| game.layout.at(*it).is_none());
    let from_gap = gap.map(|square| Move::new(square, square.offset((0, 1))));
    let own = game.layout.men_of(game.turn).flat_map(of_piece);
    let is_king = |step: &Move| {
        game.layout.at(step.to()).is_some_and(|man| man == (game.turn.opposite(), PieceName::King))
    };
    let steps = own.chain(rules.piece_moves(game.turn.opposite())).chain(from_gap);
    steps.filter(move |step| !is_king(step)).map(|step| Facts::of(rules, game, step))
}

/// A move that breaks two rules shows neither, and one that the handout leaves out shows nothing.
fn has_one_cause(rules: &Rules, game: &Game, facts: &Facts) -> bool {
    let (step, target) = (facts.step, game.layout.at(facts.step.to()));
    let is_safe = || rules.after(step).checker(facts.side).is_none();
    match facts.ruling {
        Ruling::Extra => false,
        Ruling::NoPiece => true,
        _ if game.layout.promotes(step) => false,
        // En passant could be the answer to a pawn's check.
        Ruling::Legal => {
            facts.status != Status::Mate || facts.offset() != (0, 2) || facts.name != PieceName::Pawn
        }
        Ruling::Exposes => true,
        Ruling::Shape | Ruling::Blocked => target.is_none_or(|man| man.0 != facts.side) && is_safe(),
        Ruling::Still => is_safe(),
        _ => target.is_none_or(|man| man.1 != PieceName::King) && is_safe(),
    }
}
