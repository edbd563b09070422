use std::fmt;

use super::Level;
use super::draw::accepts_draw;
use super::search::Search;
use crate::domain::chess::{Match, Move};

/// Slow chess work. It is plain text, so it can be sent to a worker.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Job {
    task: Task,
    fen: String,
    /// The earlier positions that could come again.
    earlier: Vec<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Task {
    Perft(u8),
    Best(Level),
    Draw,
}

impl Job {
    /// Counting move sequences.
    pub fn perft(game: &Match, plies: u8) -> Self {
        Self { task: Task::Perft(plies), fen: game.fen(), earlier: Vec::new() }
    }

    /// Choosing a move.
    pub fn best(game: &Match, level: Level) -> Self {
        let earlier = game.positions().split_last().map(|(_, earlier)| earlier.to_vec()).unwrap_or_default();
        Self { task: Task::Best(level), fen: game.fen(), earlier }
    }

    /// Answering the side to move, which offers a draw.
    pub fn draw(game: &Match) -> Self {
        Self { task: Task::Draw, fen: game.fen(), earlier: Vec::new() }
    }

    /// Reads what `Display` wrote.
    pub fn parse(text: &str) -> Option<Self> {
        let mut lines = text.lines();
        let task = match lines.next()?.split_once(' ')? {
            ("perft", plies) => Task::Perft(plies.parse().ok()?),
            ("best", level) => Task::Best(*Level::ALL.get(level.parse::<usize>().ok()?)?),
            ("draw", "offered") => Task::Draw,
            _ => return None,
        };
        Some(Self { task, fen: lines.next()?.to_owned(), earlier: lines.map(str::to_owned).collect() })
    }

    /// The line of reply: a count, a move in coordinates, or `true` for a draw that is taken.
    pub fn run(&self) -> String {
        // The page hands every job to the worker, and so need not download the search and its tables.
        if cfg!(all(target_arch = "wasm32", feature = "page")) {
            return String::new();
        }
        let Ok(game) = Match::from_fen(&self.fen) else { return String::new() };
        match self.task {
            Task::Perft(plies) => game.perft(plies).to_string(),
            Task::Draw => accepts_draw(&game, game.turn().opposite()).to_string(),
            Task::Best(level) => self
                .search(&game, level)
                .or_else(|| greedy(&game))
                .map(|step| step.to_string())
                .unwrap_or_default(),
        }
    }

    fn search(&self, game: &Match, level: Level) -> Option<Move> {
        let board_of = |fields: &str, quiet_plies: u32| {
            format!("{fields} {} 1", quiet_plies.min(99)).parse::<cozy_chess::Board>().ok()
        };
        let board = board_of(game.positions().last()?, game.quiet_plies())?;
        let earlier = self.earlier.iter().filter_map(|fields| Some(board_of(fields, 0)?.hash()));
        let best = Search::new(level, earlier.collect()).best_move(&board)?;
        // cozy-chess writes castling as the king taking its own rook.
        cozy_chess::util::display_uci_move(&board, best).to_string().parse().ok()
    }
}

impl fmt::Display for Job {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.task {
            Task::Perft(plies) => writeln!(f, "perft {plies}"),
            Task::Best(level) => writeln!(f, "best {}", level as usize),
            Task::Draw => writeln!(f, "draw offered"),
        }?;
        write!(f, "{}\n{}", self.fen, self.earlier.join("\n"))
    }
}

/// For positions that no game can reach, such as nine pawns, which cozy-chess refuses: mate, else the best capture.
fn greedy(game: &Match) -> Option<Move> {
    game.legal_moves().into_iter().min_by_key(|&step| {
        let mut after = game.clone();
        let mates =
            after.play(step).is_ok() && after.ending().is_some_and(|ending| ending.winner().is_some());
        (!mates, game.board().piece_on(step.to()).map_or(usize::MAX, |victim| victim.name() as usize))
    })
}
