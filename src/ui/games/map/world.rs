//! The tile world. Only the cells around the trainer exist on the page, whatever the map's size.

use std::ops::Range;

use leptos::ev::PointerEvent;
use leptos::prelude::*;

use super::cell::{Cell, Cells, MOST_COLUMNS, MOST_ROWS, shifted};
use super::team::Creature;
use super::walker::{Walker, direction_of};
use crate::domain::map::{Direction, MapGame};
use crate::shell::games::map::MapCommand;
use crate::ui::components::Art;
use crate::ui::context::{GameHandle, t};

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

#[component]
pub(super) fn World(game: GameHandle<MapGame>, walker: Walker) -> impl IntoView {
    let across = Memo::new(move |_| {
        game.state(|state| Span::around(state.trainer().x(), state.map().width(), MOST_COLUMNS))
    });
    let down = Memo::new(move |_| {
        game.state(|state| Span::around(state.trainer().y(), state.map().height(), MOST_ROWS))
    });
    let in_slots = Memo::new(move |_| {
        game.state(|state| Cell::in_slots(state, across.get().drawn(), down.get().drawn()))
    });
    let pressed_at = StoredValue::new((0, 0));
    let press = move |event: PointerEvent| pressed_at.set_value((event.client_x(), event.client_y()));
    let swipe = move |event: PointerEvent| {
        let (x, y) =
            (event.client_x() - pressed_at.get_value().0, event.client_y() - pressed_at.get_value().1);
        if let Some(direction) = direction_of(x, y).filter(|_| x.abs().max(y.abs()) >= SWIPE_PIXELS) {
            game.play(&MapCommand::Move(direction));
        }
    };
    view! {
        <div
            class="atlas"
            style=move || format!("--columns: {}; --rows: {}", across.get().count, down.get().count)
        >
            <div class="axis-names" aria-hidden="true">
                <span>"y"</span>
                <span>"x"</span>
            </div>
            <Axis class="axis across" span=across scrolled=|first| shifted(-first, 0) />
            <Axis class="axis down" span=down scrolled=|first| shifted(0, -first) />
            <div
                class="window"
                data-object="map"
                tabindex="0"
                role="group"
                aria-label=t("Mapa. Ande com as setas.", "Map. Walk with the arrow keys.")
                on:pointerdown=press
                on:pointerup=swipe
            >
                <div class="land" style=move || shifted(-across.get().first, -down.get().first)>
                    <Cells in_slots walker />
                    <Trainer game />
                </div>
            </div>
        </div>
    }
}

#[component]
fn Axis(class: &'static str, span: Memo<Span>, scrolled: fn(i32) -> String) -> impl IntoView {
    view! {
        <div class=class aria-hidden="true">
            <div style=move || scrolled(span.get().first)>
                <For each=move || span.get().drawn() key=|number| *number let:number>
                    <span style=format!("--at: {number}")>{number.to_string()}</span>
                </For>
            </div>
        </div>
    }
}

#[component]
fn Trainer(game: GameHandle<MapGame>) -> impl IntoView {
    let sprite = move || match game.state(|state| state.trainer().facing()) {
        Direction::Up => "trainer-up",
        Direction::Down => "trainer-down",
        Direction::Left => "trainer-left",
        Direction::Right => "trainer-right",
    };
    let wild = Memo::new(move |_| game.state(|state| Some(state.wild()?.name().to_owned())));
    view! {
        <div
            class="trainer"
            data-object="trainer"
            data-testid="trainer"
            style=move || game.state(|state| shifted(state.trainer().x(), state.trainer().y()))
        >
            <Art class="sprite" symbol=sprite />
            <ShowLet some=wild let:name>
                <div class="wild">
                    <Creature name />
                </div>
            </ShowLet>
        </div>
    }
}
