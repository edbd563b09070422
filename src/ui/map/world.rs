//! The tile world. Only the cells around the trainer exist on the page, whatever the map's size.

use std::ops::Range;

use leptos::prelude::*;
use web_sys::PointerEvent;

use super::team::creature;
use super::walker::{Walker, direction_of};
use crate::domain::map::{Direction, MapGame};
use crate::ui::session::Table;
use crate::ui::settings::{t, tr};
use crate::ui::widgets::{all, art, group, keyed, live, live_text, span};

const MOST_COLUMNS: i32 = 11;
const MOST_ROWS: i32 = 7;
const SWIPE_PIXELS: i32 = 30;
/// A cell's key is `y * KEY_STRIDE + x`.
const KEY_STRIDE: u64 = 1_000;

/// What is in sight along one axis.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Span {
    first: i32,
    count: i32,
    length: i32,
}

impl Span {
    fn around(centre: i32, length: i32, most: i32) -> Self {
        let count = length.min(most);
        Self { first: (centre - count / 2).clamp(0, length - count), count, length }
    }

    /// One more on each side, so that scrolling never uncovers a gap.
    fn drawn(self) -> Range<u64> {
        (self.first - 1).max(0) as u64..(self.first + self.count + 1).min(self.length) as u64
    }
}

pub(super) fn world(table: Table<MapGame>, walker: Walker) -> AnyView {
    let trainer = Memo::new(move |_| {
        table.state(|game| (game.trainer().x(), game.trainer().y(), game.trainer().facing()))
    });
    let sight = Memo::new(move |_| {
        let (x, y, _) = trainer.get();
        table.state(|game| {
            (
                Span::around(x, game.map().width(), MOST_COLUMNS),
                Span::around(y, game.map().height(), MOST_ROWS),
            )
        })
    });
    let camera = move || {
        let (across, down) = sight.get();
        format!(
            "--columns: {}; --rows: {}; --left: {}; --top: {}",
            across.count, down.count, across.first, down.first
        )
    };
    let cells = move || {
        let (across, down) = sight.get();
        down.drawn().flat_map(|y| across.drawn().map(move |x| y * KEY_STRIDE + x)).collect()
    };
    let tick =
        |number: u64| view! { <span style=format!("--at: {number}")>{number.to_string()}</span> }.into_any();
    let figure = move || {
        let facing = match trainer.get().2 {
            Direction::Up => "up",
            Direction::Down => "down",
            Direction::Left => "left",
            Direction::Right => "right",
        };
        let wild = table.state(|game| game.wild().map(|wild| group("wild", vec![creature(wild.name())])));
        all([art("sprite", &format!("trainer-{facing}")), all(wild)])
    };

    let touch_start = StoredValue::new((0, 0));
    let travel = move |event: &web_sys::MouseEvent| {
        let (x, y) = touch_start.get_value();
        (event.client_x() - x, event.client_y() - y)
    };
    let swipe = move |event: PointerEvent| {
        let (across, down) = travel(&event);
        if let Some(direction) =
            direction_of(across, down).filter(|_| across.abs().max(down.abs()) >= SWIPE_PIXELS)
        {
            walker.step(direction);
        }
    };
    view! {
        <div class="atlas" style=live_text(camera)>
            <div class="axis-names" aria-hidden="true">{span("", "y")} {span("", "x")}</div>
            <div class="axis across" aria-hidden="true"><div>{keyed(move || sight.get().0.drawn().collect(), tick)}</div></div>
            <div class="axis down" aria-hidden="true"><div>{keyed(move || sight.get().1.drawn().collect(), tick)}</div></div>
            <div class="window" data-object="map" tabindex="0" role="group" aria-label=t("Mapa. Ande com as setas.", "Map. Walk with the arrow keys.")
                on:pointerdown=move |event| touch_start.set_value((event.client_x(), event.client_y())) on:pointerup=swipe>
                <div class="land">
                    {keyed(cells, move |key| cell(table, walker, (key % KEY_STRIDE) as i32, (key / KEY_STRIDE) as i32))}
                    <div class="trainer" data-object="trainer" data-testid="trainer"
                        style=live_text(move || format!("--x: {}; --y: {}", trainer.get().0, trainer.get().1))>
                        {live(figure)}
                    </div>
                </div>
            </div>
        </div>
    }
    .into_any()
}

fn cell(table: Table<MapGame>, walker: Walker, x: i32, y: i32) -> AnyView {
    // Whether grass grows here, and whether the trainer stands here.
    let state = Memo::new(move |_| {
        table.state(|game| (game.map().has_grass(x, y), (game.trainer().x(), game.trainer().y()) == (x, y)))
    });
    let label = move || {
        if state.get().0 {
            tr!("x {x}, y {y}, grama", "x {x}, y {y}, grass")
        } else {
            format!("x {x}, y {y}")
        }
    };
    let tile = move || {
        if state.get().0 {
            "#tile-grass".into()
        } else {
            format!("#tile-ground-{}", (x * 7 + y * 13 + x * y) % 9 / 2)
        }
    };
    // The trainer's figure lets the pointer through, so its cell answers for it.
    let object = move || if state.get().1 { "trainer".into() } else { format!("map/layout/{y}/{x}") };
    view! {
        <button type="button" tabindex="-1" class=if (x + y) % 2 == 0 { "cell" } else { "cell odd" } style=format!("--x: {x}; --y: {y}")
            data-testid=format!("cell-{x}-{y}") data-object=live_text(object) aria-label=live_text(label)
            on:click=move |_| walker.walk_to(x, y)>
            <svg aria-hidden="true"><use href=live_text(tile) /></svg>
        </button>
    }
    .into_any()
}
