//! The top bar, and the screen that the address asks for.

use leptos::ev;
use leptos::prelude::*;

use super::arena::BattleArena;
use super::browser::{host, on_window, set_root};
use super::chess::ChessBoard;
use super::dialog::{self, DialogHost};
use super::home::Home;
use super::keys;
use super::map::MapGrid;
use super::notices::{self, Notices};
use super::pet::PetCard;
use super::route::{self, Visit};
use super::settings::{LANGUAGE, PROJECTOR, say, t, translated};
use super::widgets::{all, art, button, effect, group, icon, keyed, yes_no};
use crate::shell::{GameKind, Text};

#[component]
pub fn App() -> impl IntoView {
    let game = RwSignal::new(None);
    let follow_address = move || {
        let (kind, visit) = route::current();
        dialog::close();
        notices::dismiss(notices::OPENING);
        if (kind, visit) == (None, Visit::Unknown) {
            notices::post(notices::OPENING, route::unknown());
        }
        if game.get_untracked() != kind {
            game.set(kind);
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    };
    follow_address();
    on_window(ev::hashchange, move |_| follow_address());
    on_window(ev::Custom::<web_sys::Event>::new("fliperama-updated"), |_| offer_update());
    // Left alone, a browser would leave the page to show a dropped file.
    on_window(ev::dragover, |event| event.prevent_default());
    on_window(ev::drop, |event| event.prevent_default());
    let blank = keys::listen();
    effect(move || {
        LANGUAGE.get();
        set_root("lang", t("pt-BR", "en"));
        set_root("data-game", game.get().map_or("", GameKind::id));
        set_root("data-projector", yes_no(PROJECTOR.is_on()));
        set_root("style", &format!("--zoom-percent: {}", keys::zoom()));
        let title = game
            .get()
            .map_or(t("orientação a objetos jogando", "object orientation by playing").into(), |kind| {
                say(&kind.title())
            });
        document().set_title(&format!("Fliperama · {title}"));
    });
    // Keyed, so that one game's component is gone before the next one's is made.
    let screen = keyed(
        move || vec![game.get().map_or(0, |kind| kind as u64 + 1)],
        move |_| match game.get_untracked() {
            None => translated(|| view! { <Home /> }.into_any()),
            Some(GameKind::Pet) => view! { <PetCard /> }.into_any(),
            Some(GameKind::Map) => view! { <MapGrid /> }.into_any(),
            Some(GameKind::Arena) => view! { <BattleArena /> }.into_any(),
            Some(GameKind::Chess) => view! { <ChessBoard /> }.into_any(),
        },
    );
    view! {
        <div id="app">
            {translated(move || top_bar(game))}
            <Notices />
            {screen}
            <DialogHost />
            <div class="blank" data-testid="blank" hidden=move || !blank.get() on:click=move |_| blank.set(false) />
        </div>
    }
}

fn top_bar(game: RwSignal<Option<GameKind>>) -> AnyView {
    let link = |&kind: &GameKind| {
        view! {
            <a href=route::fragment(kind, &Visit::Own) data-game=kind.id() aria-current=move || (game.get() == Some(kind)).then_some("page")>
                {icon(kind.id())} <span>{say(&kind.title())}</span>
            </a>
        }
        .into_any()
    };
    let projecting = vec![
        button("minus", t("Diminuir", "Zoom out")).class("bare").id("zoom-out").on(|| keys::zoom_by(-1)),
        button("plus", t("Aumentar", "Zoom in")).class("bare").id("zoom-in").on(|| keys::zoom_by(1)),
        button("expand", t("Tela cheia", "Full screen"))
            .class("bare")
            .id("full-screen")
            .on(host::toggle_full_screen),
    ];
    view! {
        <header class="top-bar">
            <a class="brand" href="#/">{art("logo", "logo")} <span>"Fliperama"</span></a>
            <nav aria-label=t("Jogos", "Games")>{all(GameKind::ALL.iter().map(link))}</nav>
            {group("projecting", projecting)}
            {button("projector", t("Projetor", "Projector")).class("roomy").id("projector").pressed(|| PROJECTOR.is_on()).on(|| PROJECTOR.toggle())}
            {button("keys", t("Teclas", "Keys")).class("bare desk").id("keys").on(keys::show_list)}
            <button type="button" class="button" data-testid="language" lang=t("en", "pt-BR")
                title=t("Switch to English", "Mudar para português") on:click=|_| LANGUAGE.set(t("en", "pt"))>
                {t("EN", "PT")}
            </button>
        </header>
    }
    .into_any()
}

fn offer_update() {
    let text = Text::new(
        "Há uma nova versão do Fliperama, já baixada.",
        "A new version of Fliperama has been downloaded.",
    );
    notices::offer("update", text, Text::new("Recarregar", "Reload"), || drop(window().location().reload()));
}
