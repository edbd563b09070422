//! All that the marking of one exercise shares. It lasts as long as the tab.

use std::sync::Arc;

use leptos::ev;
use leptos::prelude::*;

use super::judges::Judges;
use crate::editing::ledger::Ledger;
use crate::grade::class::alike::Alike;
use crate::grade::class::marks::{Marks, Remark};
use crate::grade::class::row::{Row, Work};
use crate::grade::class::rubric::Rubric;
use crate::grade::class::sheet::{Line, Sheet};
use crate::session::Topic;
use crate::ui::context::{Dialogs, Notices};
use crate::ui::platform::dom::on_window;
use crate::ui::platform::host;
use crate::ui::platform::storage::WebStorage;
use crate::ui::workshop::state::Workshop;

#[derive(Clone, Copy)]
pub struct Marking {
    /// The exercise's own, which shows a student's program.
    pub workshop: Workshop,
    pub(super) rubric: StoredValue<Rubric>,
    pub(super) ledger: RwSignal<Ledger>,
    pub(super) marks: Memo<Marks>,
    pub(super) judges: Judges,
    /// Of the rows that have been judged so far.
    pub(super) lines: Memo<Vec<Line>>,
    pub(super) alike: Memo<Alike>,
    /// The places of the student and of the column that were last looked into.
    pub(super) student: RwSignal<usize>,
    pub(super) column: RwSignal<usize>,
    /// Counts the times that files were chosen, so that only the latest are seated.
    pub(super) openings: StoredValue<u32>,
    pub(super) is_reading: RwSignal<bool>,
    pub(super) notices: Notices,
    pub(super) dialogs: Dialogs,
}

pub(super) fn use_marking() -> Marking {
    expect_context()
}

impl Marking {
    /// None for an exercise with nothing to judge by.
    pub fn new(workshop: Workshop) -> Option<Self> {
        let (standard, rubric) = workshop.assignment.standard()?;
        let ledger = RwSignal::new(Ledger::new(rubric.clone(), Arc::new(WebStorage::Lasting)));
        let marks = Memo::new(move |_| ledger.read().marks().clone());
        let rubric = StoredValue::new(rubric);
        let judges = Judges::new(standard, rubric, marks);
        let lines = Memo::new(move |_| {
            let sheet = Sheet { rubric: &rubric.read_value(), marks: &marks.read() };
            judges.rows().iter().map(|row| sheet.line(row)).collect()
        });
        let marking = Self {
            workshop,
            rubric,
            lines,
            ledger,
            marks,
            judges,
            alike: Memo::new(move |_| Alike::among(judges.rows().iter().map(Arc::as_ref))),
            student: RwSignal::new(0),
            column: RwSignal::new(0),
            openings: StoredValue::new(0),
            is_reading: RwSignal::new(false),
            notices: expect_context(),
            dialogs: expect_context(),
        };
        marking.guard_marks();
        Some(marking)
    }

    /// Whether files are being read, or some row is yet to be settled.
    pub(super) fn is_busy(self) -> bool {
        let (settled, all) = self.judges.progress();
        self.is_reading.get() || settled < all
    }

    pub(super) fn with_sheet<R>(self, read: impl FnOnce(Sheet) -> R) -> R {
        read(Sheet { rubric: &self.rubric.read_value(), marks: &self.marks.read() })
    }

    /// The row at a place in the class, and how it counts, once it has been judged.
    pub(super) fn follow(self, place: Signal<usize>) -> (Memo<Option<Arc<Row>>>, Memo<Option<Line>>) {
        let row = Memo::new(move |_| self.judges.row(place.get()));
        (row, Memo::new(move |_| row.get().map(|row| self.with_sheet(|sheet| sheet.line(&row)))))
    }

    pub(super) fn change(self, change: impl Fn(&mut Marks) + Send + Sync + 'static) {
        // An offer to undo would now lose this change.
        self.notices.dismiss(Topic::Replaced);
        self.ledger.write().change(change);
    }

    pub(super) fn change_remark(self, work: Work, change: impl Fn(&mut Remark) + Send + Sync + 'static) {
        self.change(move |marks| marks.change_remark(&work, &change));
    }

    /// Hands the marks, as a file, to a download or to the crash screen.
    pub(super) fn offer_marks(self, offer: fn(name: &str, text: &str)) {
        offer(&self.file_name("marks.json"), &self.ledger.read_untracked().text());
    }

    pub(super) fn file_name(self, ending: &str) -> String {
        format!("fliperama-{}-{ending}", self.rubric.read_value().id)
    }

    /// Follows other tabs, and lets no unsaved marks go without a word.
    fn guard_marks(self) {
        let has_unsaved = move || self.ledger.read_untracked().has_unsaved();
        on_window(ev::storage, move |_| self.ledger.write().refresh());
        on_window(ev::beforeunload, move |event| {
            if has_unsaved() {
                event.prevent_default();
            }
        });
        on_window(host::crashed(), move |_| {
            if has_unsaved() {
                self.offer_marks(host::rescue);
            }
        });
    }
}
