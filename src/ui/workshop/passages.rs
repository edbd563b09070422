//! The body of a statement.

use leptos::prelude::*;

use super::xray::ClassDiagram;
use crate::exercise::{Passage, mermaid};
use crate::xray::handout_cards;

#[component]
pub fn Passages(passages: Vec<Passage>) -> impl IntoView {
    let draw = |passage| match passage {
        Passage::Html(html) => view! { <div class="prose" inner_html=html /> }.into_any(),
        Passage::Diagram(source) => {
            let classes = handout_cards(&mermaid::classes(&source), &mermaid::associations(&source));
            view! { <ClassDiagram classes /> }.into_any()
        }
    };
    passages.into_iter().map(draw).collect_view()
}
