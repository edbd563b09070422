//! Drives a run, and moves through its steps if they are recorded.

use std::collections::VecDeque;

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::checker::Checker;
use super::engine::{Engine, new_chance};
use super::words;
use crate::editing::console::{Run, Status};
use crate::editing::project::Project;
use crate::editing::project::format::Replay;
use crate::workshop::protocol::{Answer, Ask, Cause, Input, Moment, Motion, Problem};

#[derive(Clone, Copy)]
pub struct Runner {
    pub run: RwSignal<Run>,
    pub status: Memo<Status>,
    /// The step on display.
    pub moment: RwSignal<Option<Moment>>,
    /// Whether the program has changed since the run began.
    pub is_stale: Memo<bool>,
    /// The run that a link asks for. The next one is that run.
    pub replay: RwSignal<Option<Replay>>,
    project: Memo<Project>,
    checker: Checker,
    /// The program as it was when the run began.
    started: RwSignal<Option<Project>>,
    /// Tells this run's answers from those to one that it replaced.
    serial: StoredValue<u32>,
    /// The first is being answered.
    motions: StoredValue<VecDeque<Motion>>,
    is_frame_due: StoredValue<bool>,
}

impl Runner {
    pub fn new(project: Memo<Project>, checker: Checker) -> Self {
        let (run, started) = (RwSignal::new(Run::default()), RwSignal::new(None::<Project>));
        Self {
            run,
            status: Memo::new(move |_| run.read().status.clone()),
            moment: RwSignal::new(None),
            is_stale: Memo::new(move |_| {
                started.read().as_ref().is_some_and(|started| *started != *project.read())
            }),
            replay: RwSignal::new(None),
            project,
            checker,
            started,
            serial: StoredValue::new(0),
            motions: StoredValue::default(),
            is_frame_due: StoredValue::new(false),
        }
    }

    /// Starts the run's worker ahead of the first run. The check runs none of the program.
    pub fn warm_up(self) {
        if self.started.read_untracked().is_none() {
            let check = self.engine().check(&self.project.read_untracked());
            spawn_local(async move { _ = check.await });
        }
    }

    pub fn start(self, is_recorded: bool) {
        self.clear();
        let (run, goal) = match self.replay.write().take() {
            Some(Replay { chance, inputs, step }) => {
                (Run::new(chance, true, inputs), Motion::Step { number: step })
            }
            None => (Run::new(new_chance(), is_recorded, Vec::new()), Motion::Last),
        };
        let (project, serial) = (self.project.get_untracked(), self.serial.get_value());
        let ask =
            Ask::Start { chance: run.chance, locale: project.locale.clone(), is_recorded: run.is_recorded };
        self.run.set(run);
        self.started.set(Some(project.clone()));
        let check = self.engine().check(&project);
        spawn_local(async move {
            let checked = check.await;
            if self.serial.get_value() != serial || !self.run.read_untracked().status.is_live() {
                return;
            }
            let refusal = checked.problems.first().cloned();
            self.checker.accept(&project, checked);
            match refusal {
                None => self.drive(serial, ask, goal).await,
                Some(Problem { cause: Cause::Error, .. }) => self.run.write().end(Status::NotCompiled),
                Some(problem) => self.run.write().end(Status::Stopped(problem)),
            }
        });
    }

    pub fn type_in(self, input: Input) {
        if let Some(ask) = self.run.write().type_in(input) {
            spawn_local(self.drive(self.serial.get_value(), ask, Motion::Last));
        }
    }

    pub fn stop(self) {
        if self.run.read_untracked().status == Status::Running {
            self.engine().interrupt();
        }
        self.run.write().end(Status::Interrupted);
    }

    /// Ends the run, and puts its steps away.
    pub fn close_steps(self) {
        self.stop();
        *self.serial.write_value() += 1;
        self.motions.write_value().truncate(1);
        self.moment.set(None);
    }

    /// The same, and empties the console.
    pub fn clear(self) {
        self.close_steps();
        self.run.set(Run::default());
        self.started.set(None);
    }

    /// Of several step numbers that wait, as a scrubber gives them, only the latest is asked for.
    pub fn go(self, motion: Motion) {
        let mut motions = self.motions.write_value();
        if motions.len() > 1
            && matches!((motions.back(), &motion), (Some(Motion::Step { .. }), Motion::Step { .. }))
        {
            motions.pop_back();
        }
        motions.push_back(motion);
        if motions.len() == 1 {
            spawn_local(self.follow_motions());
        }
    }

    /// The run as far as the step on display, unless the program has changed since.
    pub fn replay_to_here(self) -> Option<Replay> {
        let step = self.moment.read().as_ref()?.number;
        (!self.is_stale.get()).then(|| self.run.read().replay_to(step))
    }

    fn engine(self) -> Engine {
        Engine::running(self.started.read_untracked().as_ref().unwrap_or(&self.project.read_untracked()))
    }

    /// Asks until the program waits or ends.
    async fn drive(self, serial: u32, first: Ask, goal: Motion) {
        let mut next = Some(first);
        while let Some(ask) = next.take().filter(|_| self.serial.get_value() == serial) {
            let answer = self.engine().ask(&ask).await;
            if self.serial.get_value() != serial {
                return;
            }
            match answer {
                Ok(Answer::Ran(progress)) => next = self.run.write_untracked().advance(progress),
                other => {
                    return self.run.write().end(Status::Stopped(other.err().unwrap_or_else(words::crashed)));
                }
            }
            self.show_soon();
        }
        self.run.notify();
        if self.run.read_untracked().is_recorded && self.serial.get_value() == serial {
            self.go(goal);
        }
    }

    /// Once a frame at most, however fast a loop prints.
    fn show_soon(self) {
        if !std::mem::replace(&mut *self.is_frame_due.write_value(), true) {
            request_animation_frame(move || {
                self.is_frame_due.set_value(false);
                self.run.notify();
            });
        }
    }

    async fn follow_motions(self) {
        while let Some(motion) = self.motions.with_value(|motions| motions.front().cloned()) {
            let serial = self.serial.get_value();
            let answer = self.engine().ask(&Ask::Go { motion }).await;
            self.motions.write_value().pop_front();
            match answer {
                _ if self.serial.get_value() != serial => {}
                Ok(Answer::Moment(moment)) => self.moment.set(Some(*moment)),
                // A run that had no step to record.
                Err(Problem { cause: Cause::Error, .. }) => self.moment.set(None),
                other => {
                    self.moment.set(None);
                    self.run.write().status = Status::Stopped(other.err().unwrap_or_else(words::crashed));
                }
            }
        }
    }
}
