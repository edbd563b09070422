//! A method's real source.

use leptos::prelude::*;

use crate::ui::widgets::{all, span};
use crate::xray::{Class, Method};

pub(super) fn source(class: &Class, method: &Method) -> AnyView {
    let place = format!("src/domain/{}/{}:{}", class.game, method.file, method.lines.0);
    view! {
        <figure class="source" data-testid="source">
            <figcaption>{place}</figcaption>
            <pre>{all(method.source().map(|(colour, text)| span(colour, text)))}</pre>
        </figure>
    }
    .into_any()
}
