use leptos::prelude::*;

use super::xray::ClassDiagram;
use crate::exercise::Exercise;
use crate::shell::GameKind;
use crate::ui::context::language;

/// Its HTML is our own, made from `exercises/` when the page is built.
#[component]
pub fn Statement(game: GameKind) -> impl IntoView {
    let statement = Exercise::of(game).statement(language::current());
    view! {
        <article class="statement" data-testid="statement">
            <h2>{statement.title}</h2>
            <div class="prose" inner_html=statement.introduction />
            <ClassDiagram classes=Exercise::of(game).classes() />
            <div class="prose" inner_html=statement.details />
        </article>
    }
}
