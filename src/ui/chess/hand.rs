//! The player's hand: picking a piece up, dragging it, and putting it down.

use leptos::prelude::*;
use web_sys::{Element, PointerEvent};

use super::computer::Computer;
use super::layout::square_at;
use crate::domain::chess::{Castling, Match, Move, MoveError, PieceName, Position};
use crate::shell::games::chess::ChessCommand;
use crate::ui::browser::{focus_soon, target_within};
use crate::ui::session::Table;
use crate::ui::settings::FLIPPED;
use crate::ui::widgets::{effect, set_if_new};

/// A press that travels less than this is a tap.
const DRAG_PIXELS: i32 = 6;

#[derive(Clone, Copy)]
struct Press {
    from: Position,
    pointer: i32,
    start: (i32, i32),
}

#[derive(Clone, Copy)]
pub(super) struct Hand {
    pub(super) table: Table<Match>,
    pub(super) computer: Computer,
    pub(super) selected: RwSignal<Option<Position>>,
    /// A legal move that waits for its promotion piece.
    pub(super) promoting: RwSignal<Option<Move>>,
    /// The square whose piece is in the air, and the pointer's place on the board in thousandths.
    pub(super) dragging: RwSignal<Option<(Position, i32, i32)>>,
    /// Where a piece was just dropped; it is there already, and must not slide in.
    pub(super) dropped_on: StoredValue<Option<Position>>,
    press: StoredValue<Option<Press>>,
    /// The pointer's release has acted already, so the click that may follow it must not.
    /// Clicks alone would not do: after a flick, Chrome drops the click of the next tap.
    has_acted: StoredValue<bool>,
}

impl Hand {
    pub(super) fn new(table: Table<Match>, computer: Computer) -> Self {
        let hand = Self {
            table,
            computer,
            selected: RwSignal::new(None),
            promoting: RwSignal::new(None),
            dragging: RwSignal::new(None),
            dropped_on: StoredValue::new(None),
            press: StoredValue::new(None),
            has_acted: StoredValue::new(false),
        };
        let position = Memo::new(move |_| table.state(Match::fen));
        effect(move || {
            // Not `track`: a memo that nobody reads is never worked out, and so never changes.
            position.with(|_| ());
            hand.let_go();
        });
        hand
    }

    pub(super) fn let_go(self) {
        set_if_new(self.selected, None);
        set_if_new(self.promoting, None);
        set_if_new(self.dragging, None);
        self.press.set_value(None);
    }

    /// Enter on a square, or a screen reader's click.
    pub(super) fn click(self, square: Position, by_pointer: bool) {
        if !(by_pointer && self.has_acted.get_value()) {
            self.tap(square);
        }
    }

    /// A new press or key: whatever click comes next is meant.
    pub(super) fn start_afresh(self) {
        self.has_acted.set_value(false);
    }

    fn tap(self, square: Position) {
        if untrack(|| self.computer.is_thinking()) {
            return;
        }
        let selected = self.selected.get_untracked();
        let game = untrack(|| self.table.state(Match::clone));
        let color_on = |square| game.board().piece_on(square).map(|piece| piece.color());
        match selected.map(|from| with_castling(&game, Move::new(from, square))) {
            _ if selected == Some(square) => self.selected.set(None),
            Some(step) if step.to() != square => self.attempt(step),
            Some(step)
                if color_on(square) != color_on(step.from()) && color_on(square) != Some(game.turn()) =>
            {
                self.attempt(step)
            }
            _ => self.selected.set(color_on(square).map(|_| square)),
        }
    }

    pub(super) fn promote(self, choice: Option<PieceName>) {
        let Some(step) = self.promoting.get_untracked().filter(|_| !self.has_acted.get_value()) else {
            return;
        };
        self.let_go();
        if choice.is_some() {
            self.table.send(&ChessCommand::Move(step.promoting(choice)));
        }
        focus_soon(format!(
            "[data-testid=square-{}]",
            if choice.is_some() { step.to() } else { step.from() }
        ));
    }

    pub(super) fn press(self, event: &PointerEvent) {
        self.start_afresh();
        let from = square_under(event).filter(|_| event.is_primary() && event.button() == 0);
        self.press.set_value(from.map(|from| Press {
            from,
            pointer: event.pointer_id(),
            start: (event.client_x(), event.client_y()),
        }));
    }

    pub(super) fn drag(self, event: &PointerEvent) {
        let Some(press) = self
            .press
            .get_value()
            .filter(|press| press.pointer == event.pointer_id() && event.buttons() != 0)
        else {
            return;
        };
        let Some((board, x, y)) = place_on_board(event) else { return };
        if self.dragging.with_untracked(Option::is_none) {
            if (event.client_x() - press.start.0).abs().max((event.client_y() - press.start.1).abs())
                < DRAG_PIXELS
            {
                return;
            }
            if untrack(|| {
                self.computer.is_thinking() || self.table.state(|game| game.board().is_empty(press.from))
            }) {
                return;
            }
            let _ = board.set_pointer_capture(press.pointer);
        }
        self.dragging.set(Some((press.from, x, y)));
    }

    pub(super) fn release(self, event: &PointerEvent) {
        let Some(Press { from, .. }) =
            self.press.get_value().filter(|press| press.pointer == event.pointer_id())
        else {
            return;
        };
        self.press.set_value(None);
        self.has_acted.set_value(true);
        if self.dragging.try_update(Option::take).flatten().is_none() {
            return square_under(event)
                .filter(|&square| square == from)
                .map_or((), |square| self.tap(square));
        }
        let inside = place_on_board(event).filter(|(_, x, y)| (0..1000).contains(x) && (0..1000).contains(y));
        match inside.map(|(_, x, y)| square_at((y / 125) as i8, (x / 125) as i8, untrack(|| FLIPPED.is_on())))
        {
            None => self.selected.set(None),
            // A tap with an unsteady finger is still a tap.
            Some(to) if to == from => self.tap(to),
            Some(to) => {
                self.dropped_on.set_value(Some(to));
                self.attempt(untrack(|| self.table.state(|game| with_castling(game, Move::new(from, to)))));
            }
        }
    }

    fn attempt(self, step: Move) {
        self.selected.set(None);
        // The match checks promotion last, so the chooser opens only for a move that is otherwise legal.
        let lacks_piece = |game: &Match| {
            game.board().is_promoting(step.from())
                && game.clone().play(step) == Err(MoveError::PromotionMissing)
        };
        if untrack(|| self.table.state(lacks_piece)) {
            self.promoting.set(Some(step));
            focus_soon(".promotion button");
        } else if !self.table.send(&ChessCommand::Move(step)) {
            self.dropped_on.set_value(None);
        }
    }
}

/// Taking the king to its own rook means castling, while that right is held.
fn with_castling(game: &Match, step: Move) -> Move {
    let castling = Castling::new(game.turn(), step.to().file() > step.from().file());
    let means_it = (step.from(), step.to()) == (castling.king_from(), castling.rook_from())
        && game.board().may_castle(castling);
    if means_it { Move::new(step.from(), castling.king_to()) } else { step }
}

fn square_under(event: &PointerEvent) -> Option<Position> {
    target_within(event, "[data-square]")?.get_attribute("data-square")?.parse().ok()
}

/// Measured at each event, so that no resize or shift of the page can make it stale.
fn place_on_board(event: &PointerEvent) -> Option<(Element, i32, i32)> {
    let board = target_within(event, ".board")?;
    let frame = board.get_bounding_client_rect();
    let along = |pointer: i32, start: f64, length: f64| {
        ((f64::from(pointer) - start) / length * 1000.0).floor() as i32
    };
    Some((
        board,
        along(event.client_x(), frame.left(), frame.width()),
        along(event.client_y(), frame.top(), frame.height()),
    ))
}
