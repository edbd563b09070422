//! The lesson's own part of the screen: narration, a question, and its answer.

use leptos::prelude::*;

use super::panels;
use super::session::{Guest, LessonRun, Session};
use super::settings::{say, t};
use super::widgets::{all, button, group, icon, live, live_text, note, nothing, prose, span};
use crate::lesson::Choice;

pub fn lesson_strip(session: Session) -> AnyView {
    let is_running = Memo::new(move |_| session.lesson().is_some());
    live(move || if is_running.get() { strip(session) } else { nothing() })
}

fn strip(session: Session) -> AnyView {
    let of_run = move |read: fn(&LessonRun) -> String| {
        live_text(move || session.lesson().as_ref().map(read).unwrap_or_default())
    };
    let has_next = move || session.lesson().is_some_and(|run| run.place + 1 < run.lesson.stops().len());
    let has_previous = move || session.lesson().is_some_and(|run| run.place > 0);
    let rejoin = move || {
        let back = || {
            button("undo", t("Voltar à aula (PageDown)", "Back to the lesson (PageDown)"))
                .class("primary")
                .id("lesson-rejoin")
                .on(move || session.rejoin())
        };
        all(session.detour.get().then(back))
    };
    view! {
        <section class="lesson" aria-label=t("Aula", "Lesson")>
            <div class="lesson-head">
                <span class="count" data-testid="lesson-count">{of_run(|run| format!("{}/{}", run.stop().step + 1, run.lesson.steps.len()))}</span>
                <h2 class="grow">{of_run(|run| say(&run.lesson.title))}</h2>
                {live(rejoin)}
                {button("previous", t("Passo anterior", "Previous step")).class("bare").id("lesson-previous").enabled(has_previous).on(move || session.advance(false))}
                {button("next", t("Próximo passo", "Next step")).class("bare primary").id("lesson-next").enabled(has_next).on(move || session.advance(true))}
                {button("share", t("Abrir este passo no celular", "Open this step on a phone")).class("bare desk").id("lesson-share").on(move || panels::open_share(session))}
                {button("cross", t("Sair da aula", "Leave the lesson")).class("bare").id("leave").on(move || session.leave())}
            </div>
            <div class="lesson-step" data-testid="lesson-step" aria-live="polite">
                {live(move || session.lesson().map_or_else(nothing, |run| step(session, &run)))}
            </div>
        </section>
    }
    .into_any()
}

fn step(session: Session, run: &LessonRun) -> AnyView {
    let (step, revealed) = (run.step(), run.stop().revealed);
    let (why, code) = (say(&step.why), say(&step.code));
    let words = if revealed && !why.is_empty() { why } else { say(&step.say) };
    let choices =
        step.choices.iter().enumerate().map(|(index, choice)| choice_button(session, run, index, choice));
    all([
        prose(if revealed { "say" } else { "say asking" }, &words),
        all((!code.is_empty()).then(|| note("java", &code))),
        all((!step.choices.is_empty()).then(|| group("choices", choices.collect()))),
    ])
}

fn choice_button(session: Session, run: &LessonRun, index: usize, choice: &Choice) -> AnyView {
    let revealed = run.stop().revealed;
    let (verdict, sign, spoken) = match (revealed, choice.is_right, run.picked == Some(index)) {
        (false, ..) => ("open", None, ""),
        (true, true, _) => ("right", Some("check"), t("certa: ", "right: ")),
        (true, false, true) => ("missed", Some("cross"), t("a sua, errada: ", "yours, wrong: ")),
        (true, false, false) => ("wrong", None, t("errada: ", "wrong: ")),
    };
    let answered = LessonRun { place: run.place + 1, picked: Some(index), ..run.clone() };
    let pick = move |_| {
        if !revealed {
            session.show(Guest::Lesson(answered.clone()));
        }
    };
    view! {
        <button type="button" class="answer" data-testid="lesson-choice" data-verdict=verdict
            aria-disabled=revealed.then_some("true") on:click=pick>
            <span class="letter">{sign.map_or_else(|| span("", &"ABCDE"[index..=index]), icon)}</span>
            {span("unseen", spoken)} {span("", &say(&choice.label))}
        </button>
    }
    .into_any()
}
