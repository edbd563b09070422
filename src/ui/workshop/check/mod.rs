//! Check: the handout's requirements, judged on the program in the editor.

mod state;

use leptos::prelude::*;

pub use self::state::Check;
use super::problems::ProblemLine;
use super::replaying::use_replay;
use super::state::use_workshop;
use super::tab::Tab;
use super::verdicts::{Binding, Correction, FindingCard, ScoreBoard};
use super::words::say_words;
use crate::grade::class::rubric::{Column, Rubric};
use crate::grade::protocol::Standard;
use crate::grade::report::{Finding, Report, Verdict};
use crate::ui::components::{Button, Prose};
use crate::ui::context::t;
use crate::ui::platform::dom::scroll_to_panel;

/// One mistake fails many cases, and the first few tell it.
const CASES_UNFOLDED: usize = 3;

/// Nothing, for a program of no exercise.
#[component]
pub fn CheckButton() -> impl IntoView {
    let (workshop, check) = (use_workshop(), use_context::<Check>()?);
    let start = move || {
        check.start();
        workshop.tab.set(Tab::Check);
        // On a phone the panel is below the editor.
        scroll_to_panel();
    };
    Some(view! {
        <Button
            icon="check"
            label=t("Verificar", "Check")
            class="checks"
            test_id="code-check"
            on_click=start
        />
    })
}

#[component]
pub fn CheckPanel() -> impl IntoView {
    let check: Check = expect_context();
    let report = Memo::new(move |_| check.report.get());
    let on_correct = Callback::new(move |correction| check.correct(correction));
    let roles =
        Signal::derive(move || report.read().as_ref().map(|it| it.binding.clone()).unwrap_or_default());
    let score = move || {
        let report = report.read();
        let (score, findings) = report.as_ref().map(|it| (it.score(), &it.findings))?;
        Some(view! { <ScoreBoard score verdicts=findings.iter().map(Finding::verdict).collect() /> })
    };
    view! {
        <div class="checking" data-testid="check" aria-busy=move || check.is_busy.get().to_string()>
            <Progress />
            <div role="status">{score}</div>
            <ShowLet
                some=report
                fallback=move || view! { <Requirements rubric=check.judged.rubric /> }
                let:report
            >
                <Findings report on_correct />
            </ShowLet>
            <Binding roles on_correct />
        </div>
    }
}

/// What keeps the report from being the last word, and what to do about it.
#[component]
fn Progress() -> impl IntoView {
    let check: Check = expect_context();
    let news = Memo::new(move |_| match (check.is_busy.get(), check.report.read().is_some()) {
        (true, _) => Some(t("Verificando…", "Checking…")),
        (false, false) if matches!(check.judged.entry.read().standard, Standard::Cases(_)) => Some(t(
            "O que falta ao seu programa? Cada caso compara a saída dele com a esperada.",
            "What does your program miss? Each case compares its output with the expected one.",
        )),
        (false, false) => Some(t(
            "O que falta ao seu programa? Vale qualquer nome.",
            "What does your program miss? Any names will do.",
        )),
        (false, true) => check
            .is_stale()
            .then(|| t("O código mudou desde esta verificação.", "The code has changed since this check.")),
    });
    let start = move || {
        view! {
            <Button
                icon="check"
                label=t("Verificar", "Check")
                primary=true
                test_id="check-again"
                on_click=move || check.start()
            />
        }
    };
    view! {
        <div
            class="mode-bar"
            class:busy=check.is_busy
            data-testid="check-progress"
            hidden=move || news.read().is_none()
        >
            <span class="grow" role="status">
                {news}
            </span>
            <Show when=move || check.is_busy.get() fallback=start>
                <Button
                    icon="halt"
                    label=t("Parar", "Stop")
                    test_id="check-stop"
                    on_click=move || check.stop()
                />
            </Show>
        </div>
        {move || check.failure.get().map(|problem| view! { <ProblemLine problem /> })}
    }
}

#[component]
fn Requirements(rubric: StoredValue<Rubric>) -> impl IntoView {
    let item = |column: &Column| {
        view! {
            <li>
                <b>{say_words(&column.title)} ". "</b>
                {say_words(&column.rule)}
            </li>
        }
    };
    view! { <ol class="requirements">{rubric.read_value().columns.iter().map(item).collect_view()}</ol> }
}

/// What is left to do comes first, and a reason that several verdicts share is unfolded once.
#[component]
fn Findings(report: Report, on_correct: Callback<Correction>) -> impl IntoView {
    let (workshop, on_replay) = (use_workshop(), use_replay());
    let on_place = Callback::new(move |place| workshop.reveal(&place));
    let Report { game, findings, binding, notes, problems } = report;
    let rubric = expect_context::<Check>().judged.rubric;
    let card = |(place, finding): (usize, &Finding)| {
        let first_alike = findings.iter().find(|other| other.outcome == finding.outcome);
        let is_one_of_many = game.is_none() && place >= CASES_UNFOLDED;
        let is_brief = finding.verdict() == Verdict::Pass || first_alike != Some(finding) || is_one_of_many;
        view! {
            <FindingCard
                column=rubric.read_value().column(&finding.id)
                finding=finding.clone()
                binding=binding.clone()
                is_brief
                on_correct
                on_place
                on_replay
            />
        }
    };
    let with = |verdict| findings.iter().filter(move |finding| finding.verdict() == verdict);
    let cards = [Verdict::Fail, Verdict::Unknown, Verdict::Pass]
        .into_iter()
        .flat_map(with)
        .enumerate()
        .map(card)
        .collect_view();
    view! {
        {problems.into_iter().map(|problem| view! { <ProblemLine problem /> }).collect_view()}
        {cards}
        {notes.iter().map(|note| view! { <Prose text=say_words(note) /> }).collect_view()}
    }
}
