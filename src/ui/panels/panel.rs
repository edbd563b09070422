use leptos::ev::KeyboardEvent;
use leptos::prelude::*;

use super::calls::Calls;
use super::classes::Classes;
use super::console::Console;
use super::dialect::InDialect;
use super::lessons::Lessons;
use super::objects::Objects;
use super::script::Scripts;
use super::share::Share;
use super::state::PanelState;
use super::tab::Tab;
use crate::ui::components::Icon;
use crate::ui::context::{t, use_session};
use crate::ui::platform::dom::focus_soon;

#[component]
pub fn Panel() -> impl IntoView {
    let state: PanelState = expect_context();
    let open = Memo::new(move |_| (!state.is_sharing.get()).then(|| state.tab.get()));
    let move_by_arrow = move |event: KeyboardEvent| {
        let offset = match event.key().as_str() {
            "ArrowRight" => 1,
            "ArrowLeft" => Tab::ALL.len() - 1,
            _ => return,
        };
        event.prevent_default();
        let next = Tab::ALL[(state.tab.get() as usize + offset) % Tab::ALL.len()];
        state.choose(next);
        focus_soon(&format!("#tab-{}", next.id()));
    };
    let label = move || open.get().map_or(t("Compartilhar", "Share"), Tab::label);
    let show_calls = move || state.choose(Tab::Calls);
    let body = move || match open.get() {
        Some(Tab::Objects) => in_dialect(move || view! { <Objects pointed=state.pointed /> }),
        Some(Tab::Calls) => in_dialect(|| view! { <Calls /> }),
        Some(Tab::Classes) => in_dialect(|| view! { <Classes /> }),
        Some(Tab::Console) => view! { <Console state=state.console /> }.into_any(),
        Some(Tab::Script) => view! { <Scripts runner=state.script show_calls /> }.into_any(),
        Some(Tab::Lessons) => view! { <Lessons /> }.into_any(),
        None => view! { <Share /> }.into_any(),
    };
    // A game opens on its objects, ready for a command. A lesson's step needs the room.
    let lesson = use_session().lesson;
    let has_console_below = move || open.get() == Some(Tab::Objects) && lesson.read().is_none();
    view! {
        <section class="panel" aria-label=t("Painel", "Panel")>
            <div class="tabs" role="tablist" on:keydown=move_by_arrow>
                {Tab::ALL.into_iter().map(|tab| view! { <TabButton tab open /> }).collect_view()}
            </div>
            <div class="panel-body scrolls" role="tabpanel" tabindex="0" aria-label=label>
                {body}
            </div>
            <Show when=has_console_below>
                <Console state=state.console />
            </Show>
        </section>
    }
}

fn in_dialect<V: IntoView + 'static>(panel: impl Fn() -> V + Send + Sync + 'static) -> AnyView {
    view! { <InDialect>{panel()}</InDialect> }.into_any()
}

#[component]
fn TabButton(tab: Tab, open: Memo<Option<Tab>>) -> impl IntoView {
    let state: PanelState = expect_context();
    let id = format!("tab-{}", tab.id());
    view! {
        <button
            type="button"
            role="tab"
            id=id.clone()
            data-testid=id
            title=tab.label()
            aria-selected=move || (open.get() == Some(tab)).to_string()
            tabindex=move || if state.tab.get() == tab { "0" } else { "-1" }
            on:click=move |_| state.choose(tab)
        >
            <Icon name=tab.id() />
            <span>{tab.label()}</span>
        </button>
    }
}

/// Outlines the object that is pointed at, in the scene and among the cards.
#[component]
pub fn PointerMark() -> impl IntoView {
    let state: PanelState = expect_context();
    let rule = move || match state.pointed.get().filter(|_| state.tab.get() == Tab::Objects) {
        Some(path) => {
            format!(".game [data-object='{path}'] {{ outline: var(--pointed); outline-offset: -3px; }}")
        }
        None => String::new(),
    };
    view! { <style prop:textContent=rule /> }
}
