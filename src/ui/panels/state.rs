use leptos::prelude::*;

use super::console::ConsoleState;
use super::script::ScriptRunner;

use super::tab::Tab;
use crate::session::{Event, Guide, Mode};
use crate::ui::context::{SessionHandle, Settings, use_settings};
use crate::ui::platform::dom::{after_render, reveal, scroll_to_panel, target_within};

/// What the panel remembers across its tabs and a change of language.
#[derive(Clone, Copy)]
pub struct PanelState {
    pub script: ScriptRunner,
    pub(super) console: ConsoleState,
    pub(super) tab: RwSignal<Tab>,
    /// A link is on show in place of the tab.
    pub(super) is_sharing: RwSignal<bool>,
    /// The path of the object under the pointer or the focus.
    pub(super) pointed: RwSignal<Option<String>>,
    session: SessionHandle,
    settings: Settings,
}

impl PanelState {
    pub fn provide(session: SessionHandle) -> Self {
        let settings = use_settings();
        let remembered = Tab::ALL.into_iter().find(|tab| *settings.tab.read_untracked() == tab.id());
        let state = Self {
            script: ScriptRunner::new(session.kind),
            console: ConsoleState::new(session),
            tab: RwSignal::new(remembered.unwrap_or(Tab::Objects)),
            is_sharing: RwSignal::new(false),
            pointed: RwSignal::new(None),
            session,
            settings,
        };
        // A link is to one step, so it gives way when another comes on screen.
        let step = Memo::new(move |_| (session.shown_serial(), session.lesson.get()));
        Effect::watch(move || step.with(|_| ()), move |(), _, _| state.is_sharing.set(false), false);
        let staged = Memo::new(move |_| match &*session.mode().read() {
            Mode::Guided(Guide::Lesson(run)) => Some(run.clone()),
            _ => None,
        });
        Effect::new(move || {
            if let Some(run) = staged.get() {
                state.tab.set(run.panel().into());
            }
        });
        provide_context(state);
        state
    }

    pub fn choose(self, tab: Tab) {
        self.tab.set(tab);
        self.is_sharing.set(false);
        self.settings.tab.set(tab.id().to_owned());
    }

    /// The same, and scrolls to the panel where it is below the scene.
    pub fn bring_up(self, tab: Tab) {
        self.choose(tab);
        scroll_to_panel();
    }

    /// The computer waits, so that the link stays true while the room scans it.
    pub fn share(self) {
        self.session.send(Event::Pause);
        self.is_sharing.set(true);
        scroll_to_panel();
    }

    /// Scene and cards name an object by the same path, so neither needs to know of the other.
    pub fn point_at(self, event: &web_sys::Event) {
        let path = target_within(event, "[data-object]").and_then(|thing| thing.get_attribute("data-object"));
        if self.tab.get_untracked() == Tab::Objects && self.pointed.get_untracked() != path {
            if let (Some(path), Some(_)) = (&path, target_within(event, ".scene")) {
                after_render(&format!(".objects [data-object='{path}']"), reveal);
            }
            self.pointed.set(path);
        }
    }
}
