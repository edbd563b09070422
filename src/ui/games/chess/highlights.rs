//! How each square looks, and how a screen reader names it.

use super::layout::Man;
use crate::domain::chess::{Move, Position, Squares};
use crate::shell::games::chess_words::colored_piece_text;
use crate::ui::context::{say, t};

/// The squares that stand out, by reason.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Highlights {
    pub selected: Option<Position>,
    pub lifted: Option<Position>,
    pub targets: Squares,
    /// Where a student's code and the rules disagree.
    pub disputed: Squares,
    pub last: Option<Move>,
    pub check: Option<Position>,
    pub culprit: Option<Position>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct SquareState {
    square: Position,
    pub(super) man: Option<Man>,
    is_selected: bool,
    is_lifted: bool,
    is_target: bool,
    is_disputed: bool,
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
            is_disputed: highlights.disputed.contains(square),
            is_last: highlights.last.is_some_and(|step| step.from() == square || step.to() == square),
            is_in_check: highlights.check == Some(square),
            is_culprit: highlights.culprit == Some(square),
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
            ("disputed", self.is_disputed),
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
            (self.is_disputed, t(", ao contrário das regras", ", unlike the rules")),
            (self.is_in_check, t(", em xeque", ", in check")),
        ];
        let state: String = states.iter().filter(|(applies, _)| *applies).map(|(_, words)| *words).collect();
        format!("{}, {what}{state}", self.square)
    }
}
