//! What a link, or the file in its place, holds.

use super::address::Visit;
use super::guide::LessonRun;
use super::mode::Mode;
use crate::shell::{History, Log, Text, link, save, share};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shared {
    /// The lesson at its step, also during a "what if".
    LessonStep,
    /// What is on screen, without what was undone or played before it.
    Position,
    History,
}

impl Shared {
    /// What there is to choose from. The first is the default, and each gives something that the others do not.
    pub fn choices(mode: &Mode, history: &dyn History) -> Vec<Self> {
        let has_game = !matches!(mode, Mode::Guided(_)) || mode.lesson().is_none();
        let choices = [
            (Self::LessonStep, mode.lesson().is_some()),
            (Self::Position, has_game),
            (Self::History, has_game && share::beyond_position(history).is_some()),
        ];
        choices.into_iter().filter_map(|(shared, applies)| applies.then_some(shared)).collect()
    }

    pub fn visit(self, mode: &Mode, history: &dyn History) -> Result<Visit, Text> {
        match self.lesson(mode) {
            Some(run) => Ok(run.visit()),
            None => link::write(history.kind(), &self.log(history)).map(Visit::Link),
        }
    }

    /// The same as a file: its name, and its text.
    pub fn file(self, mode: &Mode, history: &dyn History) -> Result<(String, String), Text> {
        let game = history.kind().id();
        if let Some(run) = self.lesson(mode) {
            return Ok((format!("fliperama-{game}.txt"), run.lesson.text.clone()));
        }
        let mut shared = history.kind().history();
        shared.load(&self.log(history))?;
        Ok((format!("fliperama-{game}.md"), save::write(shared.as_ref())))
    }

    /// What goes along that the screen does not show.
    pub fn warning(self, history: &dyn History) -> Option<Text> {
        if self == Self::History { share::beyond_position(history) } else { None }
    }

    fn lesson(self, mode: &Mode) -> Option<&LessonRun> {
        mode.lesson().filter(|_| self == Self::LessonStep)
    }

    fn log(self, history: &dyn History) -> Log {
        if self == Self::History { history.log() } else { share::position(history) }
    }
}
