//! What the rules say of a move, in any arrangement that a program may have left.

use std::sync::LazyLock;

use crate::domain::chess::{Board, Color, Move, PieceName, Position, Squares, arrange};

static EMPTY: LazyLock<Board> = LazyLock::new(Board::default);

pub type Man = (Color, PieceName);

/// What stands on each square.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Layout([Option<Man>; 64]);

fn index(square: Position) -> Option<usize> {
    square.is_on_board().then(|| square.rank() as usize * 8 + square.file() as usize)
}

impl Layout {
    pub fn from_fn(mut man_on: impl FnMut(Position) -> Option<Man>) -> Self {
        Self(std::array::from_fn(|index| man_on(Position::new(index as i8 % 8, index as i8 / 8))))
    }

    pub fn standard() -> Self {
        let board = Board::opening();
        Self::from_fn(|square| board.piece_on(square).map(|piece| (piece.color(), piece.name())))
    }

    pub fn at(&self, square: Position) -> Option<Man> {
        *self.0.get(index(square)?)?
    }

    pub fn with(mut self, square: Position, man: Option<Man>) -> Self {
        if let Some(cell) = index(square).and_then(|index| self.0.get_mut(index)) {
            *cell = man;
        }
        self
    }

    pub fn after(&self, step: Move) -> Self {
        self.with(step.from(), None).with(step.to(), self.at(step.from()))
    }

    pub fn men_of(&self, side: Color) -> impl Iterator<Item = (Position, PieceName)> {
        let own = move |square| self.at(square).filter(|man| man.0 == side).map(|man| (square, man.1));
        Squares::ALL.filter_map(own)
    }

    pub fn differences(&self, other: &Self) -> impl Iterator<Item = Position> {
        Squares::ALL.filter(move |square| self.at(*square) != other.at(*square))
    }

    pub fn promotes(&self, step: Move) -> bool {
        matches!((self.at(step.from()), step.to().rank()), (Some((_, PieceName::Pawn)), 0 | 7))
    }
}

/// Why a move is allowed or not.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ruling {
    Legal,
    /// It may be castling or en passant, which the handout leaves out.
    Extra,
    NoPiece,
    OutOfTurn,
    OffBoard,
    /// To the square that it is on.
    Still,
    /// The piece never moves so.
    Shape,
    Blocked,
    OwnPiece,
    /// It leaves the mover's king attacked.
    Exposes,
}

/// How a side stands when it is to move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Calm,
    Check,
    Mate,
}

pub struct Rules {
    pub layout: Layout,
    board: Board,
}

impl Rules {
    pub fn of(layout: Layout) -> Self {
        Self { layout, board: arrange(&|square| layout.at(square)) }
    }

    pub fn after(&self, step: Move) -> Self {
        Self::of(self.layout.after(step))
    }

    pub fn ruling(&self, step: Move, turn: Color) -> Ruling {
        match self.ruling_of_piece(step) {
            Ruling::NoPiece => Ruling::NoPiece,
            _ if self.layout.at(step.from()).is_some_and(|man| man.0 != turn) => Ruling::OutOfTurn,
            Ruling::Legal if self.after(step).checker(turn).is_some() => Ruling::Exposes,
            ruling => ruling,
        }
    }

    /// With no thought for the turn or the king.
    pub fn ruling_of_piece(&self, step: Move) -> Ruling {
        let (from, to) = (step.from(), step.to());
        let Some(piece) = self.board.piece_on(from) else { return Ruling::NoPiece };
        let is_own = self.layout.at(to).is_some_and(|man| man.0 == piece.color());
        match () {
            () if !to.is_on_board() => Ruling::OffBoard,
            () if from == to => Ruling::Still,
            () if self.is_extra(step, (piece.color(), piece.name())) => Ruling::Extra,
            () if is_own && piece.attacks(to, &self.board) => Ruling::OwnPiece,
            () if piece.is_valid_move(to, &self.board) => Ruling::Legal,
            () if self.is_in_line(step) => Ruling::Blocked,
            () => Ruling::Shape,
        }
    }

    fn is_extra(&self, step: Move, (side, name): Man) -> bool {
        let (from, to) = (step.from(), step.to());
        let (files, ranks) = from.distance_to(to);
        match name {
            PieceName::King => from.rank() == side.home_rank() && ranks == 0 && files >= 2,
            PieceName::Pawn => {
                let beside = self.layout.at(Position::new(to.file(), from.rank()));
                (files, to.rank()) == (1, side.home_rank() + 5 * side.forward())
                    && ranks == 1
                    && self.layout.at(to).is_none()
                    && beside == Some((side.opposite(), PieceName::Pawn))
            }
            _ => false,
        }
    }

    /// Whether the piece could go there on an empty board.
    pub fn is_in_line(&self, step: Move) -> bool {
        self.board.piece_on(step.from()).is_some_and(|piece| piece.is_valid_move(step.to(), &EMPTY))
    }

    pub fn king_of(&self, side: Color) -> Option<Position> {
        self.board.king_of(side)
    }

    /// A piece that attacks a side's king.
    pub fn checker(&self, side: Color) -> Option<Position> {
        self.board.attacker_of(self.king_of(side)?, side.opposite())
    }

    /// The moves that each piece's own rule allows.
    pub fn piece_moves(&self, side: Color) -> impl Iterator<Item = Move> {
        let own = self.board.squares_of(side);
        own.filter_map(|from| self.board.piece_on(from)).flat_map(move |piece| {
            piece.destinations(&self.board).without(own).map(|to| Move::new(piece.position(), to))
        })
    }

    pub fn legal_moves(&self, side: Color) -> impl Iterator<Item = Move> {
        self.piece_moves(side).filter(move |step| self.after(*step).checker(side).is_none())
    }

    pub fn status(&self, side: Color) -> Status {
        match self.checker(side) {
            None => Status::Calm,
            Some(_) if self.legal_moves(side).next().is_some() => Status::Check,
            Some(_) => Status::Mate,
        }
    }

    /// Whether a careless test for check could take a side's king to be attacked.
    pub fn is_pressed(&self, side: Color) -> bool {
        let Some(king) = self.king_of(side) else { return false };
        self.layout.men_of(side.opposite()).any(|(from, name)| match (name, from.distance_to(king)) {
            (PieceName::Pawn, (files, ranks)) => files <= 1 && ranks <= 2,
            (PieceName::King, (files, ranks)) => files.max(ranks) <= 2,
            _ => self.is_in_line(Move::new(from, king)),
        })
    }

    /// Whether a piece that was captured would attack a side's king from where it fell.
    pub fn is_haunted(&self, side: Color, fallen: &[(Position, Man)]) -> bool {
        let Some(king) = self.king_of(side) else { return false };
        let mut rivals = fallen.iter().filter(|(square, (color, _))| *color != side && *square != king);
        rivals.any(|(square, (color, name))| name.create(*color, *square).attacks(king, &self.board))
    }
}

/// Moves such as `e2e4`, between spaces.
pub fn moves(text: &str) -> impl Iterator<Item = Move> {
    text.split_whitespace().filter_map(|step| step.parse().ok())
}
