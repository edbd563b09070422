//! The call tree of the exchange on display.

use std::sync::Arc;

use leptos::either::Either;
use leptos::prelude::*;

use super::call_button::{CallButton, CallWords, DispatchWords};
use super::dialect::Beyond;
use super::source::Source;
use crate::shell::Status;
use crate::ui::components::{Button, Icon, Isolated, Look};
use crate::ui::context::{t, tr, use_session};
use crate::ui::platform::dom::{after_render, reveal};
use crate::xray::{Call, Class, Dispatch, Method, Names, Row, RowKind, Trace};

/// One row of the tree. Its words are its key, so a step builds only the rows that differ.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Line {
    id: usize,
    depth: usize,
    content: Content,
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Content {
    Call(CallWords),
    /// This many calls are out of sight.
    Folded(usize),
}

#[component]
pub(super) fn Calls() -> impl IntoView {
    let session = use_session();
    let trace = Memo::new_with_compare(
        move |_| {
            session.shown.get().and_then(|entry| {
                session.read(|history| Some(Arc::new(Trace::shown(history, &entry, session.names().dialect))))
            })
        },
        |_, _| true,
    );
    // The id of the call whose source is open.
    let chosen = RwSignal::new(None::<usize>);
    let unfolded = RwSignal::new(Vec::new());
    let start_afresh = move || {
        chosen.set(None);
        unfolded.maybe_update(|ids: &mut Vec<usize>| !std::mem::take(ids).is_empty());
    };
    Effect::watch(move || session.shown_serial(), move |_, _, _| start_afresh(), false);
    // A lesson that marks calls shows those alone.
    let is_whole = Memo::new(move |_| {
        trace.get().is_some_and(|trace| trace.marked_rows(&session.focus.read()).is_empty())
    });
    let lines = Memo::new(move |_| {
        let Some(trace) = trace.get() else { return Vec::new() };
        let rows = if is_whole.get() {
            trace.rows(&unfolded.read())
        } else {
            trace.marked_rows(&session.focus.read())
        };
        rows.into_iter().map(|row| Line::of(row, session.names())).collect()
    });
    let source = Signal::derive(move || {
        let id = chosen.get()?;
        trace.get()?.all().get(id).map(|call| (call.class, call.method))
    });
    let refusal = move || refusal(&*trace.get()?, session.names());
    let tip = move || match trace.get() {
        None => Some(t(
            "Faça algo no jogo, e os métodos chamados aparecem aqui.",
            "Do something in the game, and the methods called appear here.",
        )),
        Some(trace) => (trace.calls.is_empty() && trace.beyond.is_none() && !trace.response.is_refusal())
            .then(|| {
                t(
                    "Este comando não passa por nenhum método rastreado.",
                    "This command goes through no traced method.",
                )
            }),
    };
    view! {
        <div class="calls" data-testid="calls">
            <Show when=move || is_whole.get()>
                <CallsHead lines chosen />
            </Show>
            <ShowLet some=refusal let:told>
                <div class="verdict">
                    <Icon name="stop" />
                    <span>{told}</span>
                </div>
            </ShowLet>
            <p class="tip">{tip}</p>
            <ol>
                <For each=move || lines.get() key=Line::clone let:line>
                    <li style=format!(
                        "--depth: {}",
                        line.depth,
                    )>
                        {match line.content {
                            Content::Call(words) => {
                                Either::Left(view! { <CallRow id=line.id words chosen source /> })
                            }
                            Content::Folded(count) => {
                                Either::Right(
                                    view! {
                                        <Button
                                            icon="plus"
                                            label=tr!("mais {count} chamadas", "{count} more calls")
                                            class="more"
                                            on_click=move || unfolded.write().push(line.id)
                                        />
                                    },
                                )
                            }
                        }}
                    </li>
                </For>
            </ol>
            <Beyond what=move || trace.get()?.beyond.clone() />
        </div>
    }
}

#[component]
fn CallsHead(lines: Memo<Vec<Line>>, chosen: RwSignal<Option<usize>>) -> impl IntoView {
    let session = use_session();
    let ids = move || {
        lines.get().into_iter().filter(|line| matches!(line.content, Content::Call(_))).map(|line| line.id)
    };
    let choose = move |id: Option<usize>| {
        chosen.set(id.or(chosen.get()));
        after_render(".calls li:has(.source)", reveal);
    };
    let previous = move || choose(ids().rfind(|&id| chosen.get().is_none_or(|chosen| id < chosen)));
    let next = move || choose(ids().find(|&id| Some(id) > chosen.get()));
    view! {
        <div class="calls-head pinned">
            <span class="code grow">
                {move || {
                    session.shown.get().map(|entry| view! { <Isolated text=format!("${}", entry.line) /> })
                }}
            </span>
            <Button
                icon="previous"
                label=t("Chamada anterior", "Previous call")
                look=Look::Bare
                test_id="call-previous"
                on_click=previous
            />
            <Button
                icon="next"
                label=t("Próxima chamada", "Next call")
                look=Look::Bare
                test_id="call-next"
                on_click=next
            />
        </div>
    }
}

#[component]
fn CallRow(
    id: usize,
    words: CallWords,
    chosen: RwSignal<Option<usize>>,
    /// The chosen call's method.
    source: Signal<Option<(&'static Class, &'static Method)>>,
) -> impl IntoView {
    let is_open = Memo::new(move |_| chosen.get() == Some(id));
    view! {
        <CallButton words is_open on_click=move || chosen.set((!is_open.get()).then_some(id)) />
        <ShowLet some=move || is_open.get().then(|| source.get()).flatten() let((class, method))>
            <Source class method />
        </ShowLet>
    }
}

impl Line {
    fn of(Row { id, depth, kind }: Row<'_>, names: Names) -> Self {
        let content = match kind {
            RowKind::Folded(count) => Content::Folded(count),
            RowKind::Call(call) => Content::Call(CallWords {
                method: call.title(names),
                arguments: format!("({}) ", call.arguments_text(names)),
                result: call
                    .result
                    .as_ref()
                    .filter(|result| *result != "ok")
                    .map(|result| format!("→ {} ", names.code(result))),
                has_failed: call.failed || call.refused,
                has_refused: call.refused,
                figures: figures(call, names),
                dispatch: call.dispatch.map(|dispatch| explain(dispatch, call, names)),
            }),
        };
        Self { id, depth, content }
    }
}

fn figures(call: &Call, names: Names) -> String {
    if call.is_abridged {
        t("busca resumida", "search abridged").into()
    } else if call.method.is_extra || call.class.is_extra {
        t("além do enunciado", "beyond the handout").into()
    } else {
        call.notes_text(names)
    }
}

fn explain(dispatch: Dispatch, call: &Call, names: Names) -> DispatchWords {
    DispatchWords {
        declared: Some(names.class(dispatch.declared)),
        object: format!("{} {}", names.class(dispatch.run_time), names.code(&call.receiver)),
        ran: dispatch.ran,
    }
}

/// Who said no, if anyone did.
fn refusal(trace: &Trace, names: Names) -> Option<String> {
    let class_of = |call: &Call| names.class(call.dispatch.map_or(call.class, |dispatch| dispatch.run_time));
    Some(match (trace.refuser().map(class_of), trace.overruled().map(class_of)) {
        (Some(refuser), Some(willing)) => {
            tr!("{willing} disse sim; {refuser} disse não.", "{willing} said yes; {refuser} said no.")
        }
        (Some(refuser), None) => tr!("Quem recusou: {refuser}.", "Refused by {refuser}."),
        (None, _) if trace.beyond.is_some() => return None,
        (None, _) if trace.response.status == Status::Malformed => {
            tr!(
                "O shell recusou a linha, antes de chamar qualquer classe.",
                "The shell refused the line, before calling any class."
            )
        }
        (None, _) if trace.response.is_refusal() => {
            tr!(
                "A linha não corresponde a nenhuma chamada, e foi recusada.",
                "The line matches no call, and was refused."
            )
        }
        (None, _) => return None,
    })
}
