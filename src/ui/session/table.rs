//! A session together with its game's own types, for the scene.

use leptos::prelude::*;

use super::{Access, Session};
use crate::shell::{Game, History, Status, Timeline};
use crate::ui::widgets::set_if_new;

pub struct Table<G: Game> {
    pub timeline: RwSignal<Timeline<G>>,
    pub session: Session,
}

impl<G: Game> Clone for Table<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Game> Copy for Table<G> {}

impl<G: Game> Access for RwSignal<Timeline<G>> {
    fn look(&self, reader: &mut dyn FnMut(&dyn History)) {
        self.try_with(|timeline| reader(timeline));
    }

    fn change(&self, writer: &mut dyn FnMut(&mut dyn History)) {
        self.try_update(|timeline| writer(timeline));
    }
}

impl<G: Game> Table<G> {
    /// Fills the timeline from the save, or on a first visit from the opening commands.
    pub fn open(timeline: RwSignal<Timeline<G>>, opening: &[G::Command]) -> Self {
        let opening = opening.iter().map(ToString::to_string).collect();
        Self { timeline, session: Session::open(G::KIND, Box::new(timeline), opening) }
    }

    /// Reads the model, and follows it.
    pub fn state<R>(self, reader: impl FnOnce(&G) -> R) -> R {
        reader(self.timeline.read().state())
    }

    /// The event of the step under the cursor, unless an answer or a refusal came after it.
    pub fn last_event(self) -> Option<G::Event> {
        let changed = self
            .session
            .shown
            .with(|shown| shown.as_ref().is_some_and(|entry| entry.response.status == Status::Changed));
        self.timeline.read().past().last().filter(|_| changed).map(|step| step.event().clone())
    }

    /// The `init` that began the game at the cursor.
    pub fn last_init(self) -> String {
        let timeline = self.timeline.read();
        let mut lines = timeline.past().iter().map(|step| step.command().to_string());
        lines.rfind(|line| line.starts_with("init")).unwrap_or(G::DEFAULT_INIT.into())
    }

    /// What a click does. It says whether the model changed.
    pub fn send(self, command: &G::Command) -> bool {
        self.send_as(command, false)
    }

    /// The computer's move, which undo takes back together with the move that it answers.
    pub fn answer(self, command: &G::Command) {
        self.send_as(command, true);
    }

    fn send_as(self, command: &G::Command, joined: bool) -> bool {
        let changed = self.timeline.try_update(|timeline| {
            let changed = timeline.send(command).status == Status::Changed;
            if changed && joined {
                timeline.join_last();
            }
            changed
        });
        if changed == Some(true) {
            set_if_new(self.session.is_playing, true);
        }
        changed.inspect(|_| self.session.acted()) == Some(true)
    }
}
