//! A game's class diagram.

mod class_box;
mod diagram;

use leptos::prelude::*;

use self::class_box::ClassBox;
pub use self::class_box::DiagramLinks;
pub use self::diagram::Diagram;
use crate::ui::components::{Fold, Prose};
use crate::ui::context::{t, tr, use_session};
use crate::xray::{Class, Focus, game_card, game_cards};

#[component]
pub(super) fn Classes() -> impl IntoView {
    let (session, links) = (use_session(), DiagramLinks::new(None));
    let diagram = move |focus: Focus| view! { <Diagram classes=game_cards(session.names(), &focus) links /> };
    let marked = move || view! { <div class="overview marked">{move || diagram(session.focus.get())}</div> };
    view! {
        <div class="classes" data-testid="classes">
            <Show when=move || session.focus.read().is_empty() fallback=marked>
                <div class="overview">{diagram(Focus::on_own_classes(session.kind))}</div>
                {diagram(Focus::default())}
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
            "`+` público, `#` protegido, `-` privado; sublinhado é `static`. Clique em um método em negrito para ler o código.",
            "`+` public, `#` protected, `-` private; underlined is `static`. Click a method in bold to read its code.",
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
            <div class="heirs">{helpers().map(boxed).collect_view()}</div>
        </Fold>
    }
}
