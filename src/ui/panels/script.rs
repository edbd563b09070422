//! The script panel: run tests, check a program's output, record a test.

use leptos::prelude::*;

use super::script_report::report;
use crate::shell::GameKind;
use crate::shell::script::{Format, export};
use crate::ui::browser::host;
use crate::ui::session::Session;
use crate::ui::settings::{say, t};
use crate::ui::widgets::{
    all, button, choice, error_line, file_button, group, heading, live, note, prose, text_area,
};

fn suite(kind: GameKind) -> &'static str {
    match kind {
        GameKind::Pet => include_str!("../../../suites/pet.md"),
        GameKind::Map => include_str!("../../../suites/map.md"),
        GameKind::Arena => include_str!("../../../suites/arena.md"),
        GameKind::Chess => include_str!("../../../suites/chess.md"),
    }
}

pub(super) fn script(session: Session) -> AnyView {
    let (kind, desk) = (session.kind, session.script);
    let guide = move || {
        prose(
            "tip",
            if desk.source.get() == 0 {
                t(
                    "Cole, abra ou arraste um arquivo: enunciado, Markdown, `.tio`, VPL ou `tests.toml`.",
                    "Paste, open or drop a file: a brief, Markdown, `.tio`, VPL or `tests.toml`.",
                )
            } else {
                t(
                    "Cole tudo o que o seu programa imprimiu, com cada comando ecoado após um `$`.",
                    "Paste all that your program printed, with each command echoed after a `$`.",
                )
            },
        )
    };
    let run = move || {
        desk.file.set(String::new());
        desk.run(kind, &desk.text.get_untracked());
    };
    let suite_name = move || format!("{}.md", kind.id());
    let example = session.read(|history| format!("${}\n$show\n…", history.default_init()));
    group(
        "stack script",
        vec![
            choice(
                t("O que conferir", "What to check"),
                &[t("Arquivo de testes", "A test script"), t("Meu programa", "My program")],
                desk.source,
            ),
            live(guide),
            text_area(t("Texto a conferir", "Text to check"), "script-input", example, desk.text),
            group(
                "row",
                vec![
                    button("check", t("Conferir", "Check")).class("primary").id("script-run").on(run),
                    file_button(t("Abrir", "Open"), "script-file", move |name, text| {
                        desk.open(kind, &name, text)
                    }),
                ],
            ),
            report(session),
            heading(t("Nossa bateria de testes", "Our test suite")),
            note(
                "tip",
                t(
                    "Um caso por regra, dos dois lados de cada limite. Roda no tko.",
                    "One case per rule, on both sides of each boundary. It runs in tko.",
                ),
            ),
            group(
                "row",
                vec![
                    button("script", t("Rodar aqui", "Run it here"))
                        .id("script-suite")
                        .on(move || desk.open(kind, &suite_name(), suite(kind).into())),
                    button("save", &suite_name())
                        .id("script-suite-file")
                        .on(move || host::download(&suite_name(), suite(kind))),
                ],
            ),
            recorder(session),
        ],
    )
}

fn recorder(session: Session) -> AnyView {
    let trouble = RwSignal::new(String::new());
    let export_as = |format: Format| {
        let (label, id) = [
            ("Markdown", "export-md"),
            (".tio", "export-tio"),
            ("VPL", "export-vpl"),
            ("tests.toml", "export-toml"),
        ][format as usize];
        button("save", label).id(id).on(move || {
            match untrack(|| session.read(|history| Some(export(history, format)))) {
                Some(Ok(export)) => {
                    let stem = if format == Format::Toml {
                        "tests".into()
                    } else {
                        format!("{}-tests", session.kind.id())
                    };
                    host::download(&format!("{stem}.{}", format.extension()), &export.text);
                    trouble.set(export.warnings.iter().map(say).collect::<Vec<_>>().join(" "));
                }
                Some(Err(why)) => trouble.set(say(&why)),
                None => {}
            }
        })
    };
    all([
        heading(t("Gravar um teste", "Record a test")),
        note(
            "tip",
            t(
                "O que você jogou até aqui, com o estado após cada mudança.",
                "What you have played so far, with the state after each change.",
            ),
        ),
        group("row", Format::ALL.map(export_as).into()),
        error_line(trouble),
    ])
}
