//! Writes standard English PGN.

use crate::domain::chess::{Color, Letters, Match};
use crate::shell::Timeline;
use crate::shell::games::chess::ChessEvent;

const LINE_WIDTH: usize = 79;

/// The match at the cursor, from its start.
pub fn export(timeline: &Timeline<Match>) -> String {
    let game = timeline.state();
    let (mut fen, mut words) = (None, Vec::new());
    for step in timeline.past() {
        match step.event() {
            ChessEvent::Started(start) => (fen, words) = (start.as_deref(), Vec::new()),
            ChessEvent::Moved(ply) => {
                match ply.color {
                    Color::White => words.push(format!("{}.", ply.number)),
                    Color::Black if words.is_empty() => words.push(format!("{}...", ply.number)),
                    Color::Black => {}
                }
                words.push(ply.san.write(Letters::English));
            }
            ChessEvent::Named | ChessEvent::Ended(_) => {}
        }
    }
    let result = game.ending().map_or("*", |ending| match ending.winner() {
        Some(Color::White) => "1-0",
        Some(Color::Black) => "0-1",
        None => "1/2-1/2",
    });
    let name = |color| game.player(color).name().unwrap_or("?");
    let roster = [
        ("Event", "?"),
        ("Site", "?"),
        ("Date", "????.??.??"),
        ("Round", "?"),
        ("White", name(Color::White)),
        ("Black", name(Color::Black)),
        ("Result", result),
    ];
    let set_up = fen.into_iter().flat_map(|fen| [("SetUp", "1"), ("FEN", fen)]);
    let mut text: String = roster
        .into_iter()
        .chain(set_up)
        .map(|(tag, value)| format!("[{tag} \"{}\"]\n", value.replace('\\', "\\\\")))
        .collect();
    let mut width = LINE_WIDTH;
    for word in words.iter().map(String::as_str).chain([result]) {
        let wraps = width + 1 + word.len() > LINE_WIDTH;
        width = if wraps { word.len() } else { width + 1 + word.len() };
        text.extend([if wraps { "\n" } else { " " }, word]);
    }
    text + "\n"
}
