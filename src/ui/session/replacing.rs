//! Undo and redo, which also cross from an imported history to the one that it replaced.

use leptos::prelude::*;

use super::Session;
use super::saves::remember_earlier;
use crate::shell::{Log, Text, save, text};
use crate::ui::{dialog, notices};

/// The history that an import took the place of, kept so that the import can be undone.
#[derive(Clone)]
pub(super) struct Replaced {
    log: Log,
    /// The steps that took its place.
    arrived: Vec<(String, bool)>,
    /// Nothing has happened since the swap.
    is_fresh: bool,
    /// The swap was an undo, so redo reverses it.
    by_undo: bool,
}

pub(super) const REPLACED: &str = "replaced";

impl Session {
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
        self.is_playing.set(false);
        self.replaced.set(Some(Replaced {
            log: before,
            arrived: log.steps.clone(),
            is_fresh: true,
            by_undo,
        }));
        Ok(())
    }

    /// Makes another history the visitor's own. Undo brings the old one back.
    pub fn replace(self, log: &Log, what: &Text) -> Result<(), Text> {
        self.leave();
        let (steps, text) = untrack(|| self.read(|history| (history.log().steps, save::write(history))));
        // One import that was only looked at is not worth keeping in place of the game before it.
        let before_import =
            self.replaced.get_untracked().filter(|replaced| !replaced.by_undo && replaced.arrived == steps);
        self.exchange_history(log, false)?;
        match before_import {
            Some(older) => self
                .replaced
                .update(|replaced| replaced.iter_mut().for_each(|replaced| replaced.log = older.log.clone())),
            None if steps != self.opening().steps => remember_earlier(self.kind, &text),
            None => {}
        }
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

    /// Something has happened since the last swap.
    pub(super) fn settle_swap(self) {
        if self
            .replaced
            .with_untracked(|replaced| replaced.as_ref().is_some_and(|replaced| replaced.is_fresh))
        {
            self.replaced
                .update(|replaced| replaced.iter_mut().for_each(|replaced| replaced.is_fresh = false));
            notices::dismiss(REPLACED);
        }
    }
}
