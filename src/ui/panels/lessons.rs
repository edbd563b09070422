//! The lessons on offer, and a teacher's own.

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::lesson::{JAVA_LESSONS, Lesson, built_in, link};
use crate::session::{Address, Notice, Visit};
use crate::ui::components::{Button, FileButton, Icon, Look, Prose, WithLessons};
use crate::ui::context::{Notices, say, t, use_session};
use crate::ui::platform::dom::scroll_to_top;
use crate::ui::platform::files::TextFile;
use crate::ui::platform::sources::fetch_lessons;
use crate::ui::platform::{address, host};

/// Starts a teacher's file. It travels in the address, so a reload and a link both keep it.
pub fn open_lesson(file: TextFile, notices: Notices) {
    spawn_local(async move {
        // An edited copy of one of them makes a shorter address.
        fetch_lessons().await;
        match link::id_of(&file.text).and_then(|packed| Ok((Lesson::read(&file.text)?.game, packed))) {
            Ok((game, packed)) => address::go(&Address::Game(game, Visit::Lesson(packed, 1))),
            Err(why) => notices.post(Notice::not_opened(&file.name, &why)),
        }
    });
}

#[component]
pub(super) fn Lessons() -> impl IntoView {
    let notices: Notices = expect_context();
    view! {
        <div class="stack">
            <WithLessons>
                {built_in().into_iter().map(|(id, text)| view! { <LessonOffer id text /> }).collect_view()}
            </WithLessons>
            <JavaLessonOffer
                id=JAVA_LESSONS[0]
                title=t("Referências e identidade", "References and identity")
            />
            <JavaLessonOffer id=JAVA_LESSONS[1] title=t("Como ler um erro", "How to read an error") />
            <Prose text=t(
                "`PageDown` avança. A aula para antes de cada ação e pergunta à turma. Jogue à vontade no meio: `R` ou `PageDown` volta ao passo.",
                "`PageDown` steps. The lesson stops before each action and asks the room. Play freely in between: `R` or `PageDown` returns to the step.",
            ) />
            <h2 class="heading">{t("A sua própria aula", "A lesson of your own")}</h2>
            <p class="tip">
                {t(
                    "Baixe uma das aulas, edite-a como texto e abra-a aqui.",
                    "Download one of the lessons, edit it as text, and open it here.",
                )}
            </p>
            <div class="row">
                <FileButton
                    label=t("Abrir aula", "Open a lesson")
                    test_id="lesson-file"
                    on_open=move |file: TextFile| open_lesson(file, notices)
                />
            </div>
        </div>
    }
}

/// Nothing, for a lesson of another game.
#[component]
fn LessonOffer(id: &'static str, text: &'static str) -> impl IntoView {
    let (kind, title) = Lesson::heading(text).filter(|(kind, _)| *kind == use_session().kind)?;
    let start = move || {
        address::go(&Address::Game(kind, Visit::Lesson(link::id_of_built_in(id), 1)));
        scroll_to_top();
    };
    Some(view! {
        <div class="lesson-offer">
            <Button
                icon="lessons"
                label=say(&title)
                class="lesson-start grow"
                test_id="lesson-start"
                on_click=start
            />
            <Button
                icon="save"
                label=t("Baixar o arquivo desta aula", "Download this lesson's file")
                look=Look::Bare
                on_click=move || host::download(&format!("{id}.txt"), text)
            />
        </div>
    })
}

/// Its title is given here, since its text comes only with the workshop.
#[component]
fn JavaLessonOffer(id: &'static str, title: &'static str) -> impl IntoView {
    view! {
        <a class="button lesson-start" href=Address::JavaLesson(id.to_owned(), 1).to_string()>
            <Icon name="code" />
            {title}
        </a>
    }
}
