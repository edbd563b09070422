//! PGN in and out.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::domain::chess::{Letters, Match};
use crate::shell::decode::decode;
use crate::shell::pgn::{self, PgnError, PgnGame, PgnReader};
use crate::shell::text;
use crate::ui::browser::{Slices, host};
use crate::ui::dialog;
use crate::ui::session::{Session, Table};
use crate::ui::settings::{say, t, tr};
use crate::ui::widgets::{
    all, button, choice, copy_button, effect, error_line, field, file_button, group, heading, live, note,
    span, text_area,
};

const GAMES_SHOWN: usize = 12;

/// Takes a dropped file that reads like PGN, and hands any other back.
pub(super) fn open_if_pgn(session: Session, name: &str, text: String) -> Option<String> {
    let start = text.trim_start();
    let has_commands = || {
        text.lines().any(|line| {
            line.trim_start().strip_prefix('$').is_some_and(|rest| rest.starts_with(char::is_alphabetic))
        })
    };
    let is_pgn = name.to_ascii_lowercase().ends_with(".pgn")
        || (!start.starts_with("[[") && !has_commands() && !text.contains("$end"));
    if !is_pgn {
        return Some(text);
    }
    let text: Arc<str> = text.into();
    dialog::open("PGN", move || games(session, RwSignal::new(Some(text.clone()))));
    None
}

pub(super) fn show(table: Table<Match>) {
    dialog::open("PGN", move || {
        let (pasted, source, trouble) =
            (RwSignal::new(String::new()), RwSignal::new(None), RwSignal::new(String::new()));
        let read_pasted = move || {
            let decoded = decode(pasted.read_untracked().as_bytes());
            trouble.set(decoded.as_ref().err().map(say).unwrap_or_default());
            source.set(decoded.ok().map(Arc::from));
        };
        let exported = move || pgn::export(&table.timeline.read_untracked());
        all([
            text_area(
                t("PGN a importar", "PGN to import"),
                "pgn-input",
                t("Cole aqui: 1. e4 e5 2. Cf3 …", "Paste here: 1. e4 e5 2. Nf3 …").into(),
                pasted,
            ),
            group(
                "row",
                vec![
                    button("check", t("Ler", "Read")).class("primary").id("pgn-read").on(read_pasted),
                    file_button(t("Abrir arquivo", "Open a file"), "pgn-file", move |_, text| {
                        drop(source.try_set(Some(text.into())))
                    }),
                ],
            ),
            error_line(trouble),
            games(table.session, source),
            heading(t("Exportar esta partida", "Export this game")),
            group(
                "row",
                vec![
                    button("save", t("Baixar PGN", "Download PGN"))
                        .id("pgn-export")
                        .on(move || host::download("fliperama.pgn", &exported())),
                    copy_button(t("Copiar PGN", "Copy PGN"), exported),
                ],
            ),
        ])
    });
}

/// The games of a text, read a slice at a time so that a long file never freezes the page.
fn games(session: Session, source: RwSignal<Option<Arc<str>>>) -> AnyView {
    let (letters, filter) = (RwSignal::new(0_usize), RwSignal::new(String::new()));
    let found = RwSignal::new(Vec::<Result<PgnGame, PgnError>>::new());
    // The percentage read, while reading.
    let progress = RwSignal::new(None::<u64>);
    let readings = StoredValue::new(0_u32);
    effect(move || {
        let Some(text) = source.get() else { return };
        let letters = letters.get().checked_sub(1).map(|index| Letters::BOTH[index]);
        readings.update_value(|count| *count += 1);
        let reading = readings.get_value();
        found.set(Vec::new());
        progress.set(Some(0));
        spawn_local(async move {
            let (mut reader, mut slices, mut batch) =
                (PgnReader::new(&text, letters), Slices::new(), Vec::new());
            loop {
                let game = reader.next();
                let is_over = game.is_none();
                batch.extend(game);
                if is_over || slices.breathe().await {
                    if readings.try_get_value() != Some(reading) {
                        return;
                    }
                    found.write().append(&mut batch);
                    progress
                        .set((!is_over).then(|| 100 - reader.bytes_left() as u64 * 100 / text.len() as u64));
                }
                if is_over {
                    return;
                }
            }
        });
    });
    let summary = move || {
        let (count, bad) =
            found.with(|found| (found.len(), found.iter().filter(|game| game.is_err()).count()));
        match progress.get() {
            Some(percent) => view! { <progress max="100" value=percent.to_string() aria-label=t("Lendo", "Reading") /> {tr!(" {count} partidas…", " {count} games…")} }.into_any(),
            None if count == 0 => span("error", &say(&pgn::no_game())),
            None => span("strong", &tr!("Partidas: {count}. Com erro: {bad}.", "Games: {count}. With an error: {bad}.")),
        }
    };
    let is_long = Memo::new(move |_| found.read().len() > GAMES_SHOWN);
    let content = move || {
        all(source.read().as_ref().map(|_| {
            all([
                view! { <p role="status" data-testid="pgn-summary">{live(summary)}</p> }.into_any(),
                choice(
                    t("Letras das peças", "Piece letters"),
                    &[t("Pelos lances", "From the moves"), "K Q R B N", "R D T B C"],
                    letters,
                ),
                live(move || {
                    all(is_long.get().then(|| {
                        field(
                            &tr!(
                                "Mostrando {GAMES_SHOWN}. Procure por nome, número ou “erro”",
                                "Showing {GAMES_SHOWN}. Search by name, number or “error”"
                            ),
                            "pgn-filter",
                            "search",
                            filter,
                        )
                    }))
                }),
                live(move || rows(session, &found.read(), &lowercase(filter.read().trim()))),
            ])
        }))
    };
    live(content)
}

fn rows(session: Session, found: &[Result<PgnGame, PgnError>], filter: &str) -> AnyView {
    let fits = |(number, game): &(usize, &Result<PgnGame, PgnError>)| {
        number.to_string() == filter
            || game.as_ref().map_or("erro error".into(), |game| lowercase(&game.title())).contains(filter)
    };
    let row = |(number, game): (usize, &Result<PgnGame, PgnError>)| match game {
        Ok(game) => game_row(session, number, game.clone()),
        Err(error) => note("error", &say(&error.text())),
    };
    view! { <div class="stack" data-testid="pgn-games">{all((1..).zip(found).filter(fits).take(GAMES_SHOWN).map(row))}</div> }.into_any()
}

fn game_row(session: Session, number: usize, game: PgnGame) -> AnyView {
    let (plies, title) = (game.moves.len(), game.title());
    let letters = if game.letters == Letters::English {
        t("letras inglesas", "English letters")
    } else {
        t("letras portuguesas", "Portuguese letters")
    };
    let about = [
        tr!("{plies} meios-lances, {letters}.", "{plies} plies, {letters}."),
        game.notice.as_ref().map(say).unwrap_or_default(),
    ]
    .join(" ");
    let label = format!("{number}. {title}  {}", game.result);
    let open = move || {
        if let Err(why) =
            session.replace(&game.to_log(), &text!("{title} foi importada.", "{title} is imported."))
        {
            crate::ui::notices::complain(&title, &why);
        }
    };
    group("pgn-game", vec![button("chess", &label).id("pgn-game").on(open), span("tip", &about)])
}

/// By the browser, which has the Unicode tables already.
fn lowercase(text: &str) -> String {
    js_sys::JsString::from(text).to_lower_case().into()
}
