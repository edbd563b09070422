//! One class of the diagram, with its members.

use leptos::either::EitherOf3;
use leptos::prelude::*;

use crate::ui::components::Fold;
use crate::ui::context::{t, tr};
use crate::ui::panels::source::Source;
use crate::workshop::protocol::Place;
use crate::xray::{ClassCard, Code, Member};

/// What a click on a method does.
#[derive(Clone, Copy)]
pub struct DiagramLinks {
    /// The names of our class and method whose source is open.
    open: RwSignal<Option<(&'static str, &'static str)>>,
    /// Goes to a line of a student's program.
    on_place: Option<Callback<Place>>,
}

impl DiagramLinks {
    pub fn new(on_place: Option<Callback<Place>>) -> Self {
        Self { open: RwSignal::new(None), on_place }
    }
}

#[component]
pub(super) fn ClassBox(class: ClassCard, links: DiagramLinks) -> impl IntoView {
    let ClassCard {
        id, name, stereotype, is_abstract, note, fields, methods, more_methods, inherited, ..
    } = class;
    let fold = move |summary: String, members: Vec<Member>| {
        view! {
            <Fold summary>
                <Members members=members.clone() links />
            </Fold>
        }
    };
    let count = more_methods.len();
    let more = (count > 0).then(|| fold(tr!("mais {count} métodos", "{count} more methods"), more_methods));
    let inherited = inherited.into_iter().map(|(from, members)| {
        let count = members.len();
        fold(tr!("herda {count} de {from}", "inherits {count} from {from}"), members)
    });
    view! {
        <div class="class" class:abstract=is_abstract data-class=id>
            <div class="card-title">
                <span class="stereotype">{stereotype.map(|word| format!("«{word}» "))}</span>
                {name}
                {(!note.is_empty()).then(|| view! { <span class="stereotype">{format!(" {note}")}</span> })}
            </div>
            <Members members=fields links />
            <Members members=methods links />
            {more}
            {inherited.collect_view()}
        </div>
    }
}

#[component]
fn Members(members: Vec<Member>, links: DiagramLinks) -> impl IntoView {
    view! {
        <div class="members">
            {members.into_iter().map(|member| view! { <MemberLine member links /> }).collect_view()}
        </div>
    }
}

#[component]
fn MemberLine(member: Member, links: DiagramLinks) -> impl IntoView {
    let DiagramLinks { open, on_place } = links;
    match (member.code.clone(), on_place) {
        (Some(Code::Ours(class, method)), _) => {
            let is_open = move || open.get() == Some((class.name, method.name));
            EitherOf3::A(view! {
                <button
                    type="button"
                    class="member"
                    on:click=move |_| open.set((!is_open()).then_some((class.name, method.name)))
                >
                    <Signature member />
                </button>
                <Show when=is_open>
                    <Source class method />
                </Show>
            })
        }
        (Some(Code::Theirs(place)), Some(on_place)) => EitherOf3::B(view! {
            <button type="button" class="member" on:click=move |_| on_place.run(place.clone())>
                <Signature member />
            </button>
        }),
        _ => EitherOf3::C(view! {
            <p class="member">
                <Signature member />
            </p>
        }),
    }
}

#[component]
fn Signature(member: Member) -> impl IntoView {
    let Member { text, is_static, is_abstract, is_override, .. } = member;
    let badge = is_abstract
        .then(|| ("badge", t("abstrato", "abstract")))
        .or(is_override.then(|| ("badge override", t("sobrescreve", "overrides"))));
    view! {
        <span class:static=is_static class:abstract=is_abstract>
            {text}
        </span>
        {is_static.then(|| view! { <span class="unseen">" static"</span> })}
        {badge
            .map(|(class, word)| {
                view! {
                    " "
                    <span class=class>{word}</span>
                }
            })}
    }
}
