//! The RPG characters: free play, and battles in turns.

pub mod actions;
mod battle_form;
pub mod card;
mod character_form;
mod combat_log;
mod fighter;
mod turn_controller;

use leptos::prelude::*;

use self::actions::Actions;
use self::battle_form::NewBattle;
use self::character_form::{EditCharacter, NewCharacter};
use self::combat_log::CombatLog;
use self::fighter::FighterCard;
use self::turn_controller::TurnController;
use crate::domain::arena::Arena;
use crate::session::Direction;
use crate::shell::games::arena::{ArenaCommand, ArenaEvent};
use crate::shell::games::arena_presets::{leave_battle, one_of_each};
use crate::shell::{Text, Timeline};
use crate::ui::components::Button;
use crate::ui::context::{GameHandle, t, tr};
use crate::ui::platform::dom::{after_render, reveal};
use crate::ui::screen::{GameScreen, ResumeButton};

/// More characters than this get smaller figures.
const DRAWN_LARGE: usize = 4;

#[component]
pub fn BattleArena() -> impl IntoView {
    let timeline = RwSignal::new(Timeline::<Arena>::default());
    let game = GameHandle::open(timeline, &one_of_each());
    let turns = TurnController::new(game);
    let invitation = Text::new(
        "Escolha quem age, a ação e o alvo. A conta de cada golpe aparece aqui.",
        "Choose who acts, the action and the target. Each hit's arithmetic appears here.",
    );
    let restart = move || {
        let commands = game.state(|arena| {
            if arena.fighters().is_empty() { one_of_each() } else { ArenaCommand::restart(arena) }
        });
        commands.iter().map(ToString::to_string).collect::<Vec<_>>()
    };
    // The status line shows a refusal.
    let leave = move || _ = game.try_play(&game.timeline.with(leave_battle));
    view! {
        <GameScreen invitation restart>
            <div class="arena-scene">
                <div class="scene-head">
                    <b class="grow" data-testid="arena-prompt">
                        {move || turns.prompt()}
                    </b>
                    <ResumeButton turn=turns.computer_turn />
                    <NewBattle game />
                    <Show
                        when=move || turns.is_in_battle()
                        fallback=move || {
                            view! {
                                <NewCharacter />
                                <EditCharacter turns />
                            }
                        }
                    >
                        <Button
                            icon="cross"
                            label=t("Sair", "Leave")
                            class="extra"
                            test_id="arena-retreat"
                            on_click=leave
                        />
                    </Show>
                </div>
                <Battlefield turns />
                <Actions
                    intent=turns.intent
                    can_switch=move || turns.human_actor().is_some()
                    on_switch=move || turns.switch_stance()
                />
                <Show when=move || turns.is_in_battle()>
                    <CombatLog game />
                </Show>
            </div>
        </GameScreen>
    }
}

#[component]
fn Battlefield(turns: TurnController) -> impl IntoView {
    let count = move || turns.game.state(|arena| arena.fighters().len());
    // Whoever has just arrived, been changed, or got the turn comes into sight.
    let in_the_news = Memo::new(move |_| match turns.game.last_event() {
        Some(ArenaEvent::Added(name) | ArenaEvent::Edited(name))
            if turns.game.session.can_travel(Direction::Back) =>
        {
            turns.game.state(|arena| arena.place_of(&name))
        }
        _ => turns.actor().filter(|_| turns.is_in_battle()),
    });
    Effect::new(move || {
        if let Some(place) = in_the_news.get() {
            after_render(&format!(".fighter[data-object='fighters/{place}']"), reveal);
        }
    });
    let everyone = move || {
        view! {
            <div class="fighters">
                <Cards turns places=move || Vec::from_iter(0..count()) />
            </div>
        }
    };
    view! {
        <div
            class="battlefield scrolls"
            class:in-battle=move || turns.is_in_battle()
            class:crowded=move || { turns.is_in_battle() || count() > DRAWN_LARGE }
        >
            <Show when=move || turns.is_in_battle() fallback=everyone>
                <Side turns team=0 />
                <Side turns team=1 />
            </Show>
        </div>
    }
}

#[component]
fn Side(turns: TurnController, team: usize) -> impl IntoView {
    let members = move || {
        turns.game.state(|arena| {
            arena.battle().map(|battle| battle.teams()[team].members().to_vec()).unwrap_or_default()
        })
    };
    let number = team + 1;
    let banner = move || match turns.game.session.computer.get().sides[team] {
        true => tr!("Time {number} · computador", "Team {number} · computer"),
        false => tr!("Time {number}", "Team {number}"),
    };
    view! {
        <div class="fighters side">
            <span class="banner">{banner}</span>
            <Cards turns places=members />
        </div>
    }
}

#[component]
fn Cards(turns: TurnController, #[prop(into)] places: Signal<Vec<usize>>) -> impl IntoView {
    view! {
        <For each=move || places.get() key=|place| *place let:place>
            <FighterCard turns place />
        </For>
    }
}
