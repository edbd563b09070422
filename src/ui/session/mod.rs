//! A game being played: its timeline, and all that the screen around it shares.

mod guest;
mod replacing;
mod saves;
mod table;

use leptos::prelude::*;
use leptos::task::spawn_local;

pub use guest::{Guest, LessonRun, Trail};
pub use saves::{download_save, earlier, kept};
pub use table::Table;

use self::replacing::{REPLACED, Replaced};
use super::browser::host;
use super::panels::{ScriptDesk, Tab};
use super::widgets::set_if_new;
use super::{dialog, notices, settings};
use crate::shell::{Entry, GameKind, History, Response, Status};
use crate::xray::{Focus, Names};

/// Reaches a timeline without knowing its game, so that panels are compiled once.
trait Access: Send + Sync {
    fn look(&self, reader: &mut dyn FnMut(&dyn History));
    fn change(&self, writer: &mut dyn FnMut(&mut dyn History));
}

const CONSOLE_CHANNEL: &str = "console";

#[derive(Clone, Copy)]
pub struct Session {
    pub kind: GameKind,
    /// Set while the scene shows something other than the visitor's own game.
    pub guest: RwSignal<Option<Guest>>,
    /// The history has left the guest's script.
    pub detour: RwSignal<bool>,
    /// The path of the object under the pointer or the focus.
    pub pointed: RwSignal<Option<String>>,
    /// The console line that a worker is busy with.
    pub thinking: RwSignal<Option<String>>,
    pub tab: RwSignal<Tab>,
    pub sharing: RwSignal<bool>,
    pub script: ScriptDesk,
    /// The exchange on display.
    pub shown: Memo<Option<Entry>>,
    /// False from when a link, a file or another tab brings a history until someone plays on it here.
    is_playing: RwSignal<bool>,
    access: StoredValue<Box<dyn Access>>,
    replaced: RwSignal<Option<Replaced>>,
    saver: StoredValue<saves::Saver>,
}

impl Session {
    fn open(kind: GameKind, access: Box<dyn Access>, opening: Vec<String>) -> Self {
        let access = StoredValue::new(access);
        let session = Self {
            kind,
            guest: RwSignal::new(None),
            detour: RwSignal::new(false),
            pointed: RwSignal::new(None),
            thinking: RwSignal::new(None),
            tab: RwSignal::new(Tab::remembered()),
            sharing: RwSignal::new(false),
            script: ScriptDesk::new(kind),
            shown: Memo::new(move |_| read(access, |history| history.shown())),
            is_playing: RwSignal::new(true),
            access,
            replaced: RwSignal::new(None),
            saver: StoredValue::new(saves::Saver::new(opening)),
        };
        untrack(|| {
            session.start_saving();
            session.start_visiting();
        });
        on_cleanup(|| {
            host::stop_thinking(CONSOLE_CHANNEL);
            notices::dismiss(REPLACED);
        });
        session
    }

    /// Reads the history, and follows it. A timer or a worker may ask after the game has gone.
    pub fn read<R: Default>(self, reader: impl FnOnce(&dyn History) -> R) -> R {
        read(self.access, reader)
    }

    /// Changes the history on the page's own account: nothing is saved.
    fn write<R>(self, writer: impl FnOnce(&mut dyn History) -> R) -> Option<R> {
        let (mut writer, mut result) = (Some(writer), None);
        write(self.access, &mut |history| result = writer.take().map(|writer| writer(history)));
        result
    }

    /// Changes the history on the user's account.
    pub fn act<R>(self, action: impl FnOnce(&mut dyn History) -> R) -> Option<R> {
        let result = self.write(action)?;
        self.acted();
        Some(result)
    }

    fn acted(self) {
        self.settle_swap();
        set_if_new(
            self.detour,
            self.guest.with_untracked(|guest| matches!(guest, Some(Guest::Lesson(_) | Guest::Script(_)))),
        );
        set_if_new(self.sharing, false);
        untrack(|| self.save());
    }

    /// A line from the console. Slow ones go to a worker.
    pub fn run(self, line: String) {
        let Some(job) = untrack(|| self.read(|history| history.machine().job_for(&line))) else {
            if self.act(|history| history.run(&line).status) == Some(Status::Changed) {
                set_if_new(self.is_playing, true);
            }
            return;
        };
        self.stop_thinking();
        self.thinking.set(Some(line.clone()));
        spawn_local(async move {
            let Some(answer) = host::think(CONSOLE_CHANNEL, &job).await else { return };
            self.thinking.try_set(None);
            // An answer about a position that has since been left would be a wrong one.
            if untrack(|| self.read(|history| history.machine().job_for(&line))) == Some(job) {
                self.write(|history| history.note(&line, Response::answered(vec![answer])));
            }
        });
    }

    pub fn stop_thinking(self) {
        host::stop_thinking(CONSOLE_CHANNEL);
        self.thinking.set(None);
    }

    /// Several lines as one action, for a form. It stops at the first refusal, and returns why.
    pub fn run_together(self, lines: &[String]) -> Result<(), String> {
        // Tried on a copy first, so that half of a form never lands.
        let mut copy = untrack(|| self.read(|history| Some(history.machine_at(history.cursor()))))
            .ok_or_else(String::new)?;
        if let Some((index, refusal)) =
            lines.iter().map(|line| copy.run(line)).enumerate().find(|(_, response)| response.is_refusal())
        {
            // A first line's refusal is the game's own, so the console and the X-ray show it too.
            self.act(|history| {
                lines.iter().take(usize::from(index == 0)).for_each(|line| drop(history.run(line)))
            });
            return Err(settings::say(&refusal.note));
        }
        self.act(|history| {
            for (index, line) in lines.iter().enumerate() {
                if history.run(line).status == Status::Changed && index > 0 {
                    history.join_last();
                }
            }
        });
        set_if_new(self.is_playing, true);
        dialog::close();
        Ok(())
    }

    /// Tells the exchange on display from every other. A timer may ask after the game has gone.
    pub fn shown_serial(self) -> Option<u64> {
        self.shown.try_with(|shown| shown.as_ref().map(|entry| entry.serial)).flatten()
    }

    pub fn seek(self, cursor: usize) {
        self.act(|history| history.seek(cursor));
    }

    pub fn names(self) -> Names {
        Names { kind: self.kind, language: settings::language() }
    }

    /// What the lesson points at, unless the teacher has left it for a "what if".
    pub fn focus(self) -> Focus {
        self.lesson().filter(|_| !self.detour.get()).map(|run| run.focus()).unwrap_or_default()
    }

    /// Whether the computer may take a turn: at the end of a game that is being played, not shown.
    pub fn is_live(self) -> bool {
        self.is_playing.get()
            && !self.sharing.get()
            && matches!(*self.guest.read(), None | Some(Guest::Link(_)))
            && self.read(|history| history.cursor() == history.length())
    }
}

fn read<R: Default>(access: StoredValue<Box<dyn Access>>, reader: impl FnOnce(&dyn History) -> R) -> R {
    let (mut reader, mut result) = (Some(reader), None);
    read_erased(access, &mut |history| result = reader.take().map(|reader| reader(history)));
    result.unwrap_or_default()
}

fn read_erased(access: StoredValue<Box<dyn Access>>, reader: &mut dyn FnMut(&dyn History)) {
    access.try_with_value(|access| access.look(reader));
}

fn write(access: StoredValue<Box<dyn Access>>, writer: &mut dyn FnMut(&mut dyn History)) {
    access.try_with_value(|access| access.change(writer));
}
