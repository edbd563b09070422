//! The tile world. Only the cells around the trainer exist on the page, whatever the map's size.

use std::ops::Range;

use leptos::prelude::*;
use web_sys::PointerEvent;

use super::team::creature;
use super::walker::{Walker, direction_of};
use crate::domain::map::{Direction, MapGame};
use crate::ui::browser::target_within;
use crate::ui::session::Table;
use crate::ui::settings::{t, tr};
use crate::ui::tag::tag;
use crate::ui::widgets::{all, art, group, keyed, live, live_text, nothing, span};

const MOST_COLUMNS: i32 = 11;
const MOST_ROWS: i32 = 7;
const SWIPE_PIXELS: i32 = 30;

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
    let scrolled =
        move |x: i32, y: i32| live_text(move || shifted(-x * sight.get().0.first, -y * sight.get().1.first));
    let camera = move || {
        let (across, down) = sight.get();
        format!("--columns: {}; --rows: {}", across.count, down.count)
    };
    let cells = move || {
        let (across, down) = sight.get();
        table.state(|game| {
            down.drawn()
                .flat_map(|y| across.drawn().map(move |x| Cell::of(game, x as u8, y as u8).key()))
                .collect()
        })
    };
    let tick =
        |number: u64| tag("span", "").with("style", &format!("--at: {number}")).text(&number.to_string());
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
    let walk = move |event: web_sys::MouseEvent| {
        if let Some((x, y)) = Cell::under(&event) {
            walker.walk_to(x, y);
        }
    };
    view! {
        <div class="atlas" style=live_text(camera)>
            <div class="axis-names" aria-hidden="true">{span("", "y")} {span("", "x")}</div>
            <div class="axis across" aria-hidden="true"><div style=scrolled(1, 0)>{keyed(move || sight.get().0.drawn().collect(), tick)}</div></div>
            <div class="axis down" aria-hidden="true"><div style=scrolled(0, 1)>{keyed(move || sight.get().1.drawn().collect(), tick)}</div></div>
            <div class="window" data-object="map" tabindex="0" role="group" aria-label=t("Mapa. Ande com as setas.", "Map. Walk with the arrow keys.")
                on:pointerdown=move |event| touch_start.set_value((event.client_x(), event.client_y())) on:pointerup=swipe>
                <div class="land" style=scrolled(1, 1) on:click=walk>
                    {keyed(cells, |key| Cell::from_key(key).view())}
                    <div class="trainer" data-object="trainer" data-testid="trainer"
                        style=live_text(move || shifted(trainer.get().0, trainer.get().1))>
                        {live(figure)}
                    </div>
                </div>
            </div>
        </div>
    }
    .into_any()
}

/// All that a cell shows. It is also the cell's key, so a cell needs no signal: one that changes is made anew.
#[derive(Clone, Copy)]
struct Cell {
    x: u8,
    y: u8,
    has_grass: bool,
    has_trainer: bool,
}

impl Cell {
    fn of(game: &MapGame, x: u8, y: u8) -> Self {
        let has_trainer = (game.trainer().x(), game.trainer().y()) == (x.into(), y.into());
        Self { x, y, has_grass: game.map().has_grass(x.into(), y.into()), has_trainer }
    }

    fn key(self) -> u64 {
        u32::from_le_bytes([self.x, self.y, self.has_grass.into(), self.has_trainer.into()]).into()
    }

    fn from_key(key: u64) -> Self {
        let [x, y, grass, trainer, ..] = key.to_le_bytes();
        Self { x, y, has_grass: grass == 1, has_trainer: trainer == 1 }
    }

    fn view(self) -> AnyView {
        let (x, y) = (i32::from(self.x), i32::from(self.y));
        let label = if self.has_grass {
            tr!("x {x}, y {y}, grama", "x {x}, y {y}, grass")
        } else {
            format!("x {x}, y {y}")
        };
        let ground = ["", "tile-tuft", "", "tile-flower", "", "tile-stones", "", "", ""]
            [(x * 7 + y * 13 + x * y) as usize % 9];
        let tile = Some(if self.has_grass { "tile-grass" } else { ground }).filter(|tile| !tile.is_empty());
        // The trainer's figure lets the pointer through, so its cell answers for it.
        let object = if self.has_trainer { "trainer".into() } else { format!("map/layout/{y}/{x}") };
        tag("button", if (x + y) % 2 == 0 { "cell" } else { "cell odd" })
            .with("type", "button")
            .with("tabindex", "-1")
            .with("style", &shifted(x, y))
            .with("data-testid", &format!("cell-{x}-{y}"))
            .with("data-object", &object)
            .with("aria-label", &label)
            .around(tile.map_or_else(nothing, |tile| art("tile", tile)))
    }

    /// The place of the cell that was clicked.
    fn under(event: &web_sys::Event) -> Option<(i32, i32)> {
        let id = target_within(event, ".cell")?.get_attribute("data-testid")?;
        let (x, y) = id.strip_prefix("cell-")?.split_once('-')?;
        Some((x.parse().ok()?, y.parse().ok()?))
    }
}

/// Set on the element itself: a variable would restyle everything inside it at each step.
fn shifted(x: i32, y: i32) -> String {
    format!("translate: calc({x} * var(--tile)) calc({y} * var(--tile))")
}
