//! The arrows over the board: the threat behind a refusal, and a hint.

use leptos::prelude::*;

use crate::domain::chess::{Move, Position};
use crate::ui::context::{tr, use_settings};

#[component]
pub(super) fn Arrows(threat: Memo<Option<Move>>, hint: RwSignal<Option<Move>>) -> impl IntoView {
    let spoken = move || {
        let (from, to) = hint.get().map(|step| (step.from(), step.to()))?;
        Some(tr!("Dica: de {from} para {to}.", "Hint: from {from} to {to}."))
    };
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
