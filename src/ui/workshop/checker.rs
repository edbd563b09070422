//! What the engine last said of the program on screen.

use std::time::Duration;

use gloo_timers::future::sleep;
use leptos::prelude::*;
use leptos::task::{spawn_local, spawn_local_scoped_with_cancellation};

use super::engine::Engine;
use crate::editing::project::Project;
use crate::workshop::protocol::{Checked, Class, Problem};

pub const PAUSE_IN_TYPING: Duration = Duration::from_millis(400);

#[derive(Clone, Copy)]
pub struct Checker {
    pub problems: RwSignal<Vec<Problem>>,
    /// Of the last program that compiled.
    pub classes: RwSignal<Vec<Class>>,
    /// First, the one that a run starts in.
    pub mains: RwSignal<Vec<String>>,
    /// False until the first answer, which waits for the engine's download.
    pub is_ready: RwSignal<bool>,
    project: Memo<Project>,
    is_busy: StoredValue<bool>,
}

impl Checker {
    pub fn new(project: Memo<Project>) -> Self {
        Self {
            problems: RwSignal::default(),
            classes: RwSignal::default(),
            mains: RwSignal::default(),
            is_ready: RwSignal::new(false),
            project,
            is_busy: StoredValue::new(false),
        }
    }

    /// Checks now, and at each pause in typing, for as long as the calling component lives.
    pub fn follow(self) {
        Effect::new(move |earlier: Option<()>| {
            self.project.track();
            spawn_local_scoped_with_cancellation(async move {
                sleep(earlier.map_or(Duration::ZERO, |()| PAUSE_IN_TYPING)).await;
                spawn_local(self.catch_up());
            });
        });
    }

    /// False, and nothing is taken, if the program has changed since.
    pub fn accept(self, project: &Project, checked: Checked) -> bool {
        if *self.project.read_untracked() != *project {
            return false;
        }
        if checked.problems.is_empty() {
            set_if_changed(self.classes, checked.classes);
            set_if_changed(self.mains, checked.mains);
        }
        self.problems.set(checked.problems);
        self.is_ready.set(true);
        true
    }

    /// One check at a time, so that slow ones do not pile up.
    async fn catch_up(self) {
        if self.is_busy.get_value() {
            return;
        }
        self.is_busy.set_value(true);
        loop {
            let project = self.project.get_untracked();
            if self.accept(&project, Engine::checking(&project).check(&project).await) {
                break;
            }
        }
        self.is_busy.set_value(false);
    }
}

fn set_if_changed<T: PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, value: T) {
    if *signal.read_untracked() != value {
        signal.set(value);
    }
}
