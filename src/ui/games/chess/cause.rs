use crate::domain::chess::{Letters, Match, Move, MoveError, Position, San};
use crate::shell::games::chess::ChessCommand;
use crate::shell::games::chess_words::blocker;
use crate::shell::{Entry, Game, Status, Words};

/// Why a move was refused, as something to see.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cause {
    /// This piece is in the way.
    Blocker(Position),
    /// A piece would attack the king along this line.
    Threat(Move),
}

impl Cause {
    /// For a refused move, whether it was clicked or typed.
    pub(super) fn of(game: &Match, entry: &Entry) -> Option<Self> {
        let step = match game
            .parse(&mut Words::new(&entry.line))
            .ok()
            .filter(|_| entry.response.status == Status::Refused)?
        {
            ChessCommand::Move(step) => step,
            ChessCommand::Written(written) => Letters::BOTH
                .iter()
                .filter_map(|&letters| San::read(&written, letters))
                .find_map(|reading| game.candidates(&reading).pop())?,
            _ => return None,
        };
        match game.clone().play(step).err()? {
            MoveError::KingInCheck { attacker, king } => Some(Self::Threat(Move::new(attacker, king))),
            MoveError::OwnPiece => Some(Self::Blocker(step.to())),
            MoveError::InvalidMove => blocker(game, step).map(Self::Blocker),
            _ => None,
        }
    }

    /// The square of the piece to blame.
    pub(super) fn culprit(self) -> Position {
        match self {
            Self::Blocker(square) => square,
            Self::Threat(line) => line.from(),
        }
    }
}
