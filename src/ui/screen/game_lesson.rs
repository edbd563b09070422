//! The lesson that a game's session is following.

use leptos::prelude::*;

use super::lesson_strip::{LessonStrip, Stride};
use crate::session::{Event, Mode};
use crate::ui::components::{AnswerLink, Button, Look};
use crate::ui::context::{say, t, use_session};
use crate::ui::panels::PanelState;

#[component]
pub(super) fn GameLesson() -> impl IntoView {
    let (session, panel): (_, PanelState) = (use_session(), expect_context());
    let lesson = session.lesson;
    let send = move |stride| {
        session.send(match stride {
            Stride::Move(direction) => Event::Advance(direction),
            Stride::Pick(choice) => Event::Pick(choice),
            Stride::Leave => Event::Leave,
        })
    };
    view! {
        <LessonStrip
            title=move || lesson.get().map(|run| say(&run.lesson.title))
            progress=move || lesson.get().map(|run| run.progress)
            start=move || lesson.get().map(|run| run.start())
            names=move || session.dialect.with(|_| session.names())
            on_stride=send
        >
            <Show when=move || matches!(*session.mode().read(), Mode::Detour { .. })>
                <Button
                    icon="undo"
                    label=t("Voltar à aula (PageDown)", "Back to the lesson (PageDown)")
                    primary=true
                    test_id="lesson-rejoin"
                    on_click=move || session.send(Event::Rejoin)
                />
            </Show>
            <AnswerLink game=session.kind is_bare=true />
            <Button
                icon="share"
                label=t("Abrir este passo no celular", "Open this step on a phone")
                look=Look::Bare
                class="desk"
                test_id="lesson-share"
                on_click=move || panel.share()
            />
        </LessonStrip>
    }
}
