//! What every event works on.

use super::computer::Activity;
use super::event::Effect;
use super::mode::Mode;
use super::notice::Topic;
use super::saves::Saves;
use crate::shell::{History, Log, save};

pub(super) struct State {
    pub(super) mode: Mode,
    pub(super) saves: Saves,
    /// The history of a first visit.
    pub(super) opening: Log,
    /// The history on screen has changed since it was last saved.
    pub(super) is_dirty: bool,
    /// Undo took back each step past the cursor, so whoever plays on means to drop them.
    pub(super) is_rest_undone: bool,
}

/// One event at work.
pub(super) struct Transition<'a> {
    pub(super) state: &'a mut State,
    pub(super) history: &'a mut dyn History,
    pub(super) effects: Vec<Effect>,
}

impl State {
    /// The history and the computer's part in it, as they are stored.
    pub(super) fn text_of(&self, history: &dyn History) -> String {
        save::write(history) + &self.mode.computer().line(history.kind())
    }

    pub(super) fn save(&mut self, history: &dyn History) -> Vec<Effect> {
        if std::mem::take(&mut self.is_dirty) {
            match &self.mode {
                Mode::Own { .. } => self.saves.hold_own(self.text_of(history)),
                Mode::Link { packed, .. } => {
                    if !self.saves.write_visit(packed, &self.text_of(history)) {
                        self.hold_play_on_link(history);
                    }
                }
                Mode::Guided(_) | Mode::Detour { .. } => {}
            }
        }
        self.saves.write().into_iter().map(Effect::Say).collect()
    }

    /// Saves a history that may never be on screen again.
    pub(super) fn save_for_good(&mut self, history: &dyn History) -> Vec<Effect> {
        self.hold_play_on_link(history);
        self.save(history)
    }

    /// Whether the history has steps that neither a first visit nor the link gives.
    pub(super) fn is_worth_keeping(&self, history: &dyn History) -> bool {
        let steps = history.log().steps;
        match &self.mode {
            Mode::Own { .. } => steps != self.opening.steps,
            Mode::Link { arrived, .. } => steps != self.opening.steps && steps != arrived.steps,
            Mode::Guided(_) | Mode::Detour { .. } => false,
        }
    }

    /// A tab's storage ends with the tab, so what was played on a link joins the earlier games too.
    fn hold_play_on_link(&mut self, history: &dyn History) {
        if matches!(self.mode, Mode::Link { .. }) && self.is_worth_keeping(history) {
            self.saves.hold_earlier(save::write(history));
        }
    }
}

impl Transition<'_> {
    /// Notes that someone has acted on the history.
    pub(super) fn touch(&mut self) {
        if let Mode::Guided(guide) = &self.state.mode {
            self.state.mode = Mode::Detour { computer: self.state.mode.computer(), from: guide.clone() };
        }
        if let Some(replaced) = self.state.mode.replaced_mut() {
            replaced.is_fresh = false;
        }
        self.effects.push(Effect::Withdraw(Topic::Replaced));
        self.save_soon();
    }

    pub(super) fn save_soon(&mut self) {
        self.state.is_dirty = true;
        self.effects.push(Effect::Save);
    }

    pub(super) fn set_activity(&mut self, activity: Activity) {
        if let Some(computer) = self.state.mode.computer_mut().filter(|computer| computer.plays_any_side()) {
            computer.activity = activity;
            self.save_soon();
        }
    }

    /// Comes before another history is put on screen.
    pub(super) fn put_away(&mut self) {
        self.effects.extend(self.state.save_for_good(self.history));
    }

    /// Comes after it.
    pub(super) fn enter(&mut self, mode: Mode) {
        self.state.mode = mode;
        self.state.is_rest_undone = false;
        self.effects.push(Effect::Withdraw(Topic::Replaced));
    }

    pub(super) fn load_opening(&mut self) {
        // The opening is the page's own, and has no step that could be refused.
        let _ = self.history.load(&self.state.opening);
    }
}
