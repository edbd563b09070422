//! One student: the evidence on one requirement, and the teacher's say.

use std::sync::Arc;

use leptos::prelude::*;

use super::exports::FeedbackButton;
use super::loan::{Aim, lend};
use super::records::StorageWarning;
use super::remarks::{Comment, Decision, EarlierRemark};
use super::state::{Marking, use_marking};
use crate::grade::class::account::{notes_on, score_in_words};
use crate::grade::class::row::{Row, Work};
use crate::grade::class::rubric::Column;
use crate::grade::class::sheet::{Line, verdict_name, verdict_sign};
use crate::grade::report::Verdict;
use crate::ui::components::{Button, Dialog, Keyed, Look, Prose};
use crate::ui::context::{DialogHandle, language, t, tr};
use crate::ui::workshop::verdicts::{Binding, Correction, FindingCard};
use crate::ui::workshop::words::say_words;

#[component]
pub fn StudentDialog(handle: DialogHandle) -> impl IntoView {
    let marking = use_marking();
    let (row, line) = marking.follow(marking.student.into());
    let work = Memo::new(move |_| row.get().map(|row| row.work.clone()).unwrap_or_default());
    let place = Signal::derive(move || Some(marking.student.get() as u64));
    view! {
        <Dialog handle title=move || work.get().student>
            <Standing line />
            <StorageWarning />
            <Keyed by=place>
                <Notes row />
                <EarlierRemark work=work.get_untracked() />
                <Requirements line />
                <Findings row work />
                <Comment work=work.get_untracked() />
            </Keyed>
            <div class="row">
                <Button
                    icon="code"
                    label=t("Abrir o programa", "Open the program")
                    test_id="mark-program"
                    disabled=move || marking.judges.sources(marking.student.get()).is_none()
                    on_click=move || lend(marking, Aim::Start)
                />
                <FeedbackButton row />
            </div>
        </Dialog>
    }
}

/// The score, between the ways to the neighbours.
#[component]
fn Standing(line: Memo<Option<Line>>) -> impl IntoView {
    let Marking { judges, student, .. } = use_marking();
    let neighbour =
        move |offset| student.get().checked_add_signed(offset).filter(|&place| judges.row(place).is_some());
    let step = move |offset, icon, label, test_id| {
        view! {
            <Button
                icon
                label
                look=Look::Bare
                test_id
                disabled=move || neighbour(offset).is_none()
                on_click=move || neighbour(offset).into_iter().for_each(|place| student.set(place))
            />
        }
    };
    let told = move || match judges.seats.read().get(student.get()).is_some_and(|seat| seat.is_settled) {
        true => line.get().map(|line| score_in_words(line.score, language::current())),
        false => Some(t("Corrigindo…", "Marking…").to_owned()),
    };
    view! {
        <div class="row mark-standing">
            <b class="grow" role="status" data-testid="mark-student-score">
                {told}
            </b>
            {step(-1, "previous", t("Aluno anterior", "Previous student"), "mark-previous")}
            {step(1, "next", t("Próximo aluno", "Next student"), "mark-next")}
        </div>
    }
}

#[component]
fn Notes(row: Memo<Option<Arc<Row>>>) -> impl IntoView {
    let alike = use_marking().alike;
    move || {
        let row = row.get()?;
        let others = alike.read().same_as(&row).join(", ");
        let same = tr!(
            "Igual, salvo nomes, ao programa de: {others}.",
            "The same but for names as the program of: {others}."
        );
        let notes = notes_on(&row)
            .iter()
            .map(say_words)
            .chain((!others.is_empty()).then_some(same))
            .collect::<Vec<_>>();
        Some(notes.into_iter().map(|text| view! { <Prose class="mark-note" text /> }).collect_view())
    }
}

#[component]
fn Requirements(line: Memo<Option<Line>>) -> impl IntoView {
    let Marking { rubric, column: chosen, .. } = use_marking();
    let button = move |(place, column): (usize, &Column)| {
        let cell =
            move || line.read().as_ref().and_then(|line| line.cells.get(place).copied()).unwrap_or_default();
        view! {
            <button
                type="button"
                class="mark-cell"
                class:overridden=move || cell().is_overridden
                data-verdict=move || cell().verdict.map(Verdict::id)
                aria-pressed=move || (chosen.get() == place).to_string()
                on:click=move |_| chosen.set(place)
            >
                <span aria-hidden="true">{move || verdict_sign(cell().verdict)}</span>
                <span class="title">{say_words(&column.title)}</span>
                <span class="unseen">": " {move || verdict_name(cell().verdict, language::current())}</span>
            </button>
        }
    };
    let buttons = rubric.get_value().columns.iter().enumerate().map(button).collect_view();
    view! { <div class="mark-requirements">{buttons}</div> }
}

#[component]
fn Findings(row: Memo<Option<Arc<Row>>>, work: Memo<Work>) -> impl IntoView {
    let marking = use_marking();
    let id = Memo::new(move |_| {
        marking
            .rubric
            .read_value()
            .columns
            .get(marking.column.get())
            .map(|it| it.id.clone())
            .unwrap_or_default()
    });
    let roles = Signal::derive(move || row.get().map(|row| row.report.binding.clone()).unwrap_or_default());
    let on_correct = Callback::new(move |correction: Correction| {
        marking.change_remark(work.get(), move |remark| correction.clone().apply(&mut remark.binding));
    });
    let on_place = Callback::new(move |place| lend(marking, Aim::Line(place)));
    let on_replay = Callback::new(move |replay| lend(marking, Aim::Run(replay)));
    let card = move || match row.get().and_then(|row| row.report.finding(&id.read()).cloned()) {
        Some(finding) => view! {
            <FindingCard
                column=marking.rubric.read_value().column(&finding.id)
                finding
                binding=roles.get()
                on_correct
                on_place
                on_replay
            />
        }
        .into_any(),
        None => {
            let text = t(
                "A edição do exercício que este programa segue não tem este requisito, que não conta na nota.",
                "The edition of the exercise that this program follows lacks this requirement, which does not count.",
            );
            view! { <Prose text /> }.into_any()
        }
    };
    view! {
        {card}
        <Decision work id />
        <Binding roles on_correct />
    }
}
