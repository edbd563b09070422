//! Between algebraic notation and coordinates: both ways depend on the position.

use super::san::Form;
use super::{Castling, Match, Move, MoveError, PieceName, Position, San};

impl Match {
    /// The one legal move that fits any of these readings. Moves are tried and taken back, hence `&mut`.
    #[doc(alias = "acharLance")]
    pub fn find_move(&mut self, readings: &[San]) -> Result<Move, MoveError> {
        self.require_in_play()?;
        let mut found = None;
        for reading in readings {
            for step in self.candidates(reading) {
                if found != Some(step) && self.allows(step) && found.replace(step).is_some() {
                    return Err(MoveError::Ambiguous);
                }
            }
        }
        found.ok_or(MoveError::InvalidMove)
    }

    /// The moves that a reading could mean, going by the pieces' own rules alone.
    #[doc(alias = "candidatos")]
    pub fn candidates(&self, reading: &San) -> Vec<Move> {
        match reading.form {
            Form::Castle { short } => {
                let castling = Castling::new(self.turn(), short);
                let at_home = self.board().king_of(self.turn()) == Some(castling.king_from());
                at_home.then(|| Move::new(castling.king_from(), castling.king_to())).into_iter().collect()
            }
            Form::Normal { name, file, rank, to, promotion, .. } => {
                // A pawn that names no file stays on its own, and `Kg1` is never castling.
                let file = file.or((name == Some(PieceName::Pawn)).then_some(to.file()));
                let fits = |from: &Position| {
                    file.is_none_or(|file| file == from.file())
                        && rank.map_or(name != Some(PieceName::King) || from.distance_to(to).0 < 2, |rank| {
                            rank == from.rank()
                        })
                };
                let origins = self.able_to_reach(name, to).into_iter().filter(fits);
                origins.map(|from| Move::new(from, to).promoting(promotion)).collect()
            }
        }
    }

    /// How a legal move is written: with no more of its origin than tells it from its twins.
    #[doc(alias = "notacao")]
    pub(super) fn notation(&mut self, step: Move) -> San {
        let (from, to) = (step.from(), step.to());
        let name = self.board().piece_on(from).map(|piece| piece.name());
        if name == Some(PieceName::King) && Castling::of(self.turn(), from, to).is_some() {
            return San::new(Form::Castle { short: to.file() > from.file() });
        }
        let pawn_takes = name == Some(PieceName::Pawn) && from.file() != to.file();
        let mut twins = if name == Some(PieceName::Pawn) { Vec::new() } else { self.able_to_reach(name, to) };
        twins.retain(|&twin| twin != from && self.allows(Move::new(twin, to)));
        let shares_file = twins.iter().any(|twin| twin.file() == from.file());
        let shares_rank = twins.iter().any(|twin| twin.rank() == from.rank());
        let needs_file = pawn_takes || (!twins.is_empty() && (!shares_file || shares_rank));
        San::new(Form::Normal {
            name,
            file: needs_file.then_some(from.file()),
            rank: shares_file.then_some(from.rank()),
            capture: pawn_takes || !self.board().is_empty(to),
            to,
            promotion: step.promotion(),
        })
    }

    /// Where the mover has pieces of a name, or of any, whose own rule takes them to a square.
    #[doc(alias = "quemAlcanca")]
    fn able_to_reach(&self, name: Option<PieceName>, to: Position) -> Vec<Position> {
        let board = self.board();
        let reaches = |from: &Position| {
            board.piece_on(*from).is_some_and(|piece| {
                name.is_none_or(|name| name == piece.base().name) && piece.destinations(board).contains(to)
            })
        };
        board.squares_of(self.turn()).filter(reaches).collect()
    }
}
