//! The panel beside the scene. None of it holds code for any one game, and a closed tab does no work.

mod calls;
mod classes;
mod console;
mod folds;
mod intrusion;
mod lessons;
mod objects;
mod script;
mod script_desk;
mod script_report;
mod share;
mod source;

use leptos::prelude::*;

pub use lessons::open_lesson;
pub use script_desk::ScriptDesk;

use super::browser::{after_render, focus_soon};
use super::session::Session;
use super::settings::{TAB, t};
use super::widgets::{all, icon, keyed, live_text, yes_no};
use crate::lesson;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    Console,
    Objects,
    Calls,
    Classes,
    Script,
    Lessons,
}

impl Tab {
    const ALL: [Self; 6] =
        [Self::Console, Self::Objects, Self::Calls, Self::Classes, Self::Script, Self::Lessons];

    pub fn remembered() -> Self {
        let id = untrack(|| TAB.get());
        Self::ALL.into_iter().find(|tab| tab.id() == id).unwrap_or(Self::Console)
    }

    pub fn choose(self, session: Session) {
        session.tab.set(self);
        session.sharing.set(false);
        TAB.set(self.id());
    }

    fn id(self) -> &'static str {
        ["console", "objects", "calls", "classes", "script", "lessons"][self as usize]
    }

    fn label(self) -> &'static str {
        let labels = [
            ("Console", "Console"),
            ("Objetos", "Objects"),
            ("Chamadas", "Calls"),
            ("Classes", "Classes"),
            ("Testes", "Tests"),
            ("Aulas", "Lessons"),
        ];
        t(labels[self as usize].0, labels[self as usize].1)
    }
}

impl From<lesson::Panel> for Tab {
    fn from(panel: lesson::Panel) -> Self {
        match panel {
            lesson::Panel::Console => Self::Console,
            lesson::Panel::Objects => Self::Objects,
            lesson::Panel::Calls => Self::Calls,
            lesson::Panel::Classes => Self::Classes,
        }
    }
}

pub fn open_share(session: Session) {
    session.sharing.set(true);
    after_render(".panel", |panel| panel.scroll_into_view());
}

pub fn panel(session: Session) -> AnyView {
    let open = Memo::new(move |_| (!session.sharing.get()).then(|| session.tab.get()));
    let content = move |_| match open.get_untracked() {
        None => share::share(session),
        Some(Tab::Console) => console::console(session),
        Some(Tab::Objects) => objects::objects(session),
        Some(Tab::Calls) => calls::calls(session),
        Some(Tab::Classes) => classes::classes(session),
        Some(Tab::Script) => script::script(session),
        Some(Tab::Lessons) => lessons::lessons(session),
    };
    let by_arrow = move |event: web_sys::KeyboardEvent| {
        let Some(offset) = [("ArrowRight", 1), ("ArrowLeft", Tab::ALL.len() - 1)]
            .iter()
            .find(|(key, _)| *key == event.key())
            .map(|found| found.1)
        else {
            return;
        };
        let next = Tab::ALL[(session.tab.get_untracked() as usize + offset) % Tab::ALL.len()];
        event.prevent_default();
        next.choose(session);
        focus_soon(format!("#tab-{}", next.id()));
    };
    let tab_button = |tab: Tab| {
        let id = format!("tab-{}", tab.id());
        view! {
            <button type="button" role="tab" id=id.clone() data-testid=id title=tab.label()
                aria-selected=live_text(move || yes_no(open.get() == Some(tab)).into())
                tabindex=live_text(move || if session.tab.get() == tab { "0" } else { "-1" }.into())
                on:click=move |_| tab.choose(session)>
                {icon(tab.id())} <span>{tab.label()}</span>
            </button>
        }
        .into_any()
    };
    let label = move || open.get().map_or(t("Compartilhar", "Share"), Tab::label).to_owned();
    view! {
        <section class="panel" aria-label=t("Painel", "Panel")>
            <div class="tabs" role="tablist" on:keydown=by_arrow>{all(Tab::ALL.map(tab_button))}</div>
            <div class="panel-body scrolls" role="tabpanel" tabindex="0" aria-label=live_text(label)>
                {keyed(move || vec![open.get().map_or(0, |tab| tab as u64 + 1)], content)}
            </div>
        </section>
    }
    .into_any()
}
