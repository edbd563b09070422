//! Plays moves on a program, and sees on its board what became of them.

use super::argument::{Argument, Call, Occasion, Spelling};
use super::route::Holding;
use super::rules::{Layout, Man, Rules};
use super::sight::{Sight, flipped};
use crate::domain::chess::{Color, Move, PieceName, Position};
use crate::grade::subject::{Act, Driver, End, Ran, Value};
use crate::grade::trial::is_refusal;

/// A side that is refused so many legal moves by each kind of piece is taken to be unable to move.
const PROBES_OF_A_KIND: usize = 2;

#[derive(Debug, Clone, PartialEq)]
pub enum Action {
    Call(Call),
    Type(Argument),
    /// Sets a field of an object.
    Set(Argument, String, Argument),
}

/// How a move is made.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Mover {
    /// One that says no ends them.
    pub actions: Vec<Action>,
    pub spelling: Spelling,
    /// What must follow a move before the other side can play.
    pub handover: Option<Action>,
}

impl Mover {
    pub fn calls(&self) -> impl DoubleEndedIterator<Item = &Call> {
        self.actions
            .iter()
            .filter_map(|action| if let Action::Call(call) = action { Some(call) } else { None })
    }

    pub fn is_typed(&self) -> bool {
        self.calls().next().is_none()
    }

    pub fn has(&self, test: &dyn Fn(&Argument) -> bool) -> bool {
        self.actions.iter().any(|action| match action {
            Action::Call(call) => call.has(test),
            Action::Type(line) | Action::Set(_, _, line) => line.has(test),
        })
    }

    /// Whether its squares have letters, and so say which corner is a1.
    pub fn is_lettered(&self) -> bool {
        self.has(&|it| matches!(it, Argument::Letter(..)))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Effect {
    Played,
    Refused,
    /// The board changed, and not as the move would have it.
    Garbled,
    /// The move could not be said, or the run was stopped. This shows nothing.
    Lost,
}

/// A match in the program, just after an attempt at a move.
#[derive(Clone)]
pub struct Game {
    pub driver: Driver,
    pub layout: Layout,
    pub turn: Color,
    /// The moves that changed the board.
    pub history: Vec<Move>,
    pub fallen: Vec<(Position, Man)>,
    pub effect: Effect,
    pub ran: Ran,
    cells: Vec<Value>,
}

impl Game {
    pub fn begin(driver: Driver, sight: &Sight, turn: Color) -> Self {
        let cells = sight.grid.cells(&*driver).unwrap_or_default();
        let layout = Layout::from_fn(|square| sight.man(&*driver, cells.get(sight.frame.cell(square)?)?));
        let ran = Ran { end: End::Returned(Value::Void), output: String::new() };
        Self {
            driver,
            layout,
            turn,
            history: Vec::new(),
            fallen: Vec::new(),
            effect: Effect::Played,
            ran,
            cells,
        }
    }

    pub fn with_turn(self, turn: Color) -> Self {
        Self { turn, ..self }
    }

    /// The program's own value for what is on a square.
    pub fn cell(&self, sight: &Sight, square: Position) -> Option<&Value> {
        self.cells.get(sight.frame.cell(square)?)
    }
}

/// A program whose board can be read, and a way to move on it.
#[derive(Clone)]
pub struct Table {
    pub sight: Sight,
    pub holdings: Vec<Holding>,
    pub mover: Mover,
    pub start: Game,
}

/// Is shown each act, with the program as it stands before it.
pub type Watch<'a> = &'a mut dyn FnMut(&Driver, &Act);

impl Table {
    /// Reads the start anew, after the sight has changed.
    pub fn restart(&mut self, turn: Color) {
        self.start = Game::begin(self.start.driver.clone(), &self.sight, turn);
    }

    /// A move of a standard game, for a program in which Black goes first or the kings start on the d-file.
    pub fn adapted(&self, step: Move) -> Move {
        let side = self.start.turn;
        let is_mirrored =
            self.start.layout.at(Position::new(3, side.home_rank())) == Some((side, PieceName::King));
        let square = |it: Position| {
            Position::new(flipped(it.file(), is_mirrored), flipped(it.rank(), side == Color::Black))
        };
        Move::new(square(step.from()), square(step.to()))
    }

    pub fn attempt(&self, game: &Game, step: Move) -> Game {
        self.attempt_watching(game, step, &mut |_, _| {})
    }

    pub fn accepts(&self, game: &Game, step: Move) -> bool {
        self.attempt(game, step).effect == Effect::Played
    }

    /// None unless all the moves are played.
    pub fn play(&self, steps: impl IntoIterator<Item = Move>) -> Option<Game> {
        let next =
            |game: Game, step| Some(self.attempt(&game, step)).filter(|it| it.effect == Effect::Played);
        steps.into_iter().try_fold(self.start.clone(), next)
    }

    pub fn attempt_watching(&self, before: &Game, step: Move, watch: Watch) -> Game {
        let mut game = before.clone();
        if self.has_quit(before) {
            game.effect = Effect::Refused;
            return game;
        }
        let side = before.layout.at(step.from()).map_or(before.turn, |man| man.0);
        let occasion = Occasion { sight: &self.sight, spelling: self.mover.spelling, step, side };
        game.ran.output.clear();
        for action in &self.mover.actions {
            perform(&mut game, action, &occasion, watch);
            if !matches!(&game.ran.end, End::Returned(value) if *value != Value::Bool(false))
                && game.ran.end != End::NeedsInput
            {
                break;
            }
        }
        game.effect = self.see(&mut game, before, step).unwrap_or(Effect::Lost);
        if game.layout != before.layout {
            game.turn = side.opposite();
            game.history.push(step);
            game.fallen.extend(before.layout.at(step.to()).map(|victim| (step.to(), victim)));
            if let Some(handover) = self.mover.handover.as_ref().filter(|_| !self.has_quit(&game)) {
                let end = game.ran.end.clone();
                perform(&mut game, handover, &occasion, watch);
                if matches!(game.ran.end, End::Returned(_)) {
                    game.ran.end = end;
                }
            }
        }
        game
    }

    fn see(&self, game: &mut Game, before: &Game, step: Move) -> Option<Effect> {
        let is_waiting = game.ran.end == End::NeedsInput && !self.mover.is_typed();
        if is_waiting || matches!(game.ran.end, End::Stopped(_) | End::Misused) {
            return None;
        }
        game.cells = self.sight.grid.cells(&*game.driver)?;
        let promotes = before.layout.promotes(step);
        game.layout = Layout::from_fn(|square| match game.cell(&self.sight, square) {
            cell if cell == before.cell(&self.sight, square) => before.layout.at(square),
            cell => self.sight.man(&*game.driver, cell?),
        });
        let mut expected = before.layout.after(step);
        if promotes {
            expected = expected.with(step.to(), game.layout.at(step.to()));
        }
        Some(match game.layout {
            layout if layout == before.layout => Effect::Refused,
            layout if layout == expected => Effect::Played,
            _ => Effect::Garbled,
        })
    }

    pub fn has_quit(&self, game: &Game) -> bool {
        game.ran.end == End::Exited || (self.mover.is_typed() && matches!(game.ran.end, End::Threw { .. }))
    }

    /// One of a side's legal moves that the program accepts, from a few by different pieces.
    pub fn accepted_move(&self, game: &Game, side: Color) -> Option<Move> {
        let rules = Rules::of(game.layout);
        let mut tried: Vec<Option<Man>> = Vec::new();
        let is_fresh = |step: &Move| {
            let man = game.layout.at(step.from());
            let is_fresh = tried.iter().filter(|it| **it == man).count() < PROBES_OF_A_KIND
                && game.layout.at(step.to()).is_none_or(|man| man.1 != PieceName::King)
                && !game.layout.promotes(*step);
            tried.extend(is_fresh.then_some(man));
            is_fresh
        };
        rules.legal_moves(side).filter(is_fresh).find(|step| self.accepts(game, *step))
    }

    /// Who can move, trying `game.turn` first. The game is the same, or else is past a "press Enter".
    pub fn side_to_move(&self, game: &Game) -> Option<(Color, Game)> {
        let mut games = vec![game.clone()];
        if self.mover.is_typed() && !self.has_quit(game) {
            let mut nudged = game.clone();
            nudged.ran.end = nudged.driver.run(Act::Line(String::new())).end;
            games.push(nudged);
        }
        [game.turn, game.turn.opposite()].into_iter().find_map(|side| {
            Some((side, games.iter().find(|game| self.accepted_move(game, side).is_some())?.clone()))
        })
    }
}

/// An exception that was not thrown on purpose.
pub fn is_slip(ran: &Ran) -> bool {
    matches!(ran.end, End::Threw { .. }) && !is_refusal(ran)
}

fn perform(game: &mut Game, action: &Action, occasion: &Occasion, watch: Watch) {
    let driver = &mut game.driver;
    let act = match action {
        Action::Call(call) => call.act(driver, occasion),
        Action::Type(line) => {
            line.value(driver, occasion).map(|it| Act::Line(it.text().unwrap_or("").into()))
        }
        Action::Set(holder, field, value) => {
            if let (Ok(Value::Object(holder)), Ok(value)) =
                (holder.value(driver, occasion), value.value(driver, occasion))
            {
                driver.set(holder, field, &value);
            }
            return;
        }
    };
    let Ran { end, output } = act.map_or_else(std::convert::identity, |act| {
        watch(driver, &act);
        driver.run(act)
    });
    game.ran.end = end;
    game.ran.output.push_str(&output);
}
