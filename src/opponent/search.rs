//! Alpha-beta search, one ply deeper each round until the budget of positions is spent.

use cozy_chess::{Board, Move, Piece, Rank};

use super::Level;
use super::evaluate::evaluate;
use super::ordering::{MAX_PLY, Ordering, gain};
use super::transpositions::{Bound, Entry, TranspositionTable};

const MATE: i32 = 30_000;
/// Scores beyond this are mates; the nearer the mate, the higher.
const MATING: i32 = MATE - MAX_PLY as i32;

pub(super) struct Search {
    level: Level,
    nodes: u64,
    /// The hashes of the game's earlier positions, then those of the line being searched.
    line: Vec<u64>,
    table: TranspositionTable,
    ordering: Ordering,
    best: Option<Move>,
}

impl Search {
    pub(super) fn new(level: Level, earlier: Vec<u64>) -> Self {
        Self {
            level,
            nodes: 0,
            line: earlier,
            table: TranspositionTable::for_nodes(level.nodes()),
            ordering: Ordering::new(),
            best: None,
        }
    }

    pub(super) fn best_move(mut self, board: &Board) -> Option<Move> {
        if self.level == Level::Beginner {
            return self
                .ordering
                .all(board, None, 0)
                .min_by_key(|&step| self.static_score(&after(board, step)));
        }
        for depth in 1..MAX_PLY as i32 / 2 {
            match self.search(board, depth, 0, -MATE, MATE) {
                Some(score) if MATE - score.abs() > depth => {}
                _ => break,
            }
        }
        self.best
    }

    /// The score for the side to move, from the deepest search that the budget allows.
    pub(super) fn score(mut self, board: &Board) -> Option<i32> {
        (1..MAX_PLY as i32 / 2).map_while(|depth| self.search(board, depth, 0, -MATE, MATE)).last()
    }

    /// The score for the side to move, or nothing once the budget is spent.
    fn search(&mut self, board: &Board, depth: i32, ply: usize, mut alpha: i32, beta: i32) -> Option<i32> {
        let in_check = !board.checkers().is_empty();
        if ply > 0 && self.is_drawn(board) {
            return Some(0);
        }
        let depth = depth + i32::from(in_check);
        if depth <= 0 || ply + 1 >= MAX_PLY {
            return self.quiescence(board, ply, alpha, beta);
        }
        self.visit()?;
        let narrow = beta - alpha == 1;
        let entry = self.table.get(board.hash());
        if let Some(entry) = entry.filter(|entry| narrow && i32::from(entry.depth) >= depth) {
            let score = shift_mate(entry.score.into(), -(ply as i32));
            if entry.bound == Bound::Exact || (entry.bound == Bound::AtLeast) == (score >= beta) {
                return Some(score);
            }
        }
        let standing = (narrow && !in_check && beta.abs() < MATING).then(|| self.evaluation(board));
        if let Some(standing) = standing
            && self.is_far_ahead(board, depth, ply, standing, beta)?
        {
            return Some(beta);
        }

        let futile = standing.is_some_and(|standing| depth <= 3 && standing + 60 + 110 * depth <= alpha);
        let remembered = if ply == 0 { self.best } else { entry.map(|entry| entry.best) };
        let (mut best, mut bound) = (None::<(i32, Move)>, Bound::AtMost);
        for (tried, step) in (0..).zip(self.ordering.all(board, remembered, ply)) {
            let next = after(board, step);
            let quiet = gain(board, step) == 0;
            let pushes_pawn = board.pieces(Piece::Pawn).has(step.from)
                && step.to.rank().relative_to(board.side_to_move()) >= Rank::Sixth;
            let reducible = quiet && !pushes_pawn && !in_check && next.checkers().is_empty();
            if reducible && futile && tried > 0 {
                continue;
            }
            // Later moves are first given a shallow look, only to prove that they are no better.
            let reduction = if reducible && depth >= 3 && tried >= 3 {
                1 + i32::from(narrow && tried >= 8) + depth / 8
            } else {
                0
            };
            let mut score = alpha + 1;
            if tried > 0 {
                score = self.reply(board, &next, depth - 1 - reduction, ply, alpha, alpha + 1)?;
            }
            if score > alpha && (tried == 0 || reduction > 0 || score < beta) {
                score = self.reply(board, &next, depth - 1, ply, alpha, beta)?;
            }
            if best.is_none_or(|(known, _)| score > known) {
                best = Some((score, step));
            }
            if quiet {
                self.ordering.learn(
                    board,
                    step,
                    ply,
                    if score >= beta { (depth * depth).min(400) } else { -depth },
                );
            }
            if score > alpha {
                (alpha, bound) = (score, if score >= beta { Bound::AtLeast } else { Bound::Exact });
                self.best = if ply == 0 { Some(step) } else { self.best };
            }
            if score >= beta {
                break;
            }
        }
        let Some((score, best)) = best else { return Some(if in_check { ply as i32 - MATE } else { 0 }) };
        self.table.put(Entry {
            hash: board.hash(),
            best,
            score: shift_mate(score, ply as i32) as i16,
            depth: depth as i8,
            bound,
        });
        Some(score)
    }

    /// Searches the position after a move, and scores it for the side that moved.
    fn reply(
        &mut self,
        board: &Board,
        next: &Board,
        depth: i32,
        ply: usize,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        self.line.push(board.hash());
        let score = self.search(next, depth, ply + 1, -beta, -alpha);
        self.line.pop();
        score.map(|score| -score)
    }

    /// Whether the side to move stays above `beta` by a wide margin, or even after passing its turn.
    fn is_far_ahead(
        &mut self,
        board: &Board,
        depth: i32,
        ply: usize,
        standing: i32,
        beta: i32,
    ) -> Option<bool> {
        if depth == 1 && standing - 200 >= beta {
            return Some(true);
        }
        // With only pawns left, having to move can be the very thing that loses.
        let has_pieces = |color| (board.colors(color) & !board.pieces(Piece::Pawn)).len() > 1;
        match board
            .null_move()
            .filter(|_| depth >= 3 && standing >= beta && cozy_chess::Color::ALL.into_iter().all(has_pieces))
        {
            Some(passed) => {
                Some(self.reply(board, &passed, (depth - 3 - depth / 5).max(1), ply, beta - 1, beta)? >= beta)
            }
            None => Some(false),
        }
    }

    /// Plays out captures and checks, so that no position is judged in the middle of an exchange.
    fn quiescence(&mut self, board: &Board, ply: usize, alpha: i32, beta: i32) -> Option<i32> {
        self.visit()?;
        let in_check = !board.checkers().is_empty() && ply < MAX_PLY;
        let standing = if in_check { ply as i32 - MATE } else { self.evaluation(board) };
        if standing >= beta || ply >= MAX_PLY {
            return Some(standing);
        }
        let mut best = standing;
        for step in if in_check { self.ordering.all(board, None, ply) } else { Ordering::winning(board) } {
            if in_check || standing + gain(board, step) + 200 > alpha {
                best = best.max(-self.quiescence(&after(board, step), ply + 1, -beta, -alpha.max(best))?);
            }
            if best >= beta {
                break;
            }
        }
        Some(best)
    }

    /// Counts a position. The budget never stops a search that has no move to give yet.
    fn visit(&mut self) -> Option<()> {
        self.nodes += 1;
        (self.nodes <= self.level.nodes() || self.best.is_none()).then_some(())
    }

    fn is_drawn(&self, board: &Board) -> bool {
        let reversible = usize::from(board.halfmove_clock());
        let repeats = self.line[self.line.len().saturating_sub(reversible)..].contains(&board.hash());
        repeats || (reversible >= 100 && board.generate_moves(|_| true))
    }

    /// The evaluation as this level sees it: with noise from the position's hash, so always in the same way.
    fn evaluation(&self, board: &Board) -> i32 {
        let noise = self.level.noise();
        evaluate(board) + if noise == 0 { 0 } else { (board.hash() >> 40) as i32 % (2 * noise) - noise }
    }

    /// A beginner's view: it notices mate, but no reply.
    fn static_score(&self, board: &Board) -> i32 {
        let mated = !board.checkers().is_empty() && !board.generate_moves(|_| true);
        if mated {
            -MATE
        } else if self.is_drawn(board) {
            0
        } else {
            self.evaluation(board)
        }
    }
}

fn after(board: &Board, step: Move) -> Board {
    let mut next = board.clone();
    next.play_unchecked(step);
    next
}

/// Mates are stored as distances from their own position, and used as distances from the root.
fn shift_mate(score: i32, plies: i32) -> i32 {
    if score.abs() >= MATING { score + score.signum() * plies } else { score }
}
