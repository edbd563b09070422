//! A browser tab on chess, over storage that can be made to fail.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use fliperama::session::{Effect, Event, Notice, Saves, Session, Storage, Visit};
use fliperama::shell::{GameKind, History};

pub const KIND: GameKind = GameKind::Chess;

#[derive(Debug, Clone, Copy, Default)]
pub enum Fault {
    #[default]
    None,
    /// It takes so many bytes more than it holds.
    Room(usize),
    /// It takes so many more writes.
    Writes(usize),
}

#[derive(Default)]
pub struct Memory(Mutex<(BTreeMap<String, String>, Fault)>);

impl Memory {
    pub fn fail(&self, fault: Fault) {
        self.0.lock().unwrap().1 = fault;
    }

    pub fn texts(&self) -> Vec<String> {
        self.0.lock().unwrap().0.values().cloned().collect()
    }
}

impl Storage for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.0.lock().unwrap().0.get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> bool {
        let (texts, fault) = &mut *self.0.lock().unwrap();
        let freed = texts.get(key).map_or(0, String::len);
        let after = match *fault {
            Fault::None => Some(Fault::None),
            Fault::Room(bytes) => (bytes + freed).checked_sub(text.len()).map(Fault::Room),
            Fault::Writes(count) => count.checked_sub(1).map(Fault::Writes),
        };
        if let Some(after) = after {
            *fault = after;
            texts.insert(key.into(), text.into());
        }
        after.is_some()
    }

    fn remove(&self, key: &str) {
        self.0.lock().unwrap().0.remove(key);
    }
}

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
