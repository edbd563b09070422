//! A student's program in the workshop, in front of the teacher's own.

use leptos::prelude::*;

use super::state::Marking;
use crate::editing::project::{Project, format};
use crate::grade::report::Replay;
use crate::session::{Notice, Page, Topic};
use crate::ui::components::Icon;
use crate::ui::context::t;
use crate::ui::platform::address;
use crate::ui::workshop::state::{Loan, use_workshop};
use crate::workshop::protocol::Place;

/// What the workshop shows first.
pub enum Aim {
    Start,
    Line(Place),
    Run(Replay),
}

/// Opens the chosen student's program. It stays out of the address, which a browser's history may send elsewhere.
pub fn lend(marking: Marking, aim: Aim) {
    let Marking { workshop, judges, student, .. } = marking;
    let Some((row, files)) = judges.row(student.get()).zip(judges.sources(student.get())) else { return };
    let packed = format::write_link(&Project::new(files), None);
    if let Err(why) = packed.and_then(|packed| workshop.visit(Some(&packed))) {
        marking.dialogs.close();
        return marking.notices.post(Notice::new(Topic::Opening, why));
    }
    let corrections = marking.marks.read().corrections(&row.work);
    workshop.loan.set(Some(Loan { student: row.work.student.clone(), corrections }));
    match aim {
        Aim::Start => {}
        Aim::Line(place) => workshop.reveal(&place),
        Aim::Run(replay) => workshop.to_replay.set(Some(replay)),
    }
    address::go(&workshop.assignment.address(Page::Submission));
}

#[component]
pub fn LoanBar() -> impl IntoView {
    let workshop = use_workshop();
    move || {
        let Loan { student, .. } = workshop.loan.get()?;
        Some(view! {
            <div class="mode-bar" data-testid="mark-loan">
                <span class="grow">
                    <bdi>{student}</bdi>
                    {t(". Editar aqui não muda a nota.", ". Edits here change no mark.")}
                </span>
                <a
                    class="button"
                    href=workshop.assignment.address(Page::Class).to_string()
                    data-testid="mark-back"
                >
                    <Icon name="class" />
                    <span>{t("Voltar à turma", "Back to the class")}</span>
                </a>
            </div>
        })
    }
}
