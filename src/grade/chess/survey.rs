//! Tries one move of each kind that the positions offer: the broad kinds first, then the narrow ones.

use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::facts::Facts;
use super::lines::Walk;
use super::rules::{Rules, Ruling, Status};
use super::table::Game;
use super::trial::{Referee, Trial};
use crate::domain::chess::{Move, PieceName, Position, Squares};

/// A piece is sent far off its lines in one position out of so many.
const FAR_STRIDE: usize = 8;

pub struct Survey {
    pub trials: Vec<Trial>,
    /// Whether the budget lasted through the broad kinds.
    pub is_whole: bool,
}

impl Survey {
    /// `limit` is of the subject's steps.
    pub fn of(referee: Referee, walk: &Walk, limit: u64) -> Self {
        let (mut seen, mut broad, mut narrow) = (FxHashSet::default(), Vec::new(), Vec::new());
        for (game, step) in &walk.mishaps {
            broad.push((game, Facts::of(&Rules::of(game.layout), game, *step)));
        }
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
        let has_budget = |it: &(&Rc<Game>, Facts)| it.0.driver.steps_spent() < limit;
        let run = |queue: Vec<_>, is_thorough| {
            queue
                .into_iter()
                .take_while(has_budget)
                .map(move |(game, facts)| referee.try_move(game, facts, is_thorough).0)
        };
        let count = broad.len();
        let mut trials: Vec<Trial> = run(broad, true).collect();
        let is_whole = trials.len() == count;
        // What a king may do is what is likeliest to be left untried, and wrong.
        narrow.sort_by_key(|(_, facts)| facts.threat.is_none());
        trials.extend(run(narrow, false));
        Self { trials, is_whole }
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
