//! Any position: pasted as FEN, chosen from the presets, or placed a piece at a time.

use leptos::either::Either;
use leptos::prelude::*;

use super::layout::{Man, square_at};
use super::piece::Piece;
use crate::domain::chess::{Color, Letters, Match, PieceName, Position, write_placement};
use crate::session::Event;
use crate::shell::games::chess::ChessCommand;
use crate::shell::games::chess_presets::PRESETS;
use crate::shell::games::chess_words::{colored_piece_text, fen_fault};
use crate::ui::components::{Button, CopyButton, Dialog, Icon, TextField};
use crate::ui::context::{DialogHandle, Dialogs, GameHandle, say, t};

const EMPTY: &str = "8/8/8/8/8/8/8/8 w - - 0 1";

#[component]
pub(super) fn PositionEditor(game: GameHandle<Match>, handle: DialogHandle) -> impl IntoView {
    view! {
        <Dialog handle title=t("Posição", "Position")>
            <Editor game />
        </Dialog>
    }
}

#[component]
fn Editor(game: GameHandle<Match>) -> impl IntoView {
    let dialogs: Dialogs = expect_context();
    let fen = RwSignal::new(game.state(Match::fen));
    let fault = Memo::new(move |_| Match::from_fen(&fen.read()).err());
    // A position that was just set up is there to be studied, so the computer leaves the game.
    let start = move |fen: &str| {
        dialogs.close();
        if game.try_play(&[ChessCommand::Init(Some(fen.trim().to_owned()))]).is_ok() {
            game.session.send(Event::Seat([false; 2]));
        }
    };
    let presets = PRESETS.iter().map(|preset| {
        view! {
            <Button
                label=format!("{} ({})", say(&preset.title), preset.try_move)
                test_id="chess-preset"
                on_click=move || start(preset.fen)
            />
        }
    });
    view! {
        <div class="editor">
            <SetupBoard draft=Draft(fen) />
            <div class="stack">
                <TextField label="FEN" name="fen" value=fen />
                <p class="error" role="status" data-testid="position-fault">
                    {move || fault.get().map(|fault| say(&fen_fault(fault)))}
                </p>
                <div class="row">
                    <Button
                        icon="check"
                        label=t("Jogar daqui", "Play from here")
                        primary=true
                        test_id="position-use"
                        disabled=move || fault.read().is_some()
                        on_click=move || start(&fen.get())
                    />
                    <CopyButton label=t("Copiar FEN", "Copy FEN") text=fen />
                    <Button
                        icon="cross"
                        label=t("Esvaziar", "Clear")
                        test_id="position-clear"
                        on_click=move || fen.set(EMPTY.into())
                    />
                </div>
                <Rights draft=Draft(fen) />
                <h2 class="heading">
                    {t("Posições prontas, com o lance a tentar", "Ready positions, with the move to try")}
                </h2>
                <div class="row">{presets.collect_view()}</div>
            </div>
        </div>
    }
}

/// Whose turn it is, and who may castle.
#[component]
fn Rights(draft: Draft) -> impl IntoView {
    let turn = move |letter: &'static str, label: &'static str| {
        view! {
            <Button
                label
                pressed=move || draft.field(1) == letter
                on_click=move || draft.set_field(1, letter)
            />
        }
    };
    let castling = move |letter: char, label: &'static str| {
        view! {
            <Button
                label
                pressed=move || draft.field(2).contains(letter)
                on_click=move || draft.toggle_castling(letter)
            />
        }
    };
    view! {
        <div class="row">
            {turn("w", t("Brancas jogam", "White to move"))} {turn("b", t("Pretas jogam", "Black to move"))}
        </div>
        <div class="row">
            {castling('K', t("Brancas O-O", "White O-O"))} {castling('Q', t("Brancas O-O-O", "White O-O-O"))}
            {castling('k', t("Pretas O-O", "Black O-O"))} {castling('q', t("Pretas O-O-O", "Black O-O-O"))}
        </div>
    }
}

#[component]
fn SetupBoard(draft: Draft) -> impl IntoView {
    // What a click places; nothing is the eraser.
    let brush = RwSignal::new(Some((Color::White, PieceName::Queen)));
    let men_of = |color: Color| PieceName::ALL.map(|name| Some((color, name)));
    let brushes = men_of(Color::White).into_iter().chain([None]).chain(men_of(Color::Black));
    let squares = (0..64).map(|index| square_at(index / 8, index % 8, false));
    view! {
        <div class="stack">
            <div class="setup-board">
                {squares.map(|square| view! { <SetupSquare draft square brush /> }).collect_view()}
            </div>
            <div class="brushes">{brushes.map(|man| view! { <Brush man brush /> }).collect_view()}</div>
        </div>
    }
}

#[component]
fn SetupSquare(draft: Draft, square: Position, brush: RwSignal<Option<Man>>) -> impl IntoView {
    let man = Memo::new(move |_| draft.man_on(square));
    view! {
        <button
            type="button"
            class="square"
            class:dark=square.is_dark()
            data-testid=format!("setup-{square}")
            aria-label=move || format!("{square}, {}", name_of(man.get(), t("vazia", "empty")))
            on:click=move |_| draft.place(square, brush.get())
        >
            {move || man.get().map(|(color, name)| view! { <Piece color name /> })}
        </button>
    }
}

#[component]
fn Brush(man: Option<Man>, brush: RwSignal<Option<Man>>) -> impl IntoView {
    let letter = man.map_or('x', |(color, name)| Letters::English.colored(name, color));
    view! {
        <button
            type="button"
            data-testid=format!("brush-{letter}")
            aria-label=name_of(man, t("borracha", "eraser"))
            aria-pressed=move || (brush.get() == man).to_string()
            on:click=move |_| brush.set(man)
        >
            {match man {
                Some((color, name)) => Either::Left(view! { <Piece color name /> }),
                None => Either::Right(view! { <Icon name="cross" /> }),
            }}
        </button>
    }
}

fn name_of(man: Option<Man>, otherwise: &str) -> String {
    man.map_or(otherwise.to_owned(), |(color, name)| say(&colored_piece_text(name, color)))
}

/// The text is the only state, so that typing and clicking can never disagree.
#[derive(Clone, Copy)]
struct Draft(RwSignal<String>);

impl Draft {
    fn field(self, index: usize) -> String {
        let fallback = ["8/8/8/8/8/8/8/8", "w", "-", "-", "0", "1"][index];
        self.0.with(|fen| fen.split_whitespace().nth(index).unwrap_or(fallback).to_owned())
    }

    fn set_field(self, changed: usize, value: &str) {
        let fields: Vec<String> =
            (0..6).map(|index| if index == changed { value.to_owned() } else { self.field(index) }).collect();
        self.0.set(fields.join(" "));
    }

    /// Reads what it can, since a draft may be no position yet.
    fn man_on(self, square: Position) -> Option<Man> {
        let placement = self.field(0);
        let row = placement.split('/').nth(7 - square.rank() as usize)?;
        let mut cells = row
            .chars()
            .flat_map(|symbol| std::iter::repeat_n(symbol, symbol.to_digit(10).unwrap_or(1) as usize));
        let symbol = cells.nth(square.file() as usize)?;
        Some((
            if symbol.is_ascii_uppercase() { Color::White } else { Color::Black },
            Letters::English.piece(symbol)?,
        ))
    }

    /// Placing a piece on its twin takes it off.
    fn place(self, target: Position, man: Option<Man>) {
        let placed = |square| {
            if square == target { man.filter(|_| self.man_on(square) != man) } else { self.man_on(square) }
        };
        self.set_field(0, &write_placement(&placed));
    }

    fn toggle_castling(self, right: char) {
        let held = self.field(2);
        let rights: String =
            "KQkq".chars().filter(|&letter| held.contains(letter) != (letter == right)).collect();
        self.set_field(2, if rights.is_empty() { "-" } else { &rights });
    }
}
