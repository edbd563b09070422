//! Picking a piece up, dragging it, and putting it down.

use leptos::prelude::*;
use web_sys::{Element, PointerEvent};

use super::layout::{Layout, square_at};
use crate::domain::chess::{Move, PieceName, Position};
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

/// The match behind a board, ours or a student's.
#[derive(Clone, Copy)]
pub struct Table {
    pub layout: Memo<Layout>,
    pub is_locked: Signal<bool>,
    /// The move that a tap on a second square asks for. With none, the tap chooses that square.
    pub meaning: Callback<Move, Option<Move>>,
    pub attempt: Callback<Move, Attempt>,
}

pub enum Attempt {
    Made,
    Refused,
    LacksPromotion,
}

#[derive(Clone, Copy)]
pub struct BoardInput {
    pub(super) table: Table,
    pub(super) is_flipped: RwSignal<bool>,
    pub selected: RwSignal<Option<Position>>,
    /// Where the piece in the air came from.
    pub lifted: Memo<Option<Position>>,
    /// A legal move that waits for its promotion piece.
    pub(super) promoting: RwSignal<Option<Move>>,
    pub(super) dragging: RwSignal<Option<Drag>>,
    dropped_on: StoredValue<Option<Position>>,
    press: StoredValue<Option<Press>>,
    /// The pointer's release has acted already, so the click that may follow it must not.
    /// Clicks alone would not do: after a flick, Chrome drops the click of the next tap.
    has_acted: StoredValue<bool>,
}

impl BoardInput {
    pub fn new(table: Table, is_flipped: RwSignal<bool>) -> Self {
        let dragging = RwSignal::new(None::<Drag>);
        Self {
            table,
            is_flipped,
            selected: RwSignal::new(None),
            lifted: Memo::new(move |_| dragging.get().map(|drag| drag.from)),
            promoting: RwSignal::new(None),
            dragging,
            dropped_on: StoredValue::new(None),
            press: StoredValue::new(None),
            has_acted: StoredValue::new(false),
        }
    }

    pub fn let_go(self) {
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
            self.table.attempt.run(step.promoting(choice));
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
                || self.table.is_locked.get()
                || self.table.layout.read().on(from).is_none()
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
                let step = Move::new(from, to);
                self.attempt(self.table.meaning.run(step).unwrap_or(step));
            }
        }
    }

    fn press_of(self, event: &PointerEvent) -> Option<Press> {
        self.press.get_value().filter(|press| press.pointer == event.pointer_id())
    }

    fn tap(self, square: Position) {
        let selected = self.selected.get();
        match selected.and_then(|from| self.table.meaning.run(Move::new(from, square))) {
            _ if self.table.is_locked.get() => {}
            _ if selected == Some(square) => self.selected.set(None),
            Some(step) => self.attempt(step),
            None => self.selected.set(self.table.layout.with(|layout| layout.on(square)).map(|_| square)),
        }
    }

    fn attempt(self, step: Move) {
        self.selected.set(None);
        match self.table.attempt.run(step) {
            Attempt::Made => {}
            Attempt::Refused => self.dropped_on.set_value(None),
            Attempt::LacksPromotion => {
                self.promoting.set(Some(step));
                focus_soon(".promotion button");
            }
        }
    }
}

pub(super) fn selector_of(square: Position) -> String {
    format!("[data-square='{square}']")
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
