//! Opens a judge's run where the student can look into it.

use leptos::prelude::*;

use super::bench::Bench;
use super::state::use_workshop;
use super::tab::Tab;
use crate::grade::report::Replay;
use crate::ui::platform::dom::focus_soon;
use crate::workshop::protocol::Input;

pub fn use_replay() -> Callback<Replay> {
    let (workshop, bench): (_, Bench) = (use_workshop(), expect_context());
    Callback::new(move |replay| {
        let tab = match replay {
            Replay::Bench { lines } => {
                bench.load(lines);
                Tab::Bench
            }
            Replay::Input { lines } => {
                workshop.runner.replay.set(None);
                workshop.runner.start(true);
                lines.into_iter().for_each(|line| workshop.runner.type_in(Input::Line(line)));
                Tab::Memory
            }
        };
        workshop.tab.set(tab);
        // The button that was pressed goes with its panel.
        focus_soon(&format!("#tab-{}", tab.id()));
    })
}
