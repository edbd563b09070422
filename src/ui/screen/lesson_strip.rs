//! The lesson's own part of the screen: narration, a question, and its answer.

use leptos::either::Either;
use leptos::prelude::*;

use crate::session::{Direction, Event, LessonRun, Mode};
use crate::ui::components::{AnswerLink, Button, Icon, Look, Prose};
use crate::ui::context::{say, t, use_session};
use crate::ui::panels::PanelState;

#[component]
pub(super) fn LessonStrip() -> impl IntoView {
    let session = use_session();
    // Its names are those of the code on display.
    let step = move || session.dialect.with(|_| session.lesson.get());
    view! {
        <section class="lesson" aria-label=t("Aula", "Lesson")>
            <LessonHead />
            <div class="lesson-step" data-testid="lesson-step" aria-live="polite">
                <ShowLet some=step let:run>
                    <LessonStep run />
                </ShowLet>
            </div>
        </section>
    }
}

#[component]
fn LessonHead() -> impl IntoView {
    let (session, panel): (_, PanelState) = (use_session(), expect_context());
    let lesson = session.lesson;
    let count = move || lesson.get().map(|run| format!("{}/{}", run.stop().step + 1, run.lesson.steps.len()));
    let is_first = move || lesson.get().is_none_or(|run| run.place == 0);
    let is_last = move || lesson.get().is_none_or(|run| run.place == run.last_place());
    view! {
        <div class="lesson-head">
            <span class="count" data-testid="lesson-count">
                {count}
            </span>
            <h2 class="grow">{move || lesson.get().map(|run| say(&run.lesson.title))}</h2>
            <Show when=move || matches!(*session.mode().read(), Mode::Detour { .. })>
                <Button
                    icon="undo"
                    label=t("Voltar à aula (PageDown)", "Back to the lesson (PageDown)")
                    primary=true
                    test_id="lesson-rejoin"
                    on_click=move || session.send(Event::Rejoin)
                />
            </Show>
            <Button
                icon="previous"
                label=t("Passo anterior", "Previous step")
                look=Look::Bare
                test_id="lesson-previous"
                disabled=is_first
                on_click=move || session.send(Event::Advance(Direction::Back))
            />
            <Button
                icon="next"
                label=t("Próximo passo", "Next step")
                look=Look::Bare
                primary=true
                test_id="lesson-next"
                disabled=is_last
                on_click=move || session.send(Event::Advance(Direction::Forward))
            />
            <AnswerLink game=session.kind is_bare=true />
            <Button
                icon="share"
                label=t("Abrir este passo no celular", "Open this step on a phone")
                look=Look::Bare
                class="desk"
                test_id="lesson-share"
                on_click=move || panel.share()
            />
            <Button
                icon="cross"
                label=t("Sair da aula", "Leave the lesson")
                look=Look::Bare
                test_id="leave"
                on_click=move || session.send(Event::Leave)
            />
        </div>
    }
}

#[component]
fn LessonStep(run: LessonRun) -> impl IntoView {
    let (step, is_revealed) = (run.step(), run.stop().revealed);
    let (why, names) = (say(&step.why), use_session().names());
    let text = names.lesson_prose(&if is_revealed && !why.is_empty() { why } else { say(&step.say) });
    let code = names.lesson_code(&step.code);
    let answers = ('A'..).zip(&step.choices).enumerate().map(|(index, (letter, choice))| {
        let verdict = match (is_revealed, choice.is_right, run.picked == Some(index)) {
            (false, ..) => Verdict::Open,
            (true, true, _) => Verdict::Right,
            (true, false, true) => Verdict::Missed,
            (true, false, false) => Verdict::Wrong,
        };
        view! { <Answer index letter verdict label=say(&choice.label) /> }
    });
    let answers = answers.collect_view();
    let has_answers = !step.choices.is_empty();
    view! {
        <Prose class=if is_revealed { "say" } else { "say asking" } text />
        {(!code.is_empty()).then(|| view! { <p class="java">{code}</p> })}
        {has_answers.then(|| view! { <div class="choices">{answers}</div> })}
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Verdict {
    Open,
    Right,
    /// Wrong, and the one that was tapped.
    Missed,
    Wrong,
}

#[component]
fn Answer(index: usize, letter: char, label: String, verdict: Verdict) -> impl IntoView {
    let session = use_session();
    let (word, icon, spoken) = match verdict {
        Verdict::Open => ("open", None, ""),
        Verdict::Right => ("right", Some("check"), t("certa: ", "right: ")),
        Verdict::Missed => ("missed", Some("cross"), t("a sua, errada: ", "yours, wrong: ")),
        Verdict::Wrong => ("wrong", None, t("errada: ", "wrong: ")),
    };
    let sign = match icon {
        Some(name) => Either::Left(view! { <Icon name /> }),
        None => Either::Right(letter.to_string()),
    };
    view! {
        <button
            type="button"
            class="answer"
            data-testid="lesson-choice"
            data-verdict=word
            aria-disabled=(verdict != Verdict::Open).then_some("true")
            on:click=move |_| session.send(Event::Pick(index))
        >
            <span class="letter">{sign}</span>
            <span class="unseen">{spoken}</span>
            <span>{label}</span>
        </button>
    }
}
