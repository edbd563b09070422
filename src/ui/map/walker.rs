//! Walking to a far cell, one real step at a time.

use std::time::Duration;

use leptos::prelude::*;

use crate::domain::map::{Direction, MapGame};
use crate::shell::games::map::MapCommand;
use crate::ui::session::Table;

const STEP_TIME: Duration = Duration::from_millis(130);

#[derive(Clone, Copy)]
pub(super) struct Walker {
    table: Table<MapGame>,
}

impl Walker {
    pub(super) fn new(table: Table<MapGame>) -> Self {
        Self { table }
    }

    pub(super) fn step(self, direction: Direction) {
        self.table.send(&MapCommand::Move(direction));
    }

    /// Stops on arrival, at an encounter, or as soon as anything else happens to the history.
    pub(super) fn walk_to(self, x: i32, y: i32) {
        let (across, down) =
            untrack(|| self.table.state(|game| (x - game.trainer().x(), y - game.trainer().y())));
        let Some(direction) = direction_of(across, down) else { return };
        self.step(direction);
        let latest = move || untrack(|| self.table.session.shown_serial());
        let own_step = latest();
        let go_on = move || {
            if latest() == own_step && untrack(|| self.table.state(|game| game.wild().is_none())) {
                self.walk_to(x, y);
            }
        };
        set_timeout(go_on, STEP_TIME);
    }
}

/// The direction that shortens the longer of two distances.
pub(super) fn direction_of(across: i32, down: i32) -> Option<Direction> {
    match (across.abs() >= down.abs(), across.signum(), down.signum()) {
        (true, 0, _) => None,
        (true, 1, _) => Some(Direction::Right),
        (true, ..) => Some(Direction::Left),
        (false, _, 1) => Some(Direction::Down),
        (false, ..) => Some(Direction::Up),
    }
}
