//! The four actions, each with a preview of what it would do.

use leptos::either::Either;
use leptos::prelude::*;

use super::gauge::Gauge;
use super::room::ActionButton;
use crate::domain::pet::{Edition, PetGame};
use crate::shell::Game;
use crate::shell::games::pet::PetCommand;
use crate::ui::components::Icon;
use crate::ui::context::{GameHandle, say, t};

/// The name of an action's drawing and animation.
pub(super) fn action_name(command: &PetCommand) -> Option<&'static str> {
    match command {
        PetCommand::Play => Some("play"),
        PetCommand::Eat => Some("eat"),
        PetCommand::Clean | PetCommand::Shower => Some("clean"),
        PetCommand::Sleep => Some("sleep"),
        PetCommand::Init(..) | PetCommand::Show => None,
    }
}

#[component]
pub(super) fn Actions(game: GameHandle<PetGame>, edition: Memo<Edition>) -> impl IntoView {
    let has_three = move || edition.get() == Edition::ThreeGauges;
    let bath = move || if has_three() { PetCommand::Clean } else { PetCommand::Shower };
    view! {
        <div class="pet-actions">
            <Show when=has_three>
                <Action game command=PetCommand::Eat />
            </Show>
            <Action game command=PetCommand::Play />
            {move || view! { <Action game command=bath() /> }}
            <Action game command=PetCommand::Sleep />
        </div>
    }
}

#[component]
fn Action(game: GameHandle<PetGame>, command: PetCommand) -> impl IntoView {
    let name = action_name(&command).unwrap_or_default();
    let preview = Memo::new(move |_| game.state(|state| Preview::of(state, &command)));
    view! {
        <ActionButton name on_click=move || game.play(&command)>
            {move || match preview.get() {
                Preview::Refused { short, why } => {
                    Either::Left(
                        view! {
                            <span class="idle" title=why>
                                {short}
                            </span>
                        },
                    )
                }
                Preview::Changes { amounts, is_fatal } => {
                    Either::Right(view! { <Changes amounts is_fatal /> })
                }
            }}
        </ActionButton>
    }
}

#[component]
fn Changes(amounts: Vec<(Gauge, i32)>, is_fatal: bool) -> impl IntoView {
    let change = |(gauge, amount): (Gauge, i32)| {
        view! {
            <span class=gauge.id()>
                <Icon name=gauge.id() />
                <span class="unseen">{gauge.label()}</span>
                {format!("{amount:+}").replace('-', "−")}
            </span>
        }
    };
    view! {
        {amounts.into_iter().map(change).collect_view()}
        {is_fatal
            .then(|| {
                view! {
                    <div class="fatal">
                        <Icon name="warning" />
                        <span>{t("Mata!", "Fatal!")}</span>
                    </div>
                }
            })}
    }
}

#[derive(Clone, PartialEq)]
enum Preview {
    Refused { short: &'static str, why: String },
    Changes { amounts: Vec<(Gauge, i32)>, is_fatal: bool },
}

impl Preview {
    /// The real command, run on a copy.
    fn of(state: &PetGame, command: &PetCommand) -> Self {
        let (before, mut copy) = (state.pet(), state.clone());
        if let Err(refusal) = copy.apply(command) {
            let short = if before.is_alive() { t("sem sono", "not sleepy") } else { t("morto", "dead") };
            return Self::Refused { short, why: say(refusal.why()) };
        }
        let amounts =
            Gauge::of(before.edition()).map(|gauge| (gauge, gauge.value(copy.pet()) - gauge.value(before)));
        Self::Changes {
            amounts: amounts.filter(|&(_, amount)| amount != 0).collect(),
            is_fatal: !copy.pet().is_alive(),
        }
    }
}
