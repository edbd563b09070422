//! The 64 cells of a board, in whatever structure the program keeps them.

use std::collections::BTreeSet;

use super::hints::{MOVED, is_hinted};
use super::route::{Holding, Route};
use crate::grade::subject::{Subject, Value, View};

/// A start with a few pieces missing is still a board, though a wrong one.
pub const FEWEST_PIECES: usize = 22;
/// d4, whichever way the board lies.
const CENTRE: usize = 27;

#[derive(Clone)]
enum Shape {
    Rows(Route),
    Flat(Route),
    /// A map from squares.
    Keyed(Route, Address),
    /// Pieces that know their place, with the flags that one which is still in play has.
    Listed(Vec<Route>, Address, Vec<(String, Value)>),
}

#[derive(Clone)]
pub struct Grid {
    shape: Shape,
    /// Where a square object keeps its piece.
    pub occupant: Option<String>,
    pub label: String,
}

impl Grid {
    /// All that could be a board, likeliest first.
    pub fn all(subject: &dyn Subject, holdings: &[Holding]) -> Vec<Self> {
        let whole = holdings.iter().filter_map(|it| Some((shape_of(subject, it)?, it.label.clone())));
        let grid = |(shape, label)| {
            let mut grid = Self { shape, occupant: None, label };
            grid.occupant = occupant_field(subject, &grid.slots(subject)?);
            Some(grid)
        };
        let mut grids: Vec<Self> = whole.chain(listed(subject, holdings)).filter_map(grid).collect();
        // A grid of letters beside the pieces is only their drawing.
        let holds_objects = |it: &Self| it.cells(subject).iter().flatten().any(|it| it.object().is_some());
        grids.sort_by_cached_key(|it| !holds_objects(it));
        grids
    }

    /// What the structure itself holds: pieces, or squares.
    pub fn slots(&self, subject: &dyn Subject) -> Option<Vec<Value>> {
        let slots = match &self.shape {
            Shape::Rows(route) => {
                let rows = last_eight(route.view(subject)?.into_values()).filter_map(|row| row.object());
                rows.flat_map(|row| last_eight(subject.items(row))).collect()
            }
            Shape::Flat(route) => route.view(subject)?.into_values(),
            Shape::Keyed(route, address) => address.spread(subject, entries(route.view(subject)?)),
            Shape::Listed(routes, address, flags) => {
                let pieces =
                    routes.iter().filter_map(|route| route.view(subject)).flat_map(View::into_values);
                let is_in_play = |piece: &Value| {
                    flags.iter().all(|(name, value)| field(subject, piece, name).as_ref() == Some(value))
                };
                address.spread(subject, pieces.filter(is_in_play).map(|it| (it.clone(), it)).collect())
            }
        };
        Some(slots).filter(|slots: &Vec<Value>| slots.len() == 64)
    }

    pub fn cells(&self, subject: &dyn Subject) -> Option<Vec<Value>> {
        let slots = self.slots(subject)?;
        let Some(name) = &self.occupant else { return Some(slots) };
        Some(slots.iter().map(|slot| field(subject, slot, name).unwrap_or(Value::Null)).collect())
    }
}

pub fn field(subject: &dyn Subject, holder: &Value, name: &str) -> Option<Value> {
    subject.get(holder.object()?, name)
}

pub fn fields(subject: &dyn Subject, holder: &Value) -> Vec<(String, Value)> {
    match holder.object().and_then(|object| subject.view(object)) {
        Some(View::Object { fields, .. }) => fields,
        _ => Vec::new(),
    }
}

/// A board that counts from 1 may leave its first row and column unused.
fn last_eight(items: Vec<Value>) -> impl Iterator<Item = Value> {
    let unused = usize::from(items.len() == 9);
    items.into_iter().skip(unused)
}

fn entries(view: View) -> Vec<(Value, Value)> {
    match view {
        View::Entries(entries) => entries,
        View::Object { class: None, fields } => {
            fields.into_iter().map(|(name, value)| (Value::Text(name), value)).collect()
        }
        _ => Vec::new(),
    }
}

fn shape_of(subject: &dyn Subject, Holding { route, view, .. }: &Holding) -> Option<Shape> {
    match view {
        View::Items(rows) if matches!(rows.len(), 8 | 9) => Some(Shape::Rows(route.clone())),
        View::Items(cells) if cells.len() == 64 => Some(Shape::Flat(route.clone())),
        _ => {
            let keys: Vec<Value> = entries(view.clone()).into_iter().map(|(key, _)| key).collect();
            Some(Shape::Keyed(route.clone(), Address::of(subject, &keys, Vec::new())?))
        }
    }
}

fn occupant_field(subject: &dyn Subject, slots: &[Value]) -> Option<String> {
    let is_filled = |name: &str| {
        slots.iter().filter_map(|slot| field(subject, slot, name)?.object()).count() >= FEWEST_PIECES
    };
    let mut centre = fields(subject, slots.get(CENTRE)?).into_iter();
    centre.find(|(name, value)| matches!(value, Value::Null | Value::Void) && is_filled(name)).map(|it| it.0)
}

/// One list of all the pieces, or one for each side.
fn listed(subject: &dyn Subject, holdings: &[Holding]) -> Option<(Shape, String)> {
    let of_size = |least: usize, most: usize| {
        holdings
            .iter()
            .filter(move |it| matches!(&it.view, View::Items(all) if (least..=most).contains(&all.len())))
    };
    let lists: Vec<&Holding> = match of_size(FEWEST_PIECES, 32).next() {
        Some(all) => vec![all],
        None => of_size(FEWEST_PIECES / 2, 16).take(2).collect(),
    };
    let pieces: Vec<Value> = lists.iter().flat_map(|it| it.view.clone().into_values()).collect();
    let declared = fields(subject, pieces.first()?);
    let names: Vec<String> = declared.iter().map(|(name, _)| name.clone()).collect();
    let mut choices = names.windows(2).chain(names.chunks(1));
    let address = choices.find_map(|names| Address::of(subject, &pieces, names.to_vec()))?;
    let is_flag = |(name, value): &(String, Value)| {
        matches!(value, Value::Bool(_))
            && !is_hinted(name, MOVED)
            && pieces.iter().all(|piece| field(subject, piece, name).as_ref() == Some(value))
    };
    let flags = declared.into_iter().filter(is_flag).collect();
    let routes = lists.iter().map(|it| it.route.clone()).collect();
    Some((Shape::Listed(routes, address, flags), lists.first()?.label.clone()))
}

/// How a key or a piece names its square.
#[derive(Clone)]
struct Address {
    /// None for a key, which is itself the name.
    fields: Vec<String>,
    origin: (i64, i64),
}

impl Address {
    /// None unless it gives enough of the values a square of their own.
    fn of(subject: &dyn Subject, values: &[Value], fields: Vec<String>) -> Option<Self> {
        let mut address = Self { fields, origin: (0, 0) };
        let pairs: Vec<(i64, i64)> = values.iter().filter_map(|it| address.pair(subject, it)).collect();
        address.origin = (pairs.iter().map(|it| it.0).min()?, pairs.iter().map(|it| it.1).min()?);
        let cells: BTreeSet<usize> =
            pairs.into_iter().map(|pair| address.cell(pair)).collect::<Option<_>>()?;
        (cells.len() >= FEWEST_PIECES).then_some(address)
    }

    fn pair(&self, subject: &dyn Subject, value: &Value) -> Option<(i64, i64)> {
        let mut parts: Vec<Value> = self.fields.iter().filter_map(|it| field(subject, value, it)).collect();
        if self.fields.is_empty() {
            parts.push(value.clone());
        }
        if let [Value::Object(place)] = parts[..] {
            parts = subject.view(place)?.into_values();
        }
        match parts.iter().flat_map(numbers).collect::<Vec<_>>()[..] {
            [index] => Some((index / 8, index % 8)),
            [first, second] => Some((first, second)),
            _ => None,
        }
    }

    fn cell(&self, (first, second): (i64, i64)) -> Option<usize> {
        let within =
            |number: i64, least| usize::try_from(number.checked_sub(least)?).ok().filter(|it| *it < 8);
        Some(within(first, self.origin.0)? * 8 + within(second, self.origin.1)?)
    }

    fn spread(&self, subject: &dyn Subject, entries: Vec<(Value, Value)>) -> Vec<Value> {
        let mut cells = vec![Value::Null; 64];
        for (key, value) in entries {
            if let Some(cell) = self.pair(subject, &key).and_then(|pair| cells.get_mut(self.cell(pair)?)) {
                *cell = value;
            }
        }
        cells
    }
}

fn numbers(value: &Value) -> Vec<i64> {
    let code = |letter: char| i64::from(u32::from(letter));
    match value {
        Value::Char(letter) => vec![code(*letter)],
        Value::Text(text) => text.chars().filter(char::is_ascii_alphanumeric).map(code).collect(),
        other => other.int().into_iter().collect(),
    }
}
