//! Forsyth-Edwards Notation: a position as one line of text.

use super::{Board, Castling, Color, FenError, Letters, Match, Piece, PieceName, Position, Squares};

const CASTLING_LETTERS: [(char, Color, bool); 4] = [
    ('K', Color::White, true),
    ('Q', Color::White, false),
    ('k', Color::Black, true),
    ('q', Color::Black, false),
];

impl Match {
    /// A match from a position. Four fields are enough; impossible castling and en passant are dropped.
    #[doc(alias = "deFen")]
    pub fn from_fen(fen: &str) -> Result<Self, FenError> {
        let fields: Vec<&str> = fen.split_whitespace().collect();
        let [placement, turn, castling, en_passant, counters @ ..] = &fields[..] else {
            return Err(FenError::FieldCount);
        };
        if counters.len() > 2 {
            return Err(FenError::FieldCount);
        }
        let mut board = read_placement(placement)?;
        let turn = match *turn {
            "w" => Color::White,
            "b" => Color::Black,
            _ => return Err(FenError::Turn),
        };
        read_castling(castling, &mut board)?;
        read_en_passant(en_passant, turn.opposite(), &mut board)?;
        let counter =
            |index: usize| counters.get(index).map_or(Ok(0), |text| text.parse().or(Err(FenError::Counter)));
        let (quiet_plies, move_number): (u32, u32) = (counter(0)?, counter(1)?);
        check_possible(&board, turn)?;
        Ok(Self::start(board, turn, quiet_plies, move_number.max(1)))
    }

    /// The position, with an en passant square only when that capture is legal.
    pub fn fen(&self) -> String {
        let position = self.positions().last().map_or("", String::as_str);
        format!("{position} {} {}", self.quiet_plies(), self.move_number())
    }

    /// The first four fields: all that must be equal for a position to repeat.
    #[doc(alias = "camposDaPosicao")]
    pub(super) fn position_fields(&self, en_passant: Option<Position>) -> String {
        let board = self.board();
        let mut text = write_placement(&|square| {
            board.piece_on(square).map(Piece::base).map(|base| (base.color, base.name))
        });
        text.push_str(if self.turn() == Color::White { " w " } else { " b " });
        let rights = CASTLING_LETTERS
            .iter()
            .filter(|(_, color, short)| board.may_castle(Castling::new(*color, *short)));
        text.extend(rights.map(|(letter, ..)| letter));
        text.push_str(if text.ends_with(' ') { "- " } else { " " });
        match en_passant {
            Some(square) => text.push_str(&square.to_string()),
            None => text.push('-'),
        }
        text
    }
}

/// The first field of FEN, for any arrangement of pieces, possible or not.
pub fn write_placement(piece_on: &dyn Fn(Position) -> Option<(Color, PieceName)>) -> String {
    let mut text = String::with_capacity(80);
    for rank in (0..8).rev() {
        let mut gap = 0_u8;
        for file in 0..8 {
            let piece = piece_on(Position::new(file, rank));
            gap += u8::from(piece.is_none());
            if gap > 0 && (piece.is_some() || file == 7) {
                text.push(char::from(b'0' + std::mem::take(&mut gap)));
            }
            if let Some((color, name)) = piece {
                text.push(Letters::English.colored(name, color));
            }
        }
        if rank > 0 {
            text.push('/');
        }
    }
    text
}

/// A board with any arrangement of pieces, possible or not.
pub fn arrange(piece_on: &dyn Fn(Position) -> Option<(Color, PieceName)>) -> Board {
    let mut board = Board::default();
    for square in Squares::ALL {
        if let Some((color, name)) = piece_on(square) {
            board.put(name.create(color, square));
        }
    }
    board
}

fn read_placement(text: &str) -> Result<Board, FenError> {
    if text.split('/').count() != 8 {
        return Err(FenError::RankCount);
    }
    let mut board = Board::default();
    for (rank, row) in (0..8).rev().zip(text.split('/')) {
        let wrong = FenError::Rank(rank + 1);
        let (mut file, mut after_gap) = (0, false);
        for symbol in row.chars() {
            if file >= 8 {
                return Err(wrong);
            } else if ('1'..='8').contains(&symbol) && !after_gap {
                file += symbol as i8 - b'0' as i8;
            } else {
                let color = if symbol.is_ascii_uppercase() { Color::White } else { Color::Black };
                board.put(
                    Letters::English.piece(symbol).ok_or(wrong)?.create(color, Position::new(file, rank)),
                );
                file += 1;
            }
            after_gap = symbol.is_ascii_digit();
        }
        if file != 8 {
            return Err(wrong);
        }
    }
    Ok(board)
}

fn read_castling(text: &str, board: &mut Board) -> Result<(), FenError> {
    for symbol in text.chars().filter(|_| text != "-") {
        let &(_, color, short) =
            CASTLING_LETTERS.iter().find(|(letter, ..)| *letter == symbol).ok_or(FenError::Castling)?;
        let castling = Castling::new(color, short);
        if stands(board, castling.king_from(), color, PieceName::King)
            && stands(board, castling.rook_from(), color, PieceName::Rook)
        {
            board.grant(castling);
        }
    }
    Ok(())
}

fn read_en_passant(text: &str, mover: Color, board: &mut Board) -> Result<(), FenError> {
    if text == "-" {
        return Ok(());
    }
    let square =
        text.parse().ok().filter(|square: &Position| square.is_on_board()).ok_or(FenError::EnPassant)?;
    let just_passed = square.rank() == mover.home_rank() + 2 * mover.forward()
        && board.is_empty(square)
        && board.is_empty(square.offset((0, -mover.forward())))
        && stands(board, square.offset((0, mover.forward())), mover, PieceName::Pawn);
    board.set_en_passant(just_passed.then_some(square));
    Ok(())
}

fn check_possible(board: &Board, turn: Color) -> Result<(), FenError> {
    for color in [Color::White, Color::Black] {
        let kings = board.squares_of(color).filter(|&square| board.holds(square, PieceName::King)).count();
        if kings != 1 {
            return Err(FenError::KingCount(color, kings));
        }
    }
    let stray = |square: &Position| matches!(square.rank(), 0 | 7) && board.holds(*square, PieceName::Pawn);
    if let Some(square) = Squares::ALL.into_iter().find(stray) {
        return Err(FenError::PawnOnEndRank(square));
    }
    match board.king_of(turn.opposite()).and_then(|king| board.attacker_of(king, turn)) {
        Some(_) => Err(FenError::IdleSideInCheck(turn.opposite())),
        None => Ok(()),
    }
}

fn stands(board: &Board, square: Position, color: Color, name: PieceName) -> bool {
    board.squares_of(color).contains(square) && board.holds(square, name)
}
