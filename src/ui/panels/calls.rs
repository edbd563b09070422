//! The call tree of the exchange on display.

use leptos::prelude::*;

use super::source::source;
use crate::shell::Status;
use crate::ui::browser::{after_render, reveal, target_within};
use crate::ui::session::Session;
use crate::ui::settings::{t, tr};
use crate::ui::tag::tag;
use crate::ui::widgets::{all, button, effect, group, icon, live, note, nothing, set_if_new, span, yes_no};
use crate::xray::{Call, Dispatch, Names, Ran, Row, RowKind, Trace};

/// What the reader has done with the tree on display.
#[derive(Clone, Copy)]
struct Reading {
    session: Session,
    /// The id of the call whose source is open.
    chosen: RwSignal<Option<usize>>,
    opened_folds: RwSignal<Vec<usize>>,
}

pub(super) fn calls(session: Session) -> AnyView {
    let reading = Reading { session, chosen: RwSignal::new(None), opened_folds: RwSignal::new(Vec::new()) };
    effect(move || {
        session.shown.track();
        set_if_new(reading.chosen, None);
        set_if_new(reading.opened_folds, Vec::new());
    });
    // A lesson that marks calls shows those alone.
    let is_whole = Memo::new(move |_| {
        let focus = session.focus();
        session.shown.read().is_some()
            && (focus.is_empty() || reading.trace().is_none_or(|trace| trace.marked_rows(&focus).is_empty()))
    });
    let tree = move || {
        let Some(trace) = reading.trace() else {
            return note(
                "tip",
                t(
                    "Faça algo no jogo, e os métodos chamados aparecem aqui.",
                    "Do something in the game, and the methods called appear here.",
                ),
            );
        };
        let rows = if is_whole.get() {
            trace.rows(&reading.opened_folds.get())
        } else {
            trace.marked_rows(&session.focus())
        };
        all([verdict(&trace, session.names()), reading.rows(&rows)])
    };
    view! {
        <div class="calls" data-testid="calls" on:click=move |event| reading.click(&event)>
            {live(move || all(is_whole.get().then(|| reading.head())))}
            {live(tree)}
        </div>
    }
    .into_any()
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
    fn trace(self) -> Option<Trace> {
        self.session.read(|history| history.shown().map(|entry| Trace::of(history, &entry)))
    }

    fn head(self) -> AnyView {
        let line =
            move || all(self.session.shown.get().map(|entry| span("code grow", &format!("${}", entry.line))));
        let step = |sign, label, id, forward| {
            button(sign, label).class("bare").id(id).on(move || untrack(|| self.step(forward)))
        };
        group(
            "calls-head pinned",
            vec![
                live(line),
                step("previous", t("Chamada anterior", "Previous call"), "call-previous", false),
                step("next", t("Próxima chamada", "Next call"), "call-next", true),
            ],
        )
    }

    fn step(self, forward: bool) {
        let Some(trace) = self.trace() else { return };
        let (rows, chosen) = (trace.rows(&self.opened_folds.get()), self.chosen.get());
        let mut ids = rows.iter().filter(|row| matches!(row.kind, RowKind::Call(_))).map(|row| row.id);
        let next = if forward {
            ids.find(|&id| Some(id) > chosen)
        } else {
            ids.rfind(|&id| chosen.is_none_or(|chosen| id < chosen))
        };
        self.chosen.set(next.or(chosen));
        after_render(".calls li:has(.source)", reveal);
    }

    fn click(self, event: &web_sys::Event) {
        let id_in = |selector| target_within(event, selector)?.get_attribute("value")?.parse().ok();
        if let Some(id) = id_in(".call") {
            self.chosen.update(|chosen| *chosen = (*chosen != Some(id)).then_some(id));
        } else if let Some(id) = id_in(".more") {
            self.opened_folds.write().push(id);
        }
    }

    fn rows(self, rows: &[Row<'_>]) -> AnyView {
        let (names, chosen) = (self.session.names(), self.chosen.get());
        let item = |&Row { id, depth, kind }: &Row<'_>| {
            let button = |class| tag("button", class).with("type", "button").with("value", &id.to_string());
            let content = match kind {
                RowKind::Call(call) => {
                    let is_open = chosen == Some(id);
                    let head = button(if call.refused { "call refused" } else { "call" })
                        .with("aria-expanded", yes_no(is_open))
                        .holding(describe(call, names));
                    [head].into_iter().chain(is_open.then(|| source(call.class, call.method))).collect()
                }
                RowKind::Folded(count) => {
                    let label = tr!("mais {count} chamadas", "{count} more calls");
                    vec![button("button more").holding(vec![icon("plus"), span("", &label)])]
                }
            };
            tag("li", "").with("style", &format!("--depth: {depth}")).holding(content)
        };
        tag("ol", "").holding(rows.iter().map(item).collect())
    }
}

/// Only the parts that a call has: a tree may hold dozens of these, all built within one click.
fn describe(call: &Call, names: Names) -> Vec<AnyView> {
    let result = call.result.as_ref().filter(|result| *result != "ok").map(|result| {
        span(
            if call.failed || call.refused { "result failed" } else { "result" },
            &format!("→ {} ", names.code(result)),
        )
    });
    let notes = call.notes_text(names);
    let mut parts = vec![
        span("method", &names.qualified(call.class, call.method)),
        tag("wbr", "").empty(),
        format!("({}) ", call.arguments_text(names)).into_any(),
    ];
    parts.extend(result);
    parts.extend((!notes.is_empty()).then(|| span("figures", &notes)));
    parts.extend(call.dispatch.map(|dispatch| explain(dispatch, call, names)));
    parts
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
    tag("span", "dispatch").holding(vec![types.into_any(), span(class, ran)])
}
