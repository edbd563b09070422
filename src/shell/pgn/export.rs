//! Writes standard English PGN.

use crate::domain::chess::{Color, Letters, Match};
use crate::shell::games::chess::ChessEvent;
use crate::shell::{History, Timeline};

const LINE_WIDTH: usize = 79;

/// The whole of the match that the cursor is in, with the moves that come after the cursor.
pub fn export(timeline: &Timeline<Match>) -> String {
    let steps = timeline.steps();
    let starts = |index: &usize| matches!(steps[*index].event(), ChessEvent::Started(_));
    let first = (0..timeline.cursor()).rfind(starts).unwrap_or(0);
    let end = (first + 1..steps.len()).find(starts).unwrap_or(steps.len());
    let game = timeline.state_at(end);
    let (mut fen, mut words) = (None, Vec::new());
    for step in &steps[first..end] {
        match step.event() {
            ChessEvent::Started(start) => fen = start.as_deref(),
            ChessEvent::Moved(ply) => {
                words.extend(ply.number_label(words.is_empty()));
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
