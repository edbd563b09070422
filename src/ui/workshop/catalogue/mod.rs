//! Every exercise within reach, how far the student has come in each, and the way to make another.

mod entry;
mod making;

use leptos::ev;
use leptos::prelude::*;
use leptos::task::{spawn_local, spawn_local_scoped_with_cancellation};
use wasm_bindgen::JsValue;

use self::entry::{Entry, ExerciseList};
use self::making::Making;
use super::assignment::Assignment;
use super::library::{Library, find_in};
use super::uploads::{FilesInput, dropped_files, nothing_opened};
use crate::exercise::Exercise;
use crate::session::Topic;
use crate::shell::GameKind;
use crate::ui::components::{Button, Translated};
use crate::ui::context::{Notices, t};
use crate::ui::platform::dom::{after_render, on_window};
use crate::ui::platform::host;
use crate::ui::screen::NoticeList;

#[component]
pub fn Catalogue() -> impl IntoView {
    let (library, notices): (Library, Notices) = (expect_context(), expect_context());
    let (published, kept) = (RwSignal::new(Vec::<Exercise>::new()), RwSignal::new(Vec::<Exercise>::new()));
    Effect::new(move || {
        library.revision.track();
        spawn_local_scoped_with_cancellation(async move {
            kept.set(library.kept().await);
            published.set(library.published().await);
        });
    });
    let is_reading = RwSignal::new(false);
    let on_choose = Callback::new(move |source: JsValue| {
        let found = find_in(&source);
        is_reading.set(true);
        notices.dismiss(Topic::Opening);
        spawn_local(async move {
            match found.await {
                Ok(found) => library.receive(found).await,
                Err(why) => notices.post(nothing_opened(&why)),
            }
            is_reading.try_set(false);
        });
    });
    host::take_drop().into_iter().for_each(|files| on_choose.run(files.into()));
    on_window(ev::drop, move |event| {
        dropped_files(&event).into_iter().for_each(|files| on_choose.run(files.into()))
    });
    let built_in = |game: &GameKind| {
        let it = Assignment::Game(*game);
        view! { <Entry title=it.title() address=it.home() key=it.key() icon=game.id() /> }
    };

    view! {
        <Translated>
            <NoticeList test_id="exercise-notices" />
            <main class="catalogue scrolls" data-testid="catalogue">
                <div class="row">
                    <h1>{t("Exercícios", "Exercises")}</h1>
                    <Button
                        icon="pencil"
                        label=t("Faça o seu", "Make your own")
                        test_id="to-making"
                        on_click=|| after_render(".making", |part| part.scroll_into_view())
                    />
                </div>
                <Show when=move || !published.read().is_empty()>
                    <h2>{t("Desta disciplina", "Of this course")}</h2>
                    <ExerciseList exercises=published />
                </Show>
                <ul class="exercise-list">{GameKind::ALL.iter().map(built_in).collect_view()}</ul>
                <h2>{t("Abertos neste navegador", "Opened in this browser")}</h2>
                <section class="exercise-drop">
                    <p class="grow">
                        {t(
                            "Solte aqui a pasta ou o zip de um exercício, ou o repositório inteiro do curso.",
                            "Drop an exercise's folder or zip here, or the course's whole repository.",
                        )}
                    </p>
                    <FilesInput label=t("Abrir zip", "Open a zip") test_id="exercise-files" on_choose />
                    <FilesInput
                        label=t("Abrir pasta", "Open a folder")
                        test_id="exercise-folder"
                        is_folder=true
                        on_choose
                    />
                    <Show when=move || is_reading.get()>
                        <progress aria-label=t("Lendo os arquivos", "Reading the files") />
                    </Show>
                </section>
                <Show when=move || !kept.read().is_empty()>
                    <ExerciseList exercises=kept is_removable=true />
                    <div class="row">
                        <Button
                            icon="cross"
                            label=t("Tirar todos da lista", "Take them all off the list")
                            test_id="exercise-clear"
                            on_click=move || spawn_local(library.forget(kept.get_untracked()))
                        />
                    </div>
                </Show>
                <Making />
            </main>
        </Translated>
    }
}
