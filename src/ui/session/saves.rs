//! Autosave. Whatever goes wrong, no stored game is overwritten unseen and play goes on.

use std::cell::Cell;
use std::time::Duration;

use leptos::ev;
use leptos::prelude::*;

use super::{Guest, Session};
use crate::shell::{GameKind, Log, Text, save, text};
use crate::ui::browser::{host, on_window, storage};
use crate::ui::notices;

/// A longer history is written once the clicks pause, so that a click's cost does not grow with it.
const SAVED_AT_ONCE: usize = 500;
const PAUSE: Duration = Duration::from_millis(400);
pub(super) const VISIT_KEY: &str = "visit";

thread_local! {
    static HAS_WARNED: Cell<bool> = const { Cell::new(false) };
}

pub(super) struct Saver {
    opening: Log,
    /// The stored text as this tab last saw it.
    known: Option<String>,
    waiting: Option<TimeoutHandle>,
}

impl Saver {
    pub(super) fn new(opening: Vec<String>) -> Self {
        // Joined from the first, so that undo stops at the opening.
        let opening = Log::of(opening.into_iter().map(|line| (line, true)).collect());
        Self { opening, known: None, waiting: None }
    }
}

fn save_key(kind: GameKind) -> String {
    format!("save:{}", kind.id())
}

fn kept_key(kind: GameKind, number: usize) -> String {
    format!("kept:{}:{number}", kind.id())
}

/// The saves that were set aside, oldest first.
pub fn kept(kind: GameKind) -> Vec<String> {
    (1..).map_while(|number| storage::get(&kept_key(kind, number))).collect()
}

pub fn download_save(kind: GameKind, text: &str) {
    host::download(&format!("fliperama-{}.md", kind.id()), text);
}

/// Sets a text aside and offers it. False when only memory could take it.
fn keep_aside(kind: GameKind, text: String, why: &Text) -> bool {
    let kept = kept(kind);
    let key = kept_key(kind, 1 + kept.iter().position(|known| *known == text).unwrap_or(kept.len()));
    let is_safe = storage::set(&key, &text);
    let told = text!(
        "{why} Ele foi guardado à parte, e fica no menu Arquivo.",
        "{why} It was set aside, and stays in the File menu.",
        why = why
    );
    notices::offer("kept", told, Text::new("Baixar", "Download"), move || download_save(kind, &text));
    is_safe
}

impl Session {
    pub(super) fn start_saving(self) {
        self.open_own();
        on_window(ev::storage, move |event| {
            if event.key().is_some_and(|key| key.strip_prefix(storage::PREFIX) == Some(&save_key(self.kind)))
            {
                untrack(|| self.follow_other_tab());
            }
        });
        // The address changes before the component goes, and a phone may never say more than `blur`.
        on_window(ev::hashchange, move |_| self.flush());
        on_window(ev::pagehide, move |_| self.flush());
        on_window(ev::blur, move |_| self.flush());
    }

    /// Loads the visitor's own game, or the opening when there is none that can be read.
    pub(super) fn open_own(self) {
        let key = save_key(self.kind);
        let stored = storage::get(&key);
        self.saver.update_value(|saver| saver.known = stored.clone());
        if let Some(text) = stored {
            let Err(why) = self.load_save(&text) else { return };
            let why = text!("O jogo salvo não abriu. {why}", "The saved game did not open. {why}", why = why);
            if keep_aside(self.kind, text, &why) {
                storage::remove(&key);
                self.saver.update_value(|saver| saver.known = None);
            }
        }
        let opening = self.opening();
        self.write(|history| history.load(&opening));
    }

    pub fn opening(self) -> Log {
        self.saver.with_value(|saver| saver.opening.clone())
    }

    pub(super) fn load_save(self, text: &str) -> Result<(), Text> {
        let log = save::read(text, self.kind)?;
        self.write(|history| history.load(&log)).unwrap_or(Ok(()))
    }

    pub(super) fn save(self) {
        if let Some(waiting) = self.take_waiting() {
            waiting.clear();
        }
        if self.read(|history| history.length()) <= SAVED_AT_ONCE {
            return self.write_save();
        }
        let waiting = set_timeout_with_handle(move || self.flush(), PAUSE).ok();
        self.saver.update_value(|saver| saver.waiting = waiting);
    }

    /// Writes a save that is waiting for a pause.
    pub(super) fn flush(self) {
        if self.take_waiting().is_some() {
            untrack(|| self.write_save());
        }
    }

    fn take_waiting(self) -> Option<TimeoutHandle> {
        self.saver.try_update_value(|saver| saver.waiting.take())?
    }

    fn write_save(self) {
        let text = || self.read(save::write);
        let stored = match self.guest.get() {
            None => self.write_own(text()),
            Some(Guest::Link(packed)) => {
                return storage::set_for_tab(VISIT_KEY, &[packed, text()].join("\n"));
            }
            Some(_) => return,
        };
        if !stored && !HAS_WARNED.replace(true) {
            let told = Text::new(
                "O navegador não deixa salvar: o armazenamento está cheio ou bloqueado. O jogo continua até fechar a aba.",
                "The browser will not save: storage is full or blocked. The game goes on until the tab closes.",
            );
            notices::offer(
                "storage",
                told,
                Text::new("Baixar o jogo", "Download the game"),
                download_unsaved,
            );
        }
    }

    fn write_own(self, text: String) -> bool {
        let key = save_key(self.kind);
        let known = self.saver.with_value(|saver| saver.known.clone());
        if let Some(theirs) =
            storage::get(&key).filter(|stored| Some(stored) != known.as_ref() && *stored != text)
        {
            keep_aside(
                self.kind,
                theirs,
                &Text::new(
                    "Outra aba salvou outro jogo ao mesmo tempo.",
                    "Another tab saved a different game at the same time.",
                ),
            );
        }
        let is_locked = is_locked(self.kind);
        let stored = !is_locked && storage::set(&key, &text);
        if is_locked {
            storage::hold(&key, &text);
        }
        self.saver.update_value(|saver| saver.known = Some(text));
        stored
    }

    /// Takes up what another tab played, so that the two go on from one history.
    fn follow_other_tab(self) {
        let key = save_key(self.kind);
        let has_unsaved = self.saver.with_value(|saver| saver.waiting.is_some()) || storage::is_held(&key);
        let Some(text) = storage::get(&key).filter(|_| !has_unsaved && self.guest.with(Option::is_none))
        else {
            return;
        };
        if self.load_save(&text).is_ok() {
            self.saver.update_value(|saver| saver.known = Some(text));
            notices::post(
                "tabs",
                Text::new(
                    "Este jogo também está aberto em outra aba, e acompanha o que se joga lá.",
                    "This game is open in another tab too, and follows what is played there.",
                ),
            );
        }
    }
}

/// A save that is set aside in memory alone still lies under its own key, which must not be written.
fn is_locked(kind: GameKind) -> bool {
    storage::is_held(&kept_key(kind, kept(kind).len()))
}

fn download_unsaved() {
    for &kind in GameKind::ALL.iter().filter(|&&kind| storage::is_held(&save_key(kind))) {
        download_save(kind, &storage::get(&save_key(kind)).unwrap_or_default());
    }
}
