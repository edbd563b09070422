//! The keys that work everywhere, a clicker's among them.

use leptos::ev;
use leptos::prelude::*;
use web_sys::{HtmlInputElement, KeyboardEvent};

use super::browser::{find, host, is_typing, on_window, target_within};
use super::dialog;
use super::session::Session;
use super::settings::{PROJECTOR, ZOOM, t};
use super::widgets::{all, group, span};

const ZOOM_STEP: i32 = 10;

/// In percent.
pub fn zoom() -> i32 {
    ZOOM.number().unwrap_or(100).clamp(70, 200)
}

pub fn zoom_by(steps: i32) {
    ZOOM.set(&(untrack(zoom) + steps * ZOOM_STEP).to_string());
}

/// Whether a key is free to be a shortcut.
pub fn is_plain(event: &KeyboardEvent) -> bool {
    !(event.ctrl_key()
        || event.meta_key()
        || event.alt_key()
        || event.default_prevented()
        || is_typing(event))
}

/// Listens for the page's keys. The signal says whether the screen is blanked.
pub fn listen() -> RwSignal<bool> {
    let blank = RwSignal::new(false);
    on_window(ev::keydown, move |event| {
        // A clicker's blank key must work from the console too; no command starts with a full stop.
        let in_empty_field = || {
            target_within(&event, "input").is_some()
                && event_target::<HtmlInputElement>(&event).value().is_empty()
        };
        match event.key().as_str() {
            // A clicker's "start the show" button. A reload would end full screen.
            "F5" if !event.ctrl_key() && untrack(|| PROJECTOR.is_on()) => {
                if document().fullscreen_element().is_none() {
                    host::toggle_full_screen();
                }
            }
            "Shift" | "F5" => return,
            // The key that ends a blank screen does nothing else.
            _ if blank.get_untracked() => blank.set(false),
            "." if find("dialog .qr").is_some() => {
                dialog::close();
                blank.set(true);
            }
            "." if is_plain(&event) || in_empty_field() => blank.set(true),
            _ if !is_plain(&event) => return,
            "p" | "P" => PROJECTOR.toggle(),
            "f" | "F" => host::toggle_full_screen(),
            "+" | "=" => zoom_by(1),
            "-" => zoom_by(-1),
            "0" => ZOOM.set("100"),
            "?" => show_list(),
            _ => return,
        }
        event.prevent_default();
    });
    blank
}

/// Listens for the keys that move through a game's history.
pub fn listen_for(session: Session) {
    on_window(ev::keydown, move |event| {
        let command = (event.ctrl_key() || event.meta_key()) && !is_typing(&event);
        match event.key().as_str() {
            _ if event.default_prevented() => return,
            // A dialog scrolls by these keys; one that only shows a QR code gives way to the clicker.
            "PageDown" | "PageUp" if find("dialog[open]:not(:has(.qr))").is_some() => return,
            key @ ("PageDown" | "PageUp") => {
                dialog::close();
                session.advance(key == "PageDown");
            }
            "z" | "Z" if command && !event.shift_key() => session.undo(),
            "y" | "Y" | "z" | "Z" if command => session.redo(),
            "r" | "R" if is_plain(&event) => session.rejoin(),
            _ => return,
        }
        event.prevent_default();
    });
}

pub fn show_list() {
    dialog::open(t("Teclas", "Keys"), || {
        let keys = [
            (
                "PageDown  PageUp",
                t(
                    "Avança e volta um passo da aula, do teste ou do jogo",
                    "Steps through the lesson, the script or the game",
                ),
            ),
            ("R", t("Volta à aula depois de um “e se…?”", "Returns to the lesson after a “what if?”")),
            (".", t("Apaga a tela", "Blanks the screen")),
            ("P", t("Modo projetor", "Projector mode")),
            ("F", t("Tela cheia; no modo projetor, F5 também", "Full screen; in projector mode, F5 too")),
            ("+  −  0", t("Aumenta, diminui e restaura o tamanho", "Zooms in, out and back")),
            ("Ctrl+Z  Ctrl+Y", t("Desfaz e refaz", "Undoes and redoes")),
            ("← ↑ → ↓  W A S D", t("Mapa: anda. C tenta capturar", "Map: walks. C tries a catch")),
            (
                "← ↑ → ↓  Enter  Esc",
                t("Tabuleiro: percorre, escolhe, cancela", "Board: moves about, chooses, cancels"),
            ),
            ("?", t("Esta lista", "This list")),
        ];
        group("key-list", keys.map(|(keys, meaning)| all([span("code", keys), span("", meaning)])).into())
    });
}
