//! `localStorage` and `sessionStorage`, either of which may be blocked or full.

use leptos::prelude::window;

use crate::session::Storage;

/// Every site of one GitHub Pages owner shares an origin.
pub const PREFIX: &str = "fliperama:";

#[derive(Clone, Copy)]
pub enum WebStorage {
    Lasting,
    /// What this tab alone remembers across a reload.
    ForTab,
}

impl WebStorage {
    fn area(self) -> Option<web_sys::Storage> {
        match self {
            Self::Lasting => window().local_storage().ok()?,
            Self::ForTab => window().session_storage().ok()?,
        }
    }
}

impl Storage for WebStorage {
    fn get(&self, key: &str) -> Option<String> {
        self.area()?.get_item(&[PREFIX, key].concat()).ok()?
    }

    fn set(&self, key: &str, text: &str) -> bool {
        self.area().is_some_and(|area| area.set_item(&[PREFIX, key].concat(), text).is_ok())
    }

    fn remove(&self, key: &str) {
        if let Some(area) = self.area() {
            let _ = area.remove_item(&[PREFIX, key].concat());
        }
    }
}
