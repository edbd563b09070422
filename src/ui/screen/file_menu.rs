//! Saving to a file, and opening whatever file is given.

use leptos::prelude::*;

use crate::lesson::is_lesson;
use crate::session::{EARLIER_KEPT, Event, Saves};
use crate::shell::save;
use crate::ui::components::{Button, FileButton, Look};
use crate::ui::context::{Dialogs, Notices, t, tr, use_session};
use crate::ui::panels::{PanelState, Tab, open_lesson};
use crate::ui::platform::files::{TextFile, download_save};
use crate::ui::platform::host;

/// Opens a save, a lesson, a file of the game's own kind or a script, told apart by content.
pub(super) fn use_file_opener(on_file: Option<Callback<TextFile, Option<TextFile>>>) -> Callback<TextFile> {
    let session = use_session();
    let (panel, dialogs, notices): (PanelState, Dialogs, Notices) =
        (expect_context(), expect_context(), expect_context());
    Callback::new(move |file: TextFile| {
        dialogs.close();
        if save::is_save(&file.text) {
            session.send(Event::Import { name: file.name, save: file.text });
        } else if is_lesson(&file.text) {
            open_lesson(file, notices);
        } else if let Some(file) = match on_file {
            Some(on_file) => on_file.run(file),
            None => Some(file),
        } {
            panel.choose(Tab::Script);
            panel.script.open(file);
        }
    })
}

#[component]
pub(super) fn FileMenu(on_open: Callback<TextFile>) -> impl IntoView {
    let (session, dialogs): (_, Dialogs) = (use_session(), expect_context());
    let clear = move || {
        dialogs.close();
        session.send(Event::Clear);
    };
    let about = t(
        "O jogo é salvo neste navegador a cada passo; o Safari o apaga após sete dias sem visita. Um arquivo leva o histórico inteiro para outro lugar.",
        "The game is saved in this browser at each step; Safari erases it after seven days without a visit. A file takes the whole history elsewhere.",
    );
    view! {
        <p>{about}</p>
        <div class="row">
            <Button
                icon="save"
                label=t("Salvar em arquivo", "Save to a file")
                primary=true
                test_id="save-file"
                on_click=move || download_save(session.kind, &session.read(save::write))
            />
            <FileButton label=t("Abrir arquivo", "Open a file") test_id="open-file" on_open />
            <Button
                icon="cross"
                label=t("Apagar o histórico", "Clear the history")
                test_id="clear-history"
                on_click=clear
            />
        </div>
        <EarlierGames on_open />
        <GamesSetAside />
        <Show when=host::has_single_file>
            <div class="row">
                <a class="button" href="fliperama.html" download="fliperama.html">
                    {t("Baixar o Fliperama em um arquivo", "Download Fliperama as one file")}
                </a>
            </div>
        </Show>
    }
}

#[component]
fn EarlierGames(on_open: Callback<TextFile>) -> impl IntoView {
    let session = use_session();
    let games = RwSignal::new(session.saves(Saves::earlier));
    let on_forget = Callback::new(move |text: String| {
        session.forget_earlier(&text);
        games.set(session.saves(Saves::earlier));
    });
    view! {
        <Show when=move || !games.read().is_empty()>
            <h2 class="heading">
                {tr!("Jogos anteriores (até {EARLIER_KEPT})", "Earlier games (up to {EARLIER_KEPT})")}
            </h2>
            <For each=move || games.get() key=String::clone let:text>
                <EarlierGame text on_open on_forget />
            </For>
        </Show>
    }
}

#[component]
fn EarlierGame(text: String, on_open: Callback<TextFile>, on_forget: Callback<String>) -> impl IntoView {
    let steps = save::read(&text, use_session().kind).map_or(0, |log| log.steps.len());
    let name = tr!("Jogo até o passo {steps}", "Game up to step {steps}");
    let file = StoredValue::new(TextFile { name: name.clone(), text });
    let is_confirming = RwSignal::new(false);
    let ask = move || {
        view! {
            <Button
                icon="cross"
                label=t("Excluir", "Delete")
                look=Look::Bare
                test_id="earlier-delete"
                on_click=move || is_confirming.set(true)
            />
        }
    };
    view! {
        <div class="row">
            <Button
                icon="undo"
                label=name
                class="grow"
                test_id="earlier-game"
                on_click=move || on_open.run(file.get_value())
            />
            <Show when=move || is_confirming.get() fallback=ask>
                <Button
                    label=t("Excluir de vez", "Delete for good")
                    test_id="earlier-confirm"
                    on_click=move || on_forget.run(file.get_value().text)
                />
            </Show>
        </div>
    }
}

#[component]
fn GamesSetAside() -> impl IntoView {
    let session = use_session();
    let games = session.saves(Saves::kept);
    let button = move |(number, text): (usize, String)| {
        view! {
            <Button
                icon="save"
                label=tr!("Baixar o {number}º", "Download no. {number}")
                on_click=move || download_save(session.kind, &text)
            />
        }
    };
    (!games.is_empty()).then(|| {
        view! {
            <h2 class="heading">{t("Jogos guardados à parte", "Games set aside")}</h2>
            <div class="row">{(1..).zip(games).map(button).collect_view()}</div>
        }
    })
}
