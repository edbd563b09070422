//! A method's real source.

use leptos::prelude::*;

use crate::ui::tag::tag;
use crate::ui::widgets::{all, nothing, span};
use crate::xray::{Class, Method};

pub(super) fn source(class: &Class, method: &Method) -> AnyView {
    let place = format!("src/domain/{}/{}:{}", class.game, method.file, method.lines.0);
    let code = all(method
        .source()
        .map(|(colour, text)| if colour.is_empty() { breakable(text) } else { span(colour, text) }));
    tag("figure", "source")
        .with("data-testid", "source")
        .holding(vec![tag("figcaption", "").text(&place), tag("pre", "").around(code)])
}

/// A long line on a projector then breaks between calls, and not in the middle of a name.
fn breakable(code: &str) -> AnyView {
    all(code.split_inclusive(['.', '(']).map(|part| {
        let chance = if part.ends_with(['.', '(']) { tag("wbr", "").empty() } else { nothing() };
        all([part.to_owned().into_any(), chance])
    }))
}
