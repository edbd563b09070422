//! The page's language. It is global, so that a timer or a worker's answer can speak it too.

use std::sync::LazyLock;

use leptos::prelude::*;

use crate::session::Storage;
use crate::shell::{Language, Text};
use crate::ui::platform::storage::WebStorage;

/// `src/web/host.js` reads it too, for the home screen.
const KEY: &str = "setting:v1:language";

static LANGUAGE: LazyLock<ArcRwSignal<Language>> = LazyLock::new(|| {
    let locale = WebStorage::Lasting.get(KEY).or_else(|| window().navigator().language());
    ArcRwSignal::new(Language::of_locale(&locale.unwrap_or_default()))
});

/// Not tracked: `<Translated>` builds its children again, whole, when the language changes.
pub fn current() -> Language {
    LANGUAGE.get_untracked()
}

pub fn track() {
    LANGUAGE.track();
}

pub fn switch() {
    let other = t("en", "pt");
    WebStorage::Lasting.set(KEY, other);
    LANGUAGE.set(Language::of_locale(other));
}

/// For the workshop's module, which has its own copy of this state.
pub fn follow_document() {
    let tag = document().document_element().and_then(|root| root.get_attribute("lang"));
    LANGUAGE.set(Language::of_locale(&tag.unwrap_or_default()));
}

/// Words in the page's language. Both must be given, so a missing translation does not compile.
pub fn t(portuguese: &'static str, english: &'static str) -> &'static str {
    current().pick(portuguese, english)
}

pub fn say(text: &Text) -> String {
    text.get(current()).to_owned()
}

/// `format!` in the page's language.
macro_rules! tr {
    ($portuguese:literal, $english:literal) => {
        match $crate::ui::context::language::current() {
            $crate::shell::Language::Portuguese => format!($portuguese),
            $crate::shell::Language::English => format!($english),
        }
    };
}
pub(crate) use tr;
