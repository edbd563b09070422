//! The cells in sight. A fixed set of slots holds them, so that a step moves the few that left the view to its other
//! side, and builds none.

use std::ops::Range;

use leptos::prelude::*;

use crate::domain::map::MapGame;
use crate::ui::browser::target_within;
use crate::ui::settings::tr;
use crate::ui::tag::tag;
use crate::ui::widgets::{all, art, group, live, nothing, signal_each};

pub(super) const MOST_COLUMNS: i32 = 11;
pub(super) const MOST_ROWS: i32 = 7;
/// What is in sight, and one more on each side.
const SLOTS_ACROSS: i32 = MOST_COLUMNS + 2;
const SLOTS_DOWN: i32 = MOST_ROWS + 2;

/// Follows the cells that `in_slots` gives. In rows, so that a cell which changes has only its own row laid out again.
pub(super) fn slots(in_slots: impl Fn() -> Vec<Option<Cell>> + 'static) -> AnyView {
    let slot = |&cell: &RwSignal<Option<Cell>>| live(move || cell.get().map_or_else(nothing, Cell::view));
    let row = |cells: &[_]| group("cell-row", cells.iter().map(slot).collect());
    all(signal_each(in_slots).chunks(SLOTS_ACROSS as usize).map(row))
}

/// All that a cell shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Cell {
    x: i32,
    y: i32,
    has_grass: bool,
    has_trainer: bool,
}

impl Cell {
    pub(super) fn in_slots(game: &MapGame, across: Range<i32>, down: Range<i32>) -> Vec<Option<Self>> {
        let mut slots = vec![None; (SLOTS_ACROSS * SLOTS_DOWN) as usize];
        for y in down {
            for x in across.clone() {
                let has_trainer = (game.trainer().x(), game.trainer().y()) == (x, y);
                slots[(y % SLOTS_DOWN * SLOTS_ACROSS + x % SLOTS_ACROSS) as usize] =
                    Some(Self { x, y, has_grass: game.map().has_grass(x, y), has_trainer });
            }
        }
        slots
    }

    /// The place of the cell that was clicked.
    pub(super) fn under(event: &web_sys::Event) -> Option<(i32, i32)> {
        let id = target_within(event, ".cell")?.get_attribute("data-testid")?;
        let (x, y) = id.strip_prefix("cell-")?.split_once('-')?;
        Some((x.parse().ok()?, y.parse().ok()?))
    }

    fn view(self) -> AnyView {
        let Self { x, y, .. } = self;
        let label = if self.has_grass {
            tr!("x {x}, y {y}, grama", "x {x}, y {y}, grass")
        } else {
            format!("x {x}, y {y}")
        };
        // The trainer's figure lets the pointer through, so its cell answers for it.
        let object = if self.has_trainer { "trainer".into() } else { format!("map/layout/{y}/{x}") };
        // Not a `<button>`, which would keep the focus after its slot has gone to another place.
        tag("div", if (x + y) % 2 == 0 { "cell" } else { "cell odd" })
            .with("role", "button")
            .with("style", &shifted(x, y))
            .with("data-testid", &format!("cell-{x}-{y}"))
            .with("data-object", &object)
            .with("aria-label", &label)
            .holding(Vec::from_iter(self.tile().map(|tile| art("tile", tile))))
    }

    /// Bare ground is decorated by its slot, so the drawing moves along with it.
    fn tile(self) -> Option<&'static str> {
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
pub(super) fn shifted(x: i32, y: i32) -> String {
    format!("translate: calc({x} * var(--tile)) calc({y} * var(--tile))")
}
