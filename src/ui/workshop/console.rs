//! What the program prints, and a line for what it asks.

use leptos::either::Either;
use leptos::ev::{self, SubmitEvent};
use leptos::html;
use leptos::prelude::*;

use super::problems::{PlaceLink, ProblemLine};
use super::state::use_workshop;
use crate::editing::console::{Piece, Source, Status};
use crate::editing::project::LOCALES;
use crate::ui::components::{Button, Icon, Look};
use crate::ui::context::{t, tr};
use crate::ui::platform::host;
use crate::workshop::protocol::Input;

/// Scrolled to within so many pixels of its end, the output follows what is printed.
const NEAR_THE_END: i32 = 40;

#[component]
pub fn Console() -> impl IntoView {
    view! {
        <div class="console">
            <RunChoices />
            <Output />
            <RunStatus />
            <InputLine />
        </div>
    }
}

/// The console's last lines, under the drawing of a step.
#[component]
pub fn SmallConsole() -> impl IntoView {
    let status = use_workshop().runner.status;
    view! {
        <div class="small-console" hidden=move || status.get() == Status::Idle>
            <Output />
            <Show when=move || status.get() != Status::Exited(0)>
                <RunStatus />
            </Show>
            <Show when=move || status.read().is_live()>
                <InputLine />
            </Show>
        </div>
    }
}

#[component]
fn Output() -> impl IntoView {
    let (workshop, element) = (use_workshop(), NodeRef::<html::Div>::new());
    let runner = workshop.runner;
    // The last step is a line that is about to run, and what that line printed belongs on screen too.
    let printed = Memo::new(move |_| {
        runner
            .moment
            .read()
            .as_ref()
            .filter(|moment| moment.number < moment.last)
            .map(|moment| moment.printed)
    });
    let shown = Memo::new(move |_| {
        runner.run.read().transcript.shown(printed.get(), &workshop.project.read_untracked().files)
    });
    let is_following = StoredValue::new(true);
    let note_scroll = move |_| {
        if let Some(output) = element.get_untracked() {
            is_following.set_value(
                output.scroll_height() - output.scroll_top() - output.client_height() < NEAR_THE_END,
            );
        }
    };
    Effect::new(move || {
        shown.track();
        if let Some(output) = element.get().filter(|_| is_following.get_value()) {
            request_animation_frame(move || output.set_scroll_top(output.scroll_height()));
        }
    });
    let download =
        move || host::download(&workshop.saving.file_name(".txt"), &runner.run.read().transcript.text());
    view! {
        <Show when=move || shown.read().1>
            <div class="row">
                <span class="grow tip">
                    {t("Aqui cabe só o fim da saída.", "Only the end of the output fits here.")}
                </span>
                <Button
                    icon="save"
                    label=t("Baixar tudo", "Download it all")
                    test_id="code-output-all"
                    on_click=download
                />
            </div>
        </Show>
        <div
            class="program-output"
            node_ref=element
            role="log"
            tabindex="0"
            aria-label=t("Saída", "Output")
            data-testid="code-output"
            on:scroll=note_scroll
        >
            {move || shown.get().0.into_iter().map(piece_view).collect_view()}
        </div>
    }
}

fn piece_view(Piece { source, text, place }: Piece) -> impl IntoView {
    let class = match source {
        Source::Output => "",
        Source::Error => "thrown",
        Source::Typed => "command",
    };
    match place {
        Some(place) => Either::Left(view! { <PlaceLink place label=text /> }),
        None => Either::Right(view! { <span class=class>{text}</span> }),
    }
}

#[component]
fn RunStatus() -> impl IntoView {
    let workshop = use_workshop();
    let told = move || {
        Either::Left(match workshop.runner.status.get() {
            Status::Idle => tr!(
                "Executar roda o programa aqui (Ctrl+Enter).",
                "Run starts the program here (Ctrl+Enter)."
            ),
            Status::Running if !workshop.checker.is_ready.get() => {
                tr!("Carregando o motor…", "Loading the engine…")
            }
            Status::Running => tr!("Rodando…", "Running…"),
            Status::NeedsInput => tr!("O programa espera uma linha.", "The program is waiting for a line."),
            Status::NotCompiled => tr!(
                "Não compilou. Os erros estão sob o código.",
                "It did not compile. The errors are under the code."
            ),
            Status::Exited(0) => tr!("O programa terminou.", "The program ended."),
            Status::Exited(status) => {
                tr!("O programa terminou, com status {status}.", "The program ended, with status {status}.")
            }
            Status::Threw => tr!("Uma exceção encerrou o programa.", "An exception ended the program."),
            Status::Interrupted => tr!("Você parou o programa.", "You stopped the program."),
            Status::Stopped(problem) => return Either::Right(view! { <ProblemLine problem /> }),
        })
    };
    view! {
        <div class="run-status" role="status" data-testid="code-status">
            {told}
        </div>
    }
}

#[component]
fn InputLine() -> impl IntoView {
    let (runner, element) = (use_workshop().runner, NodeRef::<html::Input>::new());
    let line = RwSignal::new(String::new());
    let is_over = Signal::derive(move || !runner.status.read().is_live());
    let send = move |event: SubmitEvent| {
        event.prevent_default();
        runner.type_in(Input::Line(std::mem::take(&mut *line.write())));
    };
    let end = move || {
        let unsent = std::mem::take(&mut *line.write());
        (!unsent.is_empty())
            .then_some(Input::Line(unsent))
            .into_iter()
            .chain([Input::End])
            .for_each(|input| runner.type_in(input));
    };
    // A field of one line would run pasted lines together.
    let paste = move |event: ev::ClipboardEvent| {
        let pasted = event.clipboard_data().and_then(|data| data.get_data("text").ok()).unwrap_or_default();
        if pasted.contains('\n') {
            event.prevent_default();
            let all = std::mem::take(&mut *line.write()) + &pasted;
            all.lines().for_each(|line| runner.type_in(Input::Line(line.to_owned())));
        }
    };
    let end_on_control_d = move |event: ev::KeyboardEvent| {
        if event.ctrl_key() && event.key() == "d" {
            event.prevent_default();
            end();
        }
    };
    // Only at a run's first question, since the student may have gone back to the code.
    let is_first_question = Memo::new(move |_| runner.run.read().is_at_first_question());
    Effect::new(move || {
        if let Some(input) = element.get().filter(|_| is_first_question.get()) {
            request_animation_frame(move || _ = input.focus());
        }
    });
    view! {
        <form class="prompt" on:submit=send>
            <input
                type="text"
                node_ref=element
                data-testid="code-input"
                aria-label=t("Entrada do programa", "The program's input")
                placeholder=t("Entrada", "Input")
                autocomplete="off"
                autocapitalize="off"
                spellcheck="false"
                enterkeyhint="send"
                disabled=is_over
                bind:value=line
                on:paste=paste
                on:keydown=end_on_control_d
            />
            <button type="submit" class="button bare" title=t("Enviar", "Send") disabled=is_over>
                <Icon name="next" />
                <span>{t("Enviar", "Send")}</span>
            </button>
            <Button
                icon="flag"
                label=t("Fim da entrada (Ctrl+D)", "End of input (Ctrl+D)")
                look=Look::Bare
                test_id="code-end-input"
                disabled=is_over
                on_click=end
            />
        </form>
    }
}

#[component]
fn RunChoices() -> impl IntoView {
    let workshop = use_workshop();
    let (mains, saving) = (workshop.checker.mains, workshop.saving);
    let main_options = move || {
        let mut names = mains.get();
        let chosen = names.first().cloned();
        names.sort();
        names
            .into_iter()
            .map(
                |name| view! { <option prop:selected=Some(&name) == chosen.as_ref()>{name.clone()}</option> },
            )
            .collect_view()
    };
    let locale_option = move |(locale, sample): (&'static str, &'static str)| {
        view! {
            <option value=locale prop:selected=move || workshop.project.read().locale == locale>
                {format!("{sample} ({locale})")}
            </option>
        }
    };
    view! {
        <div class="run-choices">
            <Show when=move || { mains.read().len() > 1 }>
                <label>
                    {t("Começa em", "Starts in")}
                    <select
                        data-testid="code-main"
                        on:change=move |event| {
                            saving.edit(|project| project.main = Some(event_target_value(&event)))
                        }
                    >
                        {main_options}
                    </select>
                </label>
            </Show>
            <Show when=move || workshop.is_java.get()>
                <label>
                    {t("Decimais", "Decimals")}
                    <select
                        data-testid="code-locale"
                        on:change=move |event| {
                            saving.edit(|project| project.locale = event_target_value(&event))
                        }
                    >
                        {LOCALES.into_iter().zip(["1.5", "1,5"]).map(locale_option).collect_view()}
                    </select>
                </label>
            </Show>
        </div>
    }
}
