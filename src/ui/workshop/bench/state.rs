//! The lines on the bench. The engine keeps nothing: each new line runs after all those that worked.

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::editing::project::Project;
use crate::ui::workshop::engine::{Engine, new_chance};
use crate::ui::workshop::memory::DrawingState;
use crate::ui::workshop::state::{Workshop, use_workshop};
use crate::ui::workshop::words;
use crate::workshop::protocol::{Answer, Ask, Call, Chance, Memory, Outcome, Output, Problem, Trial};

/// A line, and what came of it.
#[derive(Clone)]
pub(super) struct Exchange {
    pub(super) serial: u64,
    pub(super) line: String,
    pub(super) problem: Option<Problem>,
    pub(super) outcome: Option<Outcome>,
    pub(super) output: Vec<Output>,
}

impl Exchange {
    /// One that did not is left out of later runs, as if it had not been typed.
    pub(super) fn has_worked(&self) -> bool {
        self.problem.is_none() && !matches!(self.outcome, Some(Outcome::Threw { .. }))
    }
}

#[derive(Clone, Copy)]
pub struct Bench {
    workshop: Workshop,
    pub(super) exchanges: RwSignal<Vec<Exchange>>,
    pub(super) draft: RwSignal<String>,
    pub(super) memory: RwSignal<Memory>,
    /// Those of the last line.
    pub(super) calls: RwSignal<Vec<Call>>,
    pub(super) drawing: DrawingState,
    /// The program that the lines were tried on.
    project: RwSignal<Project>,
    /// The same for every line, so that the earlier ones do again what they did.
    chance: Chance,
    /// The first is being run.
    waiting: RwSignal<Vec<Job>>,
    serial: StoredValue<u64>,
}

#[derive(Clone)]
enum Job {
    Try(String),
    Refresh,
    Clear,
}

impl Bench {
    pub fn provide() {
        let workshop = use_workshop();
        provide_context(Self {
            workshop,
            exchanges: RwSignal::default(),
            draft: RwSignal::default(),
            memory: RwSignal::default(),
            calls: RwSignal::default(),
            drawing: DrawingState::default(),
            project: RwSignal::new(workshop.project.get_untracked()),
            chance: new_chance(),
            waiting: RwSignal::default(),
            serial: StoredValue::new(0),
        });
    }

    /// Runs these lines in place of those that it holds.
    pub fn load(self, lines: Vec<String>) {
        self.clear();
        lines.into_iter().for_each(|line| self.enter(line));
    }

    pub(super) fn enter(self, line: String) {
        self.queue(Job::Try(line));
    }

    /// Runs the lines again if the code has changed.
    pub(super) fn refresh(self) {
        self.queue(Job::Refresh);
    }

    pub(super) fn clear(self) {
        self.queue(Job::Clear);
    }

    pub(super) fn is_busy(self) -> bool {
        !self.waiting.read().is_empty()
    }

    pub(super) fn is_stale(self) -> bool {
        !self.exchanges.read().is_empty() && *self.project.read() != *self.workshop.project.read()
    }

    fn queue(self, job: Job) {
        self.waiting.write().push(job);
        if self.waiting.read_untracked().len() == 1 {
            spawn_local(async move { _ = self.work().await });
        }
    }

    /// None once there is no more to do, or the screen has closed.
    async fn work(self) -> Option<()> {
        loop {
            match self.waiting.try_with_untracked(|jobs| jobs.first().cloned())?? {
                Job::Clear => self.empty(),
                Job::Refresh => self.catch_up().await?,
                Job::Try(line) => {
                    self.catch_up().await?;
                    self.run(line).await?;
                }
            }
            self.waiting.write().remove(0);
        }
    }

    fn empty(self) {
        self.exchanges.set(Vec::new());
        self.memory.set(Memory::default());
        self.calls.set(Vec::new());
        self.drawing.forget();
    }

    /// Each line is tried alone again, so that one that the edit broke gets the blame, and one that it mended works.
    async fn catch_up(self) -> Option<()> {
        let project = self.workshop.project.get_untracked();
        if *self.project.read_untracked() != project {
            let exchanges = self.exchanges.get_untracked();
            self.project.set(project);
            self.empty();
            for exchange in exchanges {
                self.run(exchange.line).await?;
            }
        }
        Some(())
    }

    async fn run(self, line: String) -> Option<()> {
        let earlier = self.exchanges.get_untracked().into_iter().filter(Exchange::has_worked);
        let lines = earlier.map(|exchange| exchange.line).chain([line.clone()]).collect();
        let trial = try_lines(self.project.get_untracked(), lines, self.chance).await;
        let Trial { problem, outcome, output, memory, calls } =
            trial.unwrap_or_else(|problem| Trial { problem: Some(problem), ..Trial::default() });
        let serial = self.serial.try_update_value(|serial| std::mem::replace(serial, *serial + 1))?;
        let exchange = Exchange { serial, line, problem, outcome, output };
        if exchange.has_worked() {
            self.memory.set(memory);
        }
        self.calls.set(calls);
        self.exchanges.write().push(exchange);
        Some(())
    }
}

/// In the checker's worker, so that no run is ended. Both questions join its queue at once, with none between.
async fn try_lines(project: Project, lines: Vec<String>, chance: Chance) -> Result<Trial, Problem> {
    let engine = Engine::checking(&project);
    let checked = engine.check(&project);
    let tried = engine.ask(&Ask::Try { lines, chance, locale: project.locale.clone() });
    match (checked.await.problems.into_iter().next(), tried.await) {
        (Some(problem), _) | (None, Err(problem)) => Err(problem),
        (None, Ok(Answer::Tried(trial))) => Ok(*trial),
        (None, Ok(_)) => Err(words::crashed()),
    }
}
