//! The board. Each square follows a memo of its own, so a move touches only the squares that it changes.

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;

use super::board_input::{BoardInput, selector_of};
use super::highlights::{Highlights, SquareState};
use super::layout::{Layout, square_at};
use super::piece::Piece;
use super::promotion::Promotion;
use crate::domain::chess::Position;
use crate::ui::components::Keyed;
use crate::ui::context::t;
use crate::ui::platform::dom::find;

/// What all the squares share.
#[derive(Clone, Copy)]
struct BoardState {
    input: BoardInput,
    /// The layout now, and the one that was on screen before it.
    layouts: Memo<(Layout, Layout)>,
    highlights: Memo<Highlights>,
    /// The one square that Tab stops at.
    tab_stop: RwSignal<Position>,
}

#[component]
pub fn Board(
    input: BoardInput,
    highlights: Memo<Highlights>,
    /// What is drawn over it.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let layouts = Memo::new(move |last: Option<&(Layout, Layout)>| match (input.table.layout.get(), last) {
        (now, Some(last)) if now == last.0 => last.clone(),
        (now, last) => (now.clone(), last.map_or(now, |last| last.0.clone())),
    });
    let board = BoardState { input, layouts, highlights, tab_stop: RwSignal::new(Position::new(4, 1)) };
    let pointer = move || {
        input.dragging.get().map(|drag| format!("--x: {}; --y: {}", drag.x, drag.y)).unwrap_or_default()
    };
    view! {
        <div class="board-frame">
            <div
                class="board"
                role="grid"
                aria-label=t("Tabuleiro", "Board")
                data-testid="board"
                on:pointerdown=move |event| input.press(&event)
                on:pointermove=move |event| input.drag(&event)
                on:pointerup=move |event| input.release(&event)
                on:pointercancel=move |_| input.dragging.set(None)
                on:keydown=move |event| board.press_key(&event)
            >
                <Keyed by=move || Some(
                    u64::from(input.is_flipped.get()),
                )>{(0..8).map(|row| view! { <Row board row /> }).collect_view()}</Keyed>
            </div>
            {children.map(|children| children())}
            <ShowLet some=move || layouts.read().0.on(input.lifted.get()?) let((color, name))>
                <div class="in-the-air" style=pointer>
                    <Piece color name />
                </div>
            </ShowLet>
            <Show when=move || input.promoting.read().is_some()>
                <Promotion input />
            </Show>
        </div>
    }
}

#[component]
fn Row(board: BoardState, row: i8) -> impl IntoView {
    view! { <div role="row">{(0..8).map(|column| view! { <Square board row column /> }).collect_view()}</div> }
}

#[component]
fn Square(board: BoardState, row: i8, column: i8) -> impl IntoView {
    let square = square_at(row, column, board.input.is_flipped.get());
    let state = Memo::new(move |_| {
        SquareState::of(square, board.layouts.read().0.on(square), &board.highlights.read())
    });
    let is_tab_stop = Memo::new(move |_| board.tab_stop.get() == square);
    view! {
        <button
            type="button"
            role="gridcell"
            class=move || state.get().class()
            aria-label=move || state.get().label()
            data-square=square.to_string()
            data-testid=format!("square-{square}")
            data-object=format!("board/cells/{}/{}", 7 - square.rank(), square.file())
            tabindex=move || if is_tab_stop.get() { "0" } else { "-1" }
            on:focus=move |_| board.tab_stop.set(square)
            on:click=move |event| board.input.click(square, event.detail() > 0)
        >
            {(column == 0).then(|| view! { <span class="rank" data-mark=(square.rank() + 1).to_string() /> })}
            {(row == 7).then(|| view! { <span class="file" data-mark=square.file_letter().to_string() /> })}
            <Keyed by=move || state.get().man.map(|(color, name)| color as u64 * 8 + name as u64)>
                <ArrivingPiece board square />
            </Keyed>
        </button>
    }
}

/// A piece that replaces another is a new element, and slides in from where it stood.
#[component]
fn ArrivingPiece(board: BoardState, square: Position) -> impl IntoView {
    let (now, before) = board.layouts.get();
    let (color, name) = now.on(square)?;
    let origin = if board.input.take_drop_on(square) { None } else { now.origin(square, &before) };
    let sign = board.sign();
    let slide = origin.map(|from| {
        format!(
            "--dx: {}; --dy: {}",
            sign * (from.file() - square.file()),
            sign * (square.rank() - from.rank())
        )
    });
    Some(view! {
        <span class="man" class:sliding=origin.is_some() style=slide>
            <Piece color name />
        </span>
    })
}

impl BoardState {
    /// Turns a step on the screen into a step on the board, and back.
    fn sign(self) -> i8 {
        if self.input.is_flipped.get() { -1 } else { 1 }
    }

    fn press_key(self, event: &KeyboardEvent) {
        self.input.start_afresh();
        let step = match event.key().as_str() {
            "ArrowUp" => (0, self.sign()),
            "ArrowDown" => (0, -self.sign()),
            "ArrowLeft" => (-self.sign(), 0),
            "ArrowRight" => (self.sign(), 0),
            "Escape" => return self.input.let_go(),
            _ => return,
        };
        event.prevent_default();
        if let Some(square) = find(&selector_of(self.tab_stop.get().offset(step))) {
            let _ = square.focus();
        }
    }
}
