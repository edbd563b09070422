use leptos::prelude::*;

use crate::domain::arena::{Arena, Effect, Stance};
use crate::shell::characters::isolated;
use crate::shell::games::arena::{ActionReport, ArenaEvent};
use crate::ui::context::{GameHandle, t, tr};

const LINES: usize = 3;

/// The last few actions, newest first.
#[component]
pub(super) fn CombatLog(game: GameHandle<Arena>) -> impl IntoView {
    let lines = Memo::new(move |_| {
        let timeline = game.timeline.read();
        let recent = timeline.past().iter().rev().take(LINES).map(|step| step.event());
        let since_cleared = recent.take_while(|event| !matches!(event, ArenaEvent::Cleared));
        since_cleared
            .filter_map(|event| if let ArenaEvent::Acted(deed) = event { Some(tell(deed)) } else { None })
            .collect::<Vec<_>>()
    });
    view! {
        <div class="combat-log extra" data-testid="combat-log">
            {move || lines.get().into_iter().map(|line| view! { <p>{line}</p> }).collect_view()}
            <Show when=move || lines.read().is_empty()>
                <p class="tip">
                    {t("Diário de combate: ainda em paz.", "Combat log: all is quiet so far.")}
                </p>
            </Show>
        </div>
    }
}

fn tell(ActionReport { actor, target, effect, .. }: &ActionReport) -> String {
    let (actor, target) = (isolated(actor), isolated(target));
    match effect {
        Effect::Hit(hit) => format!("{actor} → {target}: {hit}"),
        Effect::Healed(amount) => format!("{actor} → {target}: +{amount}"),
        Effect::Stance(Stance::Attack) => tr!("{actor}: posição de ataque", "{actor}: attack stance"),
        Effect::Stance(Stance::Defense) => tr!("{actor}: posição de defesa", "{actor}: defense stance"),
    }
}
