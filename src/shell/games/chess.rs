//! The commands of chess.

use std::fmt;

pub use super::chess_events::{ChessEvent, Ply};
use super::chess_words::{fen_fault, narrate, refuse_move, refuse_notation};
use crate::domain::chess::{Color, Ending, Letters, Match, Move, MoveError, PieceName, Position, San};
use crate::opponent::{Job, Level};
use crate::shell::limits::excerpt;
use crate::shell::{Field, Game, GameKind, Outcome, Refusal, Text, Usage, Words, text};

/// A command of chess.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum ChessCommand {
    /// From a FEN, or from the opening position.
    Init(Option<String>),
    Move(Move),
    /// A move still in algebraic notation.
    Written(String),
    Players(String, String),
    Resign,
    /// By this side, whoever is to move.
    ResignAs(Color),
    Draw,
    Moves(Option<Position>),
    Fen,
    Show,
    Status,
    Perft(u8),
    Best,
}

impl fmt::Display for ChessCommand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Init(Some(fen)) => return write!(f, "init {fen}"),
            Self::Move(step) => return write!(f, "move {step}"),
            Self::Written(written) => return write!(f, "move {written}"),
            Self::Players(white, black) => {
                return write!(f, "players {} {}", Words::quote(white), Words::quote(black));
            }
            Self::Moves(Some(square)) => return write!(f, "moves {square}"),
            Self::Perft(plies) => return write!(f, "perft {plies}"),
            Self::Init(None) => "init",
            Self::Resign => "resign",
            Self::ResignAs(Color::White) => "resign white",
            Self::ResignAs(Color::Black) => "resign black",
            Self::Draw => "draw",
            Self::Moves(None) => "moves",
            Self::Fen => "fen",
            Self::Show => "show",
            Self::Status => "status",
            Self::Best => "best",
        })
    }
}

impl Game for Match {
    const KIND: GameKind = GameKind::Chess;
    const DEFAULT_INIT: &'static str = "init";
    const USAGE: &'static [Usage] = &[
        Usage::new(
            "init [FEN]",
            "nova partida, da posição inicial ou de outra",
            "new match, from the opening position or another",
        ),
        Usage::new("move e2e4|e7e8q|Nf3|Cf3", "joga um lance", "plays a move"),
        Usage::new(
            "moves [SQUARE]",
            "lista em ordem os lances que não deixam o rei em xeque",
            "lists in order the moves that leave the king out of check",
        ),
        Usage::new(
            "show",
            "desenha o tabuleiro, com as brancas em maiúsculas",
            "draws the board, with White in capitals",
        ),
        Usage::new(
            "fen",
            "dá a posição em FEN, com en passant só se a captura for legal",
            "gives the position as FEN, with en passant only when that capture is legal",
        ),
        Usage::new("status", "diz de quem é a vez, ou o resultado", "tells whose turn it is, or the result"),
        Usage::new("players WHITE BLACK", "dá nome aos jogadores", "names the players"),
        Usage::new(
            "resign [white|black]",
            "esse lado abandona, ou quem tem a vez",
            "that side gives up, or else the side to move",
        ),
        Usage::new("draw", "empata", "ends in a draw"),
        Usage::new(
            "perft N",
            "conta as sequências de N meios-lances, de 1 a 6",
            "counts the sequences of N plies, 1 to 6",
        ),
        Usage::new(
            "best",
            "dá o lance do computador, sem jogá-lo",
            "gives the computer's move, without playing it",
        ),
    ];

    type Command = ChessCommand;
    type Event = ChessEvent;

    fn parse(&self, words: &mut Words) -> Result<ChessCommand, Refusal> {
        Ok(match words.command().to_owned().as_str() {
            "init" => ChessCommand::Init((words.left() > 0).then(|| words.rest())),
            "move" => parse_move(words)?,
            "players" => ChessCommand::Players(
                words.field(Field::White, Words::name)?,
                words.field(Field::Black, Words::name)?,
            ),
            "resign" if words.keyword("white") => ChessCommand::ResignAs(Color::White),
            "resign" if words.keyword("black") => ChessCommand::ResignAs(Color::Black),
            "resign" => ChessCommand::Resign,
            "draw" => ChessCommand::Draw,
            "moves" => ChessCommand::Moves((words.left() > 0).then(|| parse_square(words)).transpose()?),
            "fen" => ChessCommand::Fen,
            "show" => ChessCommand::Show,
            "status" => ChessCommand::Status,
            "perft" => ChessCommand::Perft(words.number(1..=6)? as u8),
            "best" => ChessCommand::Best,
            other => return Err(Refusal::unknown(other)),
        })
    }

    fn apply(&mut self, command: &ChessCommand) -> Result<Outcome<Self>, Refusal> {
        let over = |_| refuse_move(MoveError::MatchOver, None);
        let answer = |line: String| Ok(Outcome::Answered(vec![line]));
        let event = match command {
            ChessCommand::Init(None) => {
                *self = Self::new();
                ChessEvent::Started(None)
            }
            ChessCommand::Init(Some(fen)) => {
                *self =
                    Self::from_fen(fen).map_err(|error| Refusal::new("fen invalido", fen_fault(error)))?;
                ChessEvent::Started(Some(self.fen()))
            }
            &ChessCommand::Move(step) => ChessEvent::Moved(play(self, step)?),
            ChessCommand::Written(written) => {
                let readings: Vec<San> =
                    Letters::BOTH.iter().filter_map(|&letters| San::read(written, letters)).collect();
                let step = self
                    .find_move(&readings)
                    .map_err(|error| refuse_notation(error, self, written, &readings))?;
                return self.apply(&ChessCommand::Move(step));
            }
            ChessCommand::Players(white, black) => {
                Words::check_name(white).and(Words::check_name(black))?;
                self.name_players(white, black);
                ChessEvent::Named
            }
            ChessCommand::Resign => ChessEvent::Ended(self.resign().map_err(over)?),
            &ChessCommand::ResignAs(loser) => ChessEvent::Ended(self.resign_as(loser).map_err(over)?),
            ChessCommand::Draw => ChessEvent::Ended(self.draw().map_err(over)?),
            ChessCommand::Moves(from) => return answer(list_moves(self, *from)),
            ChessCommand::Fen => return answer(self.fen()),
            ChessCommand::Show => return Ok(Outcome::Answered(show(self))),
            ChessCommand::Status => return answer(status(self)),
            ChessCommand::Perft(_) | ChessCommand::Best => {
                return answer(self.job(command).ok_or(MoveError::MatchOver).map_err(over)?.run());
            }
        };
        Ok(Outcome::Changed(command.clone(), event))
    }

    fn reply(event: &ChessEvent) -> Vec<String> {
        match *event {
            ChessEvent::Ended(ending) | ChessEvent::Moved(Ply { ending: Some(ending), .. }) => {
                vec![ending_line(ending).into()]
            }
            ChessEvent::Moved(ply) if ply.san.gives_check() => vec!["xeque".into()],
            _ => Vec::new(),
        }
    }

    fn narrate(event: &ChessEvent) -> Text {
        narrate(event)
    }

    fn job(&self, command: &ChessCommand) -> Option<Job> {
        match *command {
            ChessCommand::Perft(plies) => Some(Job::perft(self, plies)),
            ChessCommand::Best if self.ending().is_none() => Some(Job::best(self, Level::Master)),
            _ => None,
        }
    }
}

fn parse_move(words: &mut Words) -> Result<ChessCommand, Refusal> {
    let first = words.word()?;
    if words.left() > 0 && first.parse::<Position>().is_ok() {
        let joined = first + &words.word()?;
        return joined.parse().map(ChessCommand::Move).or(Err(no_square(&joined)));
    }
    // `N1f3` has the shape of coordinates, and only its capital tells it from `n1f3`.
    let names_a_piece = first.starts_with(['K', 'Q', 'R', 'B', 'N', 'D', 'T', 'C'])
        && first.contains(|c: char| c.is_ascii_lowercase());
    Ok(first.parse().ok().filter(|_| !names_a_piece).map_or(ChessCommand::Written(first), ChessCommand::Move))
}

fn parse_square(words: &mut Words) -> Result<Position, Refusal> {
    let word = words.word()?;
    word.parse().ok().filter(|square: &Position| square.is_on_board()).ok_or_else(|| no_square(&word))
}

fn no_square(word: &str) -> Refusal {
    let word = excerpt(word);
    Refusal::argument(text!(
        "Em “{word}” há algo que não é uma casa de a1 a h8.",
        "“{word}” holds something that is no square from a1 to h8."
    ))
}

fn play(game: &mut Match, step: Move) -> Result<Ply, Refusal> {
    let (color, number) = (game.turn(), game.move_number());
    let name = game.board().piece_on(step.from()).map_or(PieceName::Pawn, |piece| piece.name());
    let san = game.play(step).map_err(|error| refuse_move(error, Some((game, step))))?;
    Ok(Ply { step, san, name, color, number, ending: game.ending() })
}

fn list_moves(game: &Match, from: Option<Position>) -> String {
    let wanted = game.legal_moves().into_iter().filter(|step| from.is_none_or(|from| from == step.from()));
    let mut moves: Vec<String> = wanted.map(|step| step.to_string()).collect();
    moves.sort_unstable();
    if moves.is_empty() { "nenhum".into() } else { moves.join(" ") }
}

fn show(game: &Match) -> Vec<String> {
    let row = |rank: i8| {
        let pieces = (0..8).map(|file| game.board().piece_on(Position::new(file, rank)));
        let letters = pieces
            .map(|piece| piece.map_or('.', |piece| Letters::English.colored(piece.name(), piece.color())));
        format!("{}{}", rank + 1, letters.flat_map(|letter| [' ', letter]).collect::<String>())
    };
    (0..8).rev().map(row).chain(["  a b c d e f g h".into()]).collect()
}

fn status(game: &Match) -> String {
    if let Some(ending) = game.ending() {
        return ending_line(ending).into();
    }
    let side = if game.turn() == Color::White { "brancas" } else { "pretas" };
    format!("vez das {side}{}", if game.is_in_check() { ", xeque" } else { "" })
}

fn ending_line(ending: Ending) -> &'static str {
    match ending {
        Ending::Checkmate(Color::White) => "xeque-mate: brancas vencem",
        Ending::Checkmate(Color::Black) => "xeque-mate: pretas vencem",
        Ending::Resignation(Color::White) => "abandono: brancas vencem",
        Ending::Resignation(Color::Black) => "abandono: pretas vencem",
        Ending::Stalemate => "empate: afogamento",
        Ending::InsufficientMaterial => "empate: material insuficiente",
        Ending::Repetition => "empate: repeticao",
        Ending::FiftyMoves => "empate: 50 lances",
        Ending::SeventyFiveMoves => "empate: 75 lances",
        Ending::Agreement => "empate: acordo",
    }
}
