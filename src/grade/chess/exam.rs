//! A few moves that tell the method which referees the match from those that only carry a piece.

use super::argument::{Argument, Spelling};
use super::forms::{Forms, both_ways, kind_of};
use super::grid::fields;
use super::rules::{Rules, moves};
use super::table::{Action, Effect, Game, Table, is_slip};
use crate::domain::chess::{Color, Move};
use crate::grade::subject::{End, Kind, Value};
use crate::workshop::protocol::{Access, Problem};

/// Either may be what a wrong program refuses. Neither target reads the same with its two numbers swapped.
const FIRST_MOVES: &str = "d2d3 b1a3";
pub const FOOLS_MATE: &str = "f2f3 e7e5 g2g4 d8h4";

/// Compared in this order.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Marks {
    pub keeps_turns: bool,
    pub knows_shapes: bool,
    alternates: bool,
    needs_no_handover: bool,
    /// Of two: its own piece is not taken, and its king is not left in check.
    other_rules: usize,
    is_public: bool,
    /// Typing costs far more steps, so it must do better to be chosen.
    is_called: bool,
    /// Of two that may be left to a loop: the board's edge, and stopping at a mate.
    outer_rules: usize,
    /// Of two that refuse alike, the one that does more calls the other.
    steps: u64,
}

impl Marks {
    pub fn is_referee(self) -> bool {
        self.keeps_turns && self.alternates
    }
}

/// The likely spellings, then the others.
pub fn spellings(are_rare: bool) -> [Spelling; 3] {
    let all = match are_rare {
        false => [(false, false, 0), (true, false, 1), (false, false, 1)],
        true => [(true, false, 0), (false, true, 1), (true, true, 1)],
    };
    all.map(|(flips_lines, flips_columns, first)| Spelling { flips_lines, flips_columns, first })
}

/// Finds who moves first, and plays a first move. If none is played, the error is what stopped the run, if anything.
pub fn open(table: &mut Table) -> Result<Game, Option<Problem>> {
    for side in [Color::White, Color::Black] {
        table.start.turn = side;
        for step in moves(FIRST_MOVES).map(|step| table.adapted(step)) {
            let game = table.attempt(&table.start, step);
            let man = table.start.layout.at(step.from());
            if man.is_some() && game.layout.at(step.to()) == man {
                return Ok(game);
            }
            if let End::Stopped(problem) = game.ran.end {
                return Err(Some(problem));
            }
        }
    }
    Err(None)
}

/// Also finds the handover, if the mover needs one.
pub fn examine(table: &mut Table, opened: &Game) -> Marks {
    let (first, second) = (table.start.turn, table.start.turn.opposite());
    let keeps_turns = opened.effect == Effect::Played
        && (table.accepted_move(&table.start, second).is_none()
            || table.accepted_move(opened, first).is_none());
    let needs_no_handover = table.accepted_move(opened, second).is_some();
    let alternates = needs_no_handover || find_handover(table, opened);
    let table = &*table;
    let line = |text| moves(text).map(|step| table.adapted(step)).collect::<Vec<Move>>();
    let last_of = |text| {
        let steps = line(text);
        let (last, earlier) = steps.split_last()?;
        Some(table.attempt(&table.play(earlier.iter().copied())?, *last))
    };
    let refuses = |text| last_of(text).is_some_and(|it| it.effect == Effect::Refused && !is_slip(&it.ran));
    let before = table.start.driver.steps_spent();
    let mate = table.play(line(FOOLS_MATE));
    let steps = table.start.driver.steps_spent() - before;
    let ends = mate.is_some_and(|game| plays_on(table, &game).is_none());
    let count = |rules: [bool; 2]| rules.into_iter().filter(|holds| *holds).count();
    Marks {
        keeps_turns,
        knows_shapes: refuses("b1b4") || refuses("c2c5"),
        alternates,
        needs_no_handover,
        other_rules: count([refuses("b1d2"), refuses("e2e3 a7a6 d1h5 f7f6")]),
        outer_rules: count([refuses("h1i1"), ends]),
        is_public: table.mover.calls().all(|call| call.method.access != Access::Private),
        is_called: !table.mover.is_typed(),
        steps,
    }
}

/// A move of either side that is accepted after a mate.
pub fn plays_on(table: &Table, game: &Game) -> Option<Move> {
    let escape = Rules::of(game.layout).piece_moves(game.turn).filter(|it| !game.layout.promotes(*it)).last();
    escape
        .filter(|step| table.accepts(game, *step))
        .or_else(|| table.accepted_move(game, game.turn.opposite()))
}

fn find_handover(table: &mut Table, opened: &Game) -> bool {
    let works = |table: &mut Table, handover| {
        table.mover.handover = Some(handover);
        let replied = table.play(opened.history.clone()).and_then(|game| {
            let reply = table.accepted_move(&game, game.turn)?;
            Some(table.attempt(&game, reply))
        });
        replied.is_some_and(|game| table.accepted_move(&game, game.turn).is_some())
    };
    let is_found = handovers(table).into_iter().any(|handover| works(table, handover));
    table.mover.handover.take_if(|_| !is_found);
    is_found
}

/// A pause to get past, a method to call, or as a last resort a field to set.
fn handovers(table: &Table) -> Vec<Action> {
    if table.mover.is_typed() {
        return vec![Action::Type(Argument::text(""))];
    }
    let forms = Forms::of(table);
    let mut calls = forms.questions();
    calls.retain(|it| it.arguments.is_empty() && matches!(it.method.returns, Kind::Void | Kind::Any));
    let mut actions: Vec<Action> = calls.into_iter().map(Action::Call).collect();
    let subject = &*table.start.driver;
    let Some(holder @ Argument::Held(route)) = table.mover.calls().find_map(|it| it.receiver.as_ref()) else {
        return actions;
    };
    let held = route.follow(subject).map(|it| fields(subject, &it)).unwrap_or_default();
    let colors = table.sight.colors.iter().flat_map(|it| it.1.clone());
    let players = table.holdings.iter().map(|it| Value::Object(it.object));
    let others: Vec<Value> = colors.chain(players).chain([true, false].map(Value::Bool)).collect();
    for (name, value) in held {
        let next = value.int().map(|number| Value::Int(number.saturating_add(1)));
        let is_alike = |it: &Value| *it != value && kind_of(subject, it) == kind_of(subject, &value);
        for other in others.iter().cloned().chain(next).filter(is_alike) {
            actions.extend(
                both_ways([value.clone(), other]).map(|it| Action::Set(holder.clone(), name.clone(), it)),
            );
        }
    }
    actions
}
