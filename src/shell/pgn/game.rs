//! A game read from PGN, and the commands that it becomes.

use crate::domain::chess::{Color, Letters, Match, Move};
use crate::shell::games::chess::ChessCommand;
use crate::shell::limits::NAME_CHARS;
use crate::shell::{Game, Log, Outcome, Text};

/// A game whose every move is legal.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PgnGame {
    /// `?` when unknown.
    pub white: String,
    /// `?` when unknown.
    pub black: String,
    /// `1-0`, `0-1`, `1/2-1/2` or `*`.
    pub result: &'static str,
    /// The starting position, unless it is the usual one.
    pub fen: Option<String>,
    pub moves: Vec<Move>,
    /// The piece letters that it was read with.
    pub letters: Letters,
    /// What was left out, if anything.
    pub notice: Option<Text>,
}

impl PgnGame {
    /// `White - Black`.
    pub fn title(&self) -> String {
        format!("{} - {}", self.white, self.black)
    }

    /// The game as one case of a test script.
    pub fn to_case(&self) -> String {
        let (mut game, mut case) = (Match::new(), format!("#TEST_CASE {}\n", self.title()));
        for command in self.commands().chain([ChessCommand::Fen]) {
            let replies = match game.apply(&command) {
                Ok(Outcome::Changed(_, event)) => Match::reply(&event),
                Ok(Outcome::Answered(lines)) => lines,
                Err(_) => Vec::new(),
            };
            case.extend(["$", &command.to_string(), "\n"]);
            case.extend(replies.iter().flat_map(|reply| [reply, "\n"]));
        }
        case + "$end\n"
    }

    /// The game as a history, with its names and its result.
    pub fn to_log(&self) -> Log {
        let mut commands: Vec<ChessCommand> = self.commands().collect();
        let mut game = Match::new();
        commands.retain(|command| game.apply(command).is_ok());
        let ending = match self.result {
            "1-0" => Some(ChessCommand::ResignAs(Color::Black)),
            "0-1" => Some(ChessCommand::ResignAs(Color::White)),
            "1/2-1/2" => Some(ChessCommand::Draw),
            _ => None,
        };
        commands.extend(ending.filter(|_| game.ending().is_none()));
        if [&self.white, &self.black] != ["?", "?"] {
            commands.insert(1, ChessCommand::Players(as_name(&self.white), as_name(&self.black)));
        }
        let sets_up =
            |command: &ChessCommand| matches!(command, ChessCommand::Init(_) | ChessCommand::Players(..));
        Log::of(commands.iter().map(|command| (command.to_string(), sets_up(command))).collect())
    }

    fn commands(&self) -> impl Iterator<Item = ChessCommand> {
        [ChessCommand::Init(self.fen.clone())]
            .into_iter()
            .chain(self.moves.iter().copied().map(ChessCommand::Move))
    }
}

/// A tag's value within the protocol's rules for a name.
fn as_name(value: &str) -> String {
    let plain = |symbol: char| {
        if symbol == '"' {
            '\''
        } else if symbol.is_whitespace() {
            ' '
        } else {
            symbol
        }
    };
    value.chars().take(NAME_CHARS).map(plain).collect()
}
