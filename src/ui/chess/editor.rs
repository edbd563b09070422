//! Any position: pasted as FEN, chosen from the presets, or placed a piece at a time.

use leptos::prelude::*;

use super::layout::{Man, square_at};
use super::piece_art;
use crate::domain::chess::{Color, Letters, Match, PieceName, Position, write_placement};
use crate::shell::games::chess::ChessCommand;
use crate::shell::games::chess_presets::PRESETS;
use crate::shell::games::chess_words::{colored_piece_text, fen_fault};
use crate::ui::dialog;
use crate::ui::session::Table;
use crate::ui::settings::{say, t, tr};
use crate::ui::widgets::{all, button, copy_button, field, group, heading, icon, live, live_text, yes_no};

/// The text is the only state, so that typing and clicking can never disagree.
#[derive(Clone, Copy)]
struct Draft(RwSignal<String>);

impl Draft {
    fn field(self, index: usize) -> String {
        let fallback = ["8/8/8/8/8/8/8/8", "w", "-", "-", "0", "1"][index];
        self.0.with(|fen| fen.split_whitespace().nth(index).unwrap_or(fallback).to_owned())
    }

    fn set_field(self, changed: usize, value: &str) {
        let fields: Vec<String> = untrack(|| {
            (0..6).map(|index| if index == changed { value.to_owned() } else { self.field(index) }).collect()
        });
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
        self.set_field(0, &untrack(|| write_placement(&placed)));
    }

    fn toggle_castling(self, right: char) {
        let held = untrack(|| self.field(2));
        let rights: String =
            "KQkq".chars().filter(|&letter| held.contains(letter) != (letter == right)).collect();
        self.set_field(2, if rights.is_empty() { "-" } else { &rights });
    }
}

pub(super) fn show(table: Table<Match>) {
    dialog::open(t("Posição", "Position"), move || {
        let draft = Draft(RwSignal::new(table.state(Match::fen)));
        let fault = Memo::new(move |_| Match::from_fen(&draft.0.read()).err());
        let start = move |fen: &str| {
            drop(table.session.run_together(&[ChessCommand::Init(Some(fen.trim().to_owned())).to_string()]))
        };
        let turn = |letter: &'static str, label| {
            button("", label).pressed(move || draft.field(1) == letter).on(move || draft.set_field(1, letter))
        };
        let right = |(letter, label): (char, String)| {
            button("", &label)
                .pressed(move || draft.field(2).contains(letter))
                .on(move || draft.toggle_castling(letter))
        };
        let rights = [('K', "O-O"), ('Q', "O-O-O"), ('k', "O-O"), ('q', "O-O-O")].map(|(letter, side)| {
            (
                letter,
                if letter.is_ascii_uppercase() {
                    tr!("Brancas {side}", "White {side}")
                } else {
                    tr!("Pretas {side}", "Black {side}")
                },
            )
        });
        let presets = PRESETS.iter().map(|preset| {
            button("", &format!("{} ({})", say(&preset.title), preset.try_move))
                .id("chess-preset")
                .on(move || start(preset.fen))
        });
        group("editor", vec![
            setup_board(draft),
            group("stack", vec![
                field("FEN", "fen", "text", draft.0),
                view! { <p class="error" role="status" data-testid="position-fault">{live_text(move || fault.get().map(|fault| say(&fen_fault(fault))).unwrap_or_default())}</p> }.into_any(),
                group("row", vec![
                    button("check", t("Jogar daqui", "Play from here")).class("primary").id("position-use").enabled(move || fault.read().is_none()).on(move || start(&draft.0.get_untracked())),
                    copy_button(t("Copiar FEN", "Copy FEN"), move || draft.0.get_untracked()),
                    button("cross", t("Esvaziar", "Clear")).id("position-clear").on(move || draft.0.set("8/8/8/8/8/8/8/8 w - - 0 1".into())),
                ]),
                group("row", vec![turn("w", t("Brancas jogam", "White to move")), turn("b", t("Pretas jogam", "Black to move"))]),
                group("row", rights.map(right).into()),
                heading(t("Posições prontas, com o lance a tentar", "Ready positions, with the move to try")),
                group("row", presets.collect()),
            ]),
        ])
    });
}

fn setup_board(draft: Draft) -> AnyView {
    let brush = RwSignal::new(Some((Color::White, PieceName::Queen)));
    let name_of = |man: Option<Man>, otherwise: &str| {
        man.map_or(otherwise.to_owned(), |(color, name)| say(&colored_piece_text(name, color)))
    };
    let paint = |man: Option<Man>| {
        let id = format!("brush-{}", man.map_or('x', |(color, name)| Letters::English.colored(name, color)));
        view! {
            <button type="button" data-testid=id aria-label=name_of(man, t("borracha", "eraser"))
                aria-pressed=live_text(move || yes_no(brush.get() == man).into()) on:click=move |_| brush.set(man)>
                {man.map_or_else(|| icon("cross"), |(color, name)| piece_art(color, name))}
            </button>
        }
        .into_any()
    };
    let square = |index: i8| {
        let square = square_at(index / 8, index % 8, false);
        let man = Memo::new(move |_| draft.man_on(square));
        view! {
            <button type="button" class=if square.is_dark() { "square dark" } else { "square" } data-testid=format!("setup-{square}")
                aria-label=live_text(move || format!("{square}, {}", name_of(man.get(), t("vazia", "empty"))))
                on:click=move |_| draft.place(square, brush.get_untracked())>
                {live(move || all(man.get().map(|(color, name)| piece_art(color, name))))}
            </button>
        }
        .into_any()
    };
    let men_of = |color: Color| PieceName::ALL.map(|name| Some((color, name)));
    let brushes = men_of(Color::White).into_iter().chain([None]).chain(men_of(Color::Black));
    group(
        "stack",
        vec![
            group("setup-board", (0..64).map(square).collect()),
            group("brushes", brushes.map(paint).collect()),
        ],
    )
}
