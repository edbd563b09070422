use leptos::ev::KeyboardEvent;
use leptos::prelude::*;

use super::authoring::AuthorPanel;
use super::bench::BenchPanel;
use super::check::CheckPanel;
use super::console::Console;
use super::play::PlayPanel;
use super::state::use_workshop;
use super::statement::Statement;
use super::stepper::{CallsPanel, MemoryPanel};
use super::tab::Tab;
use super::xray::ClassDiagram;
use crate::ui::components::Icon;
use crate::ui::context::t;
use crate::ui::platform::dom::focus_soon;
use crate::workshop::protocol::Place;
use crate::xray::{program_cards, program_lookups};

#[component]
pub fn Panel() -> impl IntoView {
    let workshop = use_workshop();
    let open = Memo::new(move |_| workshop.tab.get());
    let all = StoredValue::new(Tab::all_for(workshop.assignment));
    let tabs = move || all.get_value().into_iter();
    let move_by_arrow = move |event: KeyboardEvent| {
        let offset = match event.key().as_str() {
            "ArrowRight" => 1,
            "ArrowLeft" => tabs().count() - 1,
            _ => return,
        };
        event.prevent_default();
        if let Some(next) = tabs().chain(tabs()).skip_while(|&tab| tab != open.get()).nth(offset) {
            workshop.tab.set(next);
            focus_soon(&format!("#tab-{}", next.id()));
        }
    };
    let body = move || match open.get() {
        Tab::Author => view! { <AuthorPanel /> }.into_any(),
        Tab::Statement => view! { <Statement /> }.into_any(),
        Tab::Console => view! { <Console /> }.into_any(),
        Tab::Memory => view! { <MemoryPanel /> }.into_any(),
        Tab::Calls => view! { <CallsPanel /> }.into_any(),
        Tab::Classes => view! { <ClassesPanel /> }.into_any(),
        Tab::Check => view! { <CheckPanel /> }.into_any(),
        Tab::Play => view! { <PlayPanel /> }.into_any(),
        Tab::Bench => view! { <BenchPanel /> }.into_any(),
    };
    view! {
        <section class="panel" aria-label=t("Painel", "Panel")>
            <div class="tabs" role="tablist" on:keydown=move_by_arrow>
                {tabs().map(|tab| view! { <TabButton tab /> }).collect_view()}
            </div>
            <div
                class="panel-body scrolls"
                role="tabpanel"
                tabindex="0"
                aria-label=move || open.get().label()
            >
                {body}
            </div>
        </section>
    }
}

#[component]
fn ClassesPanel() -> impl IntoView {
    let workshop = use_workshop();
    let classes = Memo::new(move |_| workshop.checker.classes.get());
    let lookups = move || {
        let moment = workshop.runner.moment.read();
        let current = moment.as_ref().filter(|_| !workshop.runner.is_stale.get());
        current.map(|moment| program_lookups(&moment.calls)).unwrap_or_default()
    };
    view! {
        <ClassDiagram
            classes=Signal::derive(move || program_cards(&classes.read()))
            lookups=Signal::derive(lookups)
            on_place=Callback::new(move |place: Place| workshop.reveal(&place))
        />
    }
}

#[component]
fn TabButton(tab: Tab) -> impl IntoView {
    let (open, id) = (use_workshop().tab, format!("tab-{}", tab.id()));
    view! {
        <button
            type="button"
            role="tab"
            id=id.clone()
            data-testid=id
            title=tab.label()
            aria-selected=move || (open.get() == tab).to_string()
            tabindex=move || if open.get() == tab { "0" } else { "-1" }
            on:click=move |_| open.set(tab)
        >
            <Icon name=tab.icon() />
            <span>{tab.label()}</span>
        </button>
    }
}
