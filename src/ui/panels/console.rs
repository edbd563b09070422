//! The console: the protocol, typed. Clicks appear here as the commands they are.

use leptos::prelude::*;

use crate::shell::Entry;
use crate::ui::browser::after_render;
use crate::ui::session::Session;
use crate::ui::settings::{PROJECTOR, say, t, tr};
use crate::ui::widgets::{all, button, effect, group, icon, keyed, live, note, nothing, span};

/// The page holds no more, however long the history.
const ENTRIES_SHOWN: usize = 60;
/// A lesson's step shows its last exchanges alone, so that they fit a projector.
const LESSON_LINES: usize = 7;

pub(super) fn console(session: Session) -> AnyView {
    let entries = Memo::new(move |_| {
        let mut entries = session.read(|history| history.entries(ENTRIES_SHOWN));
        if session.lesson().is_some() && PROJECTOR.is_on() {
            let mut lines = 0;
            let fitting = entries.iter().rev().take_while(|entry| {
                lines += 1 + entry.response.lines.len();
                lines <= LESSON_LINES
            });
            entries = entries.split_off(entries.len().saturating_sub(fitting.count().max(1)));
        }
        entries
    });
    effect(move || {
        entries.track();
        after_render(".console-output", |output| output.set_scroll_top(output.scroll_height()));
    });
    let row = move |serial| {
        entries.with_untracked(|entries| {
            entries
                .iter()
                .find(|entry| entry.serial == serial)
                .map_or_else(nothing, |entry| exchange(session, entry))
        })
    };
    let hint = move || {
        let refusal = session.shown.get().filter(|entry| entry.response.is_refusal());
        all(refusal.map(|entry| note("hint", &say(&entry.response.note))))
    };
    let thinking = move || {
        all(session.thinking.get().map(|line| {
            let stop =
                button("cross", t("Parar", "Stop")).id("console-stop").on(move || session.stop_thinking());
            group("row", vec![span("grow", &tr!("Calculando {line}…", "Working on {line}…")), stop])
        }))
    };
    view! {
        <div class="console">
            <div class="console-output" data-testid="console-output" tabindex="0" role="log" aria-live="off"
                aria-label=t("Saída do console", "Console output")
                data-empty=t("Cada clique aparece aqui como um comando. Digite help para ver todos.", "Each click appears here as a command. Type help to see them all.")>
                {keyed(move || entries.with(|entries| entries.iter().map(|entry| entry.serial).collect()), row)}
            </div>
            {prompt(session)}
            <div data-testid="console-hint">{live(hint)} {live(thinking)}</div>
        </div>
    }
    .into_any()
}

fn exchange(session: Session, entry: &Entry) -> AnyView {
    let reply = |line: &String| {
        let usage = session.kind.usage().find(|usage| usage.syntax == line);
        let meaning = usage.map(|usage| span("meaning", &say(&usage.meaning)));
        all([
            span(if line.starts_with("fail:") { "fail" } else { "reply" }, &format!("{line}\n")),
            all(meaning),
        ])
    };
    group(
        "exchange",
        vec![span("command", &format!("${}\n", entry.line)), all(entry.response.lines.iter().map(reply))],
    )
}

fn prompt(session: Session) -> AnyView {
    let line = RwSignal::new(String::new());
    // What was typed, oldest first; the arrow keys' place in it; and the line that they put aside.
    let typed = StoredValue::new((Vec::<String>::new(), 0_usize, String::new()));
    let submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        let text = line.get_untracked();
        line.set(String::new());
        if !text.trim().is_empty() {
            typed.update_value(|(lines, place, _)| {
                lines.push(text.clone());
                *place = lines.len();
            });
            // A phone's keyboard curls the quotes around a name.
            session.run(if text.contains('"') { text } else { text.replace(['“', '”'], "\"") });
        }
    };
    let recall = move |event: web_sys::KeyboardEvent| {
        let Some(step) = [("ArrowUp", -1), ("ArrowDown", 1)]
            .iter()
            .find(|(key, _)| *key == event.key())
            .map(|found| found.1)
        else {
            return;
        };
        event.prevent_default();
        typed.update_value(|(lines, place, draft)| {
            if *place == lines.len() {
                *draft = line.get_untracked();
            }
            *place = place.saturating_add_signed(step).min(lines.len());
            line.set(lines.get(*place).unwrap_or(draft).clone());
        });
    };
    view! {
        <form class="prompt" on:submit=submit>
            <span aria-hidden="true">"$"</span>
            <input type="text" data-testid="console-input" aria-label=t("Comando", "Command") placeholder="help"
                autocomplete="off" autocapitalize="off" spellcheck="false" enterkeyhint="send"
                prop:value=move || line.get() on:input=move |event| line.set(event_target_value(&event)) on:keydown=recall />
            <button type="submit" class="button bare">{icon("next")} <span>{t("Executar", "Run")}</span></button>
        </form>
    }
    .into_any()
}
