//! The class on screen, and the workers that judge it, each one submission at a time.

use std::sync::Arc;
use std::time::Duration;

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::grade::class::marks::Marks;
use crate::grade::class::row::{Row, Submission};
use crate::grade::class::rubric::Rubric;
use crate::grade::protocol::{Entry, Reply, Request, Standard};
use crate::grade::report::{Corrections, Report};
use crate::say;
use crate::ui::workshop::engine::Engine;
use crate::ui::workshop::words;
use crate::workshop::protocol::{Cause, File, Problem};

/// A count of steps ends a student's endless loop long before. This is for one of ours.
const PATIENCE_SECONDS: u64 = 120;

#[derive(Clone)]
pub struct Seat {
    pub submission: Arc<Submission>,
    /// It stays while the submission is judged again.
    pub row: Option<Arc<Row>>,
    pub is_settled: bool,
    /// Those of the latest request.
    corrections: Option<Corrections>,
}

#[derive(Clone, Copy)]
pub struct Judges {
    pub seats: RwSignal<Vec<Seat>>,
    /// Counts the classes that have been seated.
    pub serial: RwSignal<u64>,
    standard: StoredValue<Standard>,
    rubric: StoredValue<Rubric>,
    marks: Memo<Marks>,
    idle: StoredValue<Vec<Engine>>,
}

impl Judges {
    /// A submission is judged when it is seated, and whenever the marks come to correct its binding otherwise.
    pub fn new(standard: Standard, rubric: StoredValue<Rubric>, marks: Memo<Marks>) -> Self {
        let cores = window().navigator().hardware_concurrency().max(1.0) as usize;
        let idle = StoredValue::new(Engine::MARKERS.into_iter().take(cores).collect());
        let judges = Self {
            seats: RwSignal::default(),
            serial: RwSignal::new(0),
            standard: StoredValue::new(standard),
            rubric,
            marks,
            idle,
        };
        Effect::watch(move || (marks.track(), judges.serial.track()), move |_, _, _| judges.wake(), false);
        judges
    }

    pub fn seat(self, submissions: Vec<Submission>) {
        let seat = |one| Seat { submission: Arc::new(one), row: None, is_settled: false, corrections: None };
        self.seats.set(submissions.into_iter().map(seat).collect());
        *self.serial.write() += 1;
    }

    pub fn row(self, place: usize) -> Option<Arc<Row>> {
        self.seats.read().get(place)?.row.clone()
    }

    pub fn sources(self, place: usize) -> Option<Vec<File>> {
        self.seats.read().get(place)?.submission.files.clone().ok()
    }

    /// Those that have been judged so far.
    pub fn rows(self) -> Vec<Arc<Row>> {
        self.seats.read().iter().filter_map(|seat| seat.row.clone()).collect()
    }

    /// How many are settled, and of how many.
    pub fn progress(self) -> (usize, usize) {
        let seats = self.seats.read();
        (seats.iter().filter(|seat| seat.is_settled).count(), seats.len())
    }

    fn wake(self) {
        let idle = std::mem::take(&mut *self.idle.write_value());
        idle.into_iter().for_each(|engine| spawn_local(self.work(engine)));
    }

    async fn work(self, engine: Engine) {
        while let Some((place, submission, corrections)) = self.claim() {
            let report = self.judge(engine, &submission, corrections.clone()).await;
            // Another class or another correction may have come meanwhile.
            let is_awaited = |seat: &&mut Seat| {
                Arc::ptr_eq(&seat.submission, &submission) && seat.corrections.as_ref() == Some(&corrections)
            };
            if let Some(seat) = self.seats.write().get_mut(place).filter(is_awaited) {
                (seat.row, seat.is_settled) = (Some(Arc::new(submission.judged(report))), true);
            }
        }
        self.idle.write_value().push(engine);
    }

    /// The first submission that nobody has judged, or is judging, by its present corrections.
    fn claim(self) -> Option<(usize, Arc<Submission>, Corrections)> {
        let marks = self.marks.read_untracked();
        let due = |(place, seat): (usize, &Seat)| {
            let corrections = marks.corrections(&seat.submission.work());
            (seat.corrections.as_ref() != Some(&corrections)).then_some((place, corrections))
        };
        let (place, corrections) = self.seats.read_untracked().iter().enumerate().find_map(due)?;
        let mut seats = self.seats.write();
        let seat = seats.get_mut(place)?;
        (seat.corrections, seat.is_settled) = (Some(corrections.clone()), false);
        Some((place, Arc::clone(&seat.submission), corrections))
    }

    async fn judge(self, engine: Engine, submission: &Submission, corrections: Corrections) -> Report {
        let report = match submission.files.clone() {
            Ok(files) => {
                ask(engine, Entry { standard: self.standard.get_value(), files, main: None, corrections })
                    .await
            }
            Err(problem) => Err(problem),
        };
        report.unwrap_or_else(|problem| self.rubric.read_value().refusal(problem))
    }
}

async fn ask(engine: Engine, entry: Entry) -> Result<Report, Problem> {
    let is_overdue = ArcStoredValue::new(false);
    let give_up = {
        let is_overdue = is_overdue.clone();
        move || {
            is_overdue.set_value(true);
            engine.interrupt();
        }
    };
    let timer = set_timeout_with_handle(give_up, Duration::from_secs(PATIENCE_SECONDS));
    let reply = engine.request(&Request::Grade(entry)).await;
    timer.iter().for_each(TimeoutHandle::clear);
    match reply {
        Ok(Reply::Report(report)) => Ok(*report),
        _ if is_overdue.get_value() => Err(overdue()),
        other => Err(other.err().unwrap_or_else(words::crashed)),
    }
}

fn overdue() -> Problem {
    let words = say!(
        "A correção deste programa não terminou em {PATIENCE_SECONDS} segundos.",
        "Judging this program did not end within {PATIENCE_SECONDS} seconds."
    );
    Problem { cause: Cause::Limit, words, ..words::crashed() }
}
