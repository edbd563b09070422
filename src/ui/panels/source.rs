//! A method's real source.

use leptos::prelude::*;

use crate::ui::tag::tag;
use crate::ui::widgets::{all, span};
use crate::xray::{Class, Method};

pub(super) fn source(class: &Class, method: &Method) -> AnyView {
    let place = format!("src/domain/{}/{}:{}", class.game, method.file, method.lines.0);
    let code = all(method.source().map(|(colour, text)| span(colour, text)));
    tag("figure", "source")
        .with("data-testid", "source")
        .holding(vec![tag("figcaption", "").text(&place), tag("pre", "").around(code)])
}
