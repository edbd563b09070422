//! The address bar.

use leptos::prelude::window;
use wasm_bindgen::JsValue;

use crate::session::Address;

pub fn current() -> Address {
    Address::parse(&window().location().hash().unwrap_or_default())
}

/// Goes there, as following a link does.
pub fn go(address: &Address) {
    let _ = window().location().set_hash(&address.to_string());
}

/// Makes the address tell what is already on screen, and marks its entry in the browser's history.
/// A browser may throttle this, which costs only the address.
pub fn show(address: &Address) {
    if let Ok(history) = window().history() {
        let _ = history.replace_state_with_url(&JsValue::TRUE, "", Some(&address.to_string()));
    }
}

/// Whether Back, Forward or a reload has come to an entry that [`show`] marked. A link that is followed has no mark.
pub fn is_return() -> bool {
    window().history().and_then(|history| history.state()).is_ok_and(|state| state.is_truthy())
}

/// Whether the page runs from disk or from this computer, so that its address opens nowhere else.
pub fn is_local() -> bool {
    let host = window().location().hostname().unwrap_or_default();
    let is_from_disk = window().location().protocol().is_ok_and(|protocol| !protocol.starts_with("http"));
    is_from_disk
        || ["localhost", "[::1]", "0.0.0.0"].contains(&host.as_str())
        || host.starts_with("127.")
        || host.ends_with(".localhost")
}
