//! Classes and the lines between them, whatever language they came from.

use leptos::either::Either;
use leptos::prelude::*;

use super::class_box::{ClassBox, DiagramLinks};
use crate::ui::components::Art;
use crate::xray::{ClassCard, Family, Relative, families};

#[component]
pub fn Diagram(classes: Vec<ClassCard>, links: DiagramLinks) -> impl IntoView {
    families(&classes).into_iter().map(|family| view! { <FamilyTree family links /> }).collect_view()
}

/// Its type is erased, since it holds itself.
#[component]
fn FamilyTree(family: Family, links: DiagramLinks) -> AnyView {
    let Family { class, heirs, implementers, held } = family;
    let one = move |relative| match relative {
        Relative::Family(family) => Either::Left(view! { <FamilyTree family=*family links /> }),
        Relative::Again(name) => Either::Right(view! { <span class="class-again">{name}</span> }),
    };
    let subtypes = move |label: &'static str, relatives: Vec<Relative>| {
        (!relatives.is_empty()).then(|| {
            view! {
                <Branch sign="uml-extends" label>
                    <div class="heirs">{relatives.into_iter().map(one).collect_view()}</div>
                </Branch>
            }
        })
    };
    let held = held.into_iter().map(|(label, relative)| {
        view! {
            <Branch sign="uml-owns" label>
                {one(relative)}
            </Branch>
        }
    });
    view! {
        <div class="family">
            <ClassBox class links />
            {subtypes("extends", heirs)}
            {subtypes("implements", implementers)}
            {held.collect_view()}
        </div>
    }
    .into_any()
}

/// A line down from a class, with UML's sign at the class's end.
#[component]
fn Branch(sign: &'static str, #[prop(into)] label: String, children: Children) -> impl IntoView {
    view! {
        <div class="branch">
            <Art class="uml" symbol=sign />
            <span class="relation">{label}</span>
            {children()}
        </div>
    }
}
