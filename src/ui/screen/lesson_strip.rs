//! The lesson's own part of the screen: narration, a question, and its answer.

use leptos::either::Either;
use leptos::prelude::*;

use super::lesson_end::LessonEnd;
use crate::lesson::Progress;
use crate::session::{Address, Direction};
use crate::ui::components::{Button, Icon, Look, Prose, WithLessons};
use crate::ui::context::{say, t};
use crate::xray::Names;

/// What someone does to a lesson.
#[derive(Clone, Copy)]
pub enum Stride {
    Move(Direction),
    Pick(usize),
    Leave,
}

#[component]
pub fn LessonStrip(
    #[prop(into)] title: Signal<Option<String>>,
    #[prop(into)] progress: Signal<Option<Progress>>,
    /// The address of its first stop.
    #[prop(into)]
    start: Signal<Option<Address>>,
    #[prop(into)] on_stride: Callback<Stride>,
    /// Those of the code on display, which a game's lesson uses too.
    #[prop(optional, into)]
    names: Option<Signal<Names>>,
    /// More buttons for its head.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let count = move || progress.get().map(|it| format!("{}/{}", it.stop().step + 1, it.steps().len()));
    let is_first = move || progress.get().is_none_or(|it| it.number() == 1);
    let is_at_end = move || progress.get().is_none_or(|it| it.is_at_end());
    let body = move || {
        let (progress, start) = (progress.get()?, start.get()?);
        let score = progress.score();
        Some(match progress.is_at_end() {
            true => Either::Left(view! {
                <WithLessons>
                    <LessonEnd score start=start.clone() />
                </WithLessons>
            }),
            false => Either::Right(
                view! { <LessonStep progress names=names.map(|names| names.get()) on_stride /> },
            ),
        })
    };
    view! {
        <section class="lesson" aria-label=t("Aula", "Lesson")>
            <div class="lesson-head">
                <span class="count" data-testid="lesson-count">
                    {count}
                </span>
                <h2>{title}</h2>
                <div class="lesson-tools">
                    <Button
                        icon="previous"
                        label=t("Passo anterior", "Previous step")
                        look=Look::Bare
                        test_id="lesson-previous"
                        disabled=is_first
                        on_click=move || on_stride.run(Stride::Move(Direction::Back))
                    />
                    <Button
                        icon="next"
                        label=t("Próximo passo", "Next step")
                        look=Look::Bare
                        primary=true
                        test_id="lesson-next"
                        disabled=is_at_end
                        on_click=move || on_stride.run(Stride::Move(Direction::Forward))
                    />
                    {children.map(|children| children())}
                    <Button
                        icon="cross"
                        label=t("Sair da aula", "Leave the lesson")
                        look=Look::Bare
                        test_id="leave"
                        on_click=move || on_stride.run(Stride::Leave)
                    />
                </div>
            </div>
            <div class="lesson-step" data-testid="lesson-step" aria-live="polite">
                {body}
            </div>
        </section>
    }
}

#[component]
fn LessonStep(progress: Progress, names: Option<Names>, on_stride: Callback<Stride>) -> impl IntoView {
    let (step, is_revealed) = (progress.step(), progress.stop().revealed);
    let why = say(&step.why);
    let text = if is_revealed && !why.is_empty() { why } else { say(&step.say) };
    let (text, code) = match names {
        Some(names) => (names.lesson_prose(&text), names.lesson_code(&step.code)),
        None => (text, say(&step.code)),
    };
    let answers = ('A'..).zip(&step.choices).enumerate().map(|(index, (letter, choice))| {
        let verdict = match (is_revealed, choice.is_right, progress.picked == Some(index)) {
            (false, ..) => Verdict::Open,
            (true, true, _) => Verdict::Right,
            (true, false, true) => Verdict::Missed,
            (true, false, false) => Verdict::Wrong,
        };
        let on_click = move || on_stride.run(Stride::Pick(index));
        view! { <Answer letter verdict label=say(&choice.label) on_click /> }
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
fn Answer(
    letter: char,
    label: String,
    verdict: Verdict,
    #[prop(into)] on_click: Callback<()>,
) -> impl IntoView {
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
            on:click=move |_| on_click.run(())
        >
            <span class="letter">{sign}</span>
            <span class="unseen">{spoken}</span>
            <span>{label}</span>
        </button>
    }
}
