//! A row a student, a column a requirement. Each cell opens its evidence.

use leptos::either::EitherOf3;
use leptos::prelude::*;

use super::state::use_marking;
use crate::grade::class::rubric::Column;
use crate::grade::class::sheet::{Cell, Line, failures, verdict_name, verdict_sign};
use crate::grade::class::student::Student;
use crate::grade::report::Verdict;
use crate::ui::components::Icon;
use crate::ui::context::{DialogHandle, language, t};
use crate::ui::workshop::verdicts::points_text;
use crate::ui::workshop::words::say_words;

#[component]
pub fn Table(handle: DialogHandle) -> impl IntoView {
    let marking = use_marking();
    let columns = marking.rubric.read_value().columns.clone();
    let students: Vec<Student> =
        marking.judges.seats.read_untracked().iter().map(|seat| seat.submission.student.clone()).collect();
    let head = |column: &Column| {
        view! {
            <th scope="col" title=say_words(&column.rule)>
                <span>{say_words(&column.title)}</span>
            </th>
        }
    };
    let foot = move |column| view! { <td>{move || failures(&marking.lines.read(), column)}</td> };
    let row = move |(place, student)| view! { <StudentRow place student handle /> };
    view! {
        <div class="mark-table scrolls" role="region" tabindex="0" aria-label=t("Notas", "Marks")>
            <table>
                <thead>
                    <tr>
                        <th scope="col">{t("Aluno", "Student")}</th>
                        <th scope="col">{t("Nota", "Score")}</th>
                        {columns.iter().map(head).collect_view()}
                    </tr>
                </thead>
                <tbody>{students.into_iter().enumerate().map(row).collect_view()}</tbody>
                <tfoot>
                    <tr>
                        <th scope="row">{t("Não cumprem", "Failing")}</th>
                        <td />
                        {(0..columns.len()).map(foot).collect_view()}
                    </tr>
                </tfoot>
            </table>
        </div>
    }
}

#[component]
fn StudentRow(place: usize, student: Student, handle: DialogHandle) -> impl IntoView {
    let marking = use_marking();
    let (row, line) = marking.follow(place.into());
    let cells = Memo::new(move |_| line.get().map(|line| line.cells));
    let caveat = Memo::new(move |_| row.get()?.caveat().map(|words| say_words(&words).replace('`', "")));
    // A row of nothing but question marks has room to say why.
    let is_blank = Memo::new(move |_| {
        let is_open = |cell: &Cell| cell.verdict == Some(Verdict::Unknown);
        caveat.read().is_some() && cells.read().iter().flatten().all(is_open)
    });
    let is_waiting = Memo::new(move |_| row.read().is_none());
    let open = move |column: usize| {
        marking.student.set(place);
        marking.column.set(column);
        handle.open();
    };
    let open_first_miss = move |_| {
        let is_a_miss = |cell: &Cell| cell.verdict.is_some_and(|verdict| verdict != Verdict::Pass);
        open(cells.get().and_then(|cells| cells.iter().position(is_a_miss)).unwrap_or(0));
    };
    let width = marking.rubric.read_value().columns.len();
    let cell = move |column| {
        let cell =
            Signal::derive(move || cells.read().iter().flatten().nth(column).copied().unwrap_or_default());
        view! { <VerdictCell column cell on_open=move || open(column) /> }
    };
    let verdicts = move || match (is_waiting.get(), is_blank.get()) {
        (true, _) => EitherOf3::A(view! {
            <td class="waiting" colspan=width>
                "…"
            </td>
        }),
        (_, true) => EitherOf3::B(view! {
            <td class="why" colspan=width>
                <p>{caveat}</p>
            </td>
        }),
        _ => EitherOf3::C((0..width).map(cell).collect_view()),
    };
    let is_alike = move || row.get().is_some_and(|row| !marking.alike.read().same_as(&row).is_empty());
    let has_comment = move || line.read().as_ref().is_some_and(|line| !line.comment.is_empty());
    view! {
        <tr data-testid="mark-row" aria-busy=move || is_waiting.get().to_string()>
            <th scope="row">
                <button type="button" data-testid="mark-student" disabled=is_waiting on:click=open_first_miss>
                    <span class="grow">
                        <bdi>{student.name}</bdi>
                        " "
                        <small class="number">{student.id}</small>
                        <small class="caveat">{move || caveat.get().filter(|_| !is_blank.get())}</small>
                    </span>
                    <Sign
                        icon="copy"
                        label=t("igual a outro, salvo nomes", "the same as another but for names")
                        when=is_alike
                    />
                    <Sign icon="pencil" label=t("com comentário", "with a comment") when=has_comment />
                </button>
            </th>
            <ScoreCell line />
            {verdicts}
        </tr>
    }
}

#[component]
fn Sign(icon: &'static str, label: &'static str, #[prop(into)] when: Signal<bool>) -> impl IntoView {
    view! {
        <Show when=move || when.get()>
            <span title=label>
                <Icon name=icon />
                <span class="unseen">{label}</span>
            </span>
        </Show>
    }
}

#[component]
fn ScoreCell(line: Memo<Option<Line>>) -> impl IntoView {
    let score = move || line.read().as_ref().map(|line| line.score);
    view! {
        <td class="mark-points" data-testid="mark-score">
            {move || score().map(|score| points_text(score.points))}
            <Show when=move || score().is_some_and(|score| score.is_provisional)>
                <abbr title=t("provisória", "provisional")>"?"</abbr>
            </Show>
        </td>
    }
}

#[component]
fn VerdictCell(column: usize, cell: Signal<Cell>, #[prop(into)] on_open: Callback<()>) -> impl IntoView {
    let rubric = use_marking().rubric;
    let (id, title) = rubric
        .read_value()
        .columns
        .get(column)
        .map(|it| (it.id.clone(), say_words(&it.title)))
        .unwrap_or_default();
    let label = move || {
        let Cell { verdict, is_overridden } = cell.get();
        let whose = if is_overridden { t(", por sua decisão", ", by your decision") } else { "" };
        format!("{title}: {}{whose}", verdict_name(verdict, language::current()))
    };
    view! {
        <td>
            <button
                type="button"
                class="mark-cell"
                class:overridden=move || cell.get().is_overridden
                data-testid=format!("mark-cell-{id}")
                data-verdict=move || cell.get().verdict.map(Verdict::id)
                aria-label=label
                on:click=move |_| on_open.run(())
            >
                {move || verdict_sign(cell.get().verdict)}
            </button>
        </td>
    }
}
