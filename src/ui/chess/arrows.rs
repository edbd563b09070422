//! The arrows over the board: the threat behind a refusal, and a hint.

use leptos::prelude::*;

use crate::domain::chess::{Move, Position};
use crate::ui::settings::{FLIPPED, tr};
use crate::ui::tag::tag;
use crate::ui::widgets::all;

pub(super) fn arrows(threat: Option<Move>, hint: Option<Move>) -> AnyView {
    let arrow = |kind: &'static str, step: Move| {
        let point = |square: Position| {
            let (column, row) = if FLIPPED.is_on() {
                (7 - square.file(), square.rank())
            } else {
                (square.file(), 7 - square.rank())
            };
            format!("{column} {row}")
        };
        view! {
            <svg class=format!("arrow-over {kind}") data-testid=format!("arrow-{kind}") data-move=step.to_string() viewBox="-0.5 -0.5 8 8" aria-hidden="true">
                <path d=format!("M{}L{}", point(step.from()), point(step.to())) marker-end=format!("url(#head-{kind})") />
            </svg>
        }
        .into_any()
    };
    let spoken = hint
        .map(|step| (step.from(), step.to()))
        .map(|(from, to)| tr!("Dica: de {from} para {to}.", "Hint: from {from} to {to}."));
    all([
        all(threat.map(|line| arrow("threat", line))),
        all(hint.map(|step| arrow("advice", step))),
        tag("span", "unseen").with("role", "status").text(&spoken.unwrap_or_default()),
    ])
}
