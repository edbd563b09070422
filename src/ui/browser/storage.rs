//! `localStorage`, with memory standing in for whatever it refuses.

use std::cell::RefCell;

use leptos::prelude::window;
use web_sys::Storage;

/// Every site of one GitHub Pages owner shares an origin.
pub const PREFIX: &str = "fliperama:";

thread_local! {
    static UNSAVED: RefCell<Vec<(String, String)>> = RefCell::default();
}

fn local() -> Option<Storage> {
    window().local_storage().ok()?
}

pub fn get(key: &str) -> Option<String> {
    let unsaved = UNSAVED.with_borrow(|unsaved| unsaved.iter().find(|(known, _)| known == key).cloned());
    unsaved.map(|(_, text)| text).or_else(|| local()?.get_item(&[PREFIX, key].concat()).ok()?)
}

/// False when the text will last only as long as the tab.
pub fn set(key: &str, text: &str) -> bool {
    UNSAVED.with_borrow_mut(|unsaved| unsaved.retain(|(known, _)| known != key));
    let stored = local().is_some_and(|storage| storage.set_item(&[PREFIX, key].concat(), text).is_ok());
    if !stored {
        hold(key, text);
    }
    stored
}

/// Keeps a text in memory alone, and leaves what is stored under its key untouched.
pub fn hold(key: &str, text: &str) {
    UNSAVED.with_borrow_mut(|unsaved| {
        unsaved.retain(|(known, _)| known != key);
        unsaved.push((key.to_owned(), text.to_owned()));
    });
}

pub fn is_held(key: &str) -> bool {
    UNSAVED.with_borrow(|unsaved| unsaved.iter().any(|(known, _)| known == key))
}

pub fn remove(key: &str) {
    if let Some(storage) = local() {
        let _ = storage.remove_item(&[PREFIX, key].concat());
    }
}

/// Keys and texts in turn, for the crash screen.
pub fn unsaved() -> Vec<String> {
    let held = UNSAVED.with(|unsaved| unsaved.try_borrow().map(|held| held.clone()).unwrap_or_default());
    held.into_iter().flat_map(<[String; 2]>::from).collect()
}

/// What this tab alone remembers across a reload.
pub fn get_for_tab(key: &str) -> Option<String> {
    window().session_storage().ok()??.get_item(&[PREFIX, key].concat()).ok()?
}

/// A convenience only, so a refusal is not worth a notice.
pub fn set_for_tab(key: &str, text: &str) {
    if let Ok(Some(storage)) = window().session_storage() {
        let _ = storage.set_item(&[PREFIX, key].concat(), text);
    }
}
