//! A method's real source.

use leptos::either::Either;
use leptos::prelude::*;

use crate::ui::components::{AnswerLink, WithheldNote};
use crate::ui::context::{t, use_session};
use crate::ui::platform::answers::are_withheld;
use crate::ui::platform::sources;
use crate::xray::{Class, Dialect, Method};

type Piece = crate::xray::Piece<'static>;

#[component]
pub(super) fn Source(class: &'static Class, method: &'static Method) -> impl IntoView {
    let (bundle, has_failed) = (RwSignal::new(sources::known(class.dialect)), RwSignal::new(false));
    if bundle.get_untracked().is_none() {
        leptos::task::spawn_local_scoped_with_cancellation(async move {
            match sources::fetch(class.dialect).await {
                None => has_failed.set(true),
                arrived => bundle.set(arrived),
            }
        });
    }
    let why = move || match has_failed.get() {
        false => t("Buscando o código…", "Fetching the code…"),
        true => t(
            "O código não chegou. Na primeira vez, ele precisa de conexão.",
            "The code did not arrive. The first time, it needs a connection.",
        ),
    };
    move || match bundle.get() {
        Some(bundle) => Either::Left(view! { <Listing class method bundle /> }),
        None => Either::Right(view! {
            <p class="source" role="status" data-testid="source">
                {why}
            </p>
        }),
    }
}

#[component]
fn Listing(class: &'static Class, method: &'static Method, bundle: &'static str) -> impl IntoView {
    let mut pieces = method.source(class, bundle);
    let is_withheld = are_withheld() && drop_body(&mut pieces);
    let lines = pieces.split_inclusive(|(_, text)| text.ends_with('\n'));
    let (folder, answer_file) = match class.dialect {
        Dialect::Java => (String::new(), method.file),
        Dialect::Rust => (format!("src/domain/{}/", class.game), ""),
    };
    view! {
        <figure class="source" data-testid="source">
            <figcaption>{format!("{folder}{}:{}", method.file, method.lines.0)}</figcaption>
            <pre>{lines.map(|line| view! { <Line pieces=line.to_vec() /> }).collect_view()}</pre>
            {is_withheld.then(|| view! { <WithheldNote /> })}
            <AnswerLink game=use_session().kind file=answer_file />
        </figure>
    }
}

/// Says whether there was one. A brace in a comment or a string has a colour, and opens nothing.
fn drop_body(pieces: &mut Vec<Piece>) -> bool {
    let opening = |(place, (colour, text)): (usize, &Piece)| {
        Some((place, text.split_once('{').filter(|_| colour.is_empty())?.0))
    };
    let Some((place, heading)) = pieces.iter().enumerate().find_map(opening) else { return false };
    pieces.truncate(place);
    pieces.extend([("", heading), ("", "{ … }")]);
    true
}

/// It tells its indentation to the style sheet, which keeps what wraps to the right of it.
#[component]
fn Line(pieces: Vec<Piece>) -> impl IntoView {
    let spaces = pieces.first().map_or(0, |(_, text)| text.len() - text.trim_start_matches(' ').len());
    let coloured = |(colour, text): Piece| match colour {
        "" => Either::Left(view! { <Breakable code=text /> }),
        _ => Either::Right(view! { <span class=colour>{text}</span> }),
    };
    view! {
        <span class="line" style=format!("--spaces: {spaces}")>
            {pieces.into_iter().map(coloured).collect_view()}
        </span>
    }
}

/// A long line on a projector then breaks between calls, and not in the middle of a name.
#[component]
fn Breakable(code: &'static str) -> impl IntoView {
    let may_break_after = |part: &str| part.ends_with(['.', '(']) || part == "::";
    code.split_inclusive(['.', '('])
        .map(|part| (part, may_break_after(part).then(|| view! { <wbr /> })))
        .collect_view()
}
