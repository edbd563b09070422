//! Our board on the student's match: their code decides each move, and the rules say what it should have done.

use std::rc::Rc;

use super::binding::Binding;
use super::blame::likeliest;
use super::evidence::place;
use super::facts::Facts;
use super::lines::Walk;
use super::rules::{Layout, Rules, Ruling, Status};
use super::signals::Signals;
use super::table::{Effect, Game, Table};
use super::telling::outcomes;
use super::trial::{Referee, Symptom, Trial, of_board};
use crate::domain::chess::{Color, Letters, Move, Position, Squares};
use crate::grade::play::{ChessScene, Departure, Live, Scene, Turn};
use crate::grade::report::{Corrections, explain};
use crate::grade::sheet::plain;
use crate::grade::subject::Program;
use crate::grade::words::{Words, words};

/// Finding a line takes a slow run, so only the first few wrong targets get theirs.
const MOST_PLACES: usize = 4;
/// The subject's steps for learning how it tells of check and mate.
const BUDGET: u64 = 60_000_000;

pub fn play(program: &Program, corrections: &Corrections) -> Result<Box<dyn Live>, Words> {
    let (binding, _) = Binding::of(program, corrections);
    let table = binding.playable().ok_or_else(|| binding.lack(program).0)?.clone();
    let signals = Signals::learn(
        &table,
        &Walk::scripted(&table, program.start().steps_spent() + BUDGET).reached,
        corrections,
    );
    Ok(Box::new(Session {
        game: Rc::new(table.start.clone()),
        table,
        signals,
        is_check: false,
        is_mate: false,
    }))
}

struct Session {
    table: Table,
    signals: Signals,
    game: Rc<Game>,
    /// As the program told after its last move.
    is_check: bool,
    is_mate: bool,
}

impl Live for Session {
    fn look(&mut self) -> Turn {
        self.turn(self.scene(), self.scene())
    }

    fn act(&mut self, command: &str) -> Result<Turn, Words> {
        let mut parts = command.split_whitespace();
        let (verb, squares) = (parts.next(), parts.collect::<String>());
        let square = squares.parse().ok().filter(|it: &Position| it.is_on_board());
        let step = squares.parse().ok().filter(|it: &Move| it.from().is_on_board() && it.to().is_on_board());
        match (verb, square, step) {
            (Some("show"), ..) => Ok(self.look()),
            (Some("moves"), Some(square), _) => Ok(self.choose(square)),
            (Some("move"), _, Some(step)) => self.make(Move::new(step.from(), step.to())),
            _ => {
                Err(words("Use `move e2e4`, `moves e2` ou `show`.", "Use `move e2e4`, `moves e2` or `show`."))
            }
        }
    }
}

impl Session {
    fn referee(&self) -> Referee<'_> {
        Referee { table: &self.table, signals: &self.signals }
    }

    fn scene(&self) -> ChessScene {
        let scene = scene_of(&self.game.layout, self.game.turn, self.game.history.last().copied());
        ChessScene { is_check: self.is_check, is_mate: self.is_mate, ..scene }
    }

    fn turn(&self, actual: ChessScene, expected: ChessScene) -> Turn {
        Turn {
            calls: Vec::new(),
            output: String::new(),
            actual: Scene::Chess(actual),
            expected: Scene::Chess(expected),
            departures: Vec::new(),
            replay: self.game.driver.replay(),
        }
    }

    fn departure(&self, trial: &Trial, after: &Game, has_place: bool) -> Option<Departure> {
        let symptom = trial.symptom?;
        let (requirement, [expected, actual]) =
            (likeliest(&trial.facts, symptom), outcomes(trial, symptom, after));
        let is_on_board = of_board(&trial.before, &trial.facts, after).is_some();
        Some(Departure {
            requirement: requirement.into(),
            part: if is_on_board { trial.facts.step.to().to_string() } else { String::new() },
            expected,
            actual,
            place: has_place.then(|| place(self.referee(), trial, symptom, after)).flatten(),
        })
    }

    fn choose(&self, from: Position) -> Turn {
        let mut actual = ChessScene { chosen: Some(from.to_string()), ..self.scene() };
        let (mut expected, mut departures, rules) = (actual.clone(), Vec::new(), Rules::of(self.game.layout));
        for to in Squares::ALL.filter(|to| *to != from && self.game.layout.at(from).is_some()) {
            let facts = Facts::of(&rules, &self.game, Move::new(from, to));
            let (mut trial, after) = self.referee().try_move(&self.game, facts, false);
            let goes = after.effect == Effect::Played || after.layout.at(to) != self.game.layout.at(to);
            let is_open = facts.ruling == Ruling::Extra || after.effect == Effect::Lost;
            let may_go = if is_open { goes } else { facts.ruling == Ruling::Legal && !self.is_mate };
            actual.targets.extend(goes.then(|| to.to_string()));
            expected.targets.extend(may_go.then(|| to.to_string()));
            trial.symptom =
                (goes != may_go).then_some(if goes { Symptom::Accepted } else { Symptom::Refused });
            departures.extend(self.departure(&trial, &after, departures.len() < MOST_PLACES));
        }
        Turn { departures, ..self.turn(actual, expected) }
    }

    fn make(&mut self, step: Move) -> Result<Turn, Words> {
        let (before, referee) = (Rc::clone(&self.game), self.referee());
        let facts = Facts::of(&Rules::of(before.layout), &before, step);
        let (mut trial, after) = referee.try_move(&before, facts, true);
        if after.effect == Effect::Lost {
            let unsaid = || {
                words(
                    "Este lance não pôde ser feito no seu código.",
                    "This move could not be made on your code.",
                )
            };
            return Err(trial.stop.as_ref().map_or_else(unsaid, explain));
        }
        // A match that the program has ended is right to refuse.
        trial.symptom.take_if(|it| self.is_mate && *it == Symptom::Refused);
        let has_moved = after.layout != before.layout;
        let is_due =
            (facts.ruling == Ruling::Legal && !self.is_mate) || (facts.ruling == Ruling::Extra && has_moved);
        let layout = if trial.symptom.is_some() && after.effect != Effect::Played {
            before.layout.after(step)
        } else {
            after.layout
        };
        let expected =
            if is_due { scene_of(&layout, before.turn.opposite(), Some(step)) } else { self.scene() };
        let departures = self.departure(&trial, &after, true).into_iter().collect();
        let calls = after.driver.steps().split_off(before.driver.steps().len());
        let output = plain(&after.ran.said());
        if has_moved {
            let is_mate = referee.fires(&self.signals.mate, &after);
            let is_told = !self.signals.check.is_empty();
            let is_check =
                if is_told { referee.fires(&self.signals.check, &after) } else { expected.is_check };
            (self.is_check, self.is_mate) = (is_check || is_mate, is_mate);
        }
        match self.table.side_to_move(&after).filter(|_| !self.is_mate) {
            Some((turn, ready)) => self.game = Rc::new(ready.with_turn(turn)),
            None if has_moved => self.game = Rc::new(after),
            // A console that a refusal has left half-way is put back.
            None => {}
        }
        Ok(Turn { calls, output, departures, ..self.turn(self.scene(), expected) })
    }
}

/// By the rules.
fn scene_of(layout: &Layout, turn: Color, last: Option<Move>) -> ChessScene {
    let letter = |square: Position| {
        layout.at(square).map(|(side, name)| (square.to_string(), Letters::English.colored(name, side)))
    };
    let status = Rules::of(*layout).status(turn);
    ChessScene {
        pieces: Squares::ALL.filter_map(letter).collect(),
        is_whites_turn: turn == Color::White,
        is_check: status != Status::Calm,
        is_mate: status == Status::Mate,
        last_move: last.map(|step| (step.from().to_string(), step.to().to_string())),
        ..ChessScene::default()
    }
}
