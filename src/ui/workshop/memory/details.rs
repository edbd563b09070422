//! All that the chosen card or chip holds, with nothing cut short.

use leptos::either::Either;
use leptos::prelude::*;

use super::card::{Private, or_bench};
use crate::ui::components::{Button, Look};
use crate::ui::context::{t, tr};
use crate::ui::platform::dom::{after_render, focus_soon, reveal};
use crate::workshop::protocol::Memory;
use crate::xray::memory::{Details, Fact, Picture, Subject};

#[component]
pub(super) fn DetailsView(
    memory: Memo<Memory>,
    picture: Memo<Picture>,
    chosen: RwSignal<Option<Subject>>,
    on_watch: Option<Callback<(String, String)>>,
) -> impl IntoView {
    let details = Memo::new(move |_| Details::of(chosen.read().as_ref()?, &memory.read(), &picture.read()));
    let title = move || details.read().as_ref().map(|details| or_bench(details.title.clone()));
    let facts = Memo::new(move |_| details.get().map(|details| details.facts).unwrap_or_default());
    let close = move || {
        chosen.set(None);
        focus_soon(".memory-frame");
    };
    view! {
        <Show when=move || details.read().is_some()>
            <div
                class="memory-details scrolls"
                role="group"
                tabindex="0"
                aria-label=title
                data-testid="memory-details"
            >
                <div class="memory-details-head">
                    <span class="code grow">{title}</span>
                    <Button icon="cross" label=t("Fechar", "Close") look=Look::Bare on_click=close />
                </div>
                <ul>
                    // Keyed by slot, so that a button keeps the focus while its value changes.
                    <For each=move || facts.get() key=|fact| fact.slot.clone() let:first>
                        <FactView first facts chosen on_watch />
                    </For>
                </ul>
            </div>
        </Show>
    }
}

#[component]
fn FactView(
    first: Fact,
    facts: Memo<Vec<Fact>>,
    chosen: RwSignal<Option<Subject>>,
    on_watch: Option<Callback<(String, String)>>,
) -> impl IntoView {
    let Fact { slot, name, declared_type, inherited_from, is_private, can_watch, .. } = first.clone();
    let fact =
        Memo::new(move |_| facts.read().iter().find(|it| it.slot == first.slot).unwrap_or(&first).clone());
    let follow = move |id| {
        chosen.set(Some(Subject::Object(id)));
        focus_soon(".memory-details");
        after_render(".memory-sheet [aria-pressed=true]", reveal);
    };
    let value = move || match fact.get() {
        Fact { text, target: Some((id, inside)), .. } => Either::Left(view! {
            <button type="button" class="memory-follow" on:click=move |_| follow(id)>
                {format!("→ {text}")}
            </button>
            <span class="memory-inside">{inside}</span>
        }),
        Fact { text, .. } => Either::Right(view! { <b>{format!("= {text}")}</b> }),
    };
    let watch = on_watch.filter(|_| can_watch).map(|on_watch| {
        let (label, asked) =
            (tr!("Quando {name} mudou?", "When did {name} last change?"), (slot, name.clone()));
        view! { <Button icon="history" label look=Look::Bare on_click=move || on_watch.run(asked.clone()) /> }
    });
    let declared =
        if declared_type.is_empty() { format!("{name} ") } else { format!("{name}: {declared_type} ") };
    view! {
        <li class:changed=move || fact.read().is_changed>
            <span class="grow">
                {is_private.then(|| view! { <Private /> })} {declared} {value}
                <span class="memory-inside">
                    {inherited_from.map(|base| tr!("(de {base})", "(from {base})"))}
                </span>
            </span>
            {watch}
        </li>
    }
}
