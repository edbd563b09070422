//! The trainer on a map.

mod cell;
pub mod creature;
mod forms;
pub mod pad;
mod team;
mod walker;
pub mod world;

use leptos::ev;
use leptos::prelude::*;

pub use self::cell::shifted;
use self::forms::NewMap;
use self::pad::{Pad, direction_of_key};
use self::team::{Encounter, Team};
use self::walker::Walker;
use self::world::{Sight, World};
use crate::domain::map::MapGame;
use crate::shell::characters::isolated;
use crate::shell::games::map::MapCommand;
use crate::shell::{Text, Timeline};
use crate::ui::components::Button;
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
    let sight = Memo::new(move |_| game.state(sight_of));
    let has_grass = Callback::new(move |(x, y)| game.state(|state| state.map().has_grass(x, y)));
    let on_step = Callback::new(move |direction| game.play(&MapCommand::Move(direction)));
    let on_cell = Callback::new(move |(x, y)| walker.walk_to(x, y));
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
                    <Show
                        when=move || as_text.get()
                        fallback=move || view! { <World sight has_grass on_swipe=on_step on_cell /> }
                    >
                        <MapText game />
                    </Show>
                </div>
                <div class="map-controls">
                    <Pad on_step />
                    <Encounter game />
                </div>
                <Team game />
            </div>
        </GameScreen>
    }
}

fn sight_of(game: &MapGame) -> Sight {
    Sight {
        width: game.map().width(),
        height: game.map().height(),
        trainer: (game.trainer().x(), game.trainer().y()),
        facing: game.trainer().facing(),
        wild: game.wild().map(|wild| wild.name().to_owned()),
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

fn use_map_keys(game: GameHandle<MapGame>) {
    on_window(ev::keydown, move |event| {
        // The panel scrolls, and the scrubber slides, by the same arrows.
        let is_taken =
            event.key().starts_with("Arrow") && target_within(&event, ".panel-body, input").is_some();
        let command = match direction_of_key(&event.key()) {
            _ if is_taken || !is_shortcut(&event) => return,
            Some(direction) => MapCommand::Move(direction),
            None if event.key().eq_ignore_ascii_case("c") => MapCommand::Catch,
            None => return,
        };
        event.prevent_default();
        game.play(&command);
    });
}
