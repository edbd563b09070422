//! Turns clicks into actions: who acts, how, and on whom. It also gives the computer its turns.

use std::time::Duration;

use leptos::prelude::*;

use crate::domain::arena::{Action, Arena, ArenaError, Effect as Outcome};
use crate::opponent::tactics;
use crate::shell::games::arena::ArenaCommand;
use crate::ui::session::Table;
use crate::ui::settings::COMPUTER_TEAMS;
use crate::ui::widgets::{effect, set_if_new};

/// Long enough to follow what the last turn did.
const THINKING_TIME: Duration = Duration::from_millis(800);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Intent {
    Attack,
    Heal,
}

#[derive(Clone, Copy)]
pub(super) struct Director {
    pub(super) table: Table<Arena>,
    pub(super) intent: RwSignal<Intent>,
    /// Who was clicked to act, outside a battle.
    chosen: RwSignal<Option<usize>>,
}

impl Director {
    pub(super) fn new(table: Table<Arena>) -> Self {
        let director = Self { table, intent: RwSignal::new(Intent::Attack), chosen: RwSignal::new(None) };
        effect(move || {
            if table.last_event().is_some() {
                director.start_afresh();
            }
        });
        effect(move || {
            if director.is_computers_turn() {
                let turn = set_timeout_with_handle(move || director.play_computers_turn(), THINKING_TIME);
                // Any change of the history runs this again, and drops the turn that was waiting.
                on_cleanup(move || turn.iter().for_each(TimeoutHandle::clear));
            }
        });
        director
    }

    pub(super) fn actor(self) -> Option<usize> {
        self.table.state(|arena| match arena.battle() {
            Some(battle) => battle.actor(arena.fighters()),
            None => self.chosen.get().filter(|&place| place < arena.fighters().len()),
        })
    }

    pub(super) fn is_computers_turn(self) -> bool {
        let team = self.table.state(|arena| {
            arena.battle().filter(|battle| battle.verdict().is_none()).map(|battle| battle.turn())
        });
        team.is_some_and(|team| COMPUTER_TEAMS[team].is_on()) && self.table.session.is_live()
    }

    /// What a click on a character would do, tried on a copy.
    pub(super) fn preview(self, target: usize) -> Option<Result<Outcome, ArenaError>> {
        let actor = self.actor().filter(|_| !self.is_computers_turn())?;
        Some(self.table.state(Arena::clone).act(actor, self.action_on(target)))
    }

    pub(super) fn click(self, place: usize) {
        let in_battle = untrack(|| self.table.state(|arena| arena.battle().is_some()));
        match untrack(|| self.actor()) {
            None if in_battle => self.act(place, Action::SwitchStance),
            None => self.chosen.set(Some(place)),
            Some(actor) if actor == place && !in_battle && self.intent.get_untracked() == Intent::Attack => {
                self.chosen.set(None)
            }
            Some(actor) => self.act(actor, untrack(|| self.action_on(place))),
        }
    }

    pub(super) fn switch_stance(self) {
        if let Some(actor) = untrack(|| self.actor()) {
            self.act(actor, Action::SwitchStance);
        }
    }

    fn action_on(self, target: usize) -> Action {
        if self.intent.get() == Intent::Heal { Action::Heal(target) } else { Action::Attack(target) }
    }

    fn act(self, actor: usize, action: Action) {
        if !untrack(|| self.is_computers_turn()) {
            self.table.send(&untrack(|| self.table.state(|arena| ArenaCommand::of(arena, actor, action))));
            // After a refusal too, or the next click on someone else would be taken for a target.
            self.start_afresh();
        }
    }

    fn start_afresh(self) {
        set_if_new(self.chosen, None);
        set_if_new(self.intent, Intent::Attack);
    }

    fn play_computers_turn(self) {
        let choose = |arena: &Arena| {
            tactics::choose(arena).map(|(actor, action)| ArenaCommand::of(arena, actor, action))
        };
        let Some(command) =
            self.table.timeline.try_with_untracked(|timeline| choose(timeline.state())).flatten()
        else {
            return;
        };
        // With nobody else playing, each turn is an undo step of its own.
        if untrack(|| COMPUTER_TEAMS.iter().all(|team| team.is_on())) {
            self.table.send(&command);
        } else {
            self.table.answer(&command);
        }
    }
}
