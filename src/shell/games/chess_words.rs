//! The rules and refusals of chess, in words.

use super::chess_events::ChessEvent;
use crate::domain::chess::{
    Castling, Color, Ending, FenError, Letters, Match, Move, MoveError, PieceName, Position, San,
};
use crate::shell::limits::excerpt;
use crate::shell::{Language, Refusal, Text, text};

/// The piece letters of a language.
pub fn letters_of(language: Language) -> Letters {
    language.pick(Letters::Portuguese, Letters::English)
}

/// A piece's name, in small letters.
pub fn piece_text(name: PieceName) -> Text {
    let index = name as usize;
    Text::new(
        ["rei", "dama", "torre", "bispo", "cavalo", "peão"][index],
        ["king", "queen", "rook", "bishop", "knight", "pawn"][index],
    )
}

/// A piece with its colour, such as "white queen".
pub fn colored_piece_text(name: PieceName, color: Color) -> Text {
    let feminine = matches!(name, PieceName::Queen | PieceName::Rook);
    let color = Text::new(
        [["branco", "branca"], ["preto", "preta"]][color as usize][usize::from(feminine)],
        ["white", "black"][color as usize],
    );
    text!("{name} {color}", "{color} {name}", name = piece_text(name), color = color)
}

/// A side's name.
pub fn side_text(color: Color) -> Text {
    if color == Color::White { Text::new("Brancas", "White") } else { Text::new("Pretas", "Black") }
}

/// How a match ended.
pub fn ending_text(ending: Ending) -> Text {
    match ending {
        Ending::Checkmate(winner) => {
            text!("Xeque-mate: {side} vencem.", "Checkmate: {side} wins.", side = side_text(winner))
        }
        Ending::Resignation(winner) => {
            text!("{side} vencem por abandono.", "{side} wins by resignation.", side = side_text(winner))
        }
        Ending::Stalemate => {
            Text::new("Empate por afogamento: sem lances e sem xeque.", "Stalemate: no move, and no check.")
        }
        Ending::InsufficientMaterial => {
            Text::new("Empate: não há peças para dar mate.", "A draw: too few pieces to give mate.")
        }
        Ending::Repetition => Text::new("Empate por repetição.", "A draw by repetition."),
        Ending::FiftyMoves => Text::new("Empate pela regra dos 50 lances.", "A draw by the 50-move rule."),
        Ending::SeventyFiveMoves => {
            Text::new("Empate pela regra dos 75 lances.", "A draw by the 75-move rule.")
        }
        Ending::Agreement => Text::new("Empate por acordo.", "A draw by agreement."),
    }
}

/// What is wrong with a position.
pub fn fen_fault(error: FenError) -> Text {
    match error {
        FenError::FieldCount => Text::new(
            "Um FEN tem de 4 a 6 campos: peças, vez, roques, en passant e contadores.",
            "A FEN has 4 to 6 fields: pieces, turn, castling, en passant and counters.",
        ),
        FenError::RankCount => {
            Text::new("Um FEN tem 8 fileiras, separadas por /.", "A FEN has 8 ranks, parted by /.")
        }
        FenError::Rank(rank) => text!(
            "A fileira {rank} não descreve 8 casas com KQRBNP e dígitos.",
            "Rank {rank} does not describe 8 squares in KQRBNP and digits."
        ),
        FenError::Turn => Text::new("A vez é w ou b.", "The side to move is w or b."),
        FenError::Castling => {
            Text::new("Os roques são - ou letras de KQkq.", "Castling is - or letters from KQkq.")
        }
        FenError::EnPassant => Text::new("O en passant é - ou uma casa.", "En passant is - or a square."),
        FenError::Counter => Text::new(
            "Os contadores são números inteiros, de 0 em diante.",
            "The counters are whole numbers, from 0 up.",
        ),
        FenError::KingCount(color, count) => text!(
            "{side} precisam de um rei, e têm {count}.",
            "{side} needs one king, and has {count}.",
            side = side_text(color)
        ),
        FenError::PawnOnEndRank(square) => text!(
            "O peão em {square} não pode estar na primeira nem na última fileira.",
            "The pawn on {square} cannot stand on the first or the last rank."
        ),
        FenError::IdleSideInCheck(color) => text!(
            "{side} estão em xeque sem ter a vez.",
            "{side} is in check, but it is not their turn.",
            side = side_text(color)
        ),
    }
}

/// The piece in the way of a move that its own piece could make on a clearer board.
pub fn blocker(game: &Match, step: Move) -> Option<Position> {
    let (board, from, to) = (game.board(), step.from(), step.to());
    let piece = board.piece_on(from)?;
    let castling = Castling::of(piece.color(), from, to).filter(|&castling| board.may_castle(castling));
    let last = match piece.name() {
        PieceName::Knight => return None,
        PieceName::King => castling.map(|castling| castling.rook_from().offset(to.step_towards(from)))?,
        _ if !piece.destinations(&Default::default()).contains(to) => return None,
        _ => to,
    };
    let first = board.first_piece(from, from.step_towards(to))?;
    let in_the_way = from.distance_to(first) <= from.distance_to(last);
    (in_the_way && (first != to || matches!(piece.name(), PieceName::Pawn | PieceName::King)))
        .then_some(first)
}

/// A suggested move in words; nothing for one that is not legal.
pub fn hint_text(game: &Match, step: Move) -> Option<Text> {
    let (piece, san) = (game.board().piece_on(step.from())?, game.clone().play(step).ok()?);
    let told = move_text(step, san, colored_piece_text(piece.name(), piece.color()));
    Some(Text::new("Dica:", "Hint:").then(&told))
}

/// The computer's answer to a draw that it does not want.
pub const DRAW_DECLINED: Text = Text::new(
    "O computador recusa o empate: acha que está melhor.",
    "The computer declines the draw: it thinks that it is ahead.",
);

fn move_text(step: Move, san: San, piece: Text) -> Text {
    let (from, to) = (step.from(), step.to());
    let san = Text::from_fn(&|language| san.write(letters_of(language)));
    text!(
        "{san}: {piece} de {from} para {to}.",
        "{san}: {piece} from {from} to {to}.",
        san = san,
        piece = piece
    )
}

pub(super) fn narrate(event: &ChessEvent) -> Text {
    match event {
        ChessEvent::Started(None) => {
            Text::new("Nova partida: as brancas começam.", "New match: White moves first.")
        }
        ChessEvent::Started(Some(_)) => {
            Text::new("Nova partida, a partir da posição dada.", "New match, from the position given.")
        }
        ChessEvent::Named => Text::new("Os jogadores receberam nomes.", "The players have their names."),
        ChessEvent::Ended(ending) => ending_text(*ending),
        ChessEvent::Moved(ply) => {
            let moved = move_text(ply.step, ply.san, colored_piece_text(ply.name, ply.color));
            match ply.ending {
                Some(ending) => moved.then(&ending_text(ending)),
                None if ply.san.gives_check() => {
                    moved.then(&Text::new("Xeque, mas ainda há saída.", "Check, but there is a way out."))
                }
                None => moved,
            }
        }
    }
}

/// `attempt` is the match that refused and the move that it was offered.
pub(super) fn refuse_move(error: MoveError, attempt: Option<(&Match, Move)>) -> Refusal {
    let reason = match error {
        MoveError::MatchOver => "partida encerrada",
        MoveError::OffBoard => "fora do tabuleiro",
        MoveError::EmptySquare => "casa vazia",
        MoveError::OutOfTurn => "nao e sua vez",
        MoveError::OwnPiece => "peca da mesma cor",
        MoveError::InvalidMove | MoveError::Unreadable => "movimento invalido",
        MoveError::KingInCheck { .. } => "rei em xeque",
        MoveError::PromotionMissing => "escolha a promocao",
        MoveError::Ambiguous => "lance ambiguo",
    };
    Refusal::new(reason, attempt.map_or_else(match_over, |(game, step)| why_not(error, game, step)))
}

pub(super) fn refuse_notation(error: MoveError, game: &Match, written: &str, readings: &[San]) -> Refusal {
    Refusal { why: why_not_written(error, game, written, readings), ..refuse_move(error, None) }
}

/// Why algebraic notation named no single legal move.
pub fn why_not_written(error: MoveError, game: &Match, written: &str, readings: &[San]) -> Text {
    let written = excerpt(written);
    let tried = readings
        .iter()
        .flat_map(|reading| game.candidates(reading))
        .map(|step| (step, game.clone().play(step)));
    let (legal, refused): (Vec<_>, Vec<_>) = tried.partition(|(_, result)| result.is_ok());
    let moves = legal.iter().map(|(step, _)| step.to_string()).collect::<Vec<_>>().join(", ");
    match (error, refused.first()) {
        (MoveError::MatchOver, _) => match_over(),
        (MoveError::Ambiguous, _) => text!(
            "“{written}” serve a mais de um lance: {moves}.",
            "“{written}” fits more than one move: {moves}."
        ),
        _ if readings.is_empty() => {
            text!("“{written}” não se lê como um lance.", "“{written}” does not read as a move.")
        }
        (_, Some(&(step, Err(error)))) => why_not(error, game, step),
        _ => text!(
            "Nenhuma peça de quem tem a vez pode jogar “{written}”.",
            "No piece of the side to move can play “{written}”."
        ),
    }
}

fn match_over() -> Text {
    Text::new("A partida já terminou.", "The match is over.")
}

fn why_not(error: MoveError, game: &Match, step: Move) -> Text {
    let (from, to) = (step.from(), step.to());
    let name_on =
        |square| game.board().piece_on(square).map(|piece| piece_text(piece.name())).unwrap_or_default();
    match error {
        MoveError::MatchOver => match_over(),
        MoveError::OffBoard => Text::new("O tabuleiro vai de a1 a h8.", "The board runs from a1 to h8."),
        MoveError::EmptySquare => text!("Não há peça em {from}.", "There is no piece on {from}."),
        MoveError::OutOfTurn => text!(
            "É a vez das {side}, e a peça em {from} não é delas.",
            "It is {side}’s turn, and the piece on {from} is not theirs.",
            side = side_text(game.turn())
        ),
        MoveError::OwnPiece => {
            text!("Em {to} há uma peça da mesma cor.", "A piece of the same colour stands on {to}.")
        }
        MoveError::KingInCheck { attacker, king } => text!(
            "O rei ficaria sob ataque em {king}: {piece} em {attacker}.",
            "The king would be attacked on {king}, by the {piece} on {attacker}.",
            piece = name_on(attacker)
        ),
        MoveError::PromotionMissing => text!(
            "Diga em que peça o peão se torna, como em {step}q.",
            "Say what the pawn becomes, as in {step}q."
        ),
        MoveError::InvalidMove | MoveError::Unreadable | MoveError::Ambiguous => why_invalid(game, step),
    }
}

fn why_invalid(game: &Match, step: Move) -> Text {
    let Some(piece) = game.board().piece_on(step.from()) else { return Text::default() };
    if piece.destinations(game.board()).contains(step.to()) {
        return Text::new(
            "Só o peão que chega à última fileira é promovido: a dama, torre, bispo ou cavalo.",
            "Only a pawn that reaches the last rank is promoted: to a queen, rook, bishop or knight.",
        );
    }
    match (piece.name(), blocker(game, step)) {
        (PieceName::Pawn, Some(square)) => text!(
            "A peça em {square} bloqueia o peão, que não salta nem captura para a frente.",
            "The piece on {square} blocks the pawn, which neither jumps nor captures straight ahead."
        ),
        (_, Some(square)) => {
            text!("A peça em {square} está no caminho.", "The piece on {square} is in the way.")
        }
        (PieceName::King, _) if Castling::of(piece.color(), step.from(), step.to()).is_some() => Text::new(
            "Não há direito a esse roque: ou a posição foi montada sem ele, ou o rei ou a torre já se moveu.",
            "There is no right to that castling: the position was set up without it, or the king or the rook has moved.",
        ),
        (PieceName::King, _) => Text::new(
            "O rei anda uma casa, em qualquer direção.",
            "A king moves one square, in any direction.",
        ),
        (PieceName::Queen, _) => Text::new(
            "A dama anda em linha reta ou na diagonal.",
            "A queen moves in a straight line or on a diagonal.",
        ),
        (PieceName::Rook, _) => Text::new("A torre anda em linha reta.", "A rook moves in a straight line."),
        (PieceName::Bishop, _) => Text::new("O bispo anda na diagonal.", "A bishop moves on a diagonal."),
        (PieceName::Knight, _) => Text::new(
            "O cavalo salta em L: duas casas para um lado e uma para o outro.",
            "A knight jumps in an L: two squares one way and one the other.",
        ),
        (PieceName::Pawn, _) => Text::new(
            "O peão avança uma casa (duas na saída) e só vai na diagonal para capturar.",
            "A pawn goes one square ahead (two at first), and diagonally only to capture.",
        ),
    }
}
