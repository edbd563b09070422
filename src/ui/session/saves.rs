//! Autosave. Whatever goes wrong, no stored game is overwritten unseen and play goes on.

use std::cell::Cell;
use std::time::Duration;

use leptos::ev;
use leptos::prelude::*;

use super::{Guest, Session};
use crate::shell::{GameKind, Log, Text, save, text};
use crate::ui::browser::{after_paint, host, on_window, storage};
use crate::ui::notices;

/// A history of up to this many steps is written right after each one is painted; a longer one waits for more.
const SHORT_HISTORY: usize = 200;
const LONGEST_DELAY: Duration = Duration::from_millis(400);
const EARLIER_KEPT: usize = 5;
pub(super) const VISIT_KEY: &str = "visit";

thread_local! {
    static HAS_WARNED: Cell<bool> = const { Cell::new(false) };
}

pub(super) struct Saver {
    opening: Log,
    /// The stored text as this tab last saw it.
    known: Option<String>,
    is_waiting: bool,
}

impl Saver {
    pub(super) fn new(opening: Vec<String>) -> Self {
        // Joined from the first, so that undo stops at the opening.
        let opening = Log::of(opening.into_iter().map(|line| (line, true)).collect());
        Self { opening, known: None, is_waiting: false }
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

fn earlier_key(kind: GameKind, number: usize) -> String {
    format!("earlier:{}:{number}", kind.id())
}

/// The last few games that an import or a clearing took the place of, newest first.
pub fn earlier(kind: GameKind) -> Vec<String> {
    (1..=EARLIER_KEPT).map_while(|number| storage::get(&earlier_key(kind, number))).collect()
}

pub(super) fn remember_earlier(kind: GameKind, text: &str) {
    let older = earlier(kind);
    let texts = [text].into_iter().chain(older.iter().map(String::as_str).filter(|older| *older != text));
    for (number, text) in (1..=EARLIER_KEPT).zip(texts) {
        storage::set(&earlier_key(kind, number), text);
    }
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
        on_cleanup(move || {
            self.flush();
            // Only a reload goes on from what was played on a link.
            storage::set_for_tab(VISIT_KEY, "");
        });
        // A phone may close the tab with no more warning than `blur`.
        on_window(ev::pagehide, move |_| self.flush());
        on_window(ev::blur, move |_| self.flush());
        on_window(ev::Custom::<web_sys::Event>::new(host::CRASHING), move |_| self.flush());
    }

    /// Loads the visitor's own game, or the opening when there is none that can be read.
    pub(super) fn open_own(self) {
        let key = save_key(self.kind);
        let stored = storage::get(&key);
        self.is_playing.set(true);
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
        if !self.set_waiting(true) {
            set_timeout(move || self.flush(), LONGEST_DELAY);
        }
        if self.read(|history| history.length()) <= SHORT_HISTORY {
            after_paint(move || self.flush());
        }
    }

    /// Writes a save that is waiting.
    pub(super) fn flush(self) {
        if self.set_waiting(false) {
            untrack(|| self.write_save());
        }
    }

    /// Says whether a save was waiting before.
    fn set_waiting(self, is_waiting: bool) -> bool {
        self.saver.try_update_value(|saver| std::mem::replace(&mut saver.is_waiting, is_waiting))
            == Some(true)
    }

    fn write_save(self) {
        let link = match self.guest.get() {
            None => None,
            Some(Guest::Link(packed)) => Some(packed),
            Some(Guest::Lesson(_) | Guest::Script(_)) => return,
        };
        // A panic in the middle of a change leaves the history unreadable, and the last save must then stand.
        let Some(text) = self.read(|history| Some(save::write(history))) else { return };
        if let Some(packed) = link {
            return storage::set_for_tab(VISIT_KEY, &[packed, text].join("\n"));
        }
        if !self.write_own(text) && !HAS_WARNED.replace(true) {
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
        let has_unsaved = self.saver.with_value(|saver| saver.is_waiting) || storage::is_held(&key);
        let Some(text) = storage::get(&key).filter(|_| !has_unsaved && self.guest.with(Option::is_none))
        else {
            return;
        };
        if self.load_save(&text).is_ok() {
            self.saver.update_value(|saver| saver.known = Some(text));
            self.is_playing.set(false);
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
