//! Addresses. All of one lies in the fragment, so any static host and any sub-path will do.

use leptos::prelude::window;
use wasm_bindgen::JsValue;

use crate::shell::GameKind;

/// What an address asks a game to show.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Visit {
    Own,
    /// A packed history.
    Link(String),
    /// A built-in lesson's id or a packed lesson, and a stop counted from 1.
    Lesson(String, usize),
    Unknown,
}

/// The game and the visit in the address bar; no game on the home screen.
pub fn current() -> (Option<GameKind>, Visit) {
    let hash = window().location().hash().unwrap_or_default();
    let parts: Vec<&str> = hash.trim_start_matches(['#', '/']).trim_end_matches('/').split('/').collect();
    let visit = match parts[1..] {
        [] => Visit::Own,
        ["share", packed] => Visit::Link(packed.to_owned()),
        ["lesson", id] => Visit::Lesson(id.to_owned(), 1),
        ["lesson", id, stop] => {
            stop.parse().map_or(Visit::Unknown, |stop| Visit::Lesson(id.to_owned(), stop))
        }
        _ => Visit::Unknown,
    };
    match GameKind::from_id(parts[0]) {
        None if parts != [""] => (None, Visit::Unknown),
        kind => (kind, visit),
    }
}

pub fn fragment(kind: GameKind, visit: &Visit) -> String {
    let game = kind.id();
    match visit {
        Visit::Link(packed) => format!("#/{game}/share/{packed}"),
        Visit::Lesson(id, stop) => format!("#/{game}/lesson/{id}/{stop}"),
        Visit::Own | Visit::Unknown => format!("#/{game}"),
    }
}

/// Goes there, as following a link does.
pub fn go(kind: GameKind, visit: &Visit) {
    let _ = window().location().set_hash(&fragment(kind, visit));
}

/// Makes the address tell what is already on screen. A browser may throttle this, which costs only the address.
pub fn show(kind: GameKind, visit: &Visit) {
    if let Ok(history) = window().history() {
        let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&fragment(kind, visit)));
    }
}

pub fn unknown() -> crate::shell::Text {
    crate::shell::Text::new(
        "Este endereço não existe aqui; talvez o link esteja cortado.",
        "This address does not exist here; the link may be cut short.",
    )
}
