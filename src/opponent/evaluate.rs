//! Judges a position without moving, in hundredths of a pawn.

use cozy_chess::{
    BitBoard, Board, Color, Piece, Square, get_bishop_moves, get_king_moves, get_knight_moves, get_rook_moves,
};

/// Pawn, knight, bishop, rook, queen, king.
pub(super) const VALUES: [i32; 6] = [100, 325, 335, 510, 980, 0];
/// The phase at the start; it falls to 0 as pieces leave.
const FULL_PHASE: i32 = 24;
/// For a passed pawn, by rank.
const PASSED: [i32; 8] = [0, 8, 12, 24, 46, 84, 140, 0];
const TEMPO: i32 = 10;

/// One side's score: in the middle game, and in the ending.
#[derive(Default)]
struct Score {
    middle: i32,
    end: i32,
}

impl Score {
    fn add(&mut self, middle: i32, end: i32) {
        self.middle += middle;
        self.end += end;
    }
}

/// The score for the side to move.
pub(super) fn evaluate(board: &Board) -> i32 {
    let us = board.side_to_move();
    let count = |piece| board.pieces(piece).len() as i32;
    let phase =
        (count(Piece::Knight) + count(Piece::Bishop) + 2 * count(Piece::Rook) + 4 * count(Piece::Queen))
            .min(FULL_PHASE);
    let (ours, theirs) = (score(board, us), score(board, !us));
    let score =
        ((ours.middle - theirs.middle) * phase + (ours.end - theirs.end) * (FULL_PHASE - phase)) / FULL_PHASE;
    let leader = if score > 0 { us } else { !us };
    // Without pawns, a lead of one minor piece does not win.
    let cannot_win = board.colored_pieces(leader, Piece::Pawn).is_empty()
        && material(board, leader) - material(board, !leader) < 400;
    (if cannot_win { score / 8 } else { score + TEMPO }).clamp(-20_000, 20_000)
}

fn material(board: &Board, color: Color) -> i32 {
    (1..5).map(|index| VALUES[index] * board.colored_pieces(color, Piece::index(index)).len() as i32).sum()
}

fn score(board: &Board, color: Color) -> Score {
    let mut score = Score::default();
    pawns(board, color, &mut score);
    pieces(board, color, &mut score);
    king(board, color, &mut score);
    score
}

fn pawns(board: &Board, color: Color, score: &mut Score) {
    let (ours, theirs) =
        (board.colored_pieces(color, Piece::Pawn), board.colored_pieces(!color, Piece::Pawn));
    for square in ours {
        let rank = square.rank().relative_to(color) as i32;
        let (file, beside) = (square.file().bitboard(), square.file().adjacent());
        score.add(VALUES[0] - 14 + centrality(square) * rank.min(4), VALUES[0] + 2 * rank);
        if (theirs & (file | beside) & ahead_of(square, color)).is_empty() {
            let escort = distance(board.king(!color), square) - distance(board.king(color), square);
            score.add(PASSED[rank as usize] / 2, PASSED[rank as usize] + 2 * escort * rank);
        }
        if (ours & beside).is_empty() {
            score.add(-10, -12);
        }
        if (ours & file).len() > 1 {
            score.add(-6, -12);
        }
    }
}

fn pieces(board: &Board, color: Color, score: &mut Score) {
    let occupied = board.occupied();
    let guarded = pawn_attacks(board.colored_pieces(!color, Piece::Pawn), !color);
    let safe = !board.colors(color) & !guarded;
    let near_king = get_king_moves(board.king(!color));
    let mut pressure = 0;
    for piece in [Piece::Knight, Piece::Bishop, Piece::Rook, Piece::Queen] {
        for square in board.colored_pieces(color, piece) {
            // Its reach, the worth of each square of it, and its weight in an attack on the king.
            let (reach, per_square, menace) = match piece {
                Piece::Knight => (get_knight_moves(square), 4, 2),
                Piece::Bishop => (get_bishop_moves(square, occupied), 4, 2),
                Piece::Rook => (get_rook_moves(square, occupied), 3, 3),
                _ => (get_bishop_moves(square, occupied) | get_rook_moves(square, occupied), 1, 4),
            };
            let worth = VALUES[piece as usize] + per_square * ((reach & safe).len() as i32 - 4);
            score.add(worth, worth);
            pressure += menace * (reach & near_king).len() as i32;
            let rank = square.rank().relative_to(color) as i32;
            match piece {
                Piece::Knight => score.add(7 * centrality(square) - 22, 5 * centrality(square) - 18),
                Piece::Bishop if rank == 0 => score.add(-14, -4),
                Piece::Rook
                    if (board.colored_pieces(color, Piece::Pawn) & square.file().bitboard()).is_empty() =>
                {
                    score.add(20, 8)
                }
                _ => {}
            }
            if guarded.has(square) {
                score.add(-35, -25);
            }
        }
    }
    if board.colored_pieces(color, Piece::Bishop).len() >= 2 {
        score.add(28, 45);
    }
    score.add((pressure * pressure / 2).min(450), 0);
}

fn king(board: &Board, color: Color, score: &mut Score) {
    let (square, rival) = (board.king(color), board.king(!color));
    let shelter = get_king_moves(square) & ahead_of(square, color) & board.colored_pieces(color, Piece::Pawn);
    let by_file = [18, 30, 14, -12, -4, -8, 30, 20][square.file() as usize];
    score.add(
        by_file + 14 * shelter.len() as i32 - 22 * square.rank().relative_to(color) as i32,
        9 * centrality(square),
    );
    // Against a bare king: drive it to the edge, and come close enough to help mate.
    if board.colors(!color).len() == 1 {
        let bonus = 14 * (6 - centrality(rival)) - 12 * distance(square, rival) + 90;
        score.add(bonus, bonus);
    }
}

/// From 0 in a corner to 6 in the centre.
fn centrality(square: Square) -> i32 {
    let (file, rank) = (square.file() as i32, square.rank() as i32);
    file.min(7 - file) + rank.min(7 - rank)
}

fn distance(a: Square, b: Square) -> i32 {
    (a.file() as i32 - b.file() as i32).abs().max((a.rank() as i32 - b.rank() as i32).abs())
}

/// Every square on the ranks beyond this one.
fn ahead_of(square: Square, color: Color) -> BitBoard {
    let rank = square.rank() as u32;
    BitBoard(if color == Color::White { !0xFF << (8 * rank) } else { (1 << (8 * rank)) - 1 })
}

fn pawn_attacks(pawns: BitBoard, color: Color) -> BitBoard {
    let (west, east) =
        (pawns.0 & !cozy_chess::File::A.bitboard().0, pawns.0 & !cozy_chess::File::H.bitboard().0);
    BitBoard(if color == Color::White { west << 7 | east << 9 } else { west >> 9 | east >> 7 })
}
