//! The tile world, with the student's map and trainer.

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;

use super::state::{Play, Sides};
use crate::domain::map::Direction;
use crate::grade::play::{MapScene, Scene};
use crate::shell::games::map::MapCommand;
use crate::ui::components::{Art, Due, Icon};
use crate::ui::context::t;
use crate::ui::games::map::creature::Creature;
use crate::ui::games::map::pad::{Pad, direction_of_key};
use crate::ui::games::map::shifted;
use crate::ui::games::map::world::{Sight, World};
use crate::ui::platform::dom::is_shortcut;

const RECRUITS_LEVEL: i32 = 5;

#[component]
pub(super) fn LiveMap() -> impl IntoView {
    let play: Play = expect_context();
    let map = play.sides(|scene| if let Scene::Map(map) = scene { Some(map) } else { None });
    let facing = RwSignal::new(Direction::Down);
    let sight = Memo::new(move |_| sight_of(&map.read().actual, facing.get()));
    let has_grass = Callback::new(move |cell| map.read().actual.grass.contains(&cell));
    let on_step = Callback::new(move |direction| {
        facing.set(direction);
        play.act(MapCommand::Move(direction).to_string());
    });
    let on_cell = Callback::new(move |(x, y)| play.act(MapCommand::GoTo(x, y).to_string()));
    let walk_by_key = move |event: KeyboardEvent| {
        let Some(direction) = direction_of_key(&event.key()).filter(|_| is_shortcut(&event)) else { return };
        event.prevent_default();
        // A key that is held down must not run ahead of a slow program.
        if !(event.repeat() && play.is_busy()) {
            on_step.run(direction);
        }
    };
    // A trainer that has left the map hangs over its edge.
    let overhang = move || {
        let ((x, y), (column, row)) = (map.read().actual.trainer, sight.read().trainer);
        format!("--over-x: {}; --over-y: {}", x.cmp(&column) as i8, y.cmp(&row) as i8)
    };
    let due =
        Memo::new(move |_| map.with(|it| Some(it.expected.trainer).filter(|&due| due != it.actual.trainer)));
    let marks = move || {
        let mark = |&(x, y): &(i32, i32)| {
            view! {
                <div class="stray" style=shifted(x, y)>
                    <Art symbol="trainer-down" />
                </div>
            }
        };
        map.read().actual.marks.iter().map(mark).collect_view()
    };
    view! {
        <div class="map-scene" on:keydown=walk_by_key>
            <div class="map-frame" class:upwards=move || map.read().actual.grows_upwards style=overhang>
                <World sight has_grass on_swipe=on_step on_cell>
                    {marks}
                    {move || due.get().map(|(x, y)| view! { <div class="due-cell" style=shifted(x, y) /> })}
                </World>
            </div>
            <div class="map-controls">
                <Pad on_step />
                <b data-testid="map-place">{move || place_text(map.read().actual.trainer)}</b>
                <Due value=Signal::derive(move || due.get().map(place_text)) />
            </div>
            <Team map />
        </div>
    }
}

/// There is always one more to add: it is for the student's trainer to refuse a seventh.
#[component]
fn Team(map: Memo<Sides<MapScene>>) -> impl IntoView {
    let play: Play = expect_context();
    let recruit = move |_| {
        let is_free = |name: &&str| map.read().actual.team.iter().all(|member| member != name);
        if let Some(name) = MapScene::RECRUITS.into_iter().find(is_free) {
            play.act(MapCommand::Add(name.into(), RECRUITS_LEVEL).to_string());
        }
    };
    let members = move || {
        let Sides { actual, expected } = map.get();
        let card = |name: String| {
            let is_extra = !expected.team.contains(&name);
            view! {
                <div class="member-card" class:extra-member=is_extra data-testid="play-member">
                    <Creature name=name.clone() />
                    <span class="strong">{name}</span>
                </div>
            }
        };
        actual.team.into_iter().map(card).collect_view()
    };
    view! {
        <div class="team">
            {members}
            <button type="button" class="member-card empty" data-testid="play-recruit" on:click=recruit>
                <Icon name="plus" />
                <span>{t("Recrutar", "Recruit")}</span>
            </button>
        </div>
    }
}

fn sight_of(map: &MapScene, facing: Direction) -> Sight {
    let (width, height, (x, y)) = (map.width.max(1), map.height.max(1), map.trainer);
    Sight { width, height, trainer: (x.clamp(0, width - 1), y.clamp(0, height - 1)), facing, wild: None }
}

fn place_text((x, y): (i32, i32)) -> String {
    format!("({x}, {y})")
}
