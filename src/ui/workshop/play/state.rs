//! A game on the student's classes: its steps so far, and the worker that holds its objects.

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::exercise::Rulebook;
use crate::grade::play::{Scene, Turn};
use crate::grade::protocol::{Entry, Reply, Request};
use crate::shell::GameKind;
use crate::ui::workshop::engine::Engine;
use crate::ui::workshop::judged::Judged;
use crate::ui::workshop::words;
use crate::workshop::protocol::Words;

/// A command, and what came of it.
#[derive(Clone, PartialEq)]
pub(super) struct Step {
    pub(super) serial: u64,
    /// Empty at the start of a game.
    pub(super) command: String,
    /// It changes nothing, and lasts only until the next step.
    pub(super) is_question: bool,
    pub(super) turn: Result<Turn, Words>,
}

impl Step {
    pub(super) fn has_departed(&self) -> bool {
        self.turn.as_ref().is_ok_and(|turn| !turn.departures.is_empty())
    }
}

/// What playing the same game on edited code has shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Rematch {
    Played,
    Mended,
}

/// A scene as the student's objects have it, and as the rules would.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Sides<T> {
    pub(super) actual: T,
    pub(super) expected: T,
}

#[derive(Clone)]
pub(super) enum Job {
    Act(String),
    Ask(String),
    DropQuestion,
    Undo,
    Restart,
    /// Plays the game again, if the code has changed.
    Refresh,
}

#[derive(Clone, Copy)]
pub struct Play {
    pub(super) judged: Judged,
    pub(super) game: GameKind,
    /// False for a variant whose rules are not known.
    pub(super) is_compared: bool,
    pub(super) steps: RwSignal<Vec<Step>>,
    /// The latest step that could be played.
    pub(super) shown: Memo<Option<Step>>,
    /// The program that the steps were played on.
    pub(super) played: RwSignal<Option<Entry>>,
    /// Why the program, as it now is, cannot be played.
    pub(super) obstacle: RwSignal<Option<Words>>,
    pub(super) rematch: RwSignal<Option<Rematch>>,
    /// Whether the worker's objects are those that the steps lead to.
    is_in_step: StoredValue<bool>,
    /// The first is being done.
    waiting: RwSignal<Vec<Job>>,
    serial: StoredValue<u64>,
}

impl Play {
    /// Nothing is provided for an exercise with no scene.
    pub fn provide(judged: Judged) {
        let Some(rules) = judged.entry.read_untracked().standard.rules() else { return };
        let steps = RwSignal::new(Vec::<Step>::new());
        provide_context(Self {
            judged,
            game: rules.game(),
            is_compared: !matches!(rules, Rulebook::Unknown(_)),
            steps,
            shown: Memo::new(move |_| steps.read().iter().rfind(|step| step.turn.is_ok()).cloned()),
            played: RwSignal::default(),
            obstacle: RwSignal::default(),
            rematch: RwSignal::default(),
            is_in_step: StoredValue::new(false),
            waiting: RwSignal::default(),
            serial: StoredValue::new(0),
        });
    }

    /// The scene on display. Its sides differ only where the judge has found a departure.
    pub(super) fn sides<T>(self, pick: fn(Scene) -> Option<T>) -> Memo<Sides<T>>
    where
        T: Default + PartialEq + Send + Sync + 'static,
    {
        let sides = move || {
            let Turn { actual, expected, departures, .. } = self.shown.get()?.turn.ok()?;
            let expected = if departures.is_empty() { actual.clone() } else { expected };
            Some(Sides { actual: pick(actual)?, expected: pick(expected)? })
        };
        Memo::new(move |_| sides().unwrap_or_default())
    }

    /// The command that led to the scene on display.
    pub(super) fn command(self) -> String {
        self.shown.read().as_ref().map(|step| step.command.clone()).unwrap_or_default()
    }

    /// Changes at each step, for the scene's flourishes.
    pub(super) fn beat(self) -> Memo<Option<u64>> {
        Memo::new(move |_| self.shown.read().as_ref().map(|step| step.serial))
    }

    pub(super) fn is_busy(self) -> bool {
        !self.waiting.read().is_empty()
    }

    pub(super) fn act(self, command: impl Into<String>) {
        self.queue(Job::Act(command.into()));
    }

    pub(super) fn queue(self, job: Job) {
        self.waiting.write().push(job);
        if self.waiting.read_untracked().len() == 1 {
            spawn_local(async move { _ = self.work().await });
        }
    }

    /// None once there is no more to do, or the screen has closed.
    async fn work(self) -> Option<()> {
        loop {
            match self.waiting.try_with_untracked(|jobs| jobs.first().cloned())?? {
                Job::Act(command) => self.take_step(command, false).await?,
                Job::Ask(command) => self.take_step(command, true).await?,
                Job::DropQuestion => _ = self.steps.write().pop_if(|step| step.is_question),
                Job::Undo => {
                    self.drop_passing_step();
                    self.go_back_to(self.steps.with_untracked(Vec::len).saturating_sub(1)).await?;
                }
                Job::Restart => self.go_back_to(1).await?,
                Job::Refresh => self.catch_up().await?,
            }
            self.waiting.write().remove(0);
        }
    }

    /// A question, or a command that could not be played, stays only until the next: an edit may yet answer it.
    fn drop_passing_step(self) {
        self.steps.write().pop_if(|step| step.is_question || step.turn.is_err());
    }

    async fn go_back_to(self, length: usize) -> Option<()> {
        self.steps.write().truncate(length.max(1));
        self.rematch.set(None);
        self.is_in_step.set_value(false);
        self.catch_up().await
    }

    async fn take_step(self, command: String, is_question: bool) -> Option<()> {
        self.catch_up().await?;
        if self.obstacle.read_untracked().is_none() {
            let step = self.send(&Request::Act { command: command.clone() }, command, is_question).await?;
            self.drop_passing_step();
            self.steps.write().push(step);
            self.rematch.set(None);
        }
        Some(())
    }

    /// Starts the game on the code as it now is, and gives it each command again.
    async fn catch_up(self) -> Option<()> {
        let entry = self.judged.entry.get_untracked();
        let is_edited = self.played.read_untracked().as_ref() != Some(&entry);
        if !is_edited && self.is_in_step.get_value() {
            return Some(());
        }
        let start = Request::Play { entry: entry.clone(), commands: Vec::new() };
        let opening = self.send(&start, String::new(), false).await?;
        self.is_in_step.set_value(opening.turn.is_ok());
        self.obstacle.set(opening.turn.as_ref().err().cloned());
        if opening.turn.is_err() {
            return Some(());
        }
        let (before, mut steps) = (self.steps.get_untracked(), vec![opening]);
        for old in before.iter().skip(1) {
            let command = old.command.clone();
            let new = self.send(&Request::Act { command: command.clone() }, command, old.is_question).await?;
            // With its old serial, a step that went the same way is not acted out again.
            steps.push(if new.turn == old.turn { old.clone() } else { new });
        }
        if is_edited {
            self.rematch.set(rematch(&before, &steps));
        }
        self.steps.set(steps);
        self.played.set(Some(entry));
        Some(())
    }

    async fn send(self, request: &Request, command: String, is_question: bool) -> Option<Step> {
        let reply = Engine::PLAYER.request(request).await;
        let serial = self.serial.try_update_value(|serial| std::mem::replace(serial, *serial + 1))?;
        let turn = match reply {
            Ok(Reply::Turn(mut turn)) => {
                // It holds the whole game so far, and is worth keeping only where it ends in a mistake.
                turn.replay.take_if(|_| is_question || turn.departures.is_empty());
                Ok(*turn)
            }
            Ok(Reply::Unplayable(why)) => Err(why),
            lost => {
                self.is_in_step.set_value(false);
                Err(lost.err().unwrap_or_else(words::crashed).words)
            }
        };
        Some(Step { serial, command, is_question, turn })
    }
}

fn rematch(before: &[Step], now: &[Step]) -> Option<Rematch> {
    let is_sound = now.iter().all(|step| step.turn.is_ok() && !step.has_departed());
    match is_sound && before.iter().any(Step::has_departed) {
        true => Some(Rematch::Mended),
        false => (now.len() > 1).then_some(Rematch::Played),
    }
}
