use serde::Serialize;
use tracing::instrument;

use super::{Castling, Color, Move, Piece, PieceBase, PieceName, Position, Squares};

/// An 8 by 8 matrix in which each cell holds a piece of any class, or nothing.
#[derive(Debug, Clone, Default, Serialize)]
#[doc(alias = "Tabuleiro")]
pub struct Board {
    /// Row 0 is rank 8, so that the matrix reads as a diagram does.
    #[doc(alias = "tabuleiro")]
    cells: [[Option<Box<dyn Piece>>; 8]; 8],
    /// An index of the matrix by colour, which spares most visits to it.
    #[doc(alias = "ocupadas")]
    occupied: [Squares; 2],
    /// An index of where the kings stand.
    #[doc(alias = "reis")]
    kings: Squares,
    /// The rooks that may still castle.
    #[doc(alias = "roques")]
    castling_rooks: Squares,
    /// The square that a pawn has just passed over.
    en_passant: Option<Position>,
}

/// What it takes to put a move back.
pub(super) struct Undo {
    /// The piece that the move took.
    pub(super) captured: Option<Box<dyn Piece>>,
    castling_rooks: Squares,
    en_passant: Option<Position>,
}

impl Board {
    /// The pieces in their opening places.
    #[doc(alias = "inicializar")]
    #[instrument]
    pub fn opening() -> Self {
        use PieceName::{Bishop, King, Knight, Pawn, Queen, Rook};
        let mut board = Self::default();
        for color in [Color::White, Color::Black] {
            for (file, name) in (0..).zip([Rook, Knight, Bishop, Queen, King, Bishop, Knight, Rook]) {
                let home = Position::new(file, color.home_rank());
                board.put(name.create(color, home));
                board.put(Pawn.create(color, home.offset((0, color.forward()))));
            }
            board.grant(Castling::new(color, true));
            board.grant(Castling::new(color, false));
        }
        board
    }

    /// Whether a position is one of the board's squares.
    #[doc(alias = "posicaoValida")]
    #[instrument(ret)]
    pub fn contains(&self, position: Position) -> bool {
        position.is_on_board()
    }

    /// The piece on a square.
    #[doc(alias = "pecaEm")]
    #[inline(always)]
    pub fn piece_on(&self, square: Position) -> Option<&dyn Piece> {
        self.cells.get(Self::row(square))?.get(square.file() as usize)?.as_deref()
    }

    /// Whether no piece stands there.
    #[doc(alias = "vazia")]
    #[inline(always)]
    pub fn is_empty(&self, square: Position) -> bool {
        !self.occupied[0].union(self.occupied[1]).contains(square)
    }

    /// Where one side's pieces stand.
    #[doc(alias = "casasDe")]
    #[inline(always)]
    pub fn squares_of(&self, color: Color) -> Squares {
        self.occupied[color as usize]
    }

    /// Where a side's king stands.
    #[doc(alias = "reiDe")]
    pub fn king_of(&self, color: Color) -> Option<Position> {
        self.kings.without(self.squares_of(color.opposite())).next()
    }

    /// Whether every square between two on the same line is empty.
    #[doc(alias = "caminhoLivre")]
    #[instrument(ret)]
    pub fn is_path_clear(&self, from: Position, to: Position) -> bool {
        let (files, ranks) = from.distance_to(to);
        self.first_piece(from, from.step_towards(to)).is_none_or(|piece| {
            let (files_to_piece, ranks_to_piece) = from.distance_to(piece);
            files_to_piece >= files && ranks_to_piece >= ranks
        })
    }

    /// The first taken square met by repeating a step.
    #[doc(alias = "primeiraPeca")]
    pub fn first_piece(&self, from: Position, step: (i8, i8)) -> Option<Position> {
        let mut square = from.offset(step);
        while square.is_on_board() && square != from {
            if !self.is_empty(square) {
                return Some(square);
            }
            square = square.offset(step);
        }
        None
    }

    /// Whether neither that king nor that rook has moved.
    #[doc(alias = "podeRocar")]
    pub fn may_castle(&self, castling: Castling) -> bool {
        self.castling_rooks.contains(castling.rook_from())
    }

    /// The square that a pawn of this colour has just passed over.
    #[doc(alias = "enPassantContra")]
    pub fn en_passant_against(&self, color: Color) -> Option<Position> {
        self.en_passant.filter(|square| square.rank() == color.home_rank() + 2 * color.forward())
    }

    /// The squares along each step, up to and including the first piece met.
    #[doc(alias = "deslizar")]
    pub(super) fn slide(&self, from: Position, steps: &[(i8, i8)]) -> Squares {
        let mut squares = Squares::default();
        for &step in steps {
            let mut square = from.offset(step);
            while square.is_on_board() {
                squares.insert(square);
                if !self.is_empty(square) {
                    break;
                }
                square = square.offset(step);
            }
        }
        squares
    }

    /// Carries out a move that its piece allows, with the rook's part in castling.
    #[doc(alias = "mover")]
    pub(super) fn make(&mut self, step: Move) -> Undo {
        let (from, to) = (step.from(), step.to());
        let mut undo =
            Undo { captured: None, castling_rooks: self.castling_rooks, en_passant: self.en_passant.take() };
        let Some(mut piece) = self.take(from) else { return undo };
        let (name, color) = (piece.name(), piece.color());
        let in_passing = name == PieceName::Pawn && undo.en_passant == Some(to);
        undo.captured = self.take(if in_passing { Position::new(to.file(), from.rank()) } else { to });
        if name == PieceName::Pawn && from.distance_to(to) == (0, 2) {
            self.en_passant = Some(from.offset((0, color.forward())));
        }
        if name == PieceName::King {
            self.castling_rooks.remove(Castling::new(color, true).rook_from());
            self.castling_rooks.remove(Castling::new(color, false).rook_from());
            if let Some(castling) = Castling::of(color, from, to) {
                self.shift(castling.rook_from(), castling.rook_to());
            }
        }
        self.castling_rooks.remove(from);
        self.castling_rooks.remove(to);
        piece.base_mut().position = to;
        self.put(step.promotion().map_or(piece, |name| name.create(color, to)));
        undo
    }

    /// Takes a move back, and returns its victim to the board.
    #[doc(alias = "desfazer")]
    pub(super) fn unmake(&mut self, step: Move, undo: Undo) {
        let (from, to) = (step.from(), step.to());
        if let Some(mut piece) = self.take(to) {
            let color = piece.color();
            if let Some(castling) = Castling::of(color, from, to).filter(|_| piece.name() == PieceName::King)
            {
                self.shift(castling.rook_to(), castling.rook_from());
            }
            piece.base_mut().position = from;
            self.put(if step.promotion().is_some() { PieceName::Pawn.create(color, from) } else { piece });
        }
        if let Some(victim) = undo.captured {
            self.put(victim);
        }
        (self.castling_rooks, self.en_passant) = (undo.castling_rooks, undo.en_passant);
    }

    /// Stands a piece on its own position, an empty square of the board.
    #[doc(alias = "colocar")]
    pub(super) fn put(&mut self, piece: Box<dyn Piece>) {
        let PieceBase { position: square, color, name } = *piece.base();
        if name == PieceName::King {
            self.kings.insert(square);
        }
        self.occupied[color as usize].insert(square);
        self.cells[Self::row(square)][square.file() as usize] = Some(piece);
    }

    /// Gives a right to castle.
    #[doc(alias = "concederRoque")]
    pub(super) fn grant(&mut self, castling: Castling) {
        self.castling_rooks.insert(castling.rook_from());
    }

    /// Opens or closes the chance to capture en passant.
    pub(super) fn set_en_passant(&mut self, square: Option<Position>) {
        self.en_passant = square;
    }

    /// Lifts the piece off a square of the board.
    #[doc(alias = "retirar")]
    fn take(&mut self, square: Position) -> Option<Box<dyn Piece>> {
        self.kings.remove(square);
        self.occupied[0].remove(square);
        self.occupied[1].remove(square);
        self.cells[Self::row(square)][square.file() as usize].take()
    }

    /// Carries a piece to an empty square.
    #[doc(alias = "transferir")]
    fn shift(&mut self, from: Position, to: Position) {
        if let Some(mut piece) = self.take(from) {
            piece.base_mut().position = to;
            self.put(piece);
        }
    }

    /// The row of the matrix that holds a square.
    #[doc(alias = "linhaDaMatriz")]
    #[inline(always)]
    fn row(square: Position) -> usize {
        7_i8.wrapping_sub(square.rank()) as usize
    }
}
