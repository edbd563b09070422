//! The trainer on a map.

mod cell;
mod forms;
mod team;
mod walker;
mod world;

use leptos::ev;
use leptos::prelude::*;

use self::forms::NewMap;
use self::team::{Encounter, Team};
use self::walker::Walker;
use self::world::World;
use crate::domain::map::{Direction, MapGame};
use crate::shell::characters::isolated;
use crate::shell::games::map::MapCommand;
use crate::shell::{Text, Timeline};
use crate::ui::components::{Button, Look};
use crate::ui::context::{GameHandle, t, use_settings};
use crate::ui::platform::dom::{after_render, centre, is_shortcut, on_window, target_within};
use crate::ui::screen::GameScreen;

/// The trainer's letter in what `show` prints.
const TRAINER: char = 'T';

#[component]
pub fn MapGrid() -> impl IntoView {
    let timeline = RwSignal::new(Timeline::<MapGame>::default());
    // With a seed, so that a first visit has grass to explore.
    let game = GameHandle::open(timeline, &[MapCommand::Init("Ana".into(), Some((10, 5, Some(42))))]);
    let walker = Walker::new(game);
    use_map_keys(game);
    let as_text = use_settings().map_as_text;
    let invitation = Text::new(
        "Ande com as setas ou clique em uma casa. Há criaturas na grama.",
        "Walk with the arrows or click a cell. Creatures hide in the grass.",
    );
    let place = move || {
        game.state(|state| {
            format!("{} ({}, {})", isolated(state.trainer().name()), state.trainer().x(), state.trainer().y())
        })
    };
    view! {
        <GameScreen invitation restart=move || vec![game.last_init()]>
            <div class="map-scene">
                <div class="scene-head">
                    <b class="grow" data-testid="map-place">
                        {place}
                    </b>
                    <Button
                        icon="console"
                        label=t("Texto", "Text")
                        class="extra"
                        test_id="map-as-text"
                        pressed=as_text
                        on_click=move || as_text.set(!as_text.get())
                    />
                    <NewMap game />
                </div>
                <div class="map-frame">
                    <Show when=move || as_text.get() fallback=move || view! { <World game walker /> }>
                        <MapText game />
                    </Show>
                </div>
                <div class="map-controls">
                    <Pad game />
                    <Encounter game />
                </div>
                <Team game />
            </div>
        </GameScreen>
    }
}

/// The map as `show` prints it, scrolled to the trainer.
#[component]
fn MapText(game: GameHandle<MapGame>) -> impl IntoView {
    let around_trainer = Memo::new(move |_| {
        let drawing = game.state(MapGame::draw).join("\n");
        drawing
            .split_once(TRAINER)
            .map(|(before, after)| [before, after].map(str::to_owned))
            .unwrap_or_default()
    });
    Effect::watch(move || around_trainer.with(|_| ()), |(), _, _| after_render(".map-text b", centre), true);
    view! {
        <pre class="map-text scrolls" tabindex="0" data-testid="map-text">
            {move || around_trainer.read()[0].clone()}
            <b>{TRAINER}</b>
            {move || around_trainer.read()[1].clone()}
        </pre>
    }
}

#[component]
fn Pad(game: GameHandle<MapGame>) -> impl IntoView {
    let step = move |direction| move || game.play(&MapCommand::Move(direction));
    view! {
        <div class="pad">
            <Button
                icon="left"
                label=t("Esquerda", "Left")
                look=Look::Bare
                test_id="pad-left"
                on_click=step(Direction::Left)
            />
            <Button
                icon="up"
                label=t("Cima", "Up")
                look=Look::Bare
                test_id="pad-up"
                on_click=step(Direction::Up)
            />
            <Button
                icon="down"
                label=t("Baixo", "Down")
                look=Look::Bare
                test_id="pad-down"
                on_click=step(Direction::Down)
            />
            <Button
                icon="right"
                label=t("Direita", "Right")
                look=Look::Bare
                test_id="pad-right"
                on_click=step(Direction::Right)
            />
        </div>
    }
}

fn use_map_keys(game: GameHandle<MapGame>) {
    on_window(ev::keydown, move |event| {
        // The panel scrolls, and the scrubber slides, by the same arrows.
        let is_taken =
            event.key().starts_with("Arrow") && target_within(&event, ".panel-body, input").is_some();
        let command = match event.key().to_ascii_lowercase().as_str() {
            _ if is_taken || !is_shortcut(&event) => return,
            "arrowup" | "w" => MapCommand::Move(Direction::Up),
            "arrowdown" | "s" => MapCommand::Move(Direction::Down),
            "arrowleft" | "a" => MapCommand::Move(Direction::Left),
            "arrowright" | "d" => MapCommand::Move(Direction::Right),
            "c" => MapCommand::Catch,
            _ => return,
        };
        event.prevent_default();
        game.play(&command);
    });
}
