//! A session together with its game's own types, for the scene.

use std::sync::Arc;

use leptos::prelude::*;

use super::session_handle::{HistorySignal, SessionHandle};
use crate::session::Event;
use crate::shell::{Game, History, Status, Text, Timeline};

pub struct GameHandle<G: Game> {
    /// Read-only, so that every change goes through the session.
    pub timeline: ReadSignal<Timeline<G>>,
    pub session: SessionHandle,
}

impl<G: Game> Clone for GameHandle<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Game> Copy for GameHandle<G> {}

impl<G: Game> GameHandle<G> {
    /// Fills the timeline from the save, or on a first visit from the opening commands, and provides the session.
    pub fn open(timeline: RwSignal<Timeline<G>>, opening: &[G::Command]) -> Self {
        let session = SessionHandle::provide(G::KIND, Arc::new(timeline), lines(opening));
        Self { timeline: timeline.read_only(), session }
    }

    /// Reads the model, and follows it.
    pub fn state<R>(self, reader: impl FnOnce(&G) -> R) -> R {
        reader(self.timeline.read().state())
    }

    /// The event of the step under the cursor, unless an answer or a refusal came after it.
    pub fn last_event(self) -> Option<G::Event> {
        let is_step =
            self.session.shown.read().as_ref().is_some_and(|entry| entry.response.status == Status::Changed);
        self.timeline.read().past().last().filter(|_| is_step).map(|step| step.event().clone())
    }

    /// The `init` that began the game at the cursor.
    pub fn last_init(self) -> String {
        let timeline = self.timeline.read();
        let mut lines = timeline.past().iter().map(|step| step.command().to_string());
        lines.rfind(|line| line.starts_with("init")).unwrap_or(G::DEFAULT_INIT.into())
    }

    /// What a click does.
    pub fn play(self, command: &G::Command) {
        self.session.send(Event::Play(vec![command.to_string()]));
    }

    /// Several commands as one action, all or none.
    pub fn try_play(self, commands: &[G::Command]) -> Result<(), Text> {
        self.session.try_send(Event::Play(lines(commands)))
    }
}

fn lines(commands: &[impl ToString]) -> Vec<String> {
    commands.iter().map(ToString::to_string).collect()
}

impl<G: Game> HistorySignal for RwSignal<Timeline<G>> {
    fn look(&self, reader: &mut dyn FnMut(&dyn History)) {
        self.try_with(|timeline| reader(timeline));
    }

    fn change(&self, writer: &mut dyn FnMut(&mut dyn History)) {
        self.try_update(|timeline| writer(timeline));
    }
}
