//! How a program left the rules: what ran, what came of it, and the line to look at.

use leptos::either::Either;
use leptos::prelude::*;

use crate::grade::report::{Evidence, Replay};
use crate::grade::words::is_verbatim;
use crate::ui::components::{Button, Prose};
use crate::ui::context::t;
use crate::ui::workshop::words::say_words;
use crate::workshop::protocol::{Place, Words};

#[component]
pub(super) fn Proof(
    evidence: Evidence,
    on_place: Option<Callback<Place>>,
    on_replay: Option<Callback<Replay>>,
) -> impl IntoView {
    let Evidence { rule, steps, expected, actual, place, source, replay } = evidence;
    view! {
        <Prose class="reason" text=say_words(&rule) />
        <ol class="steps code" aria-label=t("Passos", "Steps") hidden=steps.is_empty()>
            {steps.iter().map(|step| view! { <li>{step.clone()}</li> }).collect_view()}
        </ol>
        <Comparison expected actual />
        {place.map(|place| view! { <Culprit place source on_place /> })}
        {replay.zip(on_replay).map(|(replay, on_replay)| view! { <ReplayButton replay on_replay /> })}
    }
}

#[component]
pub fn Comparison(expected: Words, actual: Words) -> impl IntoView {
    view! {
        <div class="comparison">
            <Side class="as-due" label=t("Pelas regras", "By the rules") words=expected />
            <Side class="as-done" label=t("Neste código", "In this code") words=actual />
        </div>
    }
}

/// What a program printed keeps its spaces and its backticks.
#[component]
fn Side(class: &'static str, label: &'static str, words: Words) -> impl IntoView {
    let text = say_words(&words);
    let is_drawing = text.contains('\n');
    let told = match is_verbatim(&words) {
        true => Either::Left(view! { <pre>{text}</pre> }),
        false => Either::Right(view! { <Prose class="told" text /> }),
    };
    view! {
        <div class=class class:drawing=is_drawing>
            <b>{label}</b>
            {told}
        </div>
    }
}

/// A line of the program, which leads to the editor if there is one.
#[component]
pub fn Culprit(place: Place, source: String, on_place: Option<Callback<Place>>) -> impl IntoView {
    let label = format!("{}:{}", place.path.rsplit('/').next().unwrap_or_default(), place.line);
    let line = view! {
        <b>{label}</b>
        " "
        <span>{source.trim().to_owned()}</span>
    };
    match on_place {
        Some(on_place) => Either::Left(view! {
            <button
                type="button"
                class="culprit-line"
                data-testid="culprit"
                on:click=move |_| on_place.run(place.clone())
            >
                {line}
            </button>
        }),
        None => Either::Right(view! { <p class="culprit-line">{line}</p> }),
    }
}

#[component]
pub fn ReplayButton(replay: Replay, on_replay: Callback<Replay>) -> impl IntoView {
    let (icon, label) = match replay {
        Replay::Bench { .. } => ("bench", t("Refazer na bancada", "Repeat on the bench")),
        Replay::Input { .. } => ("debug", t("Ver passo a passo", "Step through it")),
    };
    view! { <Button icon label test_id="open-run" on_click=move || on_replay.run(replay.clone()) /> }
}
