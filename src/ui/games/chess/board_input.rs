//! Picking a piece up, dragging it, and putting it down.

use leptos::prelude::*;
use web_sys::{Element, PointerEvent};

use super::layout::square_at;
use crate::domain::chess::{Castling, Match, Move, MoveError, PieceName, Position};
use crate::session::Activity;
use crate::shell::games::chess::ChessCommand;
use crate::ui::context::{GameHandle, use_settings};
use crate::ui::platform::dom::{focus_soon, target_within};

/// A press that travels less than this is a tap.
const DRAG_PIXELS: i32 = 6;

#[derive(Clone, Copy)]
struct Press {
    from: Position,
    pointer: i32,
    start: (i32, i32),
}

/// A piece in the air, and the pointer's place on the board in thousandths.
#[derive(Clone, Copy)]
pub(super) struct Drag {
    pub(super) from: Position,
    pub(super) x: i32,
    pub(super) y: i32,
}

#[derive(Clone, Copy)]
pub(super) struct BoardInput {
    pub(super) game: GameHandle<Match>,
    pub(super) is_flipped: RwSignal<bool>,
    pub(super) selected: RwSignal<Option<Position>>,
    /// A legal move that waits for its promotion piece.
    pub(super) promoting: RwSignal<Option<Move>>,
    pub(super) dragging: RwSignal<Option<Drag>>,
    computer_turn: Memo<Option<Activity>>,
    dropped_on: StoredValue<Option<Position>>,
    press: StoredValue<Option<Press>>,
    /// The pointer's release has acted already, so the click that may follow it must not.
    /// Clicks alone would not do: after a flick, Chrome drops the click of the next tap.
    has_acted: StoredValue<bool>,
}

impl BoardInput {
    pub(super) fn new(game: GameHandle<Match>, computer_turn: Memo<Option<Activity>>) -> Self {
        let input = Self {
            game,
            is_flipped: use_settings().board_flipped,
            selected: RwSignal::new(None),
            promoting: RwSignal::new(None),
            dragging: RwSignal::new(None),
            computer_turn,
            dropped_on: StoredValue::new(None),
            press: StoredValue::new(None),
            has_acted: StoredValue::new(false),
        };
        let position = Memo::new(move |_| game.state(Match::fen));
        Effect::watch(move || position.get(), move |_, _, _| input.let_go(), false);
        input
    }

    pub(super) fn let_go(self) {
        self.selected.maybe_update(|square| square.take().is_some());
        self.promoting.maybe_update(|step| step.take().is_some());
        self.dragging.maybe_update(|drag| drag.take().is_some());
        self.press.set_value(None);
    }

    /// A new press or key: whatever click comes next is meant.
    pub(super) fn start_afresh(self) {
        self.has_acted.set_value(false);
    }

    /// Whether the piece that arrives on a square was dropped there, and so must not slide in. It tells only once.
    pub(super) fn take_drop_on(self, square: Position) -> bool {
        self.dropped_on.write_value().take_if(|on| *on == square).is_some()
    }

    /// Enter on a square, or a screen reader's click.
    pub(super) fn click(self, square: Position, is_by_pointer: bool) {
        if !(is_by_pointer && self.has_acted.get_value()) {
            self.tap(square);
        }
    }

    pub(super) fn promote(self, choice: Option<PieceName>) {
        let Some(step) = self.promoting.get().filter(|_| !self.has_acted.get_value()) else { return };
        self.let_go();
        if choice.is_some() {
            self.game.play(&ChessCommand::Move(step.promoting(choice)));
        }
        focus_soon(&selector_of(if choice.is_some() { step.to() } else { step.from() }));
    }

    pub(super) fn press(self, event: &PointerEvent) {
        self.start_afresh();
        let from = square_under(event).filter(|_| event.is_primary() && event.button() == 0);
        let start = (event.client_x(), event.client_y());
        self.press.set_value(from.map(|from| Press { from, pointer: event.pointer_id(), start }));
    }

    pub(super) fn drag(self, event: &PointerEvent) {
        let Some(Press { from, pointer, start }) = self.press_of(event).filter(|_| event.buttons() != 0)
        else {
            return;
        };
        let Some((board, x, y)) = place_on_board(event) else { return };
        if self.dragging.get().is_none() {
            let travel = (event.client_x() - start.0).abs().max((event.client_y() - start.1).abs());
            if travel < DRAG_PIXELS
                || self.is_locked()
                || self.game.state(|state| state.board().is_empty(from))
            {
                return;
            }
            let _ = board.set_pointer_capture(pointer);
        }
        self.dragging.set(Some(Drag { from, x, y }));
    }

    pub(super) fn release(self, event: &PointerEvent) {
        let Some(Press { from, .. }) = self.press_of(event) else { return };
        self.press.set_value(None);
        self.has_acted.set_value(true);
        if self.dragging.try_update(Option::take).flatten().is_none() {
            if square_under(event) == Some(from) {
                self.tap(from);
            }
            return;
        }
        let inside = place_on_board(event).filter(|(_, x, y)| (0..1000).contains(x) && (0..1000).contains(y));
        match inside.map(|(_, x, y)| square_at((y / 125) as i8, (x / 125) as i8, self.is_flipped.get())) {
            None => self.selected.set(None),
            // A tap with an unsteady finger is still a tap.
            Some(to) if to == from => self.tap(to),
            Some(to) => {
                self.dropped_on.set_value(Some(to));
                self.attempt(self.game.state(|state| with_castling(state, Move::new(from, to))));
            }
        }
    }

    fn is_locked(self) -> bool {
        self.computer_turn.get().is_some()
    }

    fn press_of(self, event: &PointerEvent) -> Option<Press> {
        self.press.get_value().filter(|press| press.pointer == event.pointer_id())
    }

    fn tap(self, square: Position) {
        let (selected, state) = (self.selected.get(), self.game.state(Match::clone));
        let color_on = |square| state.board().piece_on(square).map(|piece| piece.color());
        let is_target_of =
            |from| color_on(square) != color_on(from) && color_on(square) != Some(state.turn());
        match selected.map(|from| with_castling(&state, Move::new(from, square))) {
            _ if self.is_locked() => {}
            _ if selected == Some(square) => self.selected.set(None),
            Some(step) if step.to() != square || is_target_of(step.from()) => self.attempt(step),
            _ => self.selected.set(color_on(square).map(|_| square)),
        }
    }

    fn attempt(self, step: Move) {
        self.selected.set(None);
        // The match checks promotion last, so the chooser opens only for a move that is otherwise legal.
        let lacks_piece = |state: &Match| {
            state.board().is_promoting(step.from())
                && state.clone().play(step) == Err(MoveError::PromotionMissing)
        };
        if self.game.state(lacks_piece) {
            self.promoting.set(Some(step));
            focus_soon(".promotion button");
        } else if self.game.try_play(&[ChessCommand::Move(step)]).is_err() {
            self.dropped_on.set_value(None);
        }
    }
}

pub(super) fn selector_of(square: Position) -> String {
    format!("[data-square='{square}']")
}

/// Taking the king to its own rook means castling, while that right is held.
fn with_castling(state: &Match, step: Move) -> Move {
    let castling = Castling::new(state.turn(), step.to().file() > step.from().file());
    let means_it = (step.from(), step.to()) == (castling.king_from(), castling.rook_from())
        && state.board().may_castle(castling);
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
