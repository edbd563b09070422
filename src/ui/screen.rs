//! What surrounds every game: the status line, the history controls, the panel, and any lesson.

use leptos::ev;
use leptos::prelude::*;

use super::browser::{after_render, files, on_window, reveal, target_within};
use super::file_menu::{self, Opener};
use super::keys;
use super::lesson_strip::lesson_strip;
use super::panels::{self, Tab};
use super::session::{Guest, Session};
use super::settings::{say, t, tr, translated};
use super::widgets::{button, effect, group, icon, live, live_text, nothing, span, yes_no};
use crate::shell::Text;

/// What a game brings to its screen.
pub struct Parts {
    pub scene: Box<dyn Fn() -> AnyView + Send>,
    /// The lines that start the present game over.
    pub restart: std::sync::Arc<dyn Fn() -> Vec<String> + Send + Sync>,
    /// What the status line says before anything has happened.
    pub invitation: Text,
    /// Takes the dropped files that are this game's own kind, such as PGN.
    pub opener: Option<Opener>,
}

pub fn game_screen(session: Session, parts: Parts) -> AnyView {
    keys::listen_for(session);
    let Parts { scene, restart, invitation, opener } = parts;
    on_window(ev::drop, move |event| {
        let dropped = event.data_transfer().and_then(|transfer| transfer.files());
        files::read_first(dropped, Box::new(move |name, text| file_menu::open(session, opener, &name, text)));
    });
    translated(move || {
        let restart = restart.clone();
        view! {
            <main class="game" data-lesson=live_text(move || yes_no(session.lesson().is_some()).into())
                data-detour=live_text(move || yes_no(session.detour.get()).into())
                on:pointerover=move |event| point(session, &event) on:focusin=move |event| point(session, &event)>
                <h1 class="unseen">{say(&session.kind.title())}</h1>
                {lesson_strip(session)}
                <section class="stage" aria-label=t("Jogo", "Game")>
                    {live(move || guest_bar(session))}
                    <div class="scene" data-testid="scene">{scene()}</div>
                    {status_line(session, say(&invitation))}
                    {transport(session, opener, Box::new(move || drop(session.run_together(&untrack(|| restart())))))}
                </section>
                {panels::panel(session)}
                {pointer_mark(session)}
            </main>
        }
        .into_any()
    })
}

/// Scene and cards name an object by the same path, so neither needs to know of the other.
fn point(session: Session, event: &web_sys::Event) {
    let path = target_within(event, "[data-object]").and_then(|thing| thing.get_attribute("data-object"));
    if session.tab.get_untracked() == Tab::Objects && session.pointed.get_untracked() != path {
        if let (Some(path), Some(_)) = (&path, target_within(event, ".scene")) {
            after_render(format!(".objects [data-object='{path}']"), reveal);
        }
        session.pointed.set(path);
    }
}

fn pointer_mark(session: Session) -> AnyView {
    let rule = move || {
        let path = session.pointed.get().filter(|_| session.tab.get() == Tab::Objects);
        path.map(|path| {
            format!(".game [data-object='{path}'] {{ outline: var(--pointed); outline-offset: -3px; }}")
        })
        .unwrap_or_default()
    };
    view! { <style prop:textContent=rule /> }.into_any()
}

fn guest_bar(session: Session) -> AnyView {
    let back = button("cross", t("Voltar ao meu jogo", "Back to my game"))
        .class("roomy")
        .id("leave")
        .on(move || session.leave());
    match session.guest.get() {
        Some(Guest::Link(_)) => {
            let keep = move || {
                let log = untrack(|| session.read(|history| history.log()));
                let _ = session.replace(
                    &log,
                    &Text::new("O jogo do link agora é o seu.", "The link's game is now yours."),
                );
            };
            let told = span(
                "grow",
                t("Jogo de um link. O seu continua guardado.", "A game from a link. Yours is still saved."),
            );
            group(
                "guest-bar",
                vec![
                    told,
                    button("save", t("Ficar com este", "Keep this one")).id("keep-shared").on(keep),
                    back,
                ],
            )
        }
        Some(Guest::Script(trail)) => {
            let (name, done, count) = (&trail.name, trail.done, trail.commands.len());
            let last =
                done.checked_sub(1).map(|index| format!("${}", trail.commands[index])).unwrap_or_default();
            group(
                "guest-bar",
                vec![
                    button("previous", t("Comando anterior", "Previous command"))
                        .class("bare")
                        .id("script-previous")
                        .on(move || session.advance(false)),
                    button("next", t("Próximo comando", "Next command"))
                        .class("bare")
                        .id("script-next")
                        .on(move || session.advance(true)),
                    group(
                        "grow",
                        vec![
                            span("", &tr!("{name}: {done} de {count} ", "{name}: {done} of {count} ")),
                            span("code", &last),
                        ],
                    ),
                    back,
                ],
            )
        }
        Some(Guest::Lesson(_)) | None => nothing(),
    }
}

fn status_line(session: Session, invitation: String) -> AnyView {
    // The opening commands are the page's doing, and no news to the player.
    let news = move || session.shown.get().filter(|entry| entry.response.is_refusal() || session.can_undo());
    let is_refusal = move || news().is_some_and(|entry| entry.response.is_refusal());
    let words = move || {
        let Some(entry) = news() else { return invitation.clone() };
        Some(say(&entry.response.note))
            .filter(|note| !note.is_empty())
            .unwrap_or_else(|| format!("${}", entry.line))
    };
    view! {
        <p class="status" role="status" data-testid="status" data-refused=live_text(move || yes_no(is_refusal()).into())>
            {icon("stop")} <span>{live_text(words)}</span>
        </p>
    }
    .into_any()
}

fn transport(session: Session, opener: Option<Opener>, restart: Box<dyn Fn()>) -> AnyView {
    let place = move || session.read(|history| (history.cursor(), history.length()));
    let spoken = move || {
        let (cursor, length) = place();
        tr!("passo {cursor} de {length}", "step {cursor} of {length}")
    };
    let scrub = move |event: web_sys::Event| session.seek(event_target_value(&event).parse().unwrap_or(0));
    let slider = NodeRef::<leptos::html::Input>::new();
    // One effect sets both, since a value set before its maximum would be cut down to the old one.
    effect(move || {
        if let (Some(slider), (cursor, length)) = (slider.get(), place()) {
            slider.set_max(&length.to_string());
            slider.set_value(&cursor.to_string());
        }
    });
    view! {
        <div class="transport">
            {button("undo", t("Desfazer", "Undo")).class("bare").id("undo").enabled(move || session.can_undo()).on(move || session.undo())}
            {button("redo", t("Refazer", "Redo")).class("bare").id("redo").enabled(move || session.can_redo()).on(move || session.redo())}
            <div class="scrubber">
                <input type="range" min="0" node_ref=slider data-testid="scrubber" aria-label=t("Histórico", "History")
                    aria-valuetext=live_text(spoken) on:input=scrub />
                <span data-testid="step">{live_text(move || format!("{}/{}", place().0, place().1))}</span>
            </div>
            {button("restart", t("Reiniciar", "Restart")).class("roomy").id("restart").on(restart)}
            {button("share", t("Compartilhar", "Share")).class("roomy").id("share").on(move || panels::open_share(session))}
            {button("open", t("Arquivo", "File")).class("roomy").id("file").on(move || file_menu::show(session, opener))}
        </div>
    }
    .into_any()
}
