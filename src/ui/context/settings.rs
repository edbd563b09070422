//! Choices that outlast a visit. Each has its own key, so two tabs never undo each other's.

use leptos::prelude::*;

use crate::session::Storage;
use crate::ui::platform::storage::WebStorage;

const ZOOM_STEP: i32 = 10;

#[derive(Clone, Copy)]
pub struct Settings {
    pub projector: RwSignal<bool>,
    /// The id of the panel's tab.
    pub tab: RwSignal<String>,
    /// Where a copy of the page can be reached by phones.
    pub public_address: RwSignal<String>,
    pub best_age: RwSignal<i32>,
    pub best_diamonds: RwSignal<i32>,
    pub map_as_text: RwSignal<bool>,
    pub xray_in_rust: RwSignal<bool>,
    pub board_flipped: RwSignal<bool>,
    /// A place in `Level::ALL`.
    pub chess_level: RwSignal<i32>,
    zoom: RwSignal<i32>,
}

pub fn use_settings() -> Settings {
    expect_context()
}

impl Settings {
    pub fn provide() -> Self {
        let settings = Self {
            projector: switch("projector"),
            tab: text("tab"),
            public_address: text("public-address"),
            best_age: number("pet-best-age", 0),
            best_diamonds: number("pet-best-diamonds", 0),
            map_as_text: switch("map-as-text"),
            xray_in_rust: switch("xray-in-rust"),
            board_flipped: switch("chess-flipped"),
            chess_level: number("chess-level", 1),
            zoom: number("zoom", 100),
        };
        provide_context(settings);
        settings
    }

    pub fn zoom_percent(self) -> i32 {
        self.zoom.get().clamp(70, 200)
    }

    pub fn zoom_by(self, steps: i32) {
        self.zoom.set(self.zoom_percent() + steps * ZOOM_STEP);
    }

    pub fn reset_zoom(self) {
        self.zoom.set(100);
    }
}

fn switch(name: &str) -> RwSignal<bool> {
    stored(name, |text| text == "on", |&is_on| if is_on { "on" } else { "off" }.to_owned())
}

fn number(name: &str, default: i32) -> RwSignal<i32> {
    stored(name, |text| text.parse().unwrap_or(default), i32::to_string)
}

fn text(name: &str) -> RwSignal<String> {
    stored(name, |text| text, String::clone)
}

/// A setting that storage refuses still lasts as long as the tab.
pub fn stored<T: Send + Sync + 'static>(
    name: &str,
    read: impl Fn(String) -> T,
    write: fn(&T) -> String,
) -> RwSignal<T> {
    let key = format!("setting:v1:{name}");
    let signal = RwSignal::new(read(WebStorage::Lasting.get(&key).unwrap_or_default()));
    Effect::watch(move || signal.with(write), move |text, _, _| WebStorage::Lasting.set(&key, text), false);
    signal
}
