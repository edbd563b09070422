//! Whether a match starts from the standard position.

use super::hints::is_hinted;
use super::rules::Layout;
use super::table::Table;
use super::telling::contents;
use crate::domain::chess::{Color, PieceName, Position};
use crate::grade::report::Finding;
use crate::grade::subject::Program;
use crate::grade::words::words;
use crate::program::tokens;
use crate::say;
use crate::workshop::protocol::Place;

const ID: &str = "board";

pub fn judge(program: &Program, table: &Table, is_playable: bool) -> Finding {
    let (frame, standard) = (table.sight.frame, Layout::standard());
    let is_lettered = is_playable && table.mover.is_lettered();
    let is_upside_down = is_lettered && frame.flips_ranks != table.mover.spelling.flips_lines;
    let layout = match is_upside_down {
        true => Layout::from_fn(|it| table.start.layout.at(Position::new(it.file(), 7 - it.rank()))),
        false => table.start.layout,
    };
    let wrong: Vec<Position> = standard.differences(&layout).take(4).collect();
    let Some(first) = wrong.first() else {
        let label = &table.sight.grid.label;
        return Finding::pass(
            ID,
            say!("As 64 casas de `{label}`, no início.", "The 64 squares of `{label}`, at the start."),
        );
    };
    let mirrored = Layout::from_fn(|it| standard.at(Position::new(7 - it.file(), it.rank())));
    if layout == mirrored && !is_lettered && frame.end_of(Color::White) == 0 {
        let why = words(
            "Os reis começam na quarta coluna: certo se o tabuleiro é visto do lado das pretas, e errado se não.",
            "The kings start in the fourth column: right if the board is seen from Black's side, and wrong if not.",
        );
        return Finding::unknown(ID, why, &[]);
    }
    let name = layout.at(*first).or(standard.at(*first)).map(|man| man.1);
    let rule = words("Cada peça começa na sua casa.", "Each piece starts on its own square.");
    let place = name.and_then(|name| where_made(program, table, name));
    let contrast = [contents(&standard, &wrong), contents(&layout, &wrong)];
    Finding::fail(ID, table.start.driver.evidence(rule, contrast, place))
}

/// The first line that makes such a piece, outside a test.
fn where_made(program: &Program, table: &Table, name: PieceName) -> Option<Place> {
    let class = table.start.driver.outline().name_of(table.sight.class_of(name)?);
    let makes = |line: &str| tokens(line).zip(tokens(line).skip(1)).any(|pair| pair == ("new", class));
    let mut files: Vec<_> = program.sources.iter().collect();
    files.sort_by_key(|file| (is_hinted(&file.path, &["test"]), file.text.contains("main(")));
    files.into_iter().find_map(|file| {
        let (line, _) = (1..).zip(file.text.lines()).find(|(_, text)| makes(text))?;
        Some(Place { path: file.path.clone(), line })
    })
}
