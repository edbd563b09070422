//! What lasts as long as the tab, and the screen that the address asks for.

use leptos::either::EitherOf7;
use leptos::ev;
use leptos::prelude::*;

use super::components::{AwaitLessons, Translated};
use super::context::{Dialogs, Notices, Sessions, Settings, language, say, t};
use super::games::{BattleArena, ChessBoard, MapGrid, PetCard};
use super::platform::dom::{on_window, scroll_to_top, set_root};
use super::platform::{address, host};
use super::screen::{Home, NoticeList, PageKeys, TopBar, WorkshopLoader};
use crate::session::{Address, Notice, Topic};
use crate::shell::{GameKind, Text};

#[derive(Clone, Copy, Default, PartialEq)]
struct Screen {
    game: Option<GameKind>,
    is_workshop: bool,
    awaits_lessons: bool,
}

#[component]
pub fn App() -> impl IntoView {
    let (settings, notices, dialogs) = (Settings::provide(), Notices::provide(), Dialogs::provide());
    Sessions::provide(notices);
    let screen = use_screen_in_address(notices, dialogs);
    let (game, is_workshop) =
        (Memo::new(move |_| screen.get().game), Memo::new(move |_| screen.get().is_workshop));
    let awaits_lessons = Memo::new(move |_| screen.get().awaits_lessons);
    let on_arrival = move || screen.write().awaits_lessons = false;
    on_window(host::updated(), move |_| offer_update(notices));
    // Left alone, a browser would leave the page to show a dropped file.
    on_window(ev::dragover, |event| event.prevent_default());
    on_window(ev::drop, |event| event.prevent_default());
    Effect::new(move || describe_document(screen.get(), settings));

    view! {
        <div id="app">
            <PageKeys />
            <Translated>
                <TopBar game is_workshop />
                <NoticeList />
            </Translated>
            {move || match game.get() {
                _ if is_workshop.get() => EitherOf7::F(view! { <WorkshopLoader /> }),
                _ if awaits_lessons.get() => {
                    EitherOf7::G(
                        view! {
                            <div class="plain-screen">
                                <AwaitLessons on_arrival />
                            </div>
                        },
                    )
                }
                None => EitherOf7::A(view! { <Home /> }),
                Some(GameKind::Pet) => EitherOf7::B(view! { <PetCard /> }),
                Some(GameKind::Map) => EitherOf7::C(view! { <MapGrid /> }),
                Some(GameKind::Arena) => EitherOf7::D(view! { <BattleArena /> }),
                Some(GameKind::Chess) => EitherOf7::E(view! { <ChessBoard /> }),
            }}
            <div id="workshop" />
        </div>
    }
}

fn use_screen_in_address(notices: Notices, dialogs: Dialogs) -> RwSignal<Screen> {
    let screen = RwSignal::new(Screen::default());
    let follow = move || {
        let address = address::current();
        dialogs.close();
        notices.dismiss(Topic::Opening);
        if address == Address::Unknown {
            notices.post(Notice::new(Topic::Opening, Address::UNKNOWN));
        }
        let asked = Screen {
            game: address.game(),
            is_workshop: address.is_workshop(),
            awaits_lessons: address.awaits_lessons(),
        };
        if screen.get_untracked() != asked {
            screen.set(asked);
            scroll_to_top();
        }
    };
    follow();
    on_window(ev::hashchange, move |_| follow());
    screen
}

fn describe_document(Screen { game, is_workshop, .. }: Screen, settings: Settings) {
    language::track();
    set_root("lang", t("pt-BR", "en"));
    set_root("data-game", game.map_or(if is_workshop { "code" } else { "" }, GameKind::id));
    set_root("data-projector", &settings.projector.get().to_string());
    set_root("style", &format!("--zoom-percent: {}", settings.zoom_percent()));
    let gameless = match is_workshop {
        true => Text::new("Oficina", "Workshop"),
        false => Text::new("orientação a objetos jogando", "object orientation by playing"),
    };
    document().set_title(&format!("Fliperama · {}", say(&game.map_or(gameless, GameKind::title))));
}

fn offer_update(notices: Notices) {
    let text = Text::new(
        "Há uma nova versão do Fliperama, já baixada.",
        "A new version of Fliperama has been downloaded.",
    );
    notices
        .offer(Topic::Update, text, Text::new("Recarregar", "Reload"), || _ = window().location().reload());
}
