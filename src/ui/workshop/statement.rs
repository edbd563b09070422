use leptos::prelude::*;

use super::xray::ClassDiagram;
use crate::exercise::Exercise;
use crate::session::Address;
use crate::shell::GameKind;
use crate::ui::components::Icon;
use crate::ui::context::{language, t};

/// Its HTML is our own, made from `exercises/` when the page is built.
#[component]
pub fn Statement(game: GameKind) -> impl IntoView {
    let statement = Exercise::of(game).statement(language::current());
    view! {
        <article class="statement" data-testid="statement">
            <div class="row">
                <h2 class="grow">{statement.title}</h2>
                <a class="button" href=Address::Class(game).to_string() data-testid="to-mark">
                    <Icon name="class" />
                    <span>{t("Corrigir uma turma", "Mark a class")}</span>
                </a>
            </div>
            <div class="prose" inner_html=statement.introduction />
            <ClassDiagram classes=Exercise::of(game).classes() />
            <div class="prose" inner_html=statement.details />
        </article>
    }
}
