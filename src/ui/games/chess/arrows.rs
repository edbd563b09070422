//! The arrows over the board: the threat behind a refusal, and a hint.

use leptos::prelude::*;

use crate::domain::chess::{Match, Move, Position};
use crate::shell::games::chess_words::hint_text;
use crate::ui::context::{GameHandle, say, use_settings};

#[component]
pub(super) fn Arrows(
    game: GameHandle<Match>,
    threat: Memo<Option<Move>>,
    hint: RwSignal<Option<Move>>,
) -> impl IntoView {
    let spoken =
        move || hint.get().and_then(|step| game.state(|state| hint_text(state, step))).map(|text| say(&text));
    view! {
        <ShowLet some=threat let:step>
            <Arrow kind="threat" step />
        </ShowLet>
        <ShowLet some=hint let:step>
            <Arrow kind="advice" step />
        </ShowLet>
        <span class="unseen" role="status">
            {spoken}
        </span>
    }
}

#[component]
fn Arrow(kind: &'static str, step: Move) -> impl IntoView {
    let is_flipped = use_settings().board_flipped;
    let point = move |square: Position| match is_flipped.get() {
        true => format!("{} {}", 7 - square.file(), square.rank()),
        false => format!("{} {}", square.file(), 7 - square.rank()),
    };
    view! {
        <svg
            class=format!("arrow-over {kind}")
            data-testid=format!("arrow-{kind}")
            data-move=step.to_string()
            viewBox="-0.5 -0.5 8 8"
            aria-hidden="true"
        >
            <path
                d=move || format!("M{}L{}", point(step.from()), point(step.to()))
                marker-end=format!("url(#head-{kind})")
            />
        </svg>
    }
}
