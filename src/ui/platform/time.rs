//! Work that the page need not wait for.

use std::time::Duration;

use gloo_timers::future::sleep;
use leptos::prelude::*;

/// A hidden tab paints nothing, and does this only when it is shown.
pub fn after_paint(work: impl FnOnce() + 'static) {
    request_animation_frame(move || set_timeout(work, Duration::ZERO));
}

/// Cuts long work into slices, between which the page stays alive.
pub struct Slices {
    started: f64,
}

impl Slices {
    const MILLISECONDS: f64 = 45.0;

    pub fn new() -> Self {
        Self { started: js_sys::Date::now() }
    }

    /// Pauses when the slice is used up, and says whether it did.
    pub async fn breathe(&mut self) -> bool {
        let is_used_up = js_sys::Date::now() - self.started > Self::MILLISECONDS;
        if is_used_up {
            sleep(Duration::ZERO).await;
            *self = Self::new();
        }
        is_used_up
    }
}
