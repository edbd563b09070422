//! A game being played: its timeline, and all that the screen around it shares.

mod guest;
mod saves;
mod table;

use leptos::prelude::*;
use leptos::task::spawn_local;

pub use guest::{Guest, LessonRun, Trail};
pub use saves::{download_save, kept};
pub use table::Table;

use super::browser::host;
use super::panels::{ScriptDesk, Tab};
use super::{dialog, notices, settings};
use crate::shell::{Entry, GameKind, History, Log, Response, Status, Text, text};
use crate::xray::{Focus, Names};

/// Reaches a timeline without knowing its game, so that panels are compiled once.
trait Access: Send + Sync {
    fn look(&self, reader: &mut dyn FnMut(&dyn History));
    fn change(&self, writer: &mut dyn FnMut(&mut dyn History));
}

/// The history that an import took the place of, kept so that the import can be undone.
#[derive(Clone)]
struct Replaced {
    log: Log,
    /// Nothing has happened since the swap.
    is_fresh: bool,
    /// The swap was an undo, so redo reverses it.
    by_undo: bool,
}

const REPLACED: &str = "replaced";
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
            script: ScriptDesk::new(),
            shown: Memo::new(move |_| read(access, |history| history.shown())),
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
        if self
            .replaced
            .with_untracked(|replaced| replaced.as_ref().is_some_and(|replaced| replaced.is_fresh))
        {
            self.replaced
                .update(|replaced| replaced.iter_mut().for_each(|replaced| replaced.is_fresh = false));
            notices::dismiss(REPLACED);
        }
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
            self.act(|history| history.run(&line));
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
        dialog::close();
        Ok(())
    }

    /// The `init` that began the game at the cursor.
    pub fn last_init(self) -> String {
        self.read(|history| {
            let log = history.log();
            let mut inits = log
                .steps
                .into_iter()
                .take(log.cursor)
                .map(|(line, _)| line)
                .filter(|line| line.starts_with("init"));
            inits.next_back().unwrap_or(history.default_init().into())
        })
    }

    pub fn seek(self, cursor: usize) {
        self.act(|history| history.seek(cursor));
    }

    pub fn can_undo(self) -> bool {
        self.swaps(false) || self.read(|history| history.undo_target().is_some())
    }

    pub fn can_redo(self) -> bool {
        self.swaps(true) || self.read(|history| history.redo_target().is_some())
    }

    pub fn undo(self) {
        if untrack(|| self.swaps(false)) {
            self.swap(true)
        } else {
            self.act(|history| history.undo()).unwrap_or(())
        }
    }

    pub fn redo(self) {
        if untrack(|| self.swaps(true)) {
            self.swap(false)
        } else {
            self.act(|history| history.redo()).unwrap_or(())
        }
    }

    /// Whether undo, or redo, crosses to the other history: right after the swap, or at this one's end.
    fn swaps(self, redo: bool) -> bool {
        let at_end =
            self.read(|history| if redo { history.redo_target() } else { history.undo_target() }.is_none());
        let crosses =
            |replaced: &Replaced| replaced.by_undo == redo && (replaced.is_fresh || (at_end && !redo));
        self.guest.with(Option::is_none)
            && self.replaced.with(|replaced| replaced.as_ref().is_some_and(crosses))
    }

    fn swap(self, by_undo: bool) {
        if let Some(other) = self.replaced.get_untracked() {
            let _ = self.exchange_history(&other.log, by_undo);
        }
    }

    fn exchange_history(self, log: &Log, by_undo: bool) -> Result<(), Text> {
        let before = self.write(|history| {
            let before = history.log();
            history.load(log).map(|()| before)
        });
        let before = before.ok_or_else(Text::default)??;
        self.acted();
        self.replaced.set(Some(Replaced { log: before, is_fresh: true, by_undo }));
        Ok(())
    }

    /// Makes another history the visitor's own. Undo brings the old one back.
    pub fn replace(self, log: &Log, what: &Text) -> Result<(), Text> {
        self.leave();
        self.exchange_history(log, false)?;
        dialog::close();
        notices::dismiss(notices::OPENING);
        let told = text!(
            "{what} O jogo anterior volta com Desfazer.",
            "{what} Undo brings the earlier game back.",
            what = what
        );
        notices::offer(REPLACED, told, Text::new("Desfazer", "Undo"), move || self.undo());
        Ok(())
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
        matches!(*self.guest.read(), None | Some(Guest::Link(_)))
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

fn set_if_new(signal: RwSignal<bool>, value: bool) {
    signal.maybe_update(|held| std::mem::replace(held, value) != value);
}
