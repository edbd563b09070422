//! The cells in sight. A fixed set of slots holds them, so that a step moves the few that left the view to its other
//! side, and builds none.

use std::ops::Range;

use leptos::prelude::*;

use crate::ui::components::Art;
use crate::ui::context::tr;

pub(super) const MOST_COLUMNS: i32 = 11;
pub(super) const MOST_ROWS: i32 = 7;
/// What is in sight, and one more on each side.
const SLOTS_ACROSS: i32 = MOST_COLUMNS + 2;
const SLOTS_DOWN: i32 = MOST_ROWS + 2;

/// In rows, so that a cell which changes has only its own row laid out again.
#[component]
pub(super) fn Cells(in_slots: Memo<Vec<Option<Cell>>>, on_cell: Callback<(i32, i32)>) -> impl IntoView {
    let slot = move |index: i32| {
        let cell = Memo::new(move |_| in_slots.read()[index as usize]);
        view! {
            <Show when=move || cell.read().is_some()>
                <Tile cell=move || cell.get().unwrap_or_default() on_cell />
            </Show>
        }
    };
    let row = |row| {
        view! {
            <div class="cell-row">
                {(row * SLOTS_ACROSS..(row + 1) * SLOTS_ACROSS).map(slot).collect_view()}
            </div>
        }
    };
    (0..SLOTS_DOWN).map(row).collect_view()
}

/// Not a `<button>`, which would keep the focus after its slot has gone to another place.
#[component]
fn Tile(#[prop(into)] cell: Signal<Cell>, on_cell: Callback<(i32, i32)>) -> impl IntoView {
    let place = move || (cell.get().x, cell.get().y);
    let drawing = Memo::new(move |_| cell.get().drawing());
    view! {
        <div
            role="button"
            class="cell"
            class:odd=move || (place().0 + place().1) % 2 == 1
            style=move || shifted(place().0, place().1)
            data-testid=move || format!("cell-{}-{}", place().0, place().1)
            data-object=move || cell.get().object()
            aria-label=move || cell.get().label()
            on:click=move |_| on_cell.run(place())
        >
            <Show when=move || drawing.read().is_some()>
                <Art class="tile" symbol=move || drawing.get().unwrap_or_default() />
            </Show>
        </div>
    }
}

/// All that a cell shows.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Cell {
    x: i32,
    y: i32,
    has_grass: bool,
    has_trainer: bool,
}

impl Cell {
    pub(super) fn in_slots(
        across: Range<i32>,
        down: Range<i32>,
        trainer: (i32, i32),
        has_grass: &dyn Fn((i32, i32)) -> bool,
    ) -> Vec<Option<Self>> {
        let mut slots = vec![None; (SLOTS_ACROSS * SLOTS_DOWN) as usize];
        for y in down {
            for x in across.clone() {
                slots[(y % SLOTS_DOWN * SLOTS_ACROSS + x % SLOTS_ACROSS) as usize] =
                    Some(Self { x, y, has_grass: has_grass((x, y)), has_trainer: trainer == (x, y) });
            }
        }
        slots
    }

    fn label(self) -> String {
        let Self { x, y, .. } = self;
        if self.has_grass {
            tr!("x {x}, y {y}, grama", "x {x}, y {y}, grass")
        } else {
            format!("x {x}, y {y}")
        }
    }

    /// The trainer's figure lets the pointer through, so its cell answers for it.
    fn object(self) -> String {
        if self.has_trainer { "trainer".into() } else { format!("map/layout/{}/{}", self.y, self.x) }
    }

    /// Bare ground is decorated by its slot, so the drawing moves along with it.
    fn drawing(self) -> Option<&'static str> {
        let (column, row) = (self.x % SLOTS_ACROSS, self.y % SLOTS_DOWN);
        match (column * 7 + row * 13 + column * row) % 9 {
            _ if self.has_grass => Some("tile-grass"),
            1 => Some("tile-tuft"),
            3 => Some("tile-flower"),
            5 => Some("tile-stones"),
            _ => None,
        }
    }
}

/// Set on the element itself: a variable would restyle everything inside it at each step.
pub fn shifted(x: i32, y: i32) -> String {
    format!("translate: calc({x} * var(--tile)) calc({y} * var(--tile))")
}
