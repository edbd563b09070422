//! How each square looks, and how a screen reader names it.

use leptos::prelude::*;

use super::board_input::BoardInput;
use super::cause::Cause;
use super::layout::Man;
use crate::domain::chess::{Move, Position, Squares};
use crate::shell::games::chess::ChessEvent;
use crate::shell::games::chess_words::colored_piece_text;
use crate::ui::context::{say, t};

/// The squares that stand out, by reason.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Highlights {
    selected: Option<Position>,
    lifted: Option<Position>,
    targets: Squares,
    last: Option<Move>,
    check: Option<Position>,
    pub(super) cause: Option<Cause>,
}

impl Highlights {
    pub(super) fn of(input: BoardInput, lifted: Option<Position>) -> Self {
        let (timeline, selected) = (input.game.timeline.read(), lifted.or(input.selected.get()));
        let game = timeline.state();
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
        let cause = input
            .game
            .session
            .shown
            .with(|shown| Cause::of(game, shown.as_ref().filter(|_| selected.is_none())?));
        Self { selected, lifted, targets, last: input.promoting.get().or(last.flatten()), check, cause }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct SquareState {
    square: Position,
    pub(super) man: Option<Man>,
    is_selected: bool,
    is_lifted: bool,
    is_target: bool,
    is_last: bool,
    is_in_check: bool,
    is_culprit: bool,
}

impl SquareState {
    pub(super) fn of(square: Position, man: Option<Man>, highlights: &Highlights) -> Self {
        Self {
            square,
            man,
            is_selected: highlights.selected == Some(square),
            is_lifted: highlights.lifted == Some(square),
            is_target: highlights.targets.contains(square),
            is_last: highlights.last.is_some_and(|step| step.from() == square || step.to() == square),
            is_in_check: highlights.check == Some(square),
            is_culprit: highlights.cause.map(Cause::culprit) == Some(square),
        }
    }

    pub(super) fn class(self) -> String {
        let classes = [
            ("square", true),
            ("dark", self.square.is_dark()),
            ("taken", self.man.is_some()),
            ("selected", self.is_selected),
            ("lifted", self.is_lifted),
            ("target", self.is_target),
            ("last", self.is_last),
            ("check", self.is_in_check),
            ("culprit", self.is_culprit),
        ];
        classes
            .into_iter()
            .filter_map(|(name, applies)| applies.then_some(name))
            .collect::<Vec<_>>()
            .join(" ")
    }

    pub(super) fn label(self) -> String {
        let what = self
            .man
            .map_or(t("vazia", "empty").into(), |(color, name)| say(&colored_piece_text(name, color)));
        let states = [
            (self.is_selected, t(", escolhida", ", chosen")),
            (self.is_target, t(", lance possível", ", legal move")),
            (self.is_in_check, t(", em xeque", ", in check")),
        ];
        let state: String = states.iter().filter(|(applies, _)| *applies).map(|(_, words)| *words).collect();
        format!("{}, {what}{state}", self.square)
    }
}
