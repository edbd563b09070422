//! Opens a judge's run where the student can look into it.

use leptos::prelude::*;

use super::bench::Bench;
use super::state::{Workshop, use_workshop};
use super::tab::Tab;
use crate::grade::report::Replay;
use crate::ui::platform::dom::focus_soon;
use crate::workshop::protocol::Input;

/// Opens each run that is asked for, for as long as the calling component lives.
pub fn follow_replays() {
    let (workshop, bench): (_, Bench) = (use_workshop(), expect_context());
    Effect::new(move || {
        if let Some(replay) = workshop.to_replay.get() {
            *workshop.to_replay.write_untracked() = None;
            untrack(|| open(workshop, bench, replay));
        }
    });
}

pub fn use_replay() -> Callback<Replay> {
    let to_replay = use_workshop().to_replay;
    Callback::new(move |replay| to_replay.set(Some(replay)))
}

fn open(Workshop { runner, tab, .. }: Workshop, bench: Bench, replay: Replay) {
    let panel = match replay {
        Replay::Bench { lines } => {
            bench.load(lines);
            Tab::Bench
        }
        Replay::Input { lines } => {
            runner.replay.set(None);
            runner.start(true);
            lines.into_iter().for_each(|line| runner.type_in(Input::Line(line)));
            Tab::Memory
        }
    };
    tab.set(panel);
    // The button that was pressed goes with its panel.
    focus_soon(&format!("#tab-{}", panel.id()));
}
