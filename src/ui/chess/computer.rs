//! The computer as an opponent, and as the giver of hints. It thinks in a worker.

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::domain::chess::{Color, Match, Move};
use crate::opponent::{Job, Level};
use crate::shell::games::chess::ChessCommand;
use crate::ui::browser::{host, pause};
use crate::ui::session::Table;
use crate::ui::settings::{COMPUTER_COLOR, COMPUTER_LEVEL};
use crate::ui::widgets::effect;

const OPPONENT: &str = "opponent";
const HINT: &str = "hint";
/// An instant reply would hide the move that it answers.
const SHORTEST_THOUGHT: u64 = 250;

#[derive(Clone, Copy)]
pub(super) struct Computer {
    table: Table<Match>,
    /// The move that it owes, if it is its turn.
    owed: Memo<Option<Job>>,
    /// A hint, with the position that it was given for.
    hint: RwSignal<Option<(String, Move)>>,
}

/// The colour that the computer plays, if any.
pub(super) fn color() -> Option<Color> {
    [Color::White, Color::Black].get(usize::try_from(COMPUTER_COLOR.number()?).ok()?).copied()
}

pub(super) fn level() -> Level {
    COMPUTER_LEVEL
        .number()
        .and_then(|number| Level::ALL.get(usize::try_from(number).ok()?).copied())
        .unwrap_or(Level::Casual)
}

pub(super) fn play_as(color: Option<Color>) {
    COMPUTER_COLOR.set(&color.map(|color| (color as usize).to_string()).unwrap_or_default());
}

impl Computer {
    pub(super) fn new(table: Table<Match>) -> Self {
        let owed = Memo::new(move |_| {
            let is_live = table.session.is_live();
            table.state(|game| {
                (is_live && game.ending().is_none() && color() == Some(game.turn()))
                    .then(|| Job::best(game, level()))
            })
        });
        effect(move || {
            host::stop_thinking(OPPONENT);
            let Some(job) = owed.get() else { return };
            spawn_local(async move {
                let is_still_owed =
                    || owed.try_with_untracked(|owed| owed.as_ref() == Some(&job)) == Some(true);
                pause(SHORTEST_THOUGHT).await;
                let reply = if is_still_owed() { host::think(OPPONENT, &job).await } else { None };
                if let Some(step) = reply.and_then(|reply| reply.parse().ok()).filter(|_| is_still_owed()) {
                    table.answer(&ChessCommand::Move(step));
                }
            });
        });
        on_cleanup(|| [OPPONENT, HINT].into_iter().for_each(host::stop_thinking));
        Self { table, owed, hint: RwSignal::new(None) }
    }

    pub(super) fn is_thinking(self) -> bool {
        self.owed.with(Option::is_some)
    }

    /// The level at which it plays a colour, if it does.
    pub(super) fn level_as(self, side: Color) -> Option<Level> {
        (color() == Some(side) && self.table.session.lesson().is_none()).then(level)
    }

    pub(super) fn ask_for_hint(self) {
        let (fen, job) = untrack(|| self.table.state(|game| (game.fen(), Job::best(game, Level::Master))));
        spawn_local(async move {
            let step = host::think(HINT, &job).await.and_then(|reply| reply.parse().ok());
            self.hint.try_set(step.map(|step| (fen, step)));
        });
    }

    pub(super) fn hint(self) -> Option<Move> {
        self.hint.get().filter(|(fen, _)| *fen == self.table.state(Match::fen)).map(|(_, step)| step)
    }
}
