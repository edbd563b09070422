//! Scripts and lessons, which put their own steps on screen.

use std::sync::Arc;

use super::address::{Address, Visit};
use crate::lesson::{self, Lesson, Panel, Progress, Stop};
use crate::shell::script::header::check_game;
use crate::shell::{GameKind, History, Log, Response, Status, Text};
use crate::xray::Focus;

#[derive(Debug, Clone, PartialEq)]
pub enum Guide {
    Script(ScriptRun),
    Lesson(LessonRun),
}

/// A place among the commands that lead through one case of a script.
#[derive(Debug, Clone, PartialEq)]
pub struct ScriptRun {
    pub name: String,
    pub commands: Arc<[String]>,
    pub done: usize,
}

#[derive(Debug, Clone)]
pub struct LessonRun {
    /// What stands for the lesson in an address.
    id: Arc<str>,
    pub lesson: Arc<Lesson>,
    pub progress: Progress,
}

impl Guide {
    /// So many stops further on, or back, and no further than either end.
    pub(super) fn moved(self, by: isize) -> Self {
        match self {
            Self::Script(run) => Self::Script(ScriptRun {
                done: run.done.saturating_add_signed(by).min(run.commands.len()),
                ..run
            }),
            Self::Lesson(run) => Self::Lesson(LessonRun { progress: run.progress.moved(by), ..run }),
        }
    }

    /// Replaces a history with the guide's, and gives the address of that.
    pub(super) fn stage(&self, history: &mut dyn History) -> Visit {
        match self {
            Self::Script(run) => {
                run.stage(history);
                Visit::Own
            }
            Self::Lesson(run) => {
                run.lesson.stage(run.stop(), history);
                run.visit()
            }
        }
    }
}

impl ScriptRun {
    fn stage(&self, history: &mut dyn History) {
        // An empty log has no step that could be refused.
        let _ = history.load(&Log::default());
        for command in self.commands.iter().take(self.done) {
            if history.machine().job_for(command).is_some() {
                history.note(command, Response::answered(vec!["…".into()]));
            } else if history.run(command).status == Status::Answered {
                // The change that a `show` reports is what the X-ray should explain.
                history.seek(history.cursor());
            }
        }
    }
}

impl LessonRun {
    /// The lesson that an address names, at a stop counted from 1.
    pub(super) fn open(kind: GameKind, id: &str, stop: usize) -> Result<Self, Text> {
        let lesson = Lesson::read(&lesson::link::text_of(id)?)?;
        check_game(lesson.game, kind)?;
        let progress = Progress::at(&lesson.steps, stop).ok_or(Address::UNKNOWN)?;
        Ok(Self { id: id.into(), lesson: Arc::new(lesson), progress })
    }

    pub fn stop(&self) -> Stop {
        self.progress.stop()
    }

    pub fn start(&self) -> Address {
        Address::Game(self.lesson.game, Visit::Lesson(self.id.to_string(), 1))
    }

    pub fn panel(&self) -> Panel {
        self.lesson.view(self.stop()).0
    }

    pub fn focus(&self) -> Focus {
        self.lesson.view(self.stop()).1
    }

    pub fn visit(&self) -> Visit {
        Visit::Lesson(self.id.to_string(), self.progress.number())
    }
}

impl PartialEq for LessonRun {
    fn eq(&self, other: &Self) -> bool {
        let [own, others] = [self, other].map(|run| (&run.id, run.progress.number(), run.progress.picked));
        own == others
    }
}
