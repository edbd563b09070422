//! A method's real source.

use leptos::prelude::*;

use crate::ui::tag::tag;
use crate::ui::widgets::{all, nothing, span};
use crate::xray::{Class, Method};

/// Some text of one line, after the letter of its colour.
type Piece = (&'static str, &'static str);

pub(super) fn source(class: &Class, method: &Method) -> AnyView {
    let place = format!("src/domain/{}/{}:{}", class.game, method.file, method.lines.0);
    let pieces: Vec<Piece> = method
        .source()
        .flat_map(|(colour, text)| text.split_inclusive('\n').map(move |text| (colour, text)))
        .collect();
    let code = all(pieces.split_inclusive(|(_, text)| text.ends_with('\n')).map(line));
    tag("figure", "source")
        .with("data-testid", "source")
        .holding(vec![tag("figcaption", "").text(&place), tag("pre", "").around(code)])
}

/// It tells its indentation to the style sheet, which keeps what wraps to the right of it.
fn line(pieces: &[Piece]) -> AnyView {
    let spaces = pieces.first().map_or(0, |(_, text)| text.bytes().take_while(|&byte| byte == b' ').count());
    let piece =
        |&(colour, text): &Piece| if colour.is_empty() { breakable(text) } else { span(colour, text) };
    tag("span", "line")
        .with("style", &format!("--spaces: {spaces}"))
        .holding(pieces.iter().map(piece).collect())
}

/// A long line on a projector then breaks between calls, and not in the middle of a name.
fn breakable(code: &str) -> AnyView {
    all(code.split_inclusive(['.', '(']).map(|part| {
        let chance =
            if part.ends_with(['.', '(']) || part == "::" { tag("wbr", "").empty() } else { nothing() };
        all([part.to_owned().into_any(), chance])
    }))
}
