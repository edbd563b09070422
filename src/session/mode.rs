use std::sync::Arc;

use super::computer::Computer;
use super::guide::{Guide, LessonRun};
use crate::shell::{History, Log};

/// Whose history is on screen. In every mode but the first, the visitor's own game waits in its save.
#[derive(Debug, Clone)]
pub enum Mode {
    Own {
        computer: Computer,
        replaced: Option<Replaced>,
    },
    /// A shared link, and the history that it brought.
    Link {
        computer: Computer,
        packed: Arc<str>,
        arrived: Arc<Log>,
    },
    /// A step of a script or a lesson.
    Guided(Guide),
    /// A "what if" that has left such a step. It is not stored, and the page says so for as long as it lasts.
    Detour {
        computer: Computer,
        from: Guide,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Back,
    Forward,
}

/// The history on the other side of an import, which undo and redo cross to.
#[derive(Debug, Clone)]
pub struct Replaced {
    pub(super) save: Arc<str>,
    /// The way that it lies.
    pub(super) lies: Direction,
    /// Nothing has happened since the crossing.
    pub(super) is_fresh: bool,
    /// The history on screen came from a file, and nobody has played on it.
    pub(super) is_only_looked_at: bool,
}

impl Default for Mode {
    fn default() -> Self {
        Self::Own { computer: Computer::default(), replaced: None }
    }
}

impl Mode {
    pub fn computer(&self) -> Computer {
        match self {
            Self::Own { computer, .. } | Self::Link { computer, .. } | Self::Detour { computer, .. } => {
                *computer
            }
            Self::Guided(_) => Computer::default(),
        }
    }

    /// The script or the lesson, whether it is being followed or has been left for a "what if".
    pub fn guide(&self) -> Option<&Guide> {
        match self {
            Self::Guided(guide) | Self::Detour { from: guide, .. } => Some(guide),
            Self::Own { .. } | Self::Link { .. } => None,
        }
    }

    pub fn lesson(&self) -> Option<&LessonRun> {
        if let Guide::Lesson(run) = self.guide()? { Some(run) } else { None }
    }

    /// Whether undo, or redo, has anywhere to go.
    pub fn can_travel(&self, direction: Direction, history: &dyn History) -> bool {
        self.crossing(direction, history).is_some() || direction.target(history).is_some()
    }

    /// Undo and redo cross right after an import or a crossing. Undo also crosses from the start of the import.
    pub(super) fn crossing(&self, direction: Direction, history: &dyn History) -> Option<&Replaced> {
        let Self::Own { replaced: Some(replaced), .. } = self else { return None };
        let is_at_start = direction == Direction::Back && history.undo_target().is_none();
        (replaced.lies == direction && (replaced.is_fresh || is_at_start)).then_some(replaced)
    }

    pub(super) fn computer_mut(&mut self) -> Option<&mut Computer> {
        match self {
            Self::Own { computer, .. } | Self::Link { computer, .. } | Self::Detour { computer, .. } => {
                Some(computer)
            }
            Self::Guided(_) => None,
        }
    }

    pub(super) fn replaced_mut(&mut self) -> Option<&mut Replaced> {
        if let Self::Own { replaced, .. } = self { replaced.as_mut() } else { None }
    }
}

impl Direction {
    pub(super) fn opposite(self) -> Self {
        if self == Self::Back { Self::Forward } else { Self::Back }
    }

    pub fn sign(self) -> isize {
        if self == Self::Back { -1 } else { 1 }
    }

    /// Where undo, or redo, would go within a history.
    pub(super) fn target(self, history: &dyn History) -> Option<usize> {
        if self == Self::Back { history.undo_target() } else { history.redo_target() }
    }
}
