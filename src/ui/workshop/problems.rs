//! What keeps the program from compiling, each with a way to its line.

use leptos::prelude::*;

use super::state::use_workshop;
use super::words::say_words;
use crate::ui::components::WithCode;
use crate::ui::context::t;
use crate::workshop::protocol::{Cause, Place, Problem};

#[component]
pub fn Problems() -> impl IntoView {
    let checker = use_workshop().checker;
    // A memo, so that a screen reader hears of a problem once.
    let problems = Memo::new(move |_| checker.problems.get());
    view! {
        <div
            class="problems scrolls"
            role="status"
            data-testid="code-errors"
            data-ready=move || checker.is_ready.get().to_string()
        >
            {move || {
                problems.get().into_iter().map(|problem| view! { <ProblemLine problem /> }).collect_view()
            }}
        </div>
    }
}

#[component]
pub fn ProblemLine(problem: Problem) -> impl IntoView {
    let Problem { cause, place, words, .. } = problem;
    let kind = match cause {
        Cause::Error => t("erro", "error"),
        Cause::Unsupported => t("falha nossa", "our gap"),
        Cause::Limit => t("limite", "limit"),
    };
    let label = if place.line == 0 { place.path.clone() } else { format!("{}:{}", place.path, place.line) };
    view! {
        <p class="problem" class:ours=cause != Cause::Error>
            {(!label.is_empty())
                .then(|| {
                    view! {
                        <PlaceLink place label />
                        " "
                    }
                })}
            <b>{kind} ": "</b>
            <WithCode text=say_words(&words) />
        </p>
    }
}

#[component]
pub fn PlaceLink(place: Place, label: String) -> impl IntoView {
    let workshop = use_workshop();
    view! {
        <button type="button" class="place" on:click=move |_| workshop.reveal(&place)>
            {label}
        </button>
    }
}
