//! Whether `exibirMapa` draws the whole grid, with the trainer on one cell.

use std::collections::BTreeMap;

use super::atlas::{Atlas, unless_row_first};
use super::grid::{self, Flaw, Grid, Reading};
use super::size::{Cell, Size};
use super::trial::{Miss, Tried, code, is_refusal, returned};
use crate::grade::subject::{Act, Driver, Handle, Subject, Value};
use crate::grade::words::{Words, words};
use crate::say;
use crate::workshop::protocol::Place;

/// A drawing of a map of 30 by 30 in colours is well within it.
const LONGEST_DRAWING: usize = 40_000;

pub fn judge(atlas: &Atlas) -> Tried<Words> {
    let method = atlas.drawing.clone()?;
    let is_refused = |size| is_refusal(&atlas.plan.construct(&mut atlas.cast.program.start(), size));
    let sizes = unless_row_first(
        &method,
        atlas.on_each_size(|size| (!is_refused(size)).then(|| check(atlas, size))),
    )?;
    Ok(say!(
        "O treinador foi desenhado em cada casa de mapas de {sizes}, sem deixar marca.",
        "The trainer was drawn on each cell of maps of {sizes}, and left no mark."
    ))
}

pub fn draw(atlas: &Atlas, driver: &mut Driver, map: Handle, cell: Cell) -> Tried<(Act, String)> {
    let (act, ran) = atlas.ask(driver, atlas.drawing.as_ref().map_err(Miss::clone)?, map, cell)?;
    returned(driver, &ran)?;
    // One that prints and also returns its text has drawn once.
    let drawing = if ran.output.lines().count() >= 3 { ran.output } else { ran.said() };
    if drawing.len() > LONGEST_DRAWING { Err(unreadable()) } else { Ok((act, drawing)) }
}

fn unreadable() -> Miss {
    let why = words(
        "O Fliperama não conseguiu ler uma grade neste desenho.",
        "Fliperama could not read a grid in this drawing.",
    );
    Miss::Unknown(why, "draw")
}

/// Reads the grid from a new map for each cell, so that no drawing owes anything to another.
pub fn grid_of(atlas: &Atlas, size: Size) -> Tried<Grid> {
    let (start, map) = atlas.plan.open(atlas.cast, size)?;
    let drawn = |cell| Ok((cell, draw(atlas, &mut start.clone(), map, cell)?.1));
    let drawings = size.cells().map(drawn).collect::<Tried<BTreeMap<_, _>>>()?;
    let (cell, flaw) = match grid::read(size, &drawings) {
        Reading::Right(grid) => return Ok(grid),
        _ if size.cells().any(|cell| atlas.heeds_its_refusal(&start, map, cell)) => {
            let why = words(
                "O desenho depende de `posicaoValida`, que recusa casas do mapa.",
                "The drawing depends on `posicaoValida`, which refuses cells of the map.",
            );
            return Err(Miss::Unknown(why, ""));
        }
        Reading::Unreadable => return Err(unreadable()),
        Reading::Wrong(cell, flaw) => (cell, flaw),
    };
    let rule = match flaw {
        Flaw::Unmarked => words("O treinador aparece em qualquer casa.", "The trainer shows on any cell."),
        Flaw::Misplaced => words("x é a coluna, e y é a linha.", "x is the column, and y is the row."),
        Flaw::Repeated => only_once(),
        Flaw::Inserted => {
            words("O treinador ocupa o lugar de uma casa.", "The trainer takes the place of a cell.")
        }
    };
    let mut driver = start;
    let (_, drawing) = draw(atlas, &mut driver, map, cell)?;
    Err(wrong(atlas, &driver, rule, (size, cell, &drawing), None))
}

pub fn only_once() -> Words {
    words("O treinador aparece em uma casa só.", "The trainer shows on one cell only.")
}

fn check(atlas: &Atlas, size: Size) -> Tried<()> {
    let grid = grid_of(atlas, size)?;
    let (start, map) = atlas.plan.open(atlas.cast, size)?;
    for outside in [(size.width, 0), (0, size.height)] {
        if draw(atlas, &mut start.clone(), map, outside)
            .is_ok_and(|(_, drawing)| grid.shows_outside(&drawing))
        {
            let rule = words("A grade tem o tamanho do mapa.", "The grid is of the map's size.");
            let mut driver = start;
            let (_, drawing) = draw(atlas, &mut driver, map, (0, 0))?;
            return Err(wrong(atlas, &driver, rule, (size, (0, 0), &drawing), None));
        }
    }
    let (right, bottom) = (size.width - 1, size.height - 1);
    let tour = [(0, 0), (1, 0), (1, 1), (2, 1), (right, bottom), (0, bottom), (0, 0), (right, 0), (1, 0)];
    let pairs = tour.windows(2).chain([&tour[..]]);
    pairs.into_iter().try_for_each(|cells| check_tour(atlas, (&start, map), (size, &grid), cells))
}

/// Draws one map several times.
fn check_tour(
    atlas: &Atlas,
    (start, map): (&Driver, Handle),
    (size, grid): (Size, &Grid),
    cells: &[Cell],
) -> Tried<()> {
    let mut driver = start.clone();
    for (count, cell) in cells.iter().enumerate() {
        let (_, drawing) = draw(atlas, &mut driver, map, *cell)?;
        let stale = cells.iter().take(count).find(|old| *old != cell && grid.shows_on(**old, &drawing));
        if let Some(old) = stale {
            return Err(wrong(
                atlas,
                &driver,
                only_once(),
                (size, *cell, &drawing),
                marking_line(atlas, start, map, *old),
            ));
        }
        if !grid.shows_on(*cell, &drawing) {
            return Err(unreadable());
        }
    }
    Ok(())
}

/// The line that writes the trainer into the layout.
pub fn marking_line(atlas: &Atlas, start: &Driver, map: Handle, cell: Cell) -> Option<Place> {
    let (act, _) = draw(atlas, &mut start.clone(), map, cell).ok()?;
    let inside = |subject: &dyn Subject, values: Vec<Value>| -> Vec<Value> {
        values.iter().filter_map(Value::object).flat_map(|object| subject.items(object)).collect()
    };
    let cells =
        |subject: &dyn Subject| Some(inside(subject, inside(subject, subject.view(map)?.into_values())));
    start.blame(&act, cells)
}

pub fn wrong(
    atlas: &Atlas,
    driver: &Driver,
    rule: Words,
    drawn: (Size, Cell, &str),
    place: Option<Place>,
) -> Miss {
    let (Size { width, height }, cell, drawing) = drawn;
    let (x, y) = atlas.plan.theirs(cell);
    let expected = say!(
        "{width} colunas por {height} linhas, com o treinador só na coluna {x}, linha {y}",
        "{width} columns by {height} rows, with the trainer only at column {x}, row {y}"
    );
    let shown = code(drawing);
    let actual = if drawing.trim().is_empty() { words("nada", "nothing") } else { words(&shown, &shown) };
    let place = place.or_else(|| Some(atlas.drawing.as_ref().ok()?.place.clone()));
    Miss::wrong(driver, rule, [expected, actual], place)
}
