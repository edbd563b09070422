//! How the student's map is made, and how large.

use super::cast::Cast;
use super::compass::parts_of;
use super::making::{Givens, arguments};
use super::size::{Cell, Size};
use super::trial::{Miss, Tried, best, may_be, returned, takes};
use crate::grade::subject::{Class, Driver, Handle, Kind, Method, Ran, Value};
use crate::grade::words::words;

/// For a game whose own size could not be read.
pub const USUAL: Size = Size::new(10, 10);
const DOWNWARDS: [&str; 11] =
    ["altura", "alt", "height", "h", "linhas", "linha", "lin", "rows", "row", "y", "l"];
const ACROSS: [&str; 8] = ["largura", "larg", "width", "w", "colunas", "columns", "cols", "x"];

/// Whether a method's first number is named as the vertical one, if its name tells.
pub fn is_row_first(method: &Method) -> Option<bool> {
    let mut numbers = method.parameters.iter().filter(|(_, kind)| may_be(kind, &Kind::Int));
    let [first, second] = [numbers.next()?, numbers.next()?].map(|(name, _)| {
        let is_among = |names: &[&str]| parts_of(name).iter().any(|part| names.contains(&part.as_str()));
        (is_among(&DOWNWARDS), is_among(&ACROSS))
    });
    match (first, second) {
        ((_, true), _) | (_, (true, _)) => Some(false),
        ((true, _), _) if method.parameters.iter().all(|(name, _)| name != "a") => Some(true),
        _ => None,
    }
}

#[derive(Clone)]
pub struct Plan {
    pub constructor: Method,
    /// The size in the student's game.
    pub size: Size,
    /// Whether the constructor takes the height first.
    pub is_turned: bool,
    /// The number of the first row and column.
    pub origin: i32,
}

impl Plan {
    /// `passed` is what the game gives the constructor.
    pub fn of(cast: &Cast, passed: &[Option<i32>]) -> Tried<Self> {
        let class = cast.map.clone()?;
        let constructors: Vec<&Method> = class.constructors.iter().collect();
        let score =
            |it: &&Method| (100 * (1 + takes(it, &Kind::Int).min(2))).saturating_sub(it.parameters.len());
        let constructor = best(&constructors, score).ok_or_else(unmade)?.clone();
        let is_turned = is_row_first(&constructor) == Some(true);
        let size = match (takes(&constructor, &Kind::Int), passed) {
            (2.., [Some(first), Some(second)]) if is_turned => Size::new(*second, *first),
            (2.., [Some(first), Some(second)]) => Size::new(*first, *second),
            (1, [Some(side)]) => Size::new(*side, *side),
            _ => USUAL,
        };
        let mut plan =
            Self { constructor, size: if size.is_sensible() { size } else { USUAL }, is_turned, origin: 0 };
        if plan.is_fixed() {
            let (driver, map) = plan.open(cast, plan.size)?;
            let why = words("Não foi possível saber o tamanho do mapa.", "Could not tell the map's size.");
            plan.size = array_size(&driver, class, map).ok_or(Miss::Unknown(why, ""))?;
        }
        Ok(plan)
    }

    pub fn is_fixed(&self) -> bool {
        takes(&self.constructor, &Kind::Int) == 0
    }

    /// The game's own, then a wide one and a tall one. None is smaller, since a map may put things on fixed cells.
    pub fn sizes(&self) -> Vec<Size> {
        let Size { width, height } = self.size;
        let longer = width.max(height) + 1;
        match takes(&self.constructor, &Kind::Int) {
            0 => vec![self.size],
            1 => vec![self.size, Size::new(longer, longer)],
            _ => vec![self.size, Size::new(longer, height), Size::new(width, longer)],
        }
    }

    /// Those that make the plainest evidence.
    pub fn small_sizes(&self) -> Vec<Size> {
        match takes(&self.constructor, &Kind::Int) {
            0 => Vec::new(),
            1 => vec![Size::new(3, 3)],
            _ => vec![Size::new(4, 3), Size::new(3, 4)],
        }
    }

    pub fn construct(&self, driver: &mut Driver, size: Size) -> Ran {
        let Size { width, height } = if self.is_turned { size.turned() } else { size };
        let arguments = arguments(driver, &self.constructor, Givens::numbers(&[width, height]));
        driver.call(&self.constructor, None, &arguments)
    }

    pub fn open_in(&self, driver: &mut Driver, size: Size) -> Tried<Handle> {
        let ran = self.construct(driver, size);
        returned(driver, &ran)?.object().ok_or_else(unmade)
    }

    /// A map, and nothing else.
    pub fn open(&self, cast: &Cast, size: Size) -> Tried<(Driver, Handle)> {
        let mut driver = cast.program.start();
        self.open_in(&mut driver, size).map(|map| (driver, map))
    }

    /// A cell that is counted from 0, as the program counts it.
    pub fn theirs(&self, (x, y): Cell) -> Cell {
        (x.saturating_add(self.origin), y.saturating_add(self.origin))
    }
}

pub fn unmade() -> Miss {
    Miss::Unknown(words("Não foi possível criar o mapa.", "Could not make the map."), "map")
}

/// Of the first array of arrays that the map holds.
fn array_size(driver: &Driver, class: &Class, map: Handle) -> Option<Size> {
    driver.outline().fields_of(class.id).find_map(|field| {
        let rows = driver.items(driver.get(map, &field.name)?.object()?);
        let width = match rows.first()? {
            Value::Text(row) => row.chars().count(),
            row => driver.items(row.object()?).len(),
        };
        Some(Size::new(width.try_into().ok()?, rows.len().try_into().ok()?)).filter(|size| size.is_sensible())
    })
}
