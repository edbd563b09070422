//! The call tree of the exchange on display.

use std::sync::Arc;

use leptos::prelude::*;

use super::source::source;
use crate::shell::Status;
use crate::ui::browser::{after_render, reveal};
use crate::ui::session::Session;
use crate::ui::settings::{t, tr};
use crate::ui::widgets::{all, button, group, icon, live, live_text, note, nothing, span, yes_no};
use crate::xray::{Call, Dispatch, Names, Ran, Row, RowKind, Trace};

/// What the reader has done with one tree.
#[derive(Clone, Copy)]
struct Reading {
    names: Names,
    /// The id of the call whose source is open.
    chosen: RwSignal<Option<usize>>,
    opened_folds: RwSignal<Vec<usize>>,
}

pub(super) fn calls(session: Session) -> AnyView {
    let tree = move || {
        let traced =
            session.read(|history| history.shown().map(|entry| (Trace::of(history, &entry), entry.line)));
        let Some((trace, line)) = traced else {
            return note(
                "tip",
                t(
                    "Faça algo no jogo, e os métodos chamados aparecem aqui.",
                    "Do something in the game, and the methods called appear here.",
                ),
            );
        };
        let reading = Reading {
            names: session.names(),
            chosen: RwSignal::new(None),
            opened_folds: RwSignal::new(Vec::new()),
        };
        let (trace, focus) = (Arc::new(trace), session.focus());
        let marked = trace.marked_rows(&focus);
        if !marked.is_empty() {
            return all([verdict(&trace, reading.names), reading.rows(&marked)]);
        }
        let step = |forward: bool| {
            let trace = trace.clone();
            move || reading.step(&trace, forward)
        };
        let head = group(
            "calls-head",
            vec![
                span("code grow", &format!("${line}")),
                button("previous", t("Chamada anterior", "Previous call"))
                    .class("bare")
                    .id("call-previous")
                    .on(step(false)),
                button("next", t("Próxima chamada", "Next call"))
                    .class("bare")
                    .id("call-next")
                    .on(step(true)),
            ],
        );
        all([
            head,
            verdict(&trace, reading.names),
            live(move || reading.rows(&trace.rows(&reading.opened_folds.get()))),
        ])
    };
    view! { <div class="calls" data-testid="calls">{live(tree)}</div> }.into_any()
}

/// Who said no; or why there is no tree.
fn verdict(trace: &Trace, names: Names) -> AnyView {
    let class_of = |call: &Call| names.class(call.dispatch.map_or(call.class, |dispatch| dispatch.run_time));
    let told = match (trace.refuser().map(class_of), trace.overruled().map(class_of)) {
        (Some(refuser), Some(willing)) => {
            tr!("{willing} disse sim; {refuser} disse não.", "{willing} said yes; {refuser} said no.")
        }
        (Some(refuser), None) => tr!("Quem recusou: {refuser}.", "Refused by {refuser}."),
        (None, _) if trace.response.status == Status::Malformed => t(
            "O shell recusou a linha, antes de chamar qualquer classe.",
            "The shell refused the line, before calling any class.",
        )
        .into(),
        (None, _) if trace.response.is_refusal() => t(
            "A linha não corresponde a nenhuma chamada, e foi recusada.",
            "The line matches no call, and was refused.",
        )
        .into(),
        (None, _) if trace.calls.is_empty() => {
            return note(
                "tip",
                t(
                    "Este comando não passa por nenhum método rastreado.",
                    "This command goes through no traced method.",
                ),
            );
        }
        (None, _) => return nothing(),
    };
    group("verdict", vec![icon("stop"), span("", &told)])
}

impl Reading {
    fn step(self, trace: &Trace, forward: bool) {
        let rows = trace.rows(&self.opened_folds.get_untracked());
        let mut ids = rows.iter().filter(|row| matches!(row.kind, RowKind::Call(_))).map(|row| row.id);
        let chosen = self.chosen.get_untracked();
        let next = if forward {
            ids.find(|&id| Some(id) > chosen)
        } else {
            ids.rfind(|&id| chosen.is_none_or(|chosen| id < chosen))
        };
        self.chosen.set(next.or(chosen));
        after_render(".calls li:has(.source)", reveal);
    }

    fn rows(self, rows: &[Row<'_>]) -> AnyView {
        let item = |&Row { id, depth, kind }: &Row<'_>| {
            let content = match kind {
                RowKind::Call(call) => self.call(id, call),
                RowKind::Folded(count) => button("plus", &tr!("mais {count} chamadas", "{count} more calls"))
                    .class("more")
                    .on(move || self.opened_folds.write().push(id)),
            };
            view! { <li style=format!("--depth: {depth}")>{content}</li> }.into_any()
        };
        view! { <ol>{all(rows.iter().map(item))}</ol> }.into_any()
    }

    fn call(self, id: usize, call: &Call) -> AnyView {
        let (names, chosen, class, method) = (self.names, self.chosen, call.class, call.method);
        let result = call.result.as_ref().filter(|result| *result != "ok").map(|result| {
            span(
                if call.failed || call.refused { "result failed" } else { "result" },
                &format!(" → {}", names.code(result)),
            )
        });
        let notes = Some(call.notes_text(names))
            .filter(|notes| !notes.is_empty())
            .map(|notes| span("figures", &notes));
        let is_chosen = move || chosen.get() == Some(id);
        view! {
            <button type="button" class="call" class:refused=call.refused aria-expanded=live_text(move || yes_no(is_chosen()).into())
                on:click=move |_| chosen.update(|chosen| *chosen = (*chosen != Some(id)).then_some(id))>
                {span("method", &names.qualified(class, method))} <wbr />
                {span("", &format!("({})", call.arguments_text(names)))}
                {result} " " {notes}
                {call.dispatch.map(|dispatch| explain(dispatch, call, names))}
            </button>
            {live(move || all(is_chosen().then(|| source(class, method))))}
        }
        .into_any()
    }
}

fn explain(dispatch: Dispatch, call: &Call, names: Names) -> AnyView {
    let (declared, run_time) = (names.class(dispatch.declared), names.class(dispatch.run_time));
    let receiver = names.code(&call.receiver);
    let (class, ran) = match dispatch.ran {
        Ran::Override => ("badge override", t("sobrescrito", "override")),
        Ran::Default => ("badge", t("padrão herdado", "inherited default")),
        Ran::Super => ("badge", t("padrão, via super", "default, through super")),
    };
    let types = tr!(
        "declarado {declared}, objeto {run_time} {receiver} ",
        "declared {declared}, object {run_time} {receiver} "
    );
    view! { <span class="dispatch">{types} {span(class, ran)}</span> }.into_any()
}
