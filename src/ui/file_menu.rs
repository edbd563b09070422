//! Saving to a file, and opening whatever file is given.

use leptos::prelude::*;

use super::browser::host;
use super::panels::{self, Tab};
use super::session::{Session, download_save, earlier, kept};
use super::settings::{t, tr};
use super::widgets::{all, button, file_button, group, heading, note};
use super::{dialog, notices};
use crate::shell::{Text, save, text};

/// Opens a file of a game's own kind, or hands its text back.
pub type Opener = fn(Session, &str, String) -> Option<String>;

/// Tells a save, a lesson and a script apart by content.
pub fn open(session: Session, opener: Option<Opener>, name: &str, text: String) {
    if session.tab.try_get_untracked().is_none() {
        return;
    }
    if save::is_save(&text) {
        let opened = save::read(&text, session.kind)
            .and_then(|log| session.replace(&log, &text!("{name} foi aberto.", "{name} is open.")));
        opened.unwrap_or_else(|why| notices::complain(name, &why));
    } else if text
        .lines()
        .any(|line| ["# say", "# title"].iter().any(|key| line.trim_start().starts_with(key)))
    {
        panels::open_lesson(name, &text);
    } else if let Some(text) = match opener {
        Some(open) => open(session, name, text),
        None => Some(text),
    } {
        dialog::close();
        Tab::Script.choose(session);
        session.script.open(session.kind, name, text);
    }
}

pub fn show(session: Session, opener: Option<Opener>) {
    dialog::open(t("Arquivo", "File"), move || {
        let kind = session.kind;
        let clear = move || {
            drop(session.replace(
                &session.opening(),
                &Text::new("O histórico foi apagado.", "The history is cleared."),
            ))
        };
        let set_aside = |(number, text): (usize, String)| {
            button("save", &tr!("Baixar o {number}º", "Download no. {number}"))
                .on(move || download_save(kind, &text))
        };
        let set_aside: Vec<AnyView> = (1..).zip(kept(kind)).map(set_aside).collect();
        let reopen = |text: String| {
            let steps = save::read(&text, kind).map_or(0, |log| log.steps.len());
            let name = tr!("Jogo até o passo {steps}", "Game up to step {steps}");
            button("undo", &name).id("earlier-game").on(move || open(session, opener, &name, text.clone()))
        };
        let section = |title: &str, buttons: Vec<AnyView>| {
            all((!buttons.is_empty()).then(|| all([heading(title), group("row", buttons)])))
        };
        let single_file = view! {
            <a class="button" href="fliperama.html" download="fliperama.html">{t("Baixar o Fliperama em um arquivo", "Download Fliperama as one file")}</a>
        };
        all([
            note(
                "",
                t(
                    "O jogo é salvo neste navegador a cada passo. Um arquivo leva o histórico inteiro para outro lugar.",
                    "The game is saved in this browser at each step. A file takes the whole history elsewhere.",
                ),
            ),
            group(
                "row",
                vec![
                    button("save", t("Salvar em arquivo", "Save to a file"))
                        .class("primary")
                        .id("save-file")
                        .on(move || download_save(kind, &untrack(|| session.read(save::write)))),
                    file_button(t("Abrir arquivo", "Open a file"), "open-file", move |name, text| {
                        open(session, opener, &name, text)
                    }),
                    button("cross", t("Apagar o histórico", "Clear the history"))
                        .id("clear-history")
                        .on(clear),
                ],
            ),
            section(
                t("Reabrir um jogo substituído", "Reopen a game that was replaced"),
                earlier(kind).into_iter().map(reopen).collect(),
            ),
            section(t("Jogos guardados à parte", "Games set aside"), set_aside),
            all(host::has_single_file().then(|| group("row", vec![single_file.into_any()]))),
        ])
    });
}
