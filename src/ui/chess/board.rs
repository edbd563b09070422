//! The board. Each square follows a signal of its own, so a move wakes only the squares that it changes.

use leptos::prelude::*;
use web_sys::KeyboardEvent;

use super::arrows::arrows;
use super::hand::Hand;
use super::layout::{Layout, Man, index, square_at};
use super::look::{Highlights, Look};
use super::marks::Cause;
use super::{piece_art, result_banner};
use crate::domain::chess::{PieceName, Position, Squares};
use crate::shell::games::chess_words::piece_text;
use crate::ui::browser::find;
use crate::ui::settings::{FLIPPED, say, t};
use crate::ui::tag::tag;
use crate::ui::widgets::{all, button, group, keyed, live, live_text, nothing, signal_each, span};

#[derive(Clone, Copy)]
struct Board {
    hand: Hand,
    /// The layout now, and the one that was on screen before it.
    layouts: Memo<(Layout, Layout)>,
    looks: StoredValue<Vec<RwSignal<Look>>>,
    /// The one square that Tab stops at.
    tab_stop: RwSignal<Position>,
}

pub(super) fn board(hand: Hand) -> AnyView {
    let table = hand.table;
    let layouts =
        Memo::new(move |previous: Option<&(Layout, Layout)>| match (table.state(Layout::of), previous) {
            (now, Some(previous)) if now == previous.0 => previous.clone(),
            (now, previous) => (now.clone(), previous.map_or(now, |previous| previous.0.clone())),
        });
    let lifted = Memo::new(move |_| hand.dragging.get().map(|(from, ..)| from));
    let highlights = Memo::new(move |_| Highlights::of(hand, lifted.get()));
    let looks = StoredValue::new(signal_each(move || {
        let (layout, highlights) = (layouts.get().0, highlights.get());
        Squares::ALL.map(|square| Look::of(square, layout.on(square), &highlights)).collect()
    }));
    let board = Board { hand, layouts, looks, tab_stop: RwSignal::new(Position::new(4, 1)) };
    let rows = move |flipped: u64| {
        let row = |row: i8| {
            tag("div", "")
                .with("role", "row")
                .holding((0..8).map(|column| board.square(row, column, flipped == 1)).collect())
        };
        all((0..8).map(row))
    };
    let threat = Memo::new(move |_| match highlights.read().cause {
        Some(Cause::Threat(line)) => Some(line),
        _ => None,
    });
    let in_the_air = move || {
        all(lifted
            .get()
            .and_then(|from| layouts.read().0.on(from))
            .map(|(color, name)| piece_art(color, name)))
    };
    let pointer =
        move || hand.dragging.get().map(|(_, x, y)| format!("--x: {x}; --y: {y}")).unwrap_or_default();
    view! {
        <div class="board-frame">
            <div class="board" role="grid" aria-label=t("Tabuleiro", "Board") data-testid="board"
                on:pointerdown=move |event| hand.press(&event) on:pointermove=move |event| hand.drag(&event)
                on:pointerup=move |event| hand.release(&event) on:pointercancel=move |_| hand.dragging.set(None)
                on:keydown=move |event| board.key(&event)>
                {keyed(|| vec![u64::from(FLIPPED.is_on())], rows)}
            </div>
            {live(move || arrows(threat.get(), hand.computer.hint()))}
            <div class="in-the-air" style=live_text(pointer)>{live(in_the_air)}</div>
            {live(move || hand.promoting.get().map_or_else(nothing, |_| promotion(hand)))}
            {result_banner(table)}
        </div>
    }
    .into_any()
}

impl Board {
    fn square(self, row: i8, column: i8, flipped: bool) -> AnyView {
        let square = square_at(row, column, flipped);
        let look = self.looks.read_value()[index(square)];
        let is_tab_stop = Memo::new(move |_| self.tab_stop.get() == square);
        // Keyed by the piece, so that one which replaces another is a new element and slides in.
        let key =
            move || look.get().man.map(|(color, name)| color as u64 * 8 + name as u64).into_iter().collect();
        view! {
            <button type="button" role="gridcell" class=live_text(move || look.get().class()) aria-label=live_text(move || look.get().label())
                data-square=square.to_string() data-testid=format!("square-{square}")
                data-object=format!("board/cells/{}/{}", 7 - square.rank(), square.file())
                tabindex=live_text(move || if is_tab_stop.get() { "0" } else { "-1" }.into())
                on:focus=move |_| self.tab_stop.set(square) on:click=move |event| self.hand.click(square, event.detail() > 0)>
                {(column == 0).then(|| span("rank", &(square.rank() + 1).to_string()))}
                {(row == 7).then(|| span("file", &square.file_letter().to_string()))}
                {keyed(key, move |_| look.get_untracked().man.map_or_else(nothing, |man| self.arriving(man, square, flipped)))}
            </button>
        }
        .into_any()
    }

    fn arriving(self, (color, name): Man, square: Position, flipped: bool) -> AnyView {
        let was_dropped =
            self.hand.dropped_on.try_update_value(|on| on.take_if(|on| *on == square)).flatten().is_some();
        let origin =
            self.layouts.with_untracked(|(now, before)| now.origin(square, before)).filter(|_| !was_dropped);
        let sign = if flipped { -1 } else { 1 };
        let slide = origin.map(|from| {
            format!(
                "--dx: {}; --dy: {}",
                sign * (from.file() - square.file()),
                sign * (square.rank() - from.rank())
            )
        });
        let class = if slide.is_some() { "man sliding" } else { "man" };
        tag("span", class).with("style", &slide.unwrap_or_default()).around(piece_art(color, name))
    }

    fn key(self, event: &KeyboardEvent) {
        self.hand.start_afresh();
        let sign = if untrack(|| FLIPPED.is_on()) { -1 } else { 1 };
        let step = match event.key().as_str() {
            "ArrowUp" => (0, sign),
            "ArrowDown" => (0, -sign),
            "ArrowLeft" => (-sign, 0),
            "ArrowRight" => (sign, 0),
            "Escape" => return self.hand.let_go(),
            _ => return,
        };
        event.prevent_default();
        if let Some(square) = find(&format!("[data-square='{}']", self.tab_stop.get_untracked().offset(step)))
        {
            let _ = square.focus();
        }
    }
}

/// In the middle of the board, where no file can cut it off.
fn promotion(hand: Hand) -> AnyView {
    let color = untrack(|| hand.table.state(|game| game.turn()));
    let option = |name: PieceName| {
        let id = format!("promote-{}", piece_text(name).get(crate::shell::Language::English));
        view! {
            <button type="button" data-testid=id aria-label=say(&piece_text(name)) on:click=move |_| hand.promote(Some(name))>{piece_art(color, name)}</button>
        }
        .into_any()
    };
    let by_key = move |event: KeyboardEvent| {
        hand.start_afresh();
        if event.key() == "Escape" {
            hand.promote(None);
        }
    };
    view! {
        <div class="promotion" data-testid="promotion" role="group" aria-label=t("Promover a", "Promote to")
            on:keydown=by_key on:pointerdown=move |_| hand.start_afresh() on:click=move |_| hand.promote(None)>
            {group("options", PieceName::PROMOTIONS.map(option).into())}
            {button("cross", t("Cancelar", "Cancel")).id("promote-cancel").on(move || hand.promote(None))}
        </div>
    }
    .into_any()
}
