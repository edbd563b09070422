//! Has the worker run scripts. It outlives the tab, so that the X-ray can be opened on a failure.

use std::sync::Arc;

use leptos::prelude::*;

use crate::session::Storage;
use crate::shell::checking::{Question, Report};
use crate::shell::script::{Export, Format};
use crate::shell::suite::{Bath, Suite};
use crate::shell::{GameKind, Text};
use crate::ui::platform::dom::{after_render, reveal};
use crate::ui::platform::files::TextFile;
use crate::ui::platform::host::Worker;
use crate::ui::platform::storage::WebStorage;

const WORKER: Worker = Worker("script");
/// A larger file is run but not put in the box, which would crawl.
const EDITABLE_BYTES: usize = 200_000;

/// What the text to check is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Subject {
    Script,
    /// What a student's program printed.
    Output,
}

#[derive(Clone)]
pub(super) enum Task {
    Check(TextFile),
    RunSuite(Suite),
}

#[derive(Clone)]
pub(super) enum Progress {
    Idle,
    Running,
    Failed(Text),
    /// The name of the file, which is empty for pasted text, and how it went.
    Done(String, Arc<Report>),
}

#[derive(Clone, Copy)]
pub struct ScriptRunner {
    pub(super) text: RwSignal<String>,
    pub(super) subject: RwSignal<Subject>,
    pub(super) progress: RwSignal<Progress>,
    /// Which suite is on offer.
    pub(super) extras: RwSignal<bool>,
    pub(super) bath: RwSignal<Bath>,
    /// A newer one, or none, stops the one before it.
    pub(super) task: RwSignal<Option<Task>>,
    game: GameKind,
}

impl ScriptRunner {
    pub fn new(game: GameKind) -> Self {
        // What was pasted outlasts a reload and a change of game.
        let (text_key, subject_key) =
            (format!("script:{}", game.id()), format!("script-is-output:{}", game.id()));
        let is_output = WebStorage::ForTab.get(&subject_key).is_some_and(|stored| stored == "true");
        let runner = Self {
            text: RwSignal::new(WebStorage::ForTab.get(&text_key).unwrap_or_default()),
            subject: RwSignal::new(if is_output { Subject::Output } else { Subject::Script }),
            progress: RwSignal::new(Progress::Idle),
            extras: RwSignal::new(false),
            bath: RwSignal::new(Bath::Clean),
            task: RwSignal::new(None),
            game,
        };
        Effect::new(move || {
            WebStorage::ForTab.set(&text_key, editable(&runner.text.read()));
            WebStorage::ForTab.set(&subject_key, &(runner.subject.get() == Subject::Output).to_string());
        });
        Effect::new(move || {
            let is_output = runner.subject.get() == Subject::Output;
            // The suite is a script, and must not pass for the output of a student's program.
            let task = runner.task.get().filter(|task| !(is_output && matches!(task, Task::RunSuite(_))));
            runner.progress.set(if task.is_some() { Progress::Running } else { Progress::Idle });
            let Some(task) = task else { return };
            WORKER.spawn(async move {
                runner.progress.set(runner.carry_out(task, is_output).await.unwrap_or_else(Progress::Failed));
                after_render(".report", reveal);
            });
        });
        runner
    }

    pub fn open(self, file: TextFile) {
        self.text.set(editable(&file.text).to_owned());
        self.task.set(Some(Task::Check(file)));
    }

    pub(super) fn run_text(self) {
        self.task.set(Some(Task::Check(TextFile { name: String::new(), text: self.text.get() })));
    }

    async fn carry_out(self, task: Task, is_output: bool) -> Result<Progress, Text> {
        let file = match task {
            Task::Check(file) => file,
            Task::RunSuite(suite) => {
                let Export { file_name, text, .. } = export(WORKER, suite, Format::Markdown).await?;
                TextFile { name: file_name, text }
            }
        };
        let question = Question::Check { game: self.game, text: file.text, is_output };
        let report: Result<Report, Text> = WORKER.ask(&question).await?;
        Ok(Progress::Done(file.name, Arc::new(report?)))
    }
}

pub(super) async fn export(worker: Worker, suite: Suite, format: Format) -> Result<Export, Text> {
    worker.ask(&Question::Suite(suite, format)).await?
}

fn editable(text: &str) -> &str {
    if text.len() <= EDITABLE_BYTES { text } else { "" }
}
