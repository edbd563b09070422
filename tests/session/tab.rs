//! A browser tab on chess, over storage that can be made to fail.

use std::sync::Arc;

use fliperama::session::{Effect, Event, Notice, Saves, Session, Visit};
use fliperama::shell::{GameKind, History};

pub use crate::storage::{Fault, Memory};

pub const KIND: GameKind = GameKind::Chess;

pub struct Tab {
    pub session: Session,
    pub history: Box<dyn History>,
    pub own_storage: Arc<Memory>,
    pub notices: Vec<Notice>,
    lasting: Arc<Memory>,
    address: Visit,
}

impl Tab {
    pub fn open(lasting: &Arc<Memory>) -> Self {
        Self::start(lasting.clone(), Arc::default(), Visit::Own)
    }

    fn start(lasting: Arc<Memory>, own_storage: Arc<Memory>, address: Visit) -> Self {
        let session = Session::new(Saves::new(KIND, lasting.clone(), own_storage.clone()), Vec::new());
        let mut tab =
            Self { session, history: KIND.history(), own_storage, notices: Vec::new(), lasting, address };
        tab.show_screen();
        tab
    }

    pub fn send(&mut self, event: Event) {
        let effects = self.session.handle(event, self.history.as_mut());
        self.carry_out(effects);
    }

    /// Plays lines parted by `;`, and saves.
    pub fn play(&mut self, lines: &str) {
        lines.split(';').for_each(|line| self.send(Event::Play(vec![line.into()])));
        self.save();
    }

    pub fn save(&mut self) {
        let effects = self.session.save(self.history.as_ref());
        self.carry_out(effects);
    }

    pub fn hide(&mut self) {
        let effects = self.session.save_for_good(self.history.as_ref());
        self.carry_out(effects);
    }

    pub fn go_home_and_back(&mut self) {
        self.hide();
        self.history = KIND.history();
        self.show_screen();
    }

    pub fn reload(&mut self) {
        self.hide();
        *self = Self::start(self.lasting.clone(), self.own_storage.clone(), self.address.clone());
    }

    pub fn steps(&self) -> Vec<String> {
        self.history.log().steps.into_iter().map(|(line, _)| line).collect()
    }

    fn show_screen(&mut self) {
        self.send(Event::Open);
        self.send(Event::Visit { visit: self.address.clone(), is_return: true });
    }

    fn carry_out(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Address(visit) => self.address = visit,
                Effect::Say(notice) => self.notices.push(notice),
                Effect::Save | Effect::Withdraw(_) | Effect::Refuse(_) => {}
            }
        }
    }
}
