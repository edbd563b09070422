//! Whether the model answers are withheld. It is a courtesy and no lock: they are in the page all the same.

use leptos::prelude::window;

use super::address::is_local;
use super::dom::find;
use crate::session::{Address, answers_asked, link_to};

/// The address says so, or else the published copy does.
pub fn are_withheld() -> bool {
    answers_asked(&window().location().search().unwrap_or_default())
        .map_or_else(|| find("meta[name=fliperama-answers]").is_some(), |are_shown| !are_shown)
}

/// A link for others: to this page, or to its published copy if this one opens nowhere else.
pub fn link(public_address: &str, address: &Address, withholds: bool) -> String {
    let is_elsewhere = is_local() && !public_address.is_empty();
    let here = window().location().href().unwrap_or_default();
    link_to(if is_elsewhere { public_address } else { &here }, address, withholds || are_withheld())
}
