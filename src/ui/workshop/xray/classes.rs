use leptos::prelude::*;

use crate::ui::components::Prose;
use crate::ui::context::t;
use crate::ui::panels::{Diagram, DiagramLinks};
use crate::workshop::protocol::Place;
use crate::xray::ClassCard;
use crate::xray::uml::Lookup;

#[component]
pub fn ClassDiagram(
    #[prop(into)] classes: Signal<Vec<ClassCard>>,
    #[prop(optional, into)] lookups: Signal<Vec<Lookup>>,
    /// Makes each method a link to its line.
    #[prop(optional)]
    on_place: Option<Callback<Place>>,
) -> impl IntoView {
    let links = DiagramLinks::new(on_place);
    let legend = move || {
        let text = if classes.read().is_empty() {
            t(
                "As classes aparecem aqui quando o programa compila.",
                "The classes appear here once the program compiles.",
            )
        } else {
            t(
                "`+` público, `#` protegido, `~` do pacote, `-` privado; sublinhado é `static`, itálico é abstrato.",
                "`+` public, `#` protected, `~` package, `-` private; underlined is `static`, italic is abstract.",
            )
        };
        view! { <Prose text /> }
    };
    view! {
        <div class="classes" data-testid="classes">
            {move || view! { <Diagram classes=classes.get() links lookups /> }}
            {legend}
        </div>
    }
}
