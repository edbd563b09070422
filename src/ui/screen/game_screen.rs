use leptos::ev;
use leptos::prelude::*;

use super::file_menu::use_file_opener;
use super::game_lesson::GameLesson;
use super::history_bar::HistoryBar;
use super::keys::use_history_keys;
use super::mode_bar::ModeBar;
use super::single_file::watch_single_file_download;
use super::status_line::StatusLine;
use crate::session::Mode;
use crate::shell::Text;
use crate::ui::components::{Translated, use_file_reader};
use crate::ui::context::{Sessions, say, t, use_session};
use crate::ui::panels::{Panel, PanelState, Peek, PointerMark, Tab};
use crate::ui::platform::dom::{on_window, scroll_to_panel};
use crate::ui::platform::files::TextFile;
use crate::ui::platform::time::after_paint;

/// What surrounds every scene: the status line, the history's controls, the panel, and any lesson.
#[component]
pub fn GameScreen(
    /// What the status line says before anything has happened.
    invitation: Text,
    /// The lines that start the present game over.
    #[prop(into)]
    restart: Callback<(), Vec<String>>,
    /// Takes a file of the game's own kind, such as PGN, and hands any other back.
    #[prop(optional, into)]
    on_file: Option<Callback<TextFile, Option<TextFile>>>,
    /// The scene.
    children: ChildrenFn,
) -> impl IntoView {
    let session = use_session();
    let panel = PanelState::provide(session);
    let on_open = use_file_opener(on_file);
    let read_dropped = use_file_reader(on_open);
    on_window(ev::drop, move |event| {
        read_dropped(event.data_transfer().and_then(|transfer| transfer.files()))
    });
    let sessions: Sessions = expect_context();
    after_paint(move || _ = sessions.arriving_file.write_value().take().map(|file| on_open.try_run(file)));
    if std::mem::take(&mut *sessions.is_panel_wanted.write_value()) {
        after_paint(scroll_to_panel);
    }
    use_history_keys(session);
    watch_single_file_download();
    let has_lesson = move || session.lesson.read().is_some();
    let is_detour = move || matches!(*session.mode().read(), Mode::Detour { .. });

    view! {
        <Translated>
            <main
                class="game"
                data-lesson=move || has_lesson().to_string()
                data-detour=move || is_detour().to_string()
                on:pointerover=move |event| panel.point_at(&event)
                on:focusin=move |event| panel.point_at(&event)
            >
                <h1 class="unseen">{say(&session.kind.title())}</h1>
                <Show when=has_lesson>
                    <GameLesson />
                </Show>
                <section class="stage" aria-label=t("Jogo", "Game")>
                    <ModeBar />
                    <div class="scene" data-testid="scene">
                        {children()}
                    </div>
                    <StatusLine invitation=say(&invitation) />
                    <HistoryBar restart on_open />
                    <Peek on_open=move || panel.bring_up(Tab::Objects) />
                </section>
                <Panel />
                <PointerMark />
            </main>
        </Translated>
    }
}
