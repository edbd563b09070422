//! The trainer on a map.

mod cell;
mod forms;
mod team;
mod walker;
mod world;

use std::sync::Arc;

use leptos::ev;
use leptos::prelude::*;

use self::walker::Walker;
use super::browser::{on_window, target_within};
use super::keys;
use super::screen::{Parts, game_screen};
use super::session::Table;
use super::settings::{MAP_AS_TEXT, t};
use super::widgets::{all, button, group, live, live_text};
use crate::domain::map::{Direction, MapGame};
use crate::shell::games::map::MapCommand;
use crate::shell::{Text, Timeline};

#[component]
pub fn MapGrid() -> impl IntoView {
    let timeline = RwSignal::new(Timeline::<MapGame>::default());
    // With a seed, so that a first visit has grass to explore.
    let table = Table::open(timeline, &[MapCommand::Init("Ana".into(), Some((10, 5, Some(42))))]);
    let walker = Walker::new(table);
    on_window(ev::keydown, move |event| {
        // The panel scrolls, and the scrubber slides, by the same arrows.
        if !keys::is_plain(&event)
            || (event.key().starts_with("Arrow")
                && target_within(&event, ".panel-body, input, pre").is_some())
        {
            return;
        }
        match event.key().to_ascii_lowercase().as_str() {
            "arrowup" | "w" => walker.step(Direction::Up),
            "arrowdown" | "s" => walker.step(Direction::Down),
            "arrowleft" | "a" => walker.step(Direction::Left),
            "arrowright" | "d" => walker.step(Direction::Right),
            "c" => _ = table.send(&MapCommand::Catch),
            _ => return,
        }
        event.prevent_default();
    });
    game_screen(
        table.session,
        Parts {
            scene: Box::new(move || scene(table, walker)),
            restart: Arc::new(move || vec![table.last_init()]),
            invitation: Text::new(
                "Ande com as setas ou clique em uma casa. Há criaturas na grama.",
                "Walk with the arrows or click a cell. Creatures hide in the grass.",
            ),
            opener: None,
        },
    )
}

fn scene(table: Table<MapGame>, walker: Walker) -> AnyView {
    let view_of_map = move || {
        if !MAP_AS_TEXT.is_on() {
            return world::world(table, walker);
        }
        view! { <pre class="map-text" tabindex="0" data-testid="map-text">{live_text(move || table.state(MapGame::draw).join("\n"))}</pre> }.into_any()
    };
    let place = move || {
        table.state(|game| {
            format!("{} ({}, {})", game.trainer().name(), game.trainer().x(), game.trainer().y())
        })
    };
    let pad = [
        (Direction::Left, "left", "pad-left", t("Esquerda", "Left")),
        (Direction::Up, "up", "pad-up", t("Cima", "Up")),
        (Direction::Down, "down", "pad-down", t("Baixo", "Down")),
        (Direction::Right, "right", "pad-right", t("Direita", "Right")),
    ];
    let pad = pad.map(|(direction, sign, id, label)| {
        button(sign, label).class("bare").id(id).on(move || walker.step(direction))
    });
    group(
        "map-scene",
        vec![
            group(
                "scene-head",
                vec![
                    view! { <b class="grow" data-testid="map-place">{live_text(place)}</b> }.into_any(),
                    button("console", t("Texto", "Text"))
                        .class("extra")
                        .id("map-as-text")
                        .pressed(|| MAP_AS_TEXT.is_on())
                        .on(|| MAP_AS_TEXT.toggle()),
                    button("plus", t("Novo mapa", "New map"))
                        .class("extra")
                        .id("map-new")
                        .on(move || forms::new_map(table)),
                ],
            ),
            group("map-frame", vec![live(view_of_map)]),
            group("map-controls", vec![group("pad", vec![all(pad)]), team::encounter(table)]),
            team::team(table),
        ],
    )
}
