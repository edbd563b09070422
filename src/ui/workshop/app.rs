//! What lasts as long as the tab, and the exercise that the address asks for.

use leptos::ev;
use leptos::prelude::*;

use super::bridge;
use super::marking::{MarkScreen, Marking};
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
    let marking = |workshop: Workshop| Some(Marking::new(workshop.game?, workshop));
    let markings = StoredValue::new(all.get_value().into_iter().filter_map(marking).collect::<Vec<_>>());
    let (shown, marked) = (RwSignal::new(None::<Workshop>), RwSignal::new(None::<Marking>));
    let follow_address = move || {
        dialogs.close();
        // These were about the program that was on screen.
        [Topic::Opening, Topic::Replaced].into_iter().for_each(|topic| notices.dismiss(topic));
        let asked = address::current();
        let workshop = all.get_value().into_iter().find(|workshop| workshop.game == asked.game());
        let marking = markings.get_value().into_iter().find(|marking| Some(marking.game) == asked.game());
        let (workshop, marking) = match asked {
            Address::Workshop(game, packed) => {
                if let Some(Err(why)) = workshop.map(|workshop| workshop.visit(packed.as_deref())) {
                    notices.post(Notice::new(Topic::Opening, why));
                    address::show(&Address::Workshop(game, None));
                }
                (workshop, None)
            }
            Address::Submission(_) if workshop.is_some_and(Workshop::has_loan) => (workshop, None),
            Address::Submission(game) | Address::Class(game) => {
                address::show(&Address::Class(game));
                (None, marking)
            }
            _ => (None, None),
        };
        shown.set(workshop);
        marked.set(marking);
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
        <For
            each=move || shown.get().inspect(|workshop| workshop.loan.track())
            key=|workshop| (workshop.game, workshop.has_loan())
            let:workshop
        >
            <Screen workshop />
        </For>
        <For each=move || marked.get() key=|marking| marking.game let:marking>
            <MarkScreen marking />
        </For>
    }
}
