use leptos::prelude::*;

use crate::ui::components::Prose;
use crate::ui::context::t;
use crate::ui::panels::{Diagram, DiagramLinks};
use crate::workshop::protocol::{Class, Place};
use crate::xray::program_cards;

#[component]
pub fn ClassDiagram(
    #[prop(into)] classes: Signal<Vec<Class>>,
    /// Makes each method a link to its line.
    #[prop(optional)]
    on_place: Option<Callback<Place>>,
) -> impl IntoView {
    let links = DiagramLinks::new(on_place);
    let classes = Memo::new(move |_| classes.get());
    let legend = move || {
        let text = if classes.read().is_empty() {
            t(
                "As classes aparecem aqui quando o programa compila.",
                "The classes appear here once the program compiles.",
            )
        } else {
            t(
                "`+` público, `#` protegido, `~` do pacote, `-` privado; sublinhado é `static`.",
                "`+` public, `#` protected, `~` package, `-` private; underlined is `static`.",
            )
        };
        view! { <Prose text /> }
    };
    view! {
        <div class="classes" data-testid="classes">
            {move || view! { <Diagram classes=program_cards(&classes.read()) links /> }}
            {legend}
        </div>
    }
}
