//! Whether `posicaoValida` is true exactly inside the map.

use std::collections::BTreeSet;

use super::atlas::{Atlas, unless_row_first};
use super::display;
use super::size::{Cell, Size};
use super::trial::{Miss, Tried, returned};
use crate::grade::subject::{Driver, Handle, Value};
use crate::grade::words::{Words, verbatim, words};
use crate::say;

pub fn judge(atlas: &Atlas) -> Tried<Words> {
    let method = atlas.validity.clone()?;
    // A constructor that throws is the drawing's fault, since all that it does is lay the grid out.
    let check =
        |size| atlas.plan.open(atlas.cast, size).ok().map(|(driver, map)| check(atlas, &driver, map, size));
    let sizes = unless_row_first(&method, atlas.on_each_size(check))?;
    Ok(say!(
        "Todas as casas, e as que ficam em volta, em mapas de {sizes}.",
        "Every cell, and those around them, on maps of {sizes}."
    ))
}

fn check(atlas: &Atlas, driver: &Driver, map: Handle, size: Size) -> Tried<()> {
    let is_wrong = |cell: &Cell| atlas.allows(driver, map, *cell) != Some(size.holds(*cell));
    let wrong: Vec<Cell> = size.surroundings().filter(is_wrong).take(size.cells().count()).collect();
    let Some(cell) = wrong.iter().find(|cell| !size.holds(**cell)).or(wrong.first()) else { return Ok(()) };
    if size.holds(*cell) && are_obstacles(atlas, size, &wrong) {
        let why = words(
            "O mapa recusa as casas onde desenha obstáculos, de que o enunciado não fala.",
            "The map refuses the cells where it draws obstacles, of which the handout says nothing.",
        );
        return Err(Miss::Unknown(why, ""));
    }
    ask(atlas, &mut driver.clone(), map, size, *cell).map(|_| ())
}

/// Asks about one cell, and holds the answer to the rule.
pub fn ask(atlas: &Atlas, driver: &mut Driver, map: Handle, size: Size, cell: Cell) -> Tried<bool> {
    let (method, before) = (atlas.validity.clone()?, driver.clone());
    let (act, ran) = atlas.ask(driver, &method, map, cell)?;
    let is_inside = size.holds(cell);
    let Value::Bool(answer) = returned(driver, &ran)? else {
        let why = words("A resposta não foi verdadeiro nem falso.", "The answer was neither true nor false.");
        return Err(Miss::Unknown(why, "valid"));
    };
    if answer == is_inside {
        return Ok(answer);
    }
    let (first, (right, bottom)) = (atlas.plan.origin, atlas.plan.theirs((size.width - 1, size.height - 1)));
    let (x, y) = atlas.plan.theirs(cell);
    let (rule, expected) = match is_inside {
        true => (words("Uma casa do mapa é válida.", "A cell of the map is valid."), true),
        false => {
            (words("Uma posição fora do mapa não é válida.", "A position off the map is not valid."), false)
        }
    };
    let expected = say!(
        "`{expected}` para ({x}, {y}): x vai de {first} a {right}, e y de {first} a {bottom}",
        "`{expected}` for ({x}, {y}): x goes from {first} to {right}, and y from {first} to {bottom}"
    );
    // The line that decides is the one before a bare `return true`.
    let lines = before.trace(&act, |_| ()).into_iter().rev().map(|(step, ())| step.place);
    let decides = |place: &_| atlas.cast.program.line_at(place).contains(['<', '>']);
    let place = lines.into_iter().find(decides).unwrap_or(method.place);
    Err(Miss::wrong(driver, rule, [expected, verbatim(format!("`{answer}`"))], Some(place)))
}

/// Whether the refused cells are drawn as none of the others is.
fn are_obstacles(atlas: &Atlas, size: Size, refused: &[Cell]) -> bool {
    display::grid_of(atlas, size).is_ok_and(|grid| {
        let (walls, open): (Vec<Cell>, Vec<Cell>) = size.cells().partition(|cell| refused.contains(cell));
        let glyphs = |cells: &[Cell]| cells.iter().map(|cell| grid.ground(*cell)).collect::<BTreeSet<_>>();
        !open.is_empty() && glyphs(&walls).is_disjoint(&glyphs(&open))
    })
}
