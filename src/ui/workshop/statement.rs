use leptos::prelude::*;

use super::xray::ClassDiagram;
use crate::exercise::Exercise;
use crate::shell::GameKind;
use crate::ui::context::language;
use crate::xray::handout_cards;

/// Its HTML is our own, made from `exercises/` when the page is built.
#[component]
pub fn Statement(game: GameKind) -> impl IntoView {
    let exercise = Exercise::of(game);
    let statement = exercise.statement(language::current());
    view! {
        <article class="statement" data-testid="statement">
            <h2>{statement.title}</h2>
            <div class="prose" inner_html=statement.introduction />
            <ClassDiagram classes=handout_cards(&exercise.classes(), &exercise.associations()) />
            <div class="prose" inner_html=statement.details />
        </article>
    }
}
