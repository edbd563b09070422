//! Which moves to try first. The sooner a good one is found, the more of the others are cut short.

use cozy_chess::{
    Board, Move, Piece, Rank, get_bishop_moves, get_king_moves, get_knight_moves, get_pawn_attacks,
    get_rook_moves,
};

use super::evaluate::VALUES;

/// The longest line that is searched.
pub(super) const MAX_PLY: usize = 64;
const REMEMBERED: i32 = 4_000_000;
const GOOD_CAPTURE: i32 = 2_000_000;
const KILLER: i32 = 1_000_000;

/// What the search has learnt about quiet moves.
pub(super) struct Ordering {
    /// At each ply, the last quiet move that refuted a line.
    killers: [Option<Move>; MAX_PLY],
    /// By side, origin and destination, how often a quiet move has refuted one.
    history: Vec<i32>,
}

/// Moves with their priority, handed out best first.
pub(super) struct Moves(Vec<(i32, Move)>);

impl Iterator for Moves {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        let mut best = 0;
        for index in 1..self.0.len() {
            if self.0[index].0 > self.0[best].0 {
                best = index;
            }
        }
        (!self.0.is_empty()).then(|| self.0.swap_remove(best).1)
    }
}

impl Ordering {
    pub(super) fn new() -> Self {
        Self { killers: [None; MAX_PLY], history: vec![0; 2 * 64 * 64] }
    }

    /// Every legal move.
    pub(super) fn all(&self, board: &Board, remembered: Option<Move>, ply: usize) -> Moves {
        let mut moves = Vec::with_capacity(48);
        board.generate_moves(|group| {
            for step in group {
                let priority = match gain(board, step) {
                    _ if Some(step) == remembered => REMEMBERED,
                    0 if Some(step) == self.killers[ply] => KILLER,
                    0 => self.history[Self::index(board, step)],
                    gain if loses_material(board, step, group.piece) => gain,
                    gain => GOOD_CAPTURE + 8 * gain - group.piece as i32,
                };
                moves.push((priority, step));
            }
            false
        });
        Moves(moves)
    }

    /// The captures and promotions that do not simply give material away.
    pub(super) fn winning(board: &Board) -> Moves {
        let mut moves = Vec::new();
        let last_rank = Rank::Eighth.relative_to(board.side_to_move()).bitboard();
        board.generate_moves(|mut group| {
            let rivals = board.colors(!board.side_to_move());
            group.to &= if group.piece == Piece::Pawn { rivals | last_rank } else { rivals };
            for step in group {
                if step.promotion.is_none_or(|piece| piece == Piece::Queen)
                    && !loses_material(board, step, group.piece)
                {
                    moves.push((8 * gain(board, step) - group.piece as i32, step));
                }
            }
            false
        });
        Moves(moves)
    }

    /// Notes that a quiet move refuted a line, or, with a negative weight, failed to.
    pub(super) fn learn(&mut self, board: &Board, step: Move, ply: usize, weight: i32) {
        if weight > 0 {
            self.killers[ply] = Some(step);
        }
        let score = &mut self.history[Self::index(board, step)];
        *score += weight * 16 - *score * weight.abs() / 512;
    }

    fn index(board: &Board, step: Move) -> usize {
        (board.side_to_move() as usize * 64 + step.from as usize) * 64 + step.to as usize
    }
}

/// The material that a move wins at once; 0 for a quiet one.
pub(super) fn gain(board: &Board, step: Move) -> i32 {
    let captures = board.colors(!board.side_to_move()).has(step.to);
    let victim = if captures { board.piece_on(step.to) } else { None };
    victim.map_or(0, |piece| VALUES[piece as usize])
        + step.promotion.map_or(0, |piece| VALUES[piece as usize])
}

/// Whether a piece takes a much cheaper one on a defended square.
fn loses_material(board: &Board, step: Move, piece: Piece) -> bool {
    if VALUES[piece as usize] <= gain(board, step) + 50 {
        return false;
    }
    let (square, occupied) = (step.to, board.occupied() ^ step.from.bitboard());
    let queens = board.pieces(Piece::Queen);
    let defenders = (get_pawn_attacks(square, board.side_to_move()) & board.pieces(Piece::Pawn))
        | (get_knight_moves(square) & board.pieces(Piece::Knight))
        | (get_king_moves(square) & board.pieces(Piece::King))
        | (get_bishop_moves(square, occupied) & (board.pieces(Piece::Bishop) | queens))
        | (get_rook_moves(square, occupied) & (board.pieces(Piece::Rook) | queens));
    !(defenders & board.colors(!board.side_to_move())).is_empty()
}
