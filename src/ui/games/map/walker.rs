//! Walking to a far cell, one real step at a time.

use std::time::Duration;

use gloo_timers::future::sleep;
use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;

use super::pad::direction_of;
use crate::domain::map::MapGame;
use crate::shell::games::map::MapCommand;
use crate::ui::context::GameHandle;

const STEP_TIME: Duration = Duration::from_millis(130);

#[derive(Clone, Copy)]
pub(super) struct Walker {
    destination: RwSignal<Option<(i32, i32)>>,
}

impl Walker {
    pub(super) fn new(game: GameHandle<MapGame>) -> Self {
        let destination = RwSignal::new(None);
        Effect::new(move || {
            if let Some((x, y)) = destination.get() {
                spawn_local_scoped_with_cancellation(walk(game, x, y));
            }
        });
        Self { destination }
    }

    pub(super) fn walk_to(self, x: i32, y: i32) {
        self.destination.set(Some((x, y)));
    }
}

/// Stops on arrival, at an encounter, or as soon as anything else happens to the history.
async fn walk(game: GameHandle<MapGame>, x: i32, y: i32) {
    let state = || game.timeline.read_untracked();
    let way = || direction_of(x - state().state().trainer().x(), y - state().state().trainer().y());
    let latest = || untrack(|| game.session.shown_serial());
    while let Some(direction) = way() {
        game.play(&MapCommand::Move(direction));
        let own_step = latest();
        sleep(STEP_TIME).await;
        if latest() != own_step || state().state().wild().is_some() {
            return;
        }
    }
}
