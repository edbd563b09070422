//! The computer as an opponent, and as the giver of hints. It thinks in a worker.

use std::str::FromStr;
use std::time::Duration;

use gloo_timers::future::sleep;
use leptos::prelude::*;

use crate::domain::chess::{Color, Match, Move};
use crate::opponent::{Job, Level};
use crate::session::{Activity, Event, Notice, Topic};
use crate::shell::Text;
use crate::shell::games::chess::ChessCommand;
use crate::ui::context::{GameHandle, Notices, Settings, t, use_settings};
use crate::ui::platform::host::Worker;

const OPPONENT: Worker = Worker("opponent");
const ARBITER: Worker = Worker("draw");
const ADVISER: Worker = Worker("hint");
/// An instant reply would hide the move that it answers.
const SHORTEST_THOUGHT: Duration = Duration::from_millis(250);

#[derive(Clone, Copy)]
pub(super) struct Engine {
    pub(super) game: GameHandle<Match>,
    /// What the computer does with this turn, if the turn is its own.
    pub(super) turn: Memo<Option<Activity>>,
    /// For the position on the board.
    pub(super) hint: RwSignal<Option<Move>>,
    wants_hint: RwSignal<bool>,
    is_draw_offered: RwSignal<bool>,
    notices: Notices,
}

impl Engine {
    pub(super) fn new(game: GameHandle<Match>) -> Self {
        let turn = Memo::new(move |_| {
            let color = game.state(|state| state.ending().is_none().then(|| state.turn()))?;
            game.session.computer.get().on_turn_of(side_of(color))
        });
        let engine = Self {
            game,
            turn,
            hint: RwSignal::new(None),
            wants_hint: RwSignal::new(false),
            is_draw_offered: RwSignal::new(false),
            notices: expect_context(),
        };
        engine.take_turns(use_settings());
        engine.give_hints();
        engine.answer_draws();
        let position = Memo::new(move |_| game.state(Match::fen));
        let drop_questions =
            move || [engine.wants_hint, engine.is_draw_offered].map(|is_asked| is_asked.set(false));
        Effect::watch(move || position.get(), move |_, _, _| drop_questions(), false);
        engine
    }

    pub(super) fn ask_for_hint(self) {
        self.wants_hint.set(true);
    }

    /// Between people, or where the rules allow a claim, that is the end of the game. Otherwise the computer decides.
    pub(super) fn offer_draw(self) {
        if self.game.session.computer.get().plays_any_side()
            && self.game.state(Match::claimable_draw).is_none()
        {
            self.is_draw_offered.set(true);
        } else {
            self.game.play(&ChessCommand::Draw);
        }
    }

    fn take_turns(self, settings: Settings) {
        let owed = Memo::new(move |_| {
            (self.turn.get() == Some(Activity::Playing))
                .then(|| self.game.state(|state| Job::best(state, level(settings))))
        });
        Effect::new(move || {
            let Some(job) = owed.get() else { return };
            OPPONENT.spawn(async move {
                sleep(SHORTEST_THOUGHT).await;
                self.game.session.send(match self.think(OPPONENT, &job).await {
                    Some(step) => Event::ComputerMoved(ChessCommand::Move(step).to_string()),
                    None => Event::ComputerFailed,
                });
            });
        });
    }

    fn give_hints(self) {
        Effect::new(move || {
            self.hint.set(None);
            if self.wants_hint.get() {
                let job = Job::best(self.game.timeline.read_untracked().state(), Level::Master);
                ADVISER.spawn(async move { self.hint.set(self.think(ADVISER, &job).await) });
            }
        });
    }

    fn answer_draws(self) {
        Effect::new(move || {
            if !self.is_draw_offered.get() {
                return;
            }
            let job = Job::draw(self.game.timeline.read_untracked().state());
            ARBITER.spawn(async move {
                let refusal = Text::new("O computador recusa o empate.", "The computer declines the draw.");
                match self.think(ARBITER, &job).await {
                    Some(true) => self.game.play(&ChessCommand::Draw),
                    Some(false) => self.notices.post(Notice::new(Topic::Computer, refusal)),
                    None => {}
                }
            });
        });
    }

    async fn think<T: FromStr>(self, worker: Worker, job: &Job) -> Option<T> {
        self.notices.dismiss(Topic::Computer);
        let reply = worker.run(job).await.map_err(|why| self.notices.post(Notice::new(Topic::Computer, why)));
        reply.ok()?.parse().ok()
    }
}

/// A colour's place among the computer's sides.
pub(super) fn side_of(color: Color) -> usize {
    usize::from(color == Color::Black)
}

pub(super) fn level(settings: Settings) -> Level {
    let place = usize::try_from(settings.chess_level.get()).ok();
    place.and_then(|place| Level::ALL.get(place).copied()).unwrap_or(Level::Casual)
}

pub(super) fn level_name(level: Level) -> &'static str {
    match level {
        Level::Beginner => t("Iniciante", "Beginner"),
        Level::Casual => "Casual",
        Level::Club => t("Clube", "Club"),
        Level::Master => t("Máximo", "Top"),
    }
}
