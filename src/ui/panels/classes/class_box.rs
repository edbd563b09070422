//! One class of the diagram, with its members.

use leptos::either::Either;
use leptos::prelude::*;

use crate::ui::components::Fold;
use crate::ui::context::{t, tr, use_session};
use crate::ui::panels::source::Source;
use crate::xray::{Binding, Class, Field, Focus, Method};

/// A class with more methods than this folds those that no call tree shows.
const METHODS_SHOWN: usize = 12;

/// The names of the class and the method whose source is open.
#[derive(Clone, Copy)]
pub(super) struct OpenSource(pub(super) RwSignal<Option<(&'static str, &'static str)>>);

#[component]
pub(super) fn ClassBox(class: &'static Class, focus: Focus) -> impl IntoView {
    let names = use_session().names();
    let is_whole = focus.is_empty();
    let fields = class.fields.iter().filter(|field| is_whole || focus.marks(class, field.name));
    // A getter has its field's name, and a mark means the field.
    let is_marked = |method: &Method| focus.marks(class, method.name) && class.field(method.name).is_none();
    let is_main = |method: &&Method| {
        !is_whole
            || class.methods.len() <= METHODS_SHOWN
            || method.is_traced
            || method.binding == Binding::Abstract
    };
    let (main, more): (Vec<_>, Vec<_>) =
        class.methods.iter().filter(|method| is_whole || is_marked(method)).partition(is_main);
    let count = more.len();
    let stereotype =
        class.is_abstract.then_some("«abstract» ").or((!class.variants.is_empty()).then_some("«enum» "));
    view! {
        <div class="class" class:abstract=class.is_abstract data-class=class.name>
            <div class="card-title">
                <span class="stereotype">{stereotype}</span>
                {names.class(class)}
            </div>
            <div class="members">
                {fields.map(|field| view! { <FieldLine field /> }).collect_view()}
                {class
                    .variants
                    .iter()
                    .map(|&variant| view! { <p class="member">{names.variant(variant)}</p> })
                    .collect_view()}
            </div>
            <Methods class methods=main />
            {(count > 0)
                .then(|| {
                    view! {
                        <Fold summary=tr!("mais {count} métodos", "{count} more methods")>
                            <Methods class methods=more.clone() />
                        </Fold>
                    }
                })}
            {class.parent().filter(|_| is_whole).map(|parent| view! { <Inherited class parent /> })}
        </div>
    }
}

#[component]
fn Inherited(class: &'static Class, parent: &'static Class) -> impl IntoView {
    let (count, from) = (class.inherited().count(), use_session().names().class(parent));
    view! {
        <Fold summary=tr!("herda {count} de {from}", "inherits {count} from {from}")>
            <Methods class=parent methods=class.inherited().collect() />
        </Fold>
    }
}

#[component]
fn FieldLine(field: &'static Field) -> impl IntoView {
    let names = use_session().names();
    let text = format!("{} {}: {}", field.visibility, names.field(field), names.code(field.type_name));
    match field.constant {
        "" => Either::Left(view! { <p class="member">{text}</p> }),
        value => Either::Right(view! {
            <p class="member">
                <span class="static">{format!("{text} = {value}")}</span>
                <span class="unseen">" static"</span>
            </p>
        }),
    }
}

#[component]
fn Methods(class: &'static Class, methods: Vec<&'static Method>) -> impl IntoView {
    view! {
        <div class="members">
            {methods.into_iter().map(|method| view! { <MethodLine class method /> }).collect_view()}
        </div>
    }
}

#[component]
fn MethodLine(class: &'static Class, method: &'static Method) -> impl IntoView {
    if method.source().next().is_none() {
        return Either::Left(view! {
            <p class="member">
                <Signature class method />
            </p>
        });
    }
    let OpenSource(open) = expect_context();
    let is_open = move || open.get() == Some((class.name, method.name));
    let badge = match method.binding {
        Binding::Abstract => Some(("badge", t("abstrato", "abstract"))),
        Binding::Override => Some(("badge override", t("sobrescreve", "overrides"))),
        _ => None,
    };
    Either::Right(view! {
        <button
            type="button"
            class="member"
            on:click=move |_| open.set((!is_open()).then_some((class.name, method.name)))
        >
            <Signature class method />
            {badge.map(|(class, word)| view! { <span class=class>{word}</span> })}
        </button>
        <Show when=is_open>
            <Source class method />
        </Show>
    })
}

#[component]
fn Signature(class: &'static Class, method: &'static Method) -> impl IntoView {
    let names = use_session().names();
    let is_constructor = method.name == "new";
    let parameters = names.code(method.parameters);
    let returns = if is_constructor { String::new() } else { format!(": {}", names.code(method.returns)) };
    view! {
        <span
            class:static=method.binding == Binding::Static && !is_constructor
            class:abstract=method.binding == Binding::Abstract
        >
            {format!("{} {}({parameters}){returns} ", method.visibility, names.method(class, method))}
        </span>
    }
}
