//! A game's class diagram.

mod class_box;
mod diagram;
mod lookups;
mod sheet;

use leptos::prelude::*;

use self::class_box::ClassBox;
pub use self::class_box::DiagramLinks;
pub use self::diagram::Diagram;
use crate::ui::components::{Fold, Prose};
use crate::ui::context::{t, tr, use_session};
use crate::xray::{Class, Focus, Trace, game_card, game_cards, game_lookups};

#[component]
pub(super) fn Classes() -> impl IntoView {
    let (session, links) = (use_session(), DiagramLinks::new(None));
    let cards = move |focus: &Focus| game_cards(session.names(), focus);
    let marked =
        move || move || view! { <Diagram classes=cards(&session.focus.read()) links is_bare=true /> };
    let lookups = Signal::derive(move || {
        let trace = session.shown.get().and_then(|entry| {
            session.read(|history| Some(Trace::shown(history, &entry, session.names().dialect)))
        });
        trace.map(|trace| game_lookups(&trace, session.names())).unwrap_or_default()
    });
    view! {
        <div class="classes" data-testid="classes">
            <Show when=move || session.focus.read().is_empty() fallback=marked>
                <Diagram classes=cards(&Focus::default()) links lookups />
                <Legend />
                <HelperTypes links />
            </Show>
        </div>
    }
}

#[component]
fn Legend() -> impl IntoView {
    let base = use_session().names().classes().find(|class| !class.behaviour.is_empty());
    let extends = base.map(|&Class { behaviour, data, .. }| {
        tr!(
            "Rust não tem `extends`: o trait `{behaviour}` traz os métodos herdados, e cada subclasse contém um `{data}` com os atributos.",
            "Rust has no `extends`: the trait `{behaviour}` brings the inherited methods, and each subclass contains a `{data}` with the fields."
        )
    });
    view! {
        {extends.map(|text| view! { <Prose text /> })}
        <Prose text=t(
            "`+` público, `#` protegido, `-` privado; sublinhado é `static`, itálico é abstrato. Clique em uma classe, e depois em um método em negrito, para ler o código.",
            "`+` public, `#` protected, `-` private; underlined is `static`, italic is abstract. Click a class, and then a method in bold, to read its code.",
        ) />
    }
}

#[component]
fn HelperTypes(links: DiagramLinks) -> impl IntoView {
    let names = use_session().names();
    let helpers = move || names.classes().filter(|class| class.is_helper);
    let count = helpers().count();
    let boxed = move |class| view! { <ClassBox class=game_card(class, names, &Focus::default()) links /> };
    view! {
        <Fold summary=tr!("{count} tipos auxiliares", "{count} helper types")>
            <div class="class-details">{helpers().map(boxed).collect_view()}</div>
        </Fold>
    }
}
