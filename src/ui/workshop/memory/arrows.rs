use leptos::prelude::*;

use crate::xray::memory::{Arrow, Picture, Subject};

/// Decoration to a screen reader, since each reference also names its target.
#[component]
pub(super) fn Arrows(
    picture: Memo<Picture>,
    chosen: RwSignal<Option<Subject>>,
    shows_every_arrow: RwSignal<bool>,
) -> impl IntoView {
    let is_chosen = move |arrow: &Arrow| {
        chosen.read().as_ref().is_some_and(|it| *it == arrow.owner || *it == Subject::Object(arrow.target))
    };
    let shown = move || {
        let picture = picture.read();
        let arrows = picture.arrows.iter().map(|arrow| (arrow.clone(), is_chosen(arrow)));
        let is_shown = |(arrow, is_chosen): &(Arrow, bool)| {
            !arrow.is_quiet || arrow.is_changed || *is_chosen || shows_every_arrow.get()
        };
        arrows.filter(is_shown).collect::<Vec<_>>()
    };
    view! {
        <svg
            class="memory-arrows"
            aria-hidden="true"
            viewBox=move || picture.with(|it| format!("0 0 {} {}", it.width, it.height))
        >
            <For each=shown key=Clone::clone let((arrow, is_chosen))>
                <g class="arrow" class:fresh=arrow.is_changed class:chosen=is_chosen>
                    <path class="arrow-line" d=arrow.line() />
                    <path d=arrow.ends() />
                </g>
            </For>
        </svg>
    }
}
