use leptos::prelude::*;

use crate::session::Direction;
use crate::ui::components::Icon;
use crate::ui::context::{say, use_session};

/// The last step in words, with the rule that applied.
#[component]
pub(super) fn StatusLine(invitation: String) -> impl IntoView {
    let session = use_session();
    // The opening commands are the page's doing, and no news to the player.
    let news = move || {
        session.shown.get().filter(|entry| entry.response.is_refusal() || session.can_travel(Direction::Back))
    };
    let is_refusal = move || news().is_some_and(|entry| entry.response.is_refusal());
    let words = move || match news().map(|entry| (say(entry.response.cause()), entry.line)) {
        None => invitation.clone(),
        Some((note, line)) if note.is_empty() => format!("${line}"),
        Some((note, _)) => note,
    };
    view! {
        <p class="status" role="status" data-testid="status" data-refused=move || is_refusal().to_string()>
            <Icon name="stop" />
            <span>{words}</span>
        </p>
    }
}
