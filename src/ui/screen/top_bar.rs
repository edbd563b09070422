use leptos::prelude::*;

use super::keys::{KeyList, toggle_full_screen};
use super::workshop_link::WorkshopLink;
use crate::session::{Address, Visit};
use crate::shell::GameKind;
use crate::ui::components::{Art, Button, Dialog, Icon, Look};
use crate::ui::context::{DialogHandle, Sessions, language, say, t, use_settings};
use crate::ui::platform::dom::{is_shortcut, on_window};

#[component]
pub fn TopBar(game: Memo<Option<GameKind>>, is_workshop: Memo<bool>) -> impl IntoView {
    let projector = use_settings().projector;
    view! {
        <header class="top-bar">
            <a class="brand" href="#/">
                <Art class="logo" symbol="logo" />
                <span>"Fliperama"</span>
            </a>
            <nav aria-label=t(
                "Jogos",
                "Games",
            )>{GameKind::ALL.iter().map(|&kind| view! { <GameLink kind game /> }).collect_view()}</nav>
            <UnsavedWarning />
            <WorkshopLink game is_workshop />
            <ProjectorTools />
            <Button
                icon="projector"
                label=t("Projetor", "Projector")
                look=Look::Roomy
                class="desk"
                test_id="projector"
                pressed=projector
                on_click=move || projector.set(!projector.get())
            />
            <KeysButton />
            <button
                type="button"
                class="button"
                data-testid="language"
                lang=t("en", "pt-BR")
                title=t("Switch to English", "Mudar para português")
                on:click=|_| language::switch()
            >
                {t("EN", "PT")}
            </button>
        </header>
    }
}

#[component]
fn GameLink(kind: GameKind, game: Memo<Option<GameKind>>) -> impl IntoView {
    view! {
        <a
            href=Address::Game(kind, Visit::Own).to_string()
            data-game=kind.id()
            aria-current=move || (game.get() == Some(kind)).then_some("page")
        >
            <Icon name=kind.id() />
            <span>{say(&kind.title())}</span>
        </a>
    }
}

/// Stays for as long as storage refuses anything, and brings the notice back.
#[component]
fn UnsavedWarning() -> impl IntoView {
    let sessions: Sessions = expect_context();
    view! {
        <Show when=move || sessions.has_unsaved()>
            <Button
                icon="warning"
                label=t("Não salvo", "Not saved")
                look=Look::Roomy
                class="unsaved"
                test_id="unsaved"
                on_click=move || sessions.warn_of_unsaved()
            />
        </Show>
    }
}

#[component]
fn ProjectorTools() -> impl IntoView {
    let (settings, notices) = (use_settings(), expect_context());
    view! {
        <div class="projecting">
            <Button
                icon="minus"
                label=t("Diminuir", "Zoom out")
                look=Look::Bare
                test_id="zoom-out"
                on_click=move || settings.zoom_by(-1)
            />
            <Button
                icon="plus"
                label=t("Aumentar", "Zoom in")
                look=Look::Bare
                test_id="zoom-in"
                on_click=move || settings.zoom_by(1)
            />
            <Show when=|| document().fullscreen_enabled()>
                <Button
                    icon="expand"
                    label=t("Tela cheia", "Full screen")
                    look=Look::Bare
                    test_id="full-screen"
                    on_click=move || toggle_full_screen(notices)
                />
            </Show>
        </div>
    }
}

#[component]
fn KeysButton() -> impl IntoView {
    let handle = DialogHandle::new();
    on_window(leptos::ev::keydown, move |event| {
        if event.key() == "?" && is_shortcut(&event) {
            event.prevent_default();
            handle.open();
        }
    });
    view! {
        <Button
            icon="keys"
            label=t("Teclas", "Keys")
            look=Look::Bare
            class="desk"
            test_id="keys"
            on_click=move || handle.open()
        />
        <Dialog handle title=t("Teclas", "Keys")>
            <KeyList />
        </Dialog>
    }
}
