//! Check, and the moves that it leaves legal.

use tracing::{instrument, trace};

use super::piece::AROUND;
use super::{Board, Castling, Color, Knight, Move, PieceName, Position, Squares};

impl Board {
    /// A piece of one side that attacks a square. Only those in sight of it, or a jump away, are asked.
    #[doc(alias = "atacanteDe")]
    #[instrument]
    pub fn attacker_of(&self, square: Position, color: Color) -> Option<Position> {
        let nearby = self.slide(square, &AROUND).union(Squares::around(square, &Knight::JUMPS));
        let mut candidates = nearby.without(Squares::ALL.without(self.squares_of(color)));
        let attacks = |from: &Position| self.piece_on(*from).is_some_and(|piece| piece.attacks(square, self));
        candidates.find(attacks).inspect(|found| trace!(%found))
    }

    /// Whether a piece of that name stands there.
    #[doc(alias = "temPeca")]
    pub(super) fn holds(&self, square: Position, name: PieceName) -> bool {
        self.piece_on(square).is_some_and(|piece| piece.base().name == name)
    }

    /// Tries a move and takes it back: who would attack the king, now at `king`, and on which square?
    #[doc(alias = "ameacaApos")]
    #[instrument(skip(color, king))]
    pub(super) fn threat_after(
        &mut self,
        step: Move,
        color: Color,
        king: Position,
    ) -> Option<(Position, Position)> {
        let threat = |board: &Self, square| Some((board.attacker_of(square, color.opposite())?, square));
        let king_moves = step.from() == king;
        if let Some(castling) = Castling::of(color, king, step.to()).filter(|_| king_moves)
            && let Some(found) = threat(self, king).or_else(|| threat(self, castling.rook_to()))
        {
            trace!(?found);
            return Some(found);
        }
        let undo = self.make(step);
        let found = threat(self, if king_moves { step.to() } else { king });
        self.unmake(step, undo);
        found.inspect(|found| trace!(?found))
    }

    /// Hands each piece's legal destinations to `visit`, until that returns false.
    #[doc(alias = "visitarLances")]
    pub(super) fn visit_legal(
        &mut self,
        color: Color,
        visit: &mut dyn FnMut(&mut Self, Position, Squares) -> bool,
    ) {
        let Some(king) = self.king_of(color) else { return };
        let in_check = self.attacker_of(king, color.opposite()).is_some();
        let at_risk = if in_check { Squares::ALL } else { self.possibly_pinned(king, color) };
        let en_passant = self.en_passant_against(color.opposite());
        for from in self.squares_of(color) {
            let Some(piece) = self.piece_on(from) else { continue };
            let mut destinations = piece.destinations(self).without(self.squares_of(color));
            // Any other move leaves the king as safe as it was, and need not be tried.
            if from == king
                || at_risk.contains(from)
                || en_passant.is_some_and(|to| destinations.contains(to))
            {
                for to in destinations {
                    if self.threat_after(Move::new(from, to), color, king).is_some() {
                        destinations.remove(to);
                    }
                }
            }
            if destinations.size() > 0 && !visit(self, from, destinations) {
                return;
            }
        }
    }

    /// Every legal move of a side.
    #[doc(alias = "lancesLegais")]
    pub(super) fn legal_moves(&mut self, color: Color) -> Vec<Move> {
        let mut moves = Vec::new();
        self.visit_legal(color, &mut |board, from, destinations| {
            for step in destinations.map(|to| Move::new(from, to)) {
                if board.is_promoting(from) {
                    moves.extend(PieceName::PROMOTIONS.map(|name| step.promoting(Some(name))));
                } else {
                    moves.push(step);
                }
            }
            true
        });
        moves
    }

    /// How many sequences of so many legal moves there are.
    pub(super) fn perft(&mut self, color: Color, plies: u8) -> u64 {
        if plies == 0 {
            return 1;
        }
        let mut count = 0;
        if plies == 1 {
            self.visit_legal(color, &mut |board, from, destinations| {
                let choices = if board.is_promoting(from) { PieceName::PROMOTIONS.len() } else { 1 };
                count += u64::from(destinations.size()) * choices as u64;
                true
            });
        } else {
            for step in self.legal_moves(color) {
                let undo = self.make(step);
                count += self.perft(color.opposite(), plies - 1);
                self.unmake(step, undo);
            }
        }
        count
    }

    /// Whether a pawn stands there, one step from its last rank.
    #[doc(alias = "vaiPromover")]
    pub fn is_promoting(&self, from: Position) -> bool {
        matches!(from.rank(), 1 | 6)
            && self.piece_on(from).is_some_and(|piece| {
                let last_rank = piece.color().opposite().home_rank();
                piece.name() == PieceName::Pawn && from.rank() + piece.color().forward() == last_rank
            })
    }

    /// The en passant square, if this side has a legal capture on it.
    #[doc(alias = "enPassantLegal")]
    pub(super) fn legal_en_passant(&mut self, color: Color) -> Option<Position> {
        let (to, king) = (self.en_passant_against(color.opposite())?, self.king_of(color)?);
        let legal = [-1, 1].map(|side| to.offset((side, -color.forward()))).into_iter().any(|from| {
            self.squares_of(color).contains(from)
                && self.holds(from, PieceName::Pawn)
                && self.threat_after(Move::new(from, to), color, king).is_none()
        });
        legal.then_some(to)
    }

    /// Whether only kings remain, with one knight or with bishops on squares of one colour.
    #[doc(alias = "materialInsuficiente")]
    pub(super) fn lacks_mating_material(&self) -> bool {
        let occupied = self.squares_of(Color::White).union(self.squares_of(Color::Black));
        let mut others = occupied.filter(|&square| !self.holds(square, PieceName::King));
        let Some(first) = others.next() else { return true };
        let like_first =
            |square: Position| self.holds(square, PieceName::Bishop) && square.is_dark() == first.is_dark();
        if self.holds(first, PieceName::Knight) {
            others.next().is_none()
        } else {
            like_first(first) && others.all(like_first)
        }
    }

    /// The pieces that stand alone between their king and a rival, and so may be pinned.
    #[doc(alias = "talvezCravadas")]
    fn possibly_pinned(&self, king: Position, color: Color) -> Squares {
        let mut possibly_pinned = Squares::default();
        for step in AROUND {
            if let Some(near) = self.first_piece(king, step)
                && let Some(far) = self.first_piece(near, step)
                && self.squares_of(color.opposite()).contains(far)
            {
                possibly_pinned.insert(near);
            }
        }
        possibly_pinned
    }
}
