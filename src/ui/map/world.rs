//! The tile world. Only the cells around the trainer exist on the page, whatever the map's size.

use std::ops::Range;

use leptos::prelude::*;
use web_sys::PointerEvent;

use super::cell::{Cell, MOST_COLUMNS, MOST_ROWS, shifted, slots};
use super::team::creature;
use super::walker::{Walker, direction_of};
use crate::domain::map::{Direction, MapGame};
use crate::ui::session::Table;
use crate::ui::settings::t;
use crate::ui::tag::tag;
use crate::ui::widgets::{all, art, group, keyed, live, live_text, span};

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
    fn drawn(self) -> Range<i32> {
        (self.first - 1).max(0)..(self.first + self.count + 1).min(self.length)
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
    let cells = slots(move || {
        let (across, down) = sight.get();
        table.state(|game| Cell::in_slots(game, across.drawn(), down.drawn()))
    });
    let ticks = move |span: fn((Span, Span)) -> Span| {
        let tick =
            |number| tag("span", "").with("style", &format!("--at: {number}")).text(&format!("{number}"));
        keyed(move || span(sight.get()).drawn().map(|number| number as u64).collect(), tick)
    };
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
            <div class="axis across" aria-hidden="true"><div style=scrolled(1, 0)>{ticks(|(across, _)| across)}</div></div>
            <div class="axis down" aria-hidden="true"><div style=scrolled(0, 1)>{ticks(|(_, down)| down)}</div></div>
            <div class="window" data-object="map" tabindex="0" role="group" aria-label=t("Mapa. Ande com as setas.", "Map. Walk with the arrow keys.")
                on:pointerdown=move |event| touch_start.set_value((event.client_x(), event.client_y())) on:pointerup=swipe>
                <div class="land" style=scrolled(1, 1) on:click=walk>
                    {cells}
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
