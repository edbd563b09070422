//! The latest report, and the check that is under way.

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::editing::shelf::Progress;
use crate::grade::protocol::{Entry, Reply, Request};
use crate::grade::report::Report;
use crate::ui::platform::storage::WebStorage;
use crate::ui::workshop::engine::Engine;
use crate::ui::workshop::judged::Judged;
use crate::ui::workshop::state::{Workshop, use_workshop};
use crate::ui::workshop::verdicts::Correction;
use crate::ui::workshop::words;
use crate::workshop::protocol::Problem;

#[derive(Clone, Copy)]
pub struct Check {
    pub(super) judged: Judged,
    pub(super) report: RwSignal<Option<Report>>,
    /// Why the latest check gave no report.
    pub(super) failure: RwSignal<Option<Problem>>,
    pub(super) is_busy: RwSignal<bool>,
    /// What the report is about.
    reported: RwSignal<Option<Entry>>,
    /// Tells this check's answer from that to one which was stopped.
    serial: StoredValue<u32>,
    workshop: Workshop,
}

impl Check {
    pub fn provide(judged: Judged) {
        let check = Self {
            judged,
            report: RwSignal::default(),
            failure: RwSignal::default(),
            is_busy: RwSignal::new(false),
            reported: RwSignal::default(),
            serial: StoredValue::new(0),
            workshop: use_workshop(),
        };
        provide_context(check);
        // All the exercises share the grader's worker.
        on_cleanup(move || check.stop());
    }

    pub fn start(self) {
        self.stop();
        self.failure.set(None);
        self.is_busy.set(true);
        let (entry, serial) = (self.judged.entry.get_untracked(), self.serial.get_value());
        let reply = Engine::GRADER.request(&Request::Grade(entry.clone()));
        spawn_local(async move {
            let reply = reply.await;
            if self.serial.try_get_value() != Some(serial) {
                return;
            }
            self.is_busy.set(false);
            match reply {
                Ok(Reply::Report(report)) => {
                    if !self.workshop.saving.workspace.read_untracked().is_visiting() {
                        Progress::record(
                            &self.workshop.assignment.key(),
                            report.score(),
                            &WebStorage::Lasting,
                        );
                    }
                    self.report.set(Some(*report));
                    self.reported.set(Some(entry));
                }
                other => self.failure.set(Some(other.err().unwrap_or_else(words::crashed))),
            }
        });
    }

    pub(super) fn stop(self) {
        if self.is_busy.try_get_untracked() == Some(true) {
            Engine::GRADER.interrupt();
            *self.serial.write_value() += 1;
            self.is_busy.set(false);
        }
    }

    pub(super) fn correct(self, correction: Correction) {
        self.judged.corrections.update(|corrections| correction.apply(corrections));
        self.start();
    }

    pub(super) fn is_stale(self) -> bool {
        self.reported.read().as_ref().is_some_and(|reported| *reported != *self.judged.entry.read())
    }
}
