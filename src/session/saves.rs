//! One game's stored texts. `docs/formats.md` lists the keys.
//!
//! A stored game is overwritten only by a tab that has seen it, and a replaced one only once it is stored elsewhere.
//! What storage refuses is held in memory, in order, and tried again at the next save.

use std::sync::Arc;

use super::computer::Computer;
use super::notice::{Notice, Offer, Topic};
use super::storage::Storage;
use crate::shell::{GameKind, Text, save, text};

/// How many earlier games are stored, of each kind of game.
pub const EARLIER_KEPT: usize = 20;

pub struct Saves {
    kind: GameKind,
    lasting: Arc<dyn Storage>,
    /// What this tab alone remembers across a reload.
    for_tab: Arc<dyn Storage>,
    /// The stored save that this tab's game comes from.
    seen: Option<String>,
    held_save: Option<String>,
    /// Oldest first.
    held_earlier: Vec<String>,
    notices: Vec<Notice>,
}

impl Saves {
    pub fn new(kind: GameKind, lasting: Arc<dyn Storage>, for_tab: Arc<dyn Storage>) -> Self {
        Self {
            kind,
            lasting,
            for_tab,
            seen: None,
            held_save: None,
            held_earlier: Vec::new(),
            notices: Vec::new(),
        }
    }

    /// The key of the visitor's own game.
    pub fn key(&self) -> String {
        format!("save:{}", self.kind.id())
    }

    /// The games that will last only as long as the tab, the visitor's own first.
    pub fn unsaved(&self) -> impl Iterator<Item = &String> {
        self.held_save.iter().chain(&self.held_earlier)
    }

    /// The games that something took the place of, newest first.
    pub fn earlier(&self) -> Vec<String> {
        let mut games = Vec::new();
        for text in self.held_earlier.iter().rev().cloned().chain(self.earlier_slots().into_iter().flatten())
        {
            // A write that failed halfway leaves a game in two places.
            if !games.contains(&text) {
                games.push(text);
            }
        }
        games
    }

    /// Deletes an earlier game, which may make room for what is held.
    pub fn forget(&mut self, text: &str) {
        self.held_earlier.retain(|held| held != text);
        for (slot, stored) in self.earlier_slots().iter().enumerate() {
            if stored.as_deref() == Some(text) {
                self.lasting.remove(&self.earlier_key(slot));
            }
        }
    }

    /// The saves that were set aside, oldest first.
    pub fn kept(&self) -> Vec<String> {
        (1..).map_while(|number| self.lasting.get(&self.kept_key(number))).collect()
    }

    /// The visitor's own game, which this tab goes on from.
    pub(super) fn take_up_own(&mut self) -> Option<String> {
        self.held_save.clone().or_else(|| {
            self.seen = self.lasting.get(&self.key());
            self.seen.clone()
        })
    }

    /// The stored save, if another tab has changed it and this one holds nothing that it would cover.
    pub(super) fn news(&self) -> Option<String> {
        self.unseen().filter(|_| self.held_save.is_none())
    }

    pub(super) fn mark_seen(&mut self, text: String) {
        self.seen = Some(text);
    }

    pub(super) fn computer_in(&self, save: &str) -> Computer {
        Computer::read(save).unwrap_or_else(|| Computer::from_settings(self.kind, self.lasting.as_ref()))
    }

    /// Moves a save that does not open out of the way. Where there is no room, it stays and nothing overwrites it.
    pub(super) fn reject_own(&mut self, text: String, why: &Text) {
        self.seen = None;
        if self.set_aside(&text) {
            self.lasting.remove(&self.key());
        }
        self.offer(
            text,
            &text!("O jogo salvo não abriu. {why}", "The saved game did not open. {why}", why = why),
        );
    }

    pub(super) fn hold_own(&mut self, text: String) {
        self.held_save = Some(text);
    }

    pub(super) fn hold_earlier(&mut self, text: String) {
        let covers = coverage(self.kind, &text);
        self.held_earlier.retain(|held| !covers(held));
        self.held_earlier.push(text);
    }

    /// Writes what is held, as far as storage allows, and gives what there is to say.
    pub(super) fn write(&mut self) -> Vec<Notice> {
        while let Some(text) = self.held_earlier.first().cloned()
            && self.write_earlier(&text)
        {
            self.held_earlier.remove(0);
        }
        if self.held_earlier.is_empty()
            && let Some(text) = self.held_save.clone()
            && self.write_own(&text)
        {
            self.seen = self.held_save.take();
        }
        std::mem::take(&mut self.notices)
    }

    /// What this tab has played on a link.
    pub(super) fn visit(&self, packed: &str) -> Option<String> {
        let stored = self.for_tab.get(&visit_key(packed))?;
        Some(stored.strip_prefix(packed)?.strip_prefix('\n')?.to_owned())
    }

    pub(super) fn write_visit(&self, packed: &str, text: &str) -> bool {
        self.for_tab.set(&visit_key(packed), &format!("{packed}\n{text}"))
    }

    pub(super) fn forget_visit(&self, packed: &str) {
        self.for_tab.remove(&visit_key(packed));
    }

    /// Release 0.1.0 kept a tab's one visit under a key of its own. It is moved once, when its link is next opened.
    pub(super) fn migrate_visit(&self, packed: &str) -> bool {
        let old = self.for_tab.get("visit").filter(|old| old.lines().next() == Some(packed));
        old.is_some_and(|old| {
            self.for_tab.remove("visit");
            self.for_tab.set(&visit_key(packed), &old)
        })
    }

    fn unseen(&self) -> Option<String> {
        self.lasting.get(&self.key()).filter(|stored| Some(stored) != self.seen.as_ref())
    }

    fn write_own(&mut self, text: &str) -> bool {
        if let Some(theirs) = self.unseen().filter(|theirs| theirs != text) {
            if !self.set_aside(&theirs) {
                return false;
            }
            let why = Text::new(
                "Havia outro jogo salvo, talvez por outra aba.",
                "A different game had been saved, perhaps by another tab.",
            );
            self.offer(theirs.clone(), &why);
            self.seen = Some(theirs);
        }
        self.lasting.set(&self.key(), text)
    }

    /// Stores a game in place of any whose steps it holds. No write covers a text that is stored nowhere else, so a
    /// failure halfway loses none.
    fn write_earlier(&mut self, text: &str) -> bool {
        let (slots, covers) = (self.earlier_slots(), coverage(self.kind, text));
        let is_covered = |slot: &Option<String>| slot.as_deref().is_some_and(&covers);
        let free =
            (0..EARLIER_KEPT).find(|&slot| slots[slot].is_none() || slots[..slot].contains(&slots[slot]));
        if let Some(slot) = slots.iter().position(is_covered).filter(|&slot| slot == 0 || free.is_none()) {
            return self.lasting.set(&self.earlier_key(slot), text);
        }
        let mut pushed_out = slots[EARLIER_KEPT - 1].clone().filter(|_| free.is_none());
        for slot in (0..=free.unwrap_or(EARLIER_KEPT - 1)).rev() {
            let moved = slot.checked_sub(1).and_then(|above| slots[above].as_deref());
            if !self.lasting.set(&self.earlier_key(slot), moved.unwrap_or(text)) {
                return false;
            }
            self.notices.extend(pushed_out.take().map(offer_pushed_out));
        }
        for (slot, _) in self.earlier_slots().iter().enumerate().skip(1).filter(|(_, old)| is_covered(old)) {
            self.lasting.remove(&self.earlier_key(slot));
        }
        true
    }

    fn set_aside(&self, text: &str) -> bool {
        let kept = self.kept();
        kept.iter().any(|known| known == text) || self.lasting.set(&self.kept_key(kept.len() + 1), text)
    }

    fn offer(&mut self, text: String, why: &Text) {
        let place = if self.kept().contains(&text) {
            Text::new(
                "Ele foi guardado à parte, e fica no menu Arquivo.",
                "It was set aside, and stays in the File menu.",
            )
        } else {
            Text::new("Ele fica onde está, sem ser alterado.", "It stays where it is, unchanged.")
        };
        self.notices.push(Notice::new(Topic::SetAside, why.then(&place)).offering(Offer::Download(text)));
    }

    fn earlier_slots(&self) -> Vec<Option<String>> {
        (0..EARLIER_KEPT).map(|slot| self.lasting.get(&self.earlier_key(slot))).collect()
    }

    fn earlier_key(&self, slot: usize) -> String {
        format!("earlier:{}:{}", self.kind.id(), slot + 1)
    }

    fn kept_key(&self, number: usize) -> String {
        format!("kept:{}:{number}", self.kind.id())
    }
}

fn offer_pushed_out(oldest: String) -> Notice {
    let told = text!(
        "Só {EARLIER_KEPT} jogos anteriores ficam guardados, e o mais antigo saiu.",
        "Only {EARLIER_KEPT} earlier games are stored, and the oldest has made room."
    );
    Notice::new(Topic::PushedOut, told).offering(Offer::Download(oldest))
}

/// Tells whether a save holds every step of an older one.
fn coverage(kind: GameKind, text: &str) -> impl Fn(&str) -> bool + use<> {
    let steps = save::read(text, kind).unwrap_or_default().steps;
    move |older| save::read(older, kind).is_ok_and(|older| steps.starts_with(&older.steps))
}

/// A link ends with its checksum.
fn visit_key(packed: &str) -> String {
    format!("visit:{}", packed.get(packed.len().saturating_sub(8)..).unwrap_or_default())
}
