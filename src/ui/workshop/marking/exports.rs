//! The spreadsheet, and the pages of feedback.

use std::sync::Arc;

use leptos::prelude::*;

use super::state::{Marking, use_marking};
use crate::grade::class::row::Row;
use crate::grade::class::sheet::Sheet;
use crate::grade::class::{feedback, spreadsheet};
use crate::shell::Language;
use crate::ui::components::Button;
use crate::ui::context::{language, t};
use crate::ui::platform::host;
use crate::ui::workshop::opening::download_zip;

/// They wait for the last row, so that no student is left out unnoticed.
#[component]
pub fn Exports() -> impl IntoView {
    let marking = use_marking();
    let disabled = Memo::new(move |_| marking.is_busy());
    let csv = move || {
        host::download(&marking.file_name(t("notas.csv", "marks.csv")), &of_all(marking, spreadsheet::csv))
    };
    let pages = move || {
        download_zip(marking.file_name("feedback.zip"), of_all(marking, feedback::pages), marking.notices)
    };
    view! {
        <Button
            icon="statement"
            label=t("Devolutivas", "Feedback")
            test_id="mark-feedback"
            disabled
            on_click=pages
        />
        <Button
            icon="save"
            label=t("Planilha CSV", "CSV sheet")
            primary=true
            test_id="mark-csv"
            disabled
            on_click=csv
        />
    }
}

fn of_all<T>(marking: Marking, make: fn(&[&Row], Sheet, Language) -> T) -> T {
    let rows = marking.judges.rows();
    marking
        .with_sheet(|sheet| make(&Vec::from_iter(rows.iter().map(Arc::as_ref)), sheet, language::current()))
}

#[component]
pub fn FeedbackButton(row: Memo<Option<Arc<Row>>>) -> impl IntoView {
    let marking = use_marking();
    let download = move || {
        let Some(row) = row.get() else { return };
        let page = marking.with_sheet(|sheet| feedback::page(&row, sheet, language::current()));
        host::download(&format!("{}.html", feedback::file_stem(&row.student)), &page);
    };
    view! { <Button icon="statement" label=t("Devolutiva", "Feedback") test_id="mark-page" on_click=download /> }
}
