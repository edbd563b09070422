//! PGN in and out.

use std::sync::Arc;

use leptos::either::Either;
use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;

use crate::domain::chess::{Letters, Match};
use crate::session::{Event, Notice};
use crate::shell::characters::isolated;
use crate::shell::decode::decode;
use crate::shell::pgn::{self, PgnError, PgnGame, PgnReader, Search};
use crate::shell::{GameKind, Text, save};
use crate::ui::components::{
    Button, Choice, CopyButton, Dialog, ErrorLine, FileButton, Pick, TextArea, TextField,
};
use crate::ui::context::{DialogHandle, Dialogs, GameHandle, Notices, say, t, tr, use_session};
use crate::ui::platform::files::TextFile;
use crate::ui::platform::host;
use crate::ui::platform::time::Slices;

const GAMES_SHOWN: usize = 12;

type Found = Vec<Result<PgnGame, PgnError>>;

/// The text whose games are on offer, and the dialog that lists them.
#[derive(Clone, Copy)]
pub(super) struct PgnImport {
    text: RwSignal<Option<Arc<str>>>,
    dialog: DialogHandle,
}

impl PgnImport {
    pub(super) fn new() -> Self {
        Self { text: RwSignal::new(None), dialog: DialogHandle::new() }
    }

    /// Takes a file that reads like PGN, and hands any other back.
    pub(super) fn take(self, file: TextFile) -> Option<TextFile> {
        let is_command = |line: &str| {
            line.trim_start().strip_prefix('$').is_some_and(|rest| rest.starts_with(char::is_alphabetic))
        };
        let is_script = || {
            file.text.trim_start().starts_with("[[")
                || file.text.lines().any(is_command)
                || file.text.contains("$end")
        };
        if !file.name.to_ascii_lowercase().ends_with(".pgn") && is_script() {
            return Some(file);
        }
        self.open(Some(file.text.into()));
        None
    }

    pub(super) fn open(self, text: Option<Arc<str>>) {
        self.text.set(text);
        self.dialog.open();
    }
}

#[component]
pub(super) fn PgnDialog(game: GameHandle<Match>, import: PgnImport) -> impl IntoView {
    let exported = move || pgn::export(&game.timeline.read());
    view! {
        <Dialog handle=import.dialog title="PGN">
            {import.text.read_untracked().is_none().then(|| view! { <PasteBox text=import.text /> })}
            <ShowLet some=import.text let:text>
                <Games text />
            </ShowLet>
            <h2 class="heading">{t("Exportar esta partida", "Export this game")}</h2>
            <div class="row">
                <Button
                    icon="save"
                    label=t("Baixar PGN", "Download PGN")
                    test_id="pgn-export"
                    on_click=move || host::download("fliperama.pgn", &exported())
                />
                <CopyButton label=t("Copiar PGN", "Copy PGN") text=exported />
            </div>
        </Dialog>
    }
}

#[component]
fn PasteBox(text: RwSignal<Option<Arc<str>>>) -> impl IntoView {
    let (pasted, error) = (RwSignal::new(String::new()), RwSignal::new(Text::default()));
    let read = move || {
        let decoded = decode(pasted.read().as_bytes());
        error.set(decoded.as_ref().err().cloned().unwrap_or_default());
        text.set(decoded.ok().map(Arc::from));
    };
    view! {
        <TextArea
            label=t("PGN a importar", "PGN to import")
            test_id="pgn-input"
            placeholder=t("Cole aqui: 1. e4 e5 2. Cf3 …", "Paste here: 1. e4 e5 2. Nf3 …")
            value=pasted
        />
        <div class="row">
            <Button icon="check" label=t("Ler", "Read") primary=true test_id="pgn-read" on_click=read />
            <FileButton
                label=t("Abrir arquivo", "Open a file")
                test_id="pgn-file"
                on_open=move |file: TextFile| text.set(Some(file.text.into()))
            />
        </div>
        <ErrorLine error />
    }
}

/// The games of one text. Another text gets a new list, with an empty search.
#[component]
fn Games(text: Arc<str>) -> impl IntoView {
    let (letters, search) = (RwSignal::new(None), RwSignal::new(String::new()));
    let (found, percent_read) = (RwSignal::new(Found::new()), RwSignal::new(Some(0)));
    Effect::new(move || {
        spawn_local_scoped_with_cancellation(read_games(text.clone(), letters.get(), found, percent_read))
    });
    let rows = move || {
        let (search, found) = (Search::new(&search.read()), found.read());
        let fitting = (1..).zip(found.iter()).filter(|(number, game)| search.finds(*number, game));
        let row = |(number, game): (usize, &Result<PgnGame, PgnError>)| match game {
            Ok(game) => Either::Left(view! { <GameRow number game=game.clone() /> }),
            Err(error) => Either::Right(view! { <p class="error">{say(&error.text())}</p> }),
        };
        fitting.take(GAMES_SHOWN).map(row).collect_view()
    };
    let is_long = move || found.read().len() > GAMES_SHOWN;
    view! {
        <Summary found percent_read />
        <Choice label=t("Letras das peças", "Piece letters")>
            <Pick of=letters value=None label=t("Pelos lances", "From the moves") />
            <Pick of=letters value=Some(Letters::English) label="K Q R B N" />
            <Pick of=letters value=Some(Letters::Portuguese) label="R D T B C" />
        </Choice>
        <Show when=is_long>
            <TextField
                label=tr!(
                    "Mostrando {GAMES_SHOWN}. Procure por nome, número ou “erro”", "Showing {GAMES_SHOWN}. Search by name, number or “error”"
                )
                name="pgn-filter"
                mode="search"
                value=search
            />
        </Show>
        <div class="stack" data-testid="pgn-games">
            {rows}
        </div>
    }
}

/// Reads a slice at a time, so that a long file never freezes the page. The percentage is cleared at the end.
async fn read_games(
    text: Arc<str>,
    letters: Option<Letters>,
    found: RwSignal<Found>,
    percent_read: RwSignal<Option<usize>>,
) {
    let (mut reader, mut slices, mut batch) = (PgnReader::new(&text, letters), Slices::new(), Vec::new());
    found.set(Vec::new());
    percent_read.set(Some(0));
    while let Some(game) = reader.next() {
        batch.push(game);
        if slices.breathe().await {
            found.write().append(&mut batch);
            percent_read.set(Some(100 - reader.bytes_left() * 100 / text.len()));
        }
    }
    found.write().append(&mut batch);
    percent_read.set(None);
}

#[component]
fn Summary(found: RwSignal<Found>, percent_read: RwSignal<Option<usize>>) -> impl IntoView {
    let words = move || {
        let (count, bad) =
            found.with(|found| (found.len(), found.iter().filter(|game| game.is_err()).count()));
        match percent_read.get() {
            Some(_) => ("", tr!(" {count} partidas…", " {count} games…")),
            None if count == 0 => ("error", say(&pgn::no_game())),
            None => (
                "strong",
                tr!("Partidas: {count}. Com erro: {bad}.", "Games: {count}. With an error: {bad}."),
            ),
        }
    };
    view! {
        <p role="status" data-testid="pgn-summary">
            <Show when=move || percent_read.get().is_some()>
                <progress
                    max="100"
                    value=move || percent_read.get().unwrap_or(100).to_string()
                    aria-label=t("Lendo", "Reading")
                />
            </Show>
            <span class=move || words().0>{move || words().1}</span>
        </p>
    }
}

#[component]
fn GameRow(number: usize, game: PgnGame) -> impl IntoView {
    let (session, dialogs, notices): (_, Dialogs, Notices) =
        (use_session(), expect_context(), expect_context());
    let plies = game.moves.len();
    let letters = match game.letters {
        Letters::English => t("letras inglesas", "English letters"),
        Letters::Portuguese => t("letras portuguesas", "Portuguese letters"),
    };
    let notice = game.notice.as_ref().map(say).unwrap_or_default();
    let label = format!("{number}. {}  {}", isolated(&game.title()), game.result);
    let open = move || {
        dialogs.close();
        let mut history = GameKind::Chess.history();
        match history.load(&game.to_log()) {
            Ok(()) => session.send(Event::Import { name: game.title(), save: save::write(history.as_ref()) }),
            Err(why) => notices.post(Notice::not_opened(&game.title(), &why)),
        }
    };
    view! {
        <div class="pgn-game">
            <Button icon="chess" label test_id="pgn-game" on_click=open />
            <span class="tip">
                {tr!("{plies} meios-lances, {letters}. {notice}", "{plies} plies, {letters}. {notice}")}
            </span>
        </div>
    }
}
