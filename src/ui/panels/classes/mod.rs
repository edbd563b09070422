//! The class diagram.

mod class_box;
mod family;

use leptos::either::Either;
use leptos::prelude::*;

use self::class_box::{ClassBox, OpenSource};
use self::family::{Family, Held, families};
use crate::ui::components::{Art, Fold, Prose};
use crate::ui::context::{t, tr, use_session};
use crate::xray::{Class, Focus};

#[component]
pub(super) fn Classes() -> impl IntoView {
    let session = use_session();
    provide_context(OpenSource(RwSignal::new(None)));
    let marked = move || view! { <div class="overview marked">{move || view! { <Diagram focus=session.focus.get() /> }}</div> };
    view! {
        <div class="classes" data-testid="classes">
            <Show when=move || session.focus.read().is_empty() fallback=marked>
                <div class="overview">
                    <Diagram focus=Focus::on_own_classes(session.kind) />
                </div>
                <Diagram focus=Focus::default() />
                <Legend />
                <HelperTypes />
            </Show>
        </div>
    }
}

#[component]
fn Diagram(focus: Focus) -> impl IntoView {
    let families = families(use_session().kind, &focus);
    let focus = StoredValue::new(focus);
    families.into_iter().map(|family| view! { <FamilyTree family focus /> }).collect_view()
}

/// Its type is erased, since it holds itself.
#[component]
fn FamilyTree(family: Family, focus: StoredValue<Focus>) -> AnyView {
    let names = use_session().names();
    let Family { class, heirs, held } = family;
    let heirs = (!heirs.is_empty()).then(|| {
        view! {
            <Branch sign="uml-extends" label="extends">
                <div class="heirs">
                    {heirs.into_iter().map(|family| view! { <FamilyTree family focus /> }).collect_view()}
                </div>
            </Branch>
        }
    });
    let held = held.into_iter().map(|(field, held)| {
        view! {
            <Branch sign="uml-owns" label=format!("{}  {}", names.field(field), field.multiplicity)>
                {match held {
                    Held::Family(family) => Either::Left(view! { <FamilyTree family focus /> }),
                    Held::Again(class) => {
                        Either::Right(view! { <span class="class-again">{names.class(class)}</span> })
                    }
                }}
            </Branch>
        }
    });
    view! {
        <div class="family">
            <ClassBox class focus=focus.get_value() />
            {heirs}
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

#[component]
fn Legend() -> impl IntoView {
    let base = Class::of(use_session().kind).find(|class| !class.behaviour.is_empty());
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
fn HelperTypes() -> impl IntoView {
    let kind = use_session().kind;
    let helpers = move || Class::of(kind).filter(|class| class.is_helper);
    let count = helpers().count();
    view! {
        <Fold summary=tr!("{count} tipos auxiliares", "{count} helper types")>
            <div class="heirs">
                {helpers().map(|class| view! { <ClassBox class focus=Focus::default() /> }).collect_view()}
            </div>
        </Fold>
    }
}
