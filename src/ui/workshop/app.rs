//! What lasts as long as the tab, and the exercise that the address asks for.

use leptos::ev;
use leptos::prelude::*;

use super::bridge;
use super::screen::Screen;
use super::state::Workshop;
use crate::session::{Address, Notice, Topic};
use crate::shell::GameKind;
use crate::ui::context::{Dialogs, Notices, Settings, language};
use crate::ui::platform::dom::on_window;
use crate::ui::platform::{address, host};

#[component]
pub fn WorkshopApp() -> impl IntoView {
    language::follow_document();
    on_window(bridge::language_set(), |_| language::follow_document());
    Settings::provide();
    let (notices, dialogs) = (Notices::provide(), Dialogs::provide());
    let games = GameKind::ALL.iter().copied().map(Some);
    let all = StoredValue::new(games.chain([None]).map(Workshop::new).collect::<Vec<_>>());
    let shown = RwSignal::new(None::<Workshop>);
    let follow_address = move || {
        dialogs.close();
        // These were about the program that was on screen.
        [Topic::Opening, Topic::Replaced].into_iter().for_each(|topic| notices.dismiss(topic));
        let Address::Workshop(game, packed) = address::current() else { return shown.set(None) };
        let Some(workshop) = all.get_value().into_iter().find(|workshop| workshop.game == game) else {
            return;
        };
        if let Err(why) = workshop.visit(packed.as_deref()) {
            notices.post(Notice::new(Topic::Opening, why));
            address::show(&Address::Workshop(game, None));
        }
        shown.set(Some(workshop));
    };
    follow_address();
    on_window(ev::hashchange, move |_| follow_address());
    on_window(ev::beforeunload, move |event| {
        if all.read_value().iter().any(|workshop| workshop.saving.has_unsaved.get_untracked()) {
            event.prevent_default();
        }
    });
    on_window(host::crashed(), move |_| {
        shown.get_untracked().inspect(|workshop| workshop.saving.rescue());
        all.read_value().iter().for_each(|workshop| workshop.saving.offer_unsaved(host::rescue));
    });

    view! {
        <For each=move || shown.get() key=|workshop| workshop.game.map(GameKind::id) let:workshop>
            <Screen workshop />
        </For>
    }
}
