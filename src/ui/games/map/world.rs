//! The tile world. Only the cells around the trainer exist on the page, whatever the map's size.

use std::ops::Range;

use leptos::ev::PointerEvent;
use leptos::prelude::*;

use super::cell::{Cell, Cells, MOST_COLUMNS, MOST_ROWS, shifted};
use super::creature::Creature;
use super::pad::direction_of;
use crate::domain::map::Direction;
use crate::ui::components::Art;
use crate::ui::context::t;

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
        Self { first: centre.saturating_sub(count / 2).clamp(0, length - count), count, length }
    }

    /// One more on each side, so that scrolling never uncovers a gap.
    fn drawn(self) -> Range<i32> {
        (self.first - 1).max(0)..(self.first + self.count + 1).min(self.length)
    }
}

/// All that the world draws of a game, ours or a student's, but for its grass.
#[derive(Clone, PartialEq, Eq)]
pub struct Sight {
    pub width: i32,
    pub height: i32,
    pub trainer: (i32, i32),
    pub facing: Direction,
    /// The name of the creature that has been met.
    pub wild: Option<String>,
}

#[component]
pub fn World(
    sight: Memo<Sight>,
    has_grass: Callback<(i32, i32), bool>,
    on_swipe: Callback<Direction>,
    on_cell: Callback<(i32, i32)>,
    /// What else stands on the land.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let across = Memo::new(move |_| sight.with(|it| Span::around(it.trainer.0, it.width, MOST_COLUMNS)));
    let down = Memo::new(move |_| sight.with(|it| Span::around(it.trainer.1, it.height, MOST_ROWS)));
    let in_slots = Memo::new(move |_| {
        let trainer = sight.read().trainer;
        Cell::in_slots(across.get().drawn(), down.get().drawn(), trainer, &|cell| has_grass.run(cell))
    });
    let pressed_at = StoredValue::new((0, 0));
    let press = move |event: PointerEvent| pressed_at.set_value((event.client_x(), event.client_y()));
    let swipe = move |event: PointerEvent| {
        let (x, y) =
            (event.client_x() - pressed_at.get_value().0, event.client_y() - pressed_at.get_value().1);
        if let Some(direction) = direction_of(x, y).filter(|_| x.abs().max(y.abs()) >= SWIPE_PIXELS) {
            on_swipe.run(direction);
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
                    <Cells in_slots on_cell />
                    {children.map(|children| children())}
                    <Trainer sight />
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
fn Trainer(sight: Memo<Sight>) -> impl IntoView {
    let sprite = move || match sight.read().facing {
        Direction::Up => "trainer-up",
        Direction::Down => "trainer-down",
        Direction::Left => "trainer-left",
        Direction::Right => "trainer-right",
    };
    let wild = Memo::new(move |_| sight.read().wild.clone());
    // Towards the middle of the map, so that no edge cuts it.
    let wild_side = move || {
        let towards = |place: i32, side: i32| if place * 2 < side { 1 } else { -1 };
        sight.with(|it| {
            format!("--dx: {}; --dy: {}", towards(it.trainer.0, it.width), towards(it.trainer.1, it.height))
        })
    };
    view! {
        <div
            class="trainer"
            data-object="trainer"
            data-testid="trainer"
            style=move || sight.with(|it| shifted(it.trainer.0, it.trainer.1))
        >
            <Art class="sprite" symbol=sprite />
            <ShowLet some=wild let:name>
                <div class="wild" style=wild_side>
                    <Creature name />
                </div>
            </ShowLet>
        </div>
    }
}
