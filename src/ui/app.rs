//! What lasts as long as the tab, and the screen that the address asks for.

use leptos::either::EitherOf5;
use leptos::ev;
use leptos::prelude::*;

use super::components::Translated;
use super::context::{Dialogs, Notices, Sessions, Settings, language, say, t};
use super::games::{BattleArena, ChessBoard, MapGrid, PetCard};
use super::platform::dom::{on_window, scroll_to_top, set_root};
use super::platform::{address, host};
use super::screen::{Home, NoticeList, PageKeys, TopBar};
use crate::session::{Address, Notice, Topic};
use crate::shell::{GameKind, Text};

#[component]
pub fn App() -> impl IntoView {
    let (settings, notices, dialogs) = (Settings::provide(), Notices::provide(), Dialogs::provide());
    Sessions::provide(notices);
    let game = use_game_in_address(notices, dialogs);
    on_window(host::updated(), move |_| offer_update(notices));
    // Left alone, a browser would leave the page to show a dropped file.
    on_window(ev::dragover, |event| event.prevent_default());
    on_window(ev::drop, |event| event.prevent_default());
    Effect::new(move || describe_document(game.get(), settings));

    view! {
        <div id="app">
            <PageKeys />
            <Translated>
                <TopBar game />
                <NoticeList />
            </Translated>
            {move || match game.get() {
                None => EitherOf5::A(view! { <Home /> }),
                Some(GameKind::Pet) => EitherOf5::B(view! { <PetCard /> }),
                Some(GameKind::Map) => EitherOf5::C(view! { <MapGrid /> }),
                Some(GameKind::Arena) => EitherOf5::D(view! { <BattleArena /> }),
                Some(GameKind::Chess) => EitherOf5::E(view! { <ChessBoard /> }),
            }}
        </div>
    }
}

fn use_game_in_address(notices: Notices, dialogs: Dialogs) -> Memo<Option<GameKind>> {
    let game = RwSignal::new(None);
    let follow = move || {
        let address = address::current();
        dialogs.close();
        notices.dismiss(Topic::Opening);
        if address == Address::Unknown {
            notices.post(Notice::new(Topic::Opening, Address::UNKNOWN));
        }
        if game.get_untracked() != address.game() {
            game.set(address.game());
            scroll_to_top();
        }
    };
    follow();
    on_window(ev::hashchange, move |_| follow());
    Memo::new(move |_| game.get())
}

fn describe_document(game: Option<GameKind>, settings: Settings) {
    language::track();
    set_root("lang", t("pt-BR", "en"));
    set_root("data-game", game.map_or("", GameKind::id));
    set_root("data-projector", &settings.projector.get().to_string());
    set_root("style", &format!("--zoom-percent: {}", settings.zoom_percent()));
    let home = Text::new("orientação a objetos jogando", "object orientation by playing");
    document().set_title(&format!("Fliperama · {}", say(&game.map_or(home, GameKind::title))));
}

fn offer_update(notices: Notices) {
    let text = Text::new(
        "Há uma nova versão do Fliperama, já baixada.",
        "A new version of Fliperama has been downloaded.",
    );
    notices
        .offer(Topic::Update, text, Text::new("Recarregar", "Reload"), || _ = window().location().reload());
}
