//! Turns clicks into actions: who acts, how, and on whom. It also gives the computer its turns.

use std::time::Duration;

use gloo_timers::future::sleep;
use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;

use super::actions::Intent;
use crate::domain::arena::{self, Action, Arena, Battle};
use crate::opponent::tactics;
use crate::session::{Activity, Event};
use crate::shell::games::arena::{ArenaCommand, name_at};
use crate::shell::games::arena_words::{shown_name, verdict_text};
use crate::ui::context::{GameHandle, say, t, tr};
use crate::ui::platform::dom::focus_soon;

/// Long enough to follow what the last turn did.
const THINKING_TIME: Duration = Duration::from_millis(800);

#[derive(Clone, Copy)]
pub(super) struct TurnController {
    pub(super) game: GameHandle<Arena>,
    pub(super) intent: RwSignal<Intent>,
    /// What the computer does with this turn, if the turn is its own.
    pub(super) computer_turn: Memo<Option<Activity>>,
    /// Who was clicked to act, outside a battle.
    chosen: RwSignal<Option<usize>>,
}

impl TurnController {
    pub(super) fn new(game: GameHandle<Arena>) -> Self {
        let computer_turn = Memo::new(move |_| {
            let team = game.state(|arena| {
                arena.battle().filter(|battle| battle.verdict().is_none()).map(Battle::turn)
            })?;
            game.session.computer.get().on_turn_of(team)
        });
        let turns =
            Self { game, intent: RwSignal::new(Intent::Attack), computer_turn, chosen: RwSignal::new(None) };
        Effect::new(move || {
            if game.last_event().is_some() {
                turns.start_afresh();
            }
        });
        Effect::new(move || {
            if computer_turn.get() == Some(Activity::Playing) {
                // Any change of the history runs this again, and drops the turn that was waiting.
                let turn = game.state(computers_choice);
                spawn_local_scoped_with_cancellation(async move {
                    sleep(THINKING_TIME).await;
                    game.session.send(turn);
                });
            }
        });
        turns
    }

    pub(super) fn is_in_battle(self) -> bool {
        self.game.state(|arena| arena.battle().is_some())
    }

    pub(super) fn actor(self) -> Option<usize> {
        self.game.state(|arena| match arena.battle() {
            Some(battle) => battle.actor(arena.fighters()),
            None => self.chosen.get().filter(|&place| place < arena.fighters().len()),
        })
    }

    /// The actor, unless the turn is the computer's.
    pub(super) fn human_actor(self) -> Option<usize> {
        self.actor().filter(|_| self.computer_turn.get().is_none())
    }

    pub(super) fn prompt(self) -> String {
        if let Some(verdict) = self.game.state(|arena| arena.battle().and_then(Battle::verdict)) {
            return say(&verdict_text(verdict));
        }
        let Some(name) =
            self.actor().map(|place| self.game.state(|arena| shown_name(&name_at(arena, place))))
        else {
            let is_empty = self.game.state(|arena| arena.fighters().is_empty());
            return if is_empty { t("Arena vazia", "Empty arena") } else { t("Quem age?", "Who acts?") }
                .into();
        };
        match (self.computer_turn.get(), self.intent.get()) {
            (Some(Activity::Playing), _) => tr!("{name} pensa…", "{name} is thinking…"),
            (Some(Activity::Paused), _) => tr!("Computador em pausa", "Computer paused"),
            (Some(Activity::Failed), _) => tr!("O computador falhou", "The computer failed"),
            (None, intent) => intent.question(&name),
        }
    }

    /// What a click on a character would do, tried on a copy.
    pub(super) fn preview(self, target: usize) -> Option<arena::Effect> {
        let actor = self.human_actor()?;
        self.game.state(Arena::clone).act(actor, self.action_on(target)).ok()
    }

    pub(super) fn click(self, place: usize) {
        match self.actor() {
            _ if self.computer_turn.get().is_some() => {}
            // The battle is over, and the refusal says so.
            None if self.is_in_battle() => self.act(place, Action::SwitchStance),
            None => self.chosen.set(Some(place)),
            Some(actor) if actor == place && !self.is_in_battle() && self.intent.get() == Intent::Attack => {
                self.chosen.set(None)
            }
            Some(actor) => self.act(actor, self.action_on(place)),
        }
    }

    /// Its button is then disabled, so the character takes the focus.
    pub(super) fn switch_stance(self) {
        if let Some(actor) = self.human_actor() {
            self.act(actor, Action::SwitchStance);
            focus_soon(&format!(".fighter[data-object='fighters/{actor}']"));
        }
    }

    fn action_on(self, target: usize) -> Action {
        if self.intent.get() == Intent::Heal { Action::Heal(target) } else { Action::Attack(target) }
    }

    fn act(self, actor: usize, action: Action) {
        self.game.play(&self.game.state(|arena| ArenaCommand::of(arena, actor, action)));
        // After a refusal too, or the next click on someone else would be taken for a target.
        self.start_afresh();
    }

    fn start_afresh(self) {
        self.chosen.set(None);
        self.intent.set(Intent::Attack);
    }
}

fn computers_choice(arena: &Arena) -> Event {
    let command = tactics::choose(arena).map(|(actor, action)| ArenaCommand::of(arena, actor, action));
    command.map_or(Event::ComputerFailed, |command| Event::ComputerMoved(command.to_string()))
}
