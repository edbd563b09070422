use leptos::prelude::*;

use crate::domain::arena::{Arena, Effect, Stance};
use crate::shell::games::arena::{ActionReport, ArenaEvent};
use crate::shell::games::arena_words::shown_name;
use crate::ui::context::{GameHandle, tr};

const LINES: usize = 2;

/// In a battle a reply soon takes the status line, so here are the actions before it, newest first.
#[component]
pub(super) fn CombatLog(game: GameHandle<Arena>) -> impl IntoView {
    let lines = Memo::new(move |_| {
        let timeline = game.timeline.read();
        let events = timeline.past().iter().rev().map(|step| step.event());
        let deeds =
            events.map_while(|event| if let ArenaEvent::Acted(deed) = event { Some(deed) } else { None });
        deeds.skip(1).take(LINES).map(tell).collect::<Vec<_>>()
    });
    view! {
        <div class="combat-log extra" data-testid="combat-log">
            {move || lines.get().into_iter().map(|line| view! { <p>{line}</p> }).collect_view()}
        </div>
    }
}

fn tell(ActionReport { actor, target, effect, .. }: &ActionReport) -> String {
    let (actor, target) = (shown_name(actor), shown_name(target));
    match effect {
        Effect::Hit(hit) => format!("{actor} → {target}: {hit}"),
        Effect::Healed(amount) => format!("{actor} → {target}: +{amount}"),
        Effect::Stance(Stance::Attack) => tr!("{actor}: posição de ataque", "{actor}: attack stance"),
        Effect::Stance(Stance::Defense) => tr!("{actor}: posição de defesa", "{actor}: defense stance"),
    }
}
