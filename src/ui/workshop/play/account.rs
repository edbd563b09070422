//! What the student's code has just done, and how that sits with the rules.

use leptos::either::Either;
use leptos::prelude::*;

use super::state::{Play, Rematch, Step};
use crate::grade::class::rubric::Rubric;
use crate::grade::play::{Departure, Turn};
use crate::ui::components::{Fold, Icon, Keyed, Prose};
use crate::ui::context::{t, tr};
use crate::ui::workshop::replaying::use_replay;
use crate::ui::workshop::verdicts::{Comparison, Culprit, ReplayButton};
use crate::ui::workshop::words::say_words;
use crate::workshop::protocol::Place;

/// How many of the latest steps have a mark in the trail.
const TRAIL: usize = 24;

/// The student's calls that the last step made, over a mark for each step before it.
#[component]
pub(super) fn Marquee() -> impl IntoView {
    let play: Play = expect_context();
    let calls = Memo::new(move |_| {
        let Step { command, turn, .. } = play.shown.get()?;
        let calls = turn.ok()?.calls;
        Some(if calls.is_empty() { command } else { calls.join("; ") })
    });
    let trail = move || {
        let steps = play.steps.read();
        let played = steps.iter().skip(1).filter(|step| !step.is_question && step.turn.is_ok());
        let marks: Vec<bool> = played.map(Step::has_departed).collect();
        let latest = marks.iter().skip(marks.len().saturating_sub(TRAIL));
        latest.map(|&has_departed| view! { <i class:departed=has_departed /> }).collect_view()
    };
    view! {
        <div class="marquee">
            <Keyed by=play.beat()>
                <p class="code" data-testid="play-calls" title=calls>
                    {calls}
                </p>
            </Keyed>
            <div class="trail">{trail}</div>
        </div>
    }
}

#[component]
pub(super) fn Account(on_place: Callback<Place>) -> impl IntoView {
    let play: Play = expect_context();
    let latest = Memo::new(move |_| play.steps.read().last().cloned());
    let rematch = move || {
        let (class, words) = match play.rematch.get()? {
            Rematch::Mended => (
                "rematch mended",
                t(
                    "Consertado! O mesmo jogo agora segue as regras.",
                    "Mended! The same game now follows the rules.",
                ),
            ),
            Rematch::Played => (
                "rematch",
                t("O mesmo jogo, refeito no código novo.", "The same game, replayed on the new code."),
            ),
        };
        Some(view! {
            <p class=class data-testid="play-rematch">
                {words}
            </p>
        })
    };
    let told = move || {
        latest.get().map(|Step { command, turn, .. }| match turn {
            Ok(turn) => Either::Left(view! { <Told turn is_opening=command.is_empty() on_place /> }),
            Err(why) => Either::Right(view! { <Prose class="mode-bar refusal" text=say_words(&why) /> }),
        })
    };
    view! {
        {rematch}
        {told}
        <Earlier on_place />
    }
}

#[component]
fn Told(turn: Turn, is_opening: bool, on_place: Callback<Place>) -> impl IntoView {
    let (Turn { output, departures, replay, .. }, on_replay) = (turn, use_replay());
    let is_compared = expect_context::<Play>().is_compared;
    let is_sound = is_compared && departures.is_empty();
    let uncompared = t(
        "Esta cena só desenha o que o seu código faz. Para saber se está certo, use Verificar.",
        "This scene only draws what your code does. To know whether it is right, use Check.",
    );
    let all_is_well = match is_opening {
        true => t("Esta cena roda nas suas classes. Jogue!", "This scene runs on your classes. Play!"),
        false => t("Nenhum desvio das regras.", "No departure from the rules."),
    };
    let mut departures = departures.into_iter();
    let (first, others) = (departures.next(), StoredValue::new(Vec::from_iter(departures)));
    let count = others.read_value().len();
    let card = move |departure| view! { <DepartureCard departure on_place /> };
    view! {
        {is_sound
            .then(|| {
                view! {
                    <p class="sound" data-testid="play-sound">
                        <Icon name="check" />
                        {all_is_well}
                    </p>
                }
            })}
        {(!is_compared)
            .then(|| {
                view! {
                    <p class="tip" data-testid="play-uncompared">
                        {uncompared}
                    </p>
                }
            })}
        {first.map(card)}
        {(count > 0)
            .then(|| {
                view! {
                    <Fold summary=tr!(
                        "Mais {count} nesta ação", "{count} more in this action"
                    )>{others.get_value().into_iter().map(card).collect_view()}</Fold>
                }
            })}
        <pre data-testid="play-output" hidden=output.trim().is_empty()>
            {output.trim_end().to_owned()}
        </pre>
        {replay.map(|replay| view! { <ReplayButton replay on_replay /> })}
    }
}

/// The departures that the scene has moved on from, each told once.
#[component]
fn Earlier(on_place: Callback<Place>) -> impl IntoView {
    let play: Play = expect_context();
    let earlier = Memo::new(move |_| {
        let (steps, mut found) = (play.steps.read(), Vec::<Departure>::new());
        let turns = steps.iter().rev().skip(1).filter_map(|step| step.turn.as_ref().ok());
        for departure in turns.flat_map(|turn| &turn.departures) {
            if found
                .iter()
                .all(|it| (&it.requirement, &it.place) != (&departure.requirement, &departure.place))
            {
                found.push(departure.clone());
            }
        }
        found
    });
    let summary = move || {
        let count = earlier.read().len();
        tr!("Desvios anteriores neste jogo: {count}", "Earlier departures in this game: {count}")
    };
    let cards = move || {
        earlier
            .get()
            .into_iter()
            .map(|departure| view! { <DepartureCard departure on_place /> })
            .collect_view()
    };
    view! {
        <Show when=move || !earlier.read().is_empty()>
            <Fold summary>{cards}</Fold>
        </Show>
    }
}

#[component]
fn DepartureCard(departure: Departure, on_place: Callback<Place>) -> impl IntoView {
    let (play, Departure { requirement, expected, actual, place, .. }): (Play, _) =
        (expect_context(), departure);
    let title = say_words(&Rubric::of(play.game).column(&requirement).title);
    let culprit = place.map(|place| {
        let source = source_at(play, &place).unwrap_or_default();
        view! { <Culprit place source on_place=Some(on_place) /> }
    });
    view! {
        <div class="departure" data-testid="play-departure" data-requirement=requirement>
            <b>
                <Icon name="warning" />
                {tr!("Saiu das regras: {title}", "Off the rules: {title}")}
            </b>
            <Comparison expected actual />
            {culprit}
        </div>
    }
}

fn source_at(play: Play, place: &Place) -> Option<String> {
    let played = play.played.read();
    let file = played.as_ref()?.files.iter().find(|file| file.path == place.path)?;
    file.text.lines().nth((place.line as usize).checked_sub(1)?).map(str::to_owned)
}
