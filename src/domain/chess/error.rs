use super::{Color, Position};

/// Why a move was refused, in the order that the match checks. A refusal changes nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum MoveError {
    /// The text is no move.
    #[doc(alias = "Ilegivel")]
    Unreadable,
    /// The match has ended.
    #[doc(alias = "PartidaEncerrada")]
    MatchOver,
    /// A square is not on the board.
    #[doc(alias = "ForaDoTabuleiro")]
    OffBoard,
    /// There is no piece to move.
    #[doc(alias = "CasaVazia")]
    EmptySquare,
    /// The piece is the other player's.
    #[doc(alias = "ForaDaVez")]
    OutOfTurn,
    /// A piece of the same colour stands on the destination.
    #[doc(alias = "MesmaCor")]
    OwnPiece,
    /// The piece's own rule forbids it, or no legal move fits the notation.
    #[doc(alias = "MovimentoInvalido")]
    InvalidMove,
    /// The mover's king would be attacked.
    #[doc(alias = "ReiEmXeque")]
    KingInCheck {
        /// Where the attacking piece stands.
        attacker: Position,
        /// Where the king would be attacked.
        king: Position,
    },
    /// A pawn reaches the last rank, and the move does not say what it becomes.
    #[doc(alias = "FaltaPromocao")]
    PromotionMissing,
    /// More than one legal move fits the notation.
    #[doc(alias = "Ambiguo")]
    Ambiguous,
}

/// What is wrong with a position in FEN.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum FenError {
    /// There are fewer than four fields, or more than six.
    FieldCount,
    /// There are not eight ranks.
    RankCount,
    /// This rank, from 1, does not describe eight squares.
    Rank(i8),
    /// The side to move is neither `w` nor `b`.
    Turn,
    /// The castling field is neither `-` nor made of `KQkq`.
    Castling,
    /// The en passant field is neither `-` nor a square.
    EnPassant,
    /// A move counter is not a whole number.
    Counter,
    /// This side has this many kings, not one.
    KingCount(Color, usize),
    /// A pawn stands on the first or the last rank.
    PawnOnEndRank(Position),
    /// This side is in check although the other is to move.
    IdleSideInCheck(Color),
}
