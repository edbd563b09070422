//! Choices that outlast a visit. Each has its own storage key, so two tabs never undo each other's.

use std::cell::RefCell;

use leptos::prelude::*;

use super::browser::{after_paint, storage};
use crate::shell::{Language, Text};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Setting(&'static str);

pub const LANGUAGE: Setting = Setting("language");
pub const PROJECTOR: Setting = Setting("projector");
pub const ZOOM: Setting = Setting("zoom");
pub const TAB: Setting = Setting("tab");
pub const PUBLIC_ADDRESS: Setting = Setting("public-address");
pub const BEST_AGE: Setting = Setting("pet-best-age");
pub const BEST_DIAMONDS: Setting = Setting("pet-best-diamonds");
pub const MAP_AS_TEXT: Setting = Setting("map-as-text");
pub const COMPUTER_TEAMS: [Setting; 2] = [Setting("arena-computer-1"), Setting("arena-computer-2")];
pub const FLIPPED: Setting = Setting("chess-flipped");
pub const COMPUTER_COLOR: Setting = Setting("chess-computer");
pub const COMPUTER_LEVEL: Setting = Setting("chess-level");

thread_local! {
    static LOADED: RefCell<Vec<(Setting, ArcRwSignal<String>)>> = RefCell::default();
    static BROWSER_LANGUAGE: Language = Language::of_locale(&window().navigator().language().unwrap_or_default());
}

impl Setting {
    /// Empty until it is set.
    pub fn get(self) -> String {
        self.signal().get()
    }

    pub fn set(self, value: &str) {
        storage::set(&self.key(), value);
        self.signal().set(value.to_owned());
    }

    /// For what changes with each step: the click does not wait for the storage.
    pub fn set_after_paint(self, value: String) {
        self.signal().set(value.clone());
        after_paint(move || _ = storage::set(&self.key(), &value));
    }

    pub fn is_on(self) -> bool {
        self.get() == "on"
    }

    pub fn switch(self, on: bool) {
        self.set(if on { "on" } else { "off" });
    }

    pub fn toggle(self) {
        self.switch(!untrack(|| self.is_on()));
    }

    pub fn number(self) -> Option<i32> {
        self.get().parse().ok()
    }

    fn key(self) -> String {
        format!("setting:v1:{}", self.0)
    }

    fn signal(self) -> ArcRwSignal<String> {
        LOADED.with_borrow_mut(|loaded| match loaded.iter().find(|(setting, _)| *setting == self) {
            Some((_, signal)) => signal.clone(),
            None => {
                let signal = ArcRwSignal::new(storage::get(&self.key()).unwrap_or_default());
                loaded.push((self, signal.clone()));
                signal
            }
        })
    }
}

/// Not reactive: views are built again, whole, when the language changes.
pub fn language() -> Language {
    LANGUAGE.signal().with_untracked(|chosen| match chosen.as_str() {
        "" => BROWSER_LANGUAGE.with(|language| *language),
        chosen => Language::of_locale(chosen),
    })
}

/// Words in the page's language. Both must be given, so a missing translation does not compile.
pub fn t(portuguese: &'static str, english: &'static str) -> &'static str {
    language().pick(portuguese, english)
}

pub fn say(text: &Text) -> String {
    text.get(language()).to_owned()
}

/// A view that is built again when the language changes, and at no other time.
pub fn translated(build: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    let build: Box<dyn Fn() -> AnyView + Send> = Box::new(build);
    let again = move || {
        LANGUAGE.get();
        untrack(&build)
    };
    again.into_any()
}

/// `format!` in the page's language.
macro_rules! tr {
    ($portuguese:literal, $english:literal) => {
        match $crate::ui::settings::language() {
            $crate::shell::Language::Portuguese => format!($portuguese),
            $crate::shell::Language::English => format!($english),
        }
    };
}
pub(super) use tr;
