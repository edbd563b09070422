//! The keys that work everywhere, a clicker's among them.

use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::HtmlInputElement;

use crate::session::{Direction, Event, Notice, Topic};
use crate::shell::Text;
use crate::ui::context::{Dialogs, Notices, SessionHandle, t, use_settings};
use crate::ui::platform::dom::{find, is_shortcut, is_typing, on_window, target_within};
use crate::ui::platform::{focus, host};

/// The page's own keys, and the blank screen that one of them shows.
#[component]
pub fn PageKeys() -> impl IntoView {
    let (settings, dialogs): (_, Dialogs) = (use_settings(), expect_context());
    let (is_blank, notices): (_, Notices) = (RwSignal::new(false), expect_context());
    on_window(ev::click, |event| focus::keep_after(&event));
    on_window(ev::keydown, move |event| {
        // A clicker's blank key must work from the console too; no command starts with a full stop.
        let is_in_empty_field = || {
            target_within(&event, "input").is_some()
                && event_target::<HtmlInputElement>(&event).value().is_empty()
        };
        match event.key().as_str() {
            // A clicker's "start the show" button. A reload would end full screen.
            "F5" if !event.ctrl_key() && settings.projector.get() => {
                if document().fullscreen_element().is_none() {
                    toggle_full_screen(notices);
                }
            }
            "Shift" | "F5" => return,
            // The key that ends a blank screen does nothing else.
            _ if is_blank.get() => is_blank.set(false),
            "." if find("dialog .qr").is_some() => {
                dialogs.close();
                is_blank.set(true);
            }
            "." if is_shortcut(&event) || is_in_empty_field() => is_blank.set(true),
            _ if !is_shortcut(&event) => return,
            "p" | "P" => settings.projector.set(!settings.projector.get()),
            "f" | "F" => toggle_full_screen(notices),
            "+" | "=" => settings.zoom_by(1),
            "-" => settings.zoom_by(-1),
            "0" => settings.reset_zoom(),
            _ => return,
        }
        event.prevent_default();
    });
    view! {
        <div
            class="blank"
            data-testid="blank"
            hidden=move || !is_blank.get()
            on:click=move |_| is_blank.set(false)
        />
    }
}

pub(super) fn toggle_full_screen(notices: Notices) {
    let toggled = host::toggle_full_screen();
    spawn_local(async move {
        if !toggled.await {
            let told = Text::new(
                "Este navegador não permite tela cheia aqui.",
                "This browser does not allow full screen here.",
            );
            notices.post(Notice::new(Topic::Browser, told));
        }
    });
}

/// Listens for the keys that move through a game's history.
pub(super) fn use_history_keys(session: SessionHandle) {
    let dialogs: Dialogs = expect_context();
    on_window(ev::keydown, move |event| {
        let is_command = (event.ctrl_key() || event.meta_key()) && !is_typing(&event);
        match event.key().as_str() {
            _ if event.default_prevented() => return,
            // A dialog scrolls by these keys; one that only shows a QR code gives way to the clicker.
            "PageDown" | "PageUp" if find("dialog").is_some() && find("dialog .qr").is_none() => return,
            key @ ("PageDown" | "PageUp") => {
                dialogs.close();
                session.send(Event::Advance(if key == "PageUp" {
                    Direction::Back
                } else {
                    Direction::Forward
                }));
            }
            "z" | "Z" if is_command && !event.shift_key() => session.send(Event::Travel(Direction::Back)),
            "y" | "Y" | "z" | "Z" if is_command => session.send(Event::Travel(Direction::Forward)),
            "r" | "R" if is_shortcut(&event) => session.send(Event::Rejoin),
            _ => return,
        }
        event.prevent_default();
    });
}

#[component]
pub(super) fn KeyList() -> impl IntoView {
    view! {
        <div class="key-list">
            <Key
                keys="PageDown  PageUp"
                meaning=t(
                    "Avança e volta um passo da aula, do teste ou do jogo",
                    "Steps through the lesson, the script or the game",
                )
            />
            <Key
                keys="R"
                meaning=t(
                    "Volta à aula depois de um “e se…?”",
                    "Returns to the lesson after a “what if?”",
                )
            />
            <Key keys="." meaning=t("Apaga a tela", "Blanks the screen") />
            <Key keys="P" meaning=t("Modo projetor", "Projector mode") />
            <Key
                keys="F"
                meaning=t(
                    "Tela cheia; no modo projetor, F5 também",
                    "Full screen; in projector mode, F5 too",
                )
            />
            <Key
                keys="+  −  0"
                meaning=t("Aumenta, diminui e restaura o tamanho", "Zooms in, out and back")
            />
            <Key keys="Ctrl+Z  Ctrl+Y" meaning=t("Desfaz e refaz", "Undoes and redoes") />
            <Key
                keys="← ↑ → ↓  W A S D"
                meaning=t("Mapa: anda. C tenta capturar", "Map: walks. C tries a catch")
            />
            <Key
                keys="← ↑ → ↓  Enter  Esc"
                meaning=t("Tabuleiro: percorre, escolhe, cancela", "Board: moves about, chooses, cancels")
            />
            <Key keys="?" meaning=t("Esta lista", "This list") />
        </div>
    }
}

#[component]
fn Key(keys: &'static str, meaning: &'static str) -> impl IntoView {
    view! {
        <span class="code">{keys}</span>
        <span>{meaning}</span>
    }
}
