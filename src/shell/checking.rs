//! The page's questions about scripts, and the worker's answers. The readers of each format, and the suites, are thus
//! no part of the page's first download.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::decode::decode;
use super::script::{Checker, Failure, Format, Script, header, marker_name};
use super::suite::Suite;
use super::{GameKind, Text, pgn};

/// A report lists no more cases than this.
const CASES_LISTED: usize = 200;

#[derive(Debug, Serialize, Deserialize)]
pub enum Question {
    /// Answered by a `Result<Report, Text>`.
    Check { game: GameKind, text: String, is_output: bool },
    /// Answered by a `Result<Export, Text>`.
    Suite(Suite, Format),
    /// Answered by a `Result<GameKind, Text>`.
    GameOfFile { name: String, text: String },
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Report {
    pub is_output: bool,
    pub warnings: Vec<Text>,
    pub passed: usize,
    pub count: usize,
    /// Failures first: they are what the reader came for.
    pub listed: Vec<ListedCase>,
    /// Those of every case, in order.
    pub commands: Vec<String>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct ListedCase {
    pub name: String,
    /// Its name on the page.
    pub label: Text,
    pub failure: Option<Failure>,
    /// The place, among the report's commands, where the game that it ran on began.
    pub game_start: usize,
    /// The places of its own commands.
    pub commands: Range<usize>,
}

/// Both the question and the answer are in postcard's encoding.
pub fn answer(question: &[u8]) -> Option<Vec<u8>> {
    match postcard::from_bytes(question).ok()? {
        Question::Check { game, text, is_output } => postcard::to_allocvec(&check(game, &text, is_output)),
        Question::Suite(suite, format) => postcard::to_allocvec(&suite.export(format)),
        Question::GameOfFile { name, text } => postcard::to_allocvec(&game_of_file(&name, &text)),
    }
    .ok()
}

fn check(game: GameKind, text: &str, is_output: bool) -> Result<Report, Text> {
    let read = if is_output { Script::read_output } else { Script::read };
    let script = read(&decode(text.as_bytes())?, Some(game))?;
    let results = Checker::new(&script).finish();
    let our_suite = Suite { extras: true, ..Suite::of(game) }.text();
    let our_names: Vec<&str> = our_suite.lines().filter_map(marker_name).collect();
    let (mut commands, mut listed) = (Vec::new(), Vec::<ListedCase>::new());
    for (case, result) in script.cases.into_iter().zip(results) {
        let start = commands.len();
        commands.extend(case.commands.into_iter().map(|line| line.text));
        let game_start = listed.get(result.first_case).map_or(start, |first| first.commands.start);
        listed.push(ListedCase {
            label: label_of(&case.name, &our_names),
            name: case.name,
            failure: result.failure,
            game_start,
            commands: start..commands.len(),
        });
    }
    let (count, passed) = (listed.len(), listed.iter().filter(|case| case.failure.is_none()).count());
    listed.sort_by_key(|case| case.failure.is_none());
    listed.truncate(CASES_LISTED);
    Ok(Report { is_output, warnings: script.warnings, passed, count, listed, commands })
}

/// A case of ours has both languages in its name, since one file serves every class. Any other name is left whole.
fn label_of(name: &str, our_names: &[&str]) -> Text {
    let halves = name.split_once(" / ").filter(|_| our_names.contains(&name));
    let (portuguese, english) = halves.unwrap_or((name, name));
    Text::from_fn(&|language| language.pick(portuguese, english).to_owned())
}

/// The game that a save, a test script or a PGN file belongs to.
pub fn game_of_file(name: &str, text: &str) -> Result<GameKind, Text> {
    if name.to_ascii_lowercase().ends_with(".pgn") {
        return Ok(GameKind::Chess);
    }
    if let Some(declared) = header::read(text)? {
        return Ok(declared);
    }
    // A script's numbered list would pass for moves, so PGN comes last.
    Script::read(text, None)
        .map(|script| script.game)
        .or_else(|why| pgn::is_pgn(text).then_some(GameKind::Chess).ok_or(why))
}
