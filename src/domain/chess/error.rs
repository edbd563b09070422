use thiserror::Error;

use super::{Color, Position};

/// Why a move was refused, in the order that the match checks. A refusal changes nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The text is no move.
    #[doc(alias = "Ilegivel")]
    #[error("the text is not a move")]
    Unreadable,
    /// The match has ended.
    #[doc(alias = "PartidaEncerrada")]
    #[error("the match is over")]
    MatchOver,
    /// A square is not on the board.
    #[doc(alias = "ForaDoTabuleiro")]
    #[error("the square is off the board")]
    OffBoard,
    /// There is no piece to move.
    #[doc(alias = "CasaVazia")]
    #[error("the square is empty")]
    EmptySquare,
    /// The piece is the other player's.
    #[doc(alias = "ForaDaVez")]
    #[error("it is the other side's turn")]
    OutOfTurn,
    /// A piece of the same colour stands on the destination.
    #[doc(alias = "MesmaCor")]
    #[error("a piece of the same colour is on the destination")]
    OwnPiece,
    /// The piece's own rule forbids it, or no legal move fits the notation.
    #[doc(alias = "MovimentoInvalido")]
    #[error("the piece cannot move there")]
    InvalidMove,
    /// The mover's king would be attacked.
    #[doc(alias = "ReiEmXeque")]
    #[error("the king on {king} would be attacked from {attacker}")]
    KingInCheck {
        /// Where the attacking piece stands.
        attacker: Position,
        /// Where the king would be attacked.
        king: Position,
    },
    /// A pawn reaches the last rank, and the move does not say what it becomes.
    #[doc(alias = "FaltaPromocao")]
    #[error("the promotion piece is missing")]
    PromotionMissing,
    /// More than one legal move fits the notation.
    #[doc(alias = "Ambiguo")]
    #[error("the notation fits more than one move")]
    Ambiguous,
}

/// What is wrong with a position in FEN.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum FenError {
    /// There are fewer than four fields, or more than six.
    #[error("a FEN has four to six fields")]
    FieldCount,
    /// There are not eight ranks.
    #[error("a FEN has eight ranks")]
    RankCount,
    /// This rank, from 1, does not describe eight squares.
    #[error("rank {0} does not describe eight squares")]
    Rank(i8),
    /// The side to move is neither `w` nor `b`.
    #[error("the side to move is not valid")]
    Turn,
    /// The castling field is neither `-` nor made of `KQkq`.
    #[error("the castling field is not valid")]
    Castling,
    /// The en passant field is neither `-` nor a square.
    #[error("the en passant field is not valid")]
    EnPassant,
    /// A move counter is not a whole number.
    #[error("a move counter is not valid")]
    Counter,
    /// This side has this many kings, not one.
    #[error("{0:?} has {1} kings")]
    KingCount(Color, usize),
    /// A pawn stands on the first or the last rank.
    #[error("the pawn on {0} is on an end rank")]
    PawnOnEndRank(Position),
    /// This side is in check although the other is to move.
    #[error("{0:?} is in check out of turn")]
    IdleSideInCheck(Color),
}
