//! The script panel's state. It outlives the tab, so that the X-ray can be opened on a failure and left again.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::shell::decode::decode;
use crate::shell::script::{CaseResult, Checker, Script};
use crate::shell::{GameKind, Text};
use crate::ui::browser::{Slices, after_render, host, storage};
use crate::ui::widgets::effect;

const CHANNEL: &str = "script";
/// A larger file is run but not put in the box, which would crawl.
const EDITABLE_BYTES: usize = 200_000;

#[derive(Clone, Default)]
pub(super) enum Progress {
    #[default]
    Idle,
    /// Cases done, of how many.
    Running(usize, usize),
    Unreadable(Text),
    Done(Arc<Report>),
}

pub(super) struct Report {
    pub(super) script: Script,
    pub(super) results: Vec<CaseResult>,
}

#[derive(Clone, Copy)]
pub struct ScriptDesk {
    pub(super) text: RwSignal<String>,
    /// The file that the report is about, if it came from one.
    pub(super) file: RwSignal<String>,
    /// 0 for a test script, 1 for what a student's program printed.
    pub(super) source: RwSignal<usize>,
    pub(super) progress: RwSignal<Progress>,
    /// Counts runs, so that an overtaken one can stop.
    runs: StoredValue<u32>,
}

impl ScriptDesk {
    pub fn new(kind: GameKind) -> Self {
        // What was pasted outlasts a reload and a change of game.
        let key = format!("script:{}", kind.id());
        let text = RwSignal::new(storage::get_for_tab(&key).unwrap_or_default());
        effect(move || {
            text.with(|text| storage::set_for_tab(&key, if text.len() <= EDITABLE_BYTES { text } else { "" }))
        });
        on_cleanup(|| host::stop_thinking(CHANNEL));
        Self {
            text,
            file: RwSignal::default(),
            source: RwSignal::new(0),
            progress: RwSignal::default(),
            runs: StoredValue::new(0),
        }
    }

    pub fn open(self, kind: GameKind, name: &str, text: String) {
        self.text.set(if text.len() <= EDITABLE_BYTES { text.clone() } else { String::new() });
        self.file.set(name.to_owned());
        self.run(kind, &text);
    }

    pub(super) fn stop(self) {
        self.runs.update_value(|runs| *runs += 1);
        host::stop_thinking(CHANNEL);
        self.progress.set(Progress::Idle);
    }

    /// Runs a script on a game of its own: the one in progress is never touched.
    pub(super) fn run(self, kind: GameKind, text: &str) {
        self.stop();
        match decode(text.as_bytes()).and_then(|text| Script::read(&text, Some(kind))) {
            Ok(script) => spawn_local(async move { self.check(script).await.unwrap_or(()) }),
            Err(why) => self.finish(Progress::Unreadable(why)),
        }
    }

    async fn check(self, script: Script) -> Option<()> {
        let run = self.runs.try_get_value()?;
        let (mut checker, mut slices) = (Checker::new(&script), Slices::new());
        loop {
            let job = checker.job();
            if slices.breathe().await || job.is_some() {
                self.runs.try_get_value().filter(|&latest| latest == run)?;
                self.progress.set(Progress::Running(checker.cases_done(), script.cases.len()));
            }
            let answer = match job {
                Some(job) => Some(host::think(CHANNEL, &job).await?),
                None => None,
            };
            if !checker.step(answer) {
                break;
            }
        }
        let results = checker.finish();
        self.runs.try_get_value().filter(|&latest| latest == run)?;
        self.finish(Progress::Done(Arc::new(Report { script, results })));
        Some(())
    }

    fn finish(self, progress: Progress) {
        self.progress.set(progress);
        after_render(".report", crate::ui::browser::reveal);
    }
}
