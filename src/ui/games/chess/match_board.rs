//! Our match on the board.

use leptos::prelude::*;

use super::arrows::Arrows;
use super::board::Board;
use super::board_input::{Attempt, BoardInput, Table};
use super::cause::Cause;
use super::engine::Engine;
use super::highlights::Highlights;
use super::layout::Layout;
use crate::domain::chess::{Castling, Match, Move, MoveError, Squares};
use crate::shell::games::chess::{ChessCommand, ChessEvent};
use crate::ui::context::{GameHandle, use_settings};

#[component]
pub(super) fn MatchBoard(engine: Engine) -> impl IntoView {
    let game = engine.game;
    let table = Table {
        layout: Memo::new(move |_| game.state(Layout::of)),
        is_locked: Signal::derive(move || engine.turn.get().is_some()),
        meaning: Callback::new(move |step| game.state(|state| meaning(state, step))),
        attempt: Callback::new(move |step| attempt(game, step)),
    };
    let input = BoardInput::new(table, use_settings().board_flipped);
    let position = Memo::new(move |_| game.state(Match::fen));
    Effect::watch(move || position.get(), move |_, _, _| input.let_go(), false);
    let cause = Memo::new(move |_| {
        let is_idle = input.lifted.get().or(input.selected.get()).is_none();
        game.session
            .shown
            .with(|shown| game.state(|state| Cause::of(state, shown.as_ref().filter(|_| is_idle)?)))
    });
    let highlights = Memo::new(move |_| highlights(game, input, cause.get()));
    let threat =
        Memo::new(move |_| if let Some(Cause::Threat(line)) = cause.get() { Some(line) } else { None });
    view! {
        <Board input highlights>
            <Arrows game threat hint=engine.hint />
        </Board>
    }
}

fn meaning(state: &Match, tapped: Move) -> Option<Move> {
    let color_on = |square| state.board().piece_on(square).map(|piece| piece.color());
    let color = color_on(tapped.to());
    let is_target = color != color_on(tapped.from()) && color != Some(state.turn());
    Some(with_castling(state, tapped)).filter(|step| step.to() != tapped.to() || is_target)
}

/// Taking the king to its own rook means castling, while that right is held.
fn with_castling(state: &Match, step: Move) -> Move {
    let castling = Castling::new(state.turn(), step.to().file() > step.from().file());
    let means_it = (step.from(), step.to()) == (castling.king_from(), castling.rook_from())
        && state.board().may_castle(castling);
    if means_it { Move::new(step.from(), castling.king_to()) } else { step }
}

fn attempt(game: GameHandle<Match>, step: Move) -> Attempt {
    // The match checks promotion last, so the chooser opens only for a move that is otherwise legal.
    let lacks_piece = |state: &Match| {
        state.board().is_promoting(step.from())
            && state.clone().play(step) == Err(MoveError::PromotionMissing)
    };
    if game.state(lacks_piece) {
        return Attempt::LacksPromotion;
    }
    game.try_play(&[ChessCommand::Move(step)]).map_or(Attempt::Refused, |_| Attempt::Made)
}

fn highlights(game: GameHandle<Match>, input: BoardInput, cause: Option<Cause>) -> Highlights {
    let (timeline, lifted) = (game.timeline.read(), input.lifted.get());
    let (game, selected) = (timeline.state(), lifted.or(input.selected.get()));
    let mut targets = Squares::default();
    for step in selected
        .iter()
        .flat_map(|&from| game.legal_moves().into_iter().filter(move |step| step.from() == from))
    {
        targets.insert(step.to());
    }
    let last = timeline.past().iter().rev().find_map(|step| match step.event() {
        ChessEvent::Moved(ply) => Some(Some(ply.step)),
        ChessEvent::Started(_) => Some(None),
        ChessEvent::Named | ChessEvent::Ended(_) => None,
    });
    let check = game.board().king_of(game.turn()).filter(|_| game.is_in_check());
    let (last, culprit) = (input.promoting.get().or(last.flatten()), cause.map(Cause::culprit));
    Highlights { selected, lifted, targets, last, check, culprit, ..Highlights::default() }
}
