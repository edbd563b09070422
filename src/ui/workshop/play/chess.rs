//! The board, on which the student's pieces decide where they may go.

use leptos::prelude::*;

use super::state::{Job, Play};
use crate::domain::chess::{Color, Letters, Move, PieceName, Position, Squares};
use crate::grade::play::{ChessScene, Scene};
use crate::ui::context::t;
use crate::ui::games::chess::board::Board;
use crate::ui::games::chess::board_input::{Attempt, BoardInput, Table};
use crate::ui::games::chess::highlights::Highlights;
use crate::ui::games::chess::layout::{Layout, Man};

#[component]
pub(super) fn LiveChess() -> impl IntoView {
    let play: Play = expect_context();
    let sides = play.sides(|scene| if let Scene::Chess(chess) = scene { Some(chess) } else { None });
    let chess = Memo::new(move |_| sides.get().actual);
    let table = Table {
        layout: Memo::new(move |_| chess.with(|chess| Layout::from_fn(&|square| man_on(chess, square)))),
        is_locked: Signal::stored(false),
        meaning: Callback::new(move |step| chess.with(|chess| meaning(chess, step))),
        attempt: Callback::new(move |step: Move| {
            play.act(format!("move {}{}", step.from(), step.to()));
            Attempt::Made
        }),
    };
    let input = BoardInput::new(table, RwSignal::new(false));
    let chosen = Memo::new(move |_| input.lifted.get().or(input.selected.get()));
    Effect::new(move || {
        play.queue(chosen.get().map_or(Job::DropQuestion, |square| Job::Ask(format!("moves {square}"))))
    });
    let highlights = Memo::new(move |_| {
        let (selected, lifted) = (chosen.get(), input.lifted.get());
        let turn = play.shown.get().and_then(|step| step.turn.ok());
        let disputed =
            squares(turn.iter().flat_map(|turn| &turn.departures).map(|departure| &departure.part));
        Highlights { lifted, disputed, ..highlights_of(&chess.read(), selected) }
    });
    let outcome = move || match chess.with(|chess| (chess.is_mate, chess.is_check)) {
        (true, _) => Some(t("Xeque-mate", "Checkmate")),
        (false, is_check) => is_check.then(|| t("Xeque", "Check")),
    };
    let turn = move || match chess.read().is_whites_turn {
        true => t("Vez das brancas", "White to move"),
        false => t("Vez das pretas", "Black to move"),
    };
    view! {
        <div class="chess-scene">
            <b class="player far" data-testid="play-turn">
                {turn}
            </b>
            {move || {
                outcome()
                    .map(|words| {
                        view! {
                            <p class="outcome" data-testid="chess-result">
                                {words}
                            </p>
                        }
                    })
            }}
            <Board input highlights />
        </div>
    }
}

fn man_on(chess: &ChessScene, square: Position) -> Option<Man> {
    let letter = *chess.pieces.get(&square.to_string())?;
    let color = if letter.is_ascii_uppercase() { Color::White } else { Color::Black };
    Some((color, Letters::English.piece(letter)?))
}

/// Any move goes to the student's code. A tap on a piece of the same colour chooses it, unless their code would take it.
fn meaning(chess: &ChessScene, step: Move) -> Option<Move> {
    let color_on = |square| man_on(chess, square).map(|(color, _)| color);
    let is_offered = highlights_of(chess, Some(step.from())).targets.contains(step.to());
    (is_offered || color_on(step.to()) != color_on(step.from())).then_some(step)
}

fn highlights_of(chess: &ChessScene, selected: Option<Position>) -> Highlights {
    let is_answered = chess.chosen == selected.map(|square| square.to_string());
    let targets = squares(chess.targets.iter().filter(|_| is_answered));
    let last =
        chess.last_move.as_ref().and_then(|(from, to)| Some(Move::new(from.parse().ok()?, to.parse().ok()?)));
    let king = (if chess.is_whites_turn { Color::White } else { Color::Black }, PieceName::King);
    let check = Squares::ALL.filter(|_| chess.is_check).find(|&square| man_on(chess, square) == Some(king));
    Highlights { selected, targets, last, check, ..Highlights::default() }
}

fn squares<'a>(names: impl Iterator<Item = &'a String>) -> Squares {
    let mut squares = Squares::default();
    names.filter_map(|name| name.parse().ok()).for_each(|square| squares.insert(square));
    squares
}
