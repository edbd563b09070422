//! What the rules know of a move, and the kinds of move that it stands for.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use super::rules::{Rules, Ruling, Status};
use super::table::Game;
use crate::domain::chess::{Color, Move, PieceName, Position};

#[derive(Debug, Clone, Copy)]
pub struct Facts {
    pub step: Move,
    pub side: Color,
    /// A pawn if the square is empty.
    pub name: PieceName,
    pub ruling: Ruling,
    pub is_capture: bool,
    pub was_in_check: bool,
    /// Whether a king is near enough to an attack for a wrong test of check to refuse the move.
    pub is_pressed: bool,
    /// Whether a captured piece would attack the mover's king.
    pub is_haunted: bool,
    /// Of the other side, after a legal move.
    pub status: Status,
    /// The piece that then attacks a king, and that king's square.
    pub threat: Option<(Position, PieceName, Position)>,
    /// How a check can be answered, a bit each: by the king, by a capture, by a block.
    answers: u8,
}

impl Facts {
    pub fn of(rules: &Rules, game: &Game, step: Move) -> Self {
        let (side, name) = game.layout.at(step.from()).unwrap_or((game.turn, PieceName::Pawn));
        let mut facts = Self {
            step,
            side,
            name,
            ruling: if side == game.turn { rules.ruling_of_piece(step) } else { Ruling::OutOfTurn },
            is_capture: game.layout.at(step.to()).is_some_and(|man| man.0 != side),
            was_in_check: false,
            is_pressed: false,
            is_haunted: false,
            status: Status::Calm,
            threat: None,
            answers: 0,
        };
        if facts.ruling == Ruling::Legal {
            facts.look_at_kings(rules, game);
        }
        facts
    }

    fn look_at_kings(&mut self, rules: &Rules, game: &Game) {
        let (after, side, other) = (rules.after(self.step), self.side, self.side.opposite());
        let threat = |side| {
            let checker = after.checker(side)?;
            Some((checker, after.layout.at(checker)?.1, after.king_of(side)?))
        };
        self.was_in_check = rules.checker(side).is_some();
        self.threat = threat(side);
        if self.threat.is_some() {
            self.ruling = Ruling::Exposes;
            return;
        }
        self.threat = threat(other);
        self.is_pressed = self.threat.is_some() || rules.is_pressed(side) || after.is_pressed(side);
        self.is_haunted = after.is_haunted(side, &game.fallen);
        if let Some((checker, _, king)) = self.threat {
            let bit = |step: Move| {
                if step.from() == king {
                    1
                } else if step.to() == checker {
                    2
                } else {
                    4
                }
            };
            self.answers = after.legal_moves(other).fold(0, |bits, step| bits | bit(step));
            self.status = if self.answers == 0 { Status::Mate } else { Status::Check };
        }
    }

    pub fn is_tense(&self) -> bool {
        self.is_pressed || self.is_haunted
    }

    /// In files, and in ranks forwards.
    pub fn offset(&self) -> (i8, i8) {
        offset(self.step, self.side)
    }

    /// A move is worth trying if it is the first of its broad kind. None if it is too far-fetched to have one.
    pub fn broad_kind(&self, rules: &Rules) -> Option<u64> {
        let (name, side, is_pawn) = (self.name as u8, self.side as u8, self.name == PieceName::Pawn);
        let ((files, ranks), ruling) = (self.offset(), self.ruling as u8);
        let pawn = is_pawn.then_some((side, ranks, self.is_capture, self.rank() == 1));
        let attacker = self.threat.map(|it| it.1 as u8);
        Some(match self.ruling {
            Ruling::Legal if self.status != Status::Calm => {
                let is_direct = self.threat.is_some_and(|it| it.0 == self.step.to());
                kind((ruling, side, attacker, is_direct, self.answers))
            }
            Ruling::Legal => {
                kind((ruling, name, side, pawn, self.is_capture, self.is_tense(), self.was_in_check))
            }
            Ruling::Exposes => kind((
                ruling,
                side,
                self.name == PieceName::King,
                attacker,
                self.was_in_check,
                self.is_capture,
            )),
            Ruling::Shape if files.abs() > 2 - i8::from(is_pawn) || !(-2..=3).contains(&ranks) => {
                return None;
            }
            Ruling::Shape => kind((ruling, name, pawn, files.abs(), ranks.abs())),
            Ruling::Blocked => kind((ruling, name, pawn, self.is_capture, self.blockers(rules).2)),
            Ruling::OffBoard => {
                kind((ruling, name, self.step.to().file().signum(), self.step.to().rank() > 7))
            }
            _ => kind((ruling, name, side)),
        })
    }

    /// The narrower kinds, which are tried while the budget lasts.
    pub fn narrow_kinds(&self, rules: &Rules) -> [u64; 2] {
        let (name, side, ruling) = (self.name as u8, self.side as u8, self.ruling as u8);
        let (files, ranks) = self.offset();
        let way = (files.signum(), ranks.signum() * self.side.forward());
        let pawn = (self.name == PieceName::Pawn).then_some((side, ranks, self.rank()));
        let attack = self.threat.map(|(from, name, king)| (name as u8, king.step_towards(from)));
        let both = |kind| [kind; 2];
        match self.ruling {
            Ruling::Legal if self.status == Status::Mate => {
                both(kind((self.step.from(), self.threat.map(|it| (it.0, it.2)))))
            }
            Ruling::Legal if self.status == Status::Check => both(kind((ruling, side, attack, self.answers))),
            Ruling::Legal if self.name == PieceName::King && self.is_pressed => {
                both(kind((ruling, side, way, self.step.to())))
            }
            Ruling::Legal => [
                kind((
                    ruling,
                    name,
                    files,
                    ranks * self.side.forward(),
                    pawn,
                    self.is_capture,
                    self.is_tense(),
                )),
                kind((
                    ruling,
                    name,
                    edges(self.step.to()),
                    pawn.map(|_| (side, self.step.from().file(), files, ranks)),
                )),
            ],
            Ruling::Exposes => [
                kind((ruling, attack, self.was_in_check, self.name == PieceName::King)),
                kind((ruling, name, side)),
            ],
            Ruling::Shape if files.abs() <= 2 && ranks.abs() <= 2 => [
                kind((ruling, name, files, ranks)),
                kind((ruling, name, files.abs(), ranks.abs(), pawn, self.is_capture)),
            ],
            Ruling::Shape => both(kind((ruling, name, files.abs(), ranks.abs()))),
            Ruling::Blocked => both(kind((ruling, name, way, self.blockers(rules)))),
            _ => both(kind((ruling, name, way))),
        }
    }

    /// Moves of one such kind are likely to leave the turn alike.
    pub fn kind_for_turns(&self) -> u64 {
        let is_king = self.name == PieceName::King;
        kind((
            self.ruling as u8,
            self.side as u8,
            self.is_capture,
            self.answers,
            self.was_in_check,
            is_king && self.ruling == Ruling::Exposes,
        ))
    }

    /// From the side's own first one.
    fn rank(&self) -> i8 {
        (self.step.from().rank() - self.side.home_rank()).abs()
    }

    /// Whether only the first square of the path is taken, or only the last; and whether a friend is in the way.
    fn blockers(&self, rules: &Rules) -> (bool, bool, bool) {
        let (from, to) = (self.step.from(), self.step.to());
        let path = std::iter::successors(Some(from), |it| Some(it.offset(from.step_towards(to))));
        let path = path.skip(1).take(7).take_while(|it| *it != to);
        let men: Vec<_> = path.map(|square| rules.layout.at(square)).collect();
        let is_only =
            |end: Option<&Option<_>>| end.is_some_and(Option::is_some) && men.iter().flatten().count() == 1;
        (is_only(men.first()), is_only(men.last()), men.iter().flatten().any(|man| man.0 == self.side))
    }
}

pub fn offset(step: Move, side: Color) -> (i8, i8) {
    (step.to().file() - step.from().file(), (step.to().rank() - step.from().rank()) * side.forward())
}

fn edges(square: Position) -> [Option<i8>; 2] {
    [square.file(), square.rank()].map(|number| matches!(number, 0 | 7).then_some(number))
}

fn kind(parts: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(parts)
}
