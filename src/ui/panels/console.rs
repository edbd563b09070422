//! The console: the protocol, typed. Clicks appear here as the commands they are.

use leptos::ev::{KeyboardEvent, SubmitEvent};
use leptos::prelude::*;

use crate::opponent::Job;
use crate::session::{Event, Notice, Topic};
use crate::shell::{Entry, Response};
use crate::ui::components::{Button, Icon, Isolated};
use crate::ui::context::{Notices, SessionHandle, say, t, tr, use_session, use_settings};
use crate::ui::platform::dom::after_render;
use crate::ui::platform::host::Worker;
use crate::xray::code;

const WORKER: Worker = Worker("console");
/// The page holds no more, however long the history.
const ENTRIES_SHOWN: usize = 60;
/// A lesson's step shows its last exchanges alone, so that they fit a projector.
const LESSON_LINES: usize = 7;

#[derive(Clone, Copy)]
pub(super) struct ConsoleState {
    session: SessionHandle,
    draft: RwSignal<String>,
    recall: StoredValue<Recall>,
    /// The line that the worker is busy with.
    slow: RwSignal<Option<(String, Job)>>,
}

/// What the arrow keys bring back.
#[derive(Default)]
struct Recall {
    /// Oldest first.
    typed: Vec<String>,
    place: usize,
    /// The draft that they put aside.
    draft: String,
}

impl ConsoleState {
    pub(super) fn new(session: SessionHandle) -> Self {
        let state = Self {
            session,
            draft: RwSignal::default(),
            recall: StoredValue::default(),
            slow: RwSignal::new(None),
        };
        let notices: Notices = expect_context();
        Effect::new(move || {
            let Some((line, job)) = state.slow.get() else { return };
            WORKER.spawn(async move {
                match WORKER.run(&job).await {
                    // An answer about a position that has since been left would be a wrong one.
                    Ok(reply) if state.job_for(&line) == Some(job) => {
                        session.send(Event::Answer { line, response: Response::answered(vec![reply]) })
                    }
                    Ok(_) => {}
                    Err(why) => notices.post(Notice::new(Topic::Computer, why)),
                }
                state.slow.set(None);
            });
        });
        state
    }

    fn job_for(self, line: &str) -> Option<Job> {
        untrack(|| self.session.read(|history| history.machine().job_for(line)))
    }

    fn submit(self) {
        let line = std::mem::take(&mut *self.draft.write());
        if line.trim().is_empty() {
            return;
        }
        self.recall.update_value(|recall| {
            recall.typed.push(line.clone());
            recall.place = recall.typed.len();
        });
        // A phone's keyboard curls the quotes around a name.
        let line = if line.contains('"') { line } else { line.replace(['“', '”'], "\"") };
        if code::is_code(&line) {
            return self.submit_code(line);
        }
        match self.job_for(&line) {
            Some(job) => self.slow.set(Some((line, job))),
            None => self.session.send(Event::Type(line)),
        }
    }

    fn submit_code(self, line: String) {
        match self.session.read(|history| Some(code::command_for(&line, history))) {
            Some(Ok(command)) => self.session.send(Event::Type(command)),
            Some(Err(response)) => self.session.send(Event::Answer { line, response }),
            None => {}
        }
    }

    fn recall(self, step: isize) {
        let mut recall = self.recall.write_value();
        if recall.place == recall.typed.len() {
            recall.draft = self.draft.get();
        }
        recall.place = recall.place.saturating_add_signed(step).min(recall.typed.len());
        self.draft.set(recall.typed.get(recall.place).unwrap_or(&recall.draft).clone());
    }
}

#[component]
pub(super) fn Console(state: ConsoleState) -> impl IntoView {
    let refusal = move || state.session.shown.get().filter(|entry| entry.response.is_refusal());
    let working_on =
        move || state.slow.get().map(|(line, _)| tr!("Calculando {line}…", "Working on {line}…"));
    view! {
        <div class="console">
            <Output />
            <Prompt state />
            <div data-testid="console-hint">
                <ShowLet some=refusal let:entry>
                    <p class="hint">{say(&entry.response.note)}</p>
                </ShowLet>
                <Show when=move || state.slow.read().is_some()>
                    <div class="row">
                        <span class="grow">{working_on}</span>
                        <Button
                            icon="cross"
                            label=t("Parar", "Stop")
                            test_id="console-stop"
                            on_click=move || state.slow.set(None)
                        />
                    </div>
                </Show>
            </div>
        </div>
    }
}

#[component]
fn Output() -> impl IntoView {
    let (session, projector) = (use_session(), use_settings().projector);
    let entries = move || {
        let entries = session.read(|history| history.entries(ENTRIES_SHOWN));
        after_render(".console-output", |output| output.set_scroll_top(output.scroll_height()));
        if session.lesson.read().is_some() && projector.get() { last_that_fit(entries) } else { entries }
    };
    let when_empty = t(
        "Cada clique aparece aqui como um comando. Digite help para ver todos.",
        "Each click appears here as a command. Type help to see them all.",
    );
    view! {
        <div
            class="console-output"
            data-testid="console-output"
            tabindex="0"
            role="log"
            aria-live="off"
            aria-label=t("Saída do console", "Console output")
            data-empty=when_empty
        >
            <For each=entries key=|entry| entry.serial let:entry>
                <Exchange entry />
            </For>
        </div>
    }
}

fn last_that_fit(mut entries: Vec<Entry>) -> Vec<Entry> {
    let mut lines = 0;
    let fitting = entries.iter().rev().take_while(|entry| {
        lines += 1 + entry.response.lines.len();
        lines <= LESSON_LINES
    });
    entries.split_off(entries.len().saturating_sub(fitting.count().max(1)))
}

#[component]
fn Exchange(entry: Entry) -> impl IntoView {
    view! {
        <div class="exchange">
            <span class="command">
                <Isolated text=format!("${}\n", entry.line) />
            </span>
            {entry.response.lines.into_iter().map(|line| view! { <Reply line /> }).collect_view()}
        </div>
    }
}

/// A line of `help` is followed by its meaning.
#[component]
fn Reply(line: String) -> impl IntoView {
    let usage = use_session().kind.usage().find(|usage| usage.syntax == line);
    view! {
        <span class=if line.starts_with("fail:") || line.starts_with("error:") { "fail" } else { "reply" }>
            <Isolated text=format!("{line}\n") />
        </span>
        {usage.map(|usage| view! { <span class="meaning">{say(&usage.meaning)}</span> })}
    }
}

#[component]
fn Prompt(state: ConsoleState) -> impl IntoView {
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        state.submit();
    };
    let recall = move |event: KeyboardEvent| {
        match event.key().as_str() {
            "ArrowUp" => state.recall(-1),
            "ArrowDown" => state.recall(1),
            _ => return,
        }
        event.prevent_default();
    };
    view! {
        <form class="prompt" on:submit=submit>
            <span aria-hidden="true">"$"</span>
            <input
                type="text"
                data-testid="console-input"
                aria-label=t("Comando", "Command")
                placeholder=format!("help, {}", code::example(state.session.kind))
                autocomplete="off"
                autocapitalize="off"
                spellcheck="false"
                enterkeyhint="send"
                bind:value=state.draft
                on:keydown=recall
            />
            <button type="submit" class="button bare">
                <Icon name="next" />
                <span>{t("Executar", "Run")}</span>
            </button>
        </form>
    }
}
