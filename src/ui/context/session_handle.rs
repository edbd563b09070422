//! The session of the game on screen, as signals. It feeds events to the session, and carries out their effects.

use std::sync::Arc;
use std::time::Duration;

use leptos::ev;
use leptos::prelude::*;

use super::language;
use super::notices::Notices;
use super::sessions::Sessions;
use super::settings::use_settings;
use crate::session::{
    self, Address, Computer, Direction, Event, Guide, LessonRun, Mode, Notice, Offer, Saves, Session, Topic,
};
use crate::shell::{Entry, GameKind, History, Text};
use crate::ui::platform::dom::on_window;
use crate::ui::platform::files::download_save;
use crate::ui::platform::time::after_paint;
use crate::ui::platform::{address, host, storage};
use crate::xray::{Dialect, Focus, Names};

/// A history of up to this many steps is written right after each one is painted; a longer one waits for more.
const SHORT_HISTORY: usize = 200;
const LONGEST_DELAY: Duration = Duration::from_millis(400);

/// A timeline's signal without its game's type, so that panels know no game. Once it is disposed, nothing is called.
pub(super) trait HistorySignal: Send + Sync {
    fn look(&self, reader: &mut dyn FnMut(&dyn History));
    fn change(&self, writer: &mut dyn FnMut(&mut dyn History));
}

#[derive(Clone, Copy)]
pub struct SessionHandle {
    pub kind: GameKind,
    /// The exchange on display.
    pub shown: Memo<Option<Entry>>,
    pub computer: Memo<Computer>,
    pub lesson: Memo<Option<LessonRun>>,
    /// What the lesson points at, unless the teacher has left it for a "what if".
    pub focus: Memo<Focus>,
    /// Whose code the X-ray shows.
    pub dialect: Memo<Dialect>,
    mode: RwSignal<Mode>,
    history: StoredValue<Arc<dyn HistorySignal>>,
    is_save_due: StoredValue<bool>,
    sessions: Sessions,
    notices: Notices,
}

pub fn use_session() -> SessionHandle {
    expect_context()
}

impl SessionHandle {
    /// Fills the history with what the address asks for.
    pub(super) fn provide(kind: GameKind, history: Arc<dyn HistorySignal>, opening: Vec<String>) -> Self {
        let (history, mode) = (StoredValue::new(history), RwSignal::new(Mode::default()));
        let focus = Memo::new(move |_| match &*mode.read() {
            Mode::Guided(Guide::Lesson(run)) => run.focus(),
            _ => Focus::default(),
        });
        let in_rust = use_settings().xray_in_rust;
        let handle = Self {
            kind,
            shown: Memo::new(move |_| read(history, |history| history.shown())),
            computer: Memo::new(move |_| mode.read().computer()),
            lesson: Memo::new(move |_| mode.read().lesson().cloned()),
            focus,
            dialect: Memo::new(move |_| match in_rust.get() || focus.read().needs_rust() {
                true => Dialect::Rust,
                false => Dialect::Java,
            }),
            mode,
            history,
            is_save_due: StoredValue::new(false),
            sessions: expect_context(),
            notices: expect_context(),
        };
        handle.sessions.open(kind, opening);
        handle.send(Event::Open);
        handle.follow_address();
        handle.listen();
        provide_context(handle);
        handle
    }

    pub fn send(self, event: Event) {
        // The status line shows a refusal.
        let _ = self.try_send(event);
    }

    /// The error is why the event changed nothing.
    pub fn try_send(self, event: Event) -> Result<(), Text> {
        let Some(signal) = self.history.try_get_value() else { return Ok(()) };
        let (mut event, mut outcome) = (Some(event), None);
        signal.change(&mut |history| {
            outcome = self.sessions.with(self.kind, |session| {
                (event.take().map(|event| session.handle(event, history)), session.mode().clone())
            });
        });
        let Some((Some(effects), mode)) = outcome else { return Ok(()) };
        self.mode.set(mode);
        untrack(|| self.carry_out(effects))
    }

    pub fn mode(self) -> ReadSignal<Mode> {
        self.mode.read_only()
    }

    /// Reads the history, and follows it.
    pub fn read<R: Default>(self, reader: impl FnOnce(&dyn History) -> R) -> R {
        read(self.history, reader)
    }

    /// The cursor, and the number of steps.
    pub fn place(self) -> (usize, usize) {
        self.read(|history| (history.cursor(), history.length()))
    }

    pub fn can_travel(self, direction: Direction) -> bool {
        self.read(|history| self.mode.read().can_travel(direction, history))
    }

    /// Tells the exchange on display from every other.
    pub fn shown_serial(self) -> Option<u64> {
        self.shown.read().as_ref().map(|entry| entry.serial)
    }

    /// Not tracked: a panel is built again, whole, in another language or dialect.
    pub fn names(self) -> Names {
        Names { kind: self.kind, language: language::current(), dialect: self.dialect.get_untracked() }
    }

    pub fn saves<R: Default>(self, reader: impl FnOnce(&Saves) -> R) -> R {
        self.sessions.with(self.kind, |session| reader(session.saves())).unwrap_or_default()
    }

    pub fn forget_earlier(self, text: &str) {
        self.sessions.with(self.kind, |session| session.saves_mut().forget(text));
        self.store(Session::save);
    }

    fn follow_address(self) {
        let address = address::current();
        if !address.awaits_lessons()
            && let Address::Game(kind, visit) = address
            && kind == self.kind
        {
            self.send(Event::Visit { visit, is_return: address::is_return() });
        }
    }

    fn listen(self) {
        on_window(ev::hashchange, move |_| self.follow_address());
        let key = storage::PREFIX.to_owned() + &self.saves(Saves::key);
        on_window(ev::storage, move |event| {
            if event.key().as_ref() == Some(&key) {
                self.send(Event::OtherTabSaved);
            }
        });
        // A phone may close the tab with no more warning than `blur`.
        on_window(ev::blur, move |_| self.store(Session::save_for_good));
        on_window(ev::pagehide, move |_| self.store(Session::save_for_good));
        on_window(host::crashing(), move |_| self.store(Session::save_for_good));
        on_cleanup(move || {
            self.store(Session::save_for_good);
            self.notices.dismiss(Topic::Replaced);
            self.notices.dismiss(Topic::Earlier);
        });
    }

    fn carry_out(self, effects: Vec<session::Effect>) -> Result<(), Text> {
        let mut outcome = Ok(());
        for effect in effects {
            match effect {
                session::Effect::Save => self.save_soon(),
                session::Effect::Address(visit) => address::show(&Address::Game(self.kind, visit)),
                session::Effect::Say(notice) => self.say(notice),
                session::Effect::Withdraw(topic) => self.notices.dismiss(topic),
                session::Effect::Refuse(why) => outcome = Err(why),
            }
        }
        self.sessions.review(self.kind);
        outcome
    }

    fn say(self, notice: Notice) {
        match notice.offer {
            None => self.notices.post(notice),
            Some(Offer::Undo) => {
                self.notices.offer(notice.topic, notice.text, Text::new("Desfazer", "Undo"), move || {
                    self.send(Event::Travel(Direction::Back));
                })
            }
            Some(Offer::Download(text)) => {
                let label = Text::new("Baixar", "Download");
                self.notices.offer(notice.topic, notice.text, label, move || download_save(self.kind, &text));
            }
        }
    }

    fn save_soon(self) {
        if self.is_save_due.try_update_value(|is_due| std::mem::replace(is_due, true)) == Some(false) {
            set_timeout(move || self.store(Session::save), LONGEST_DELAY);
            if self.place().1 <= SHORT_HISTORY {
                after_paint(move || self.store(Session::save));
            }
        }
    }

    fn store(self, save: fn(&mut Session, &dyn History) -> Vec<session::Effect>) {
        self.is_save_due.try_set_value(false);
        untrack(|| {
            let effects =
                self.read(|history| self.sessions.with(self.kind, |session| save(session, history)));
            // Saving refuses nothing.
            let _ = self.carry_out(effects.unwrap_or_default());
        });
    }
}

/// A timer may ask after the game has gone, and then gets the default.
fn read<R: Default>(
    signal: StoredValue<Arc<dyn HistorySignal>>,
    reader: impl FnOnce(&dyn History) -> R,
) -> R {
    let (mut reader, mut result) = (Some(reader), None);
    if let Some(signal) = signal.try_get_value() {
        signal.look(&mut |history| result = reader.take().map(|reader| reader(history)));
    }
    result.unwrap_or_default()
}
