//! Lays out the memory of a student's program, whatever its language: cards in columns, and arrows between them.

mod arrows;
mod cards;
mod chips;
mod columns;
mod details;
mod heap;
mod nesting;
mod picture;
mod placing;
mod routing;

use std::collections::BTreeMap;

pub use cards::title_pieces;
pub use details::{Changes, Details, Fact, running_chip};
pub use picture::{Arrow, Card, Chip, Content, Entry, Part, Picture, Rect, Status, Subject};

use self::cards::Cards;
use self::columns::{Columns, GAP};
use self::heap::Heap;
use self::nesting::Nesting;
use self::placing::Spots;
use crate::workshop::protocol::{Body, Memory};

/// What the pictures of one run share, so that each object keeps its number and its place.
#[derive(Debug, Default)]
pub struct Arrangement {
    /// For each class, the number of each of its objects.
    numbers: BTreeMap<String, BTreeMap<u64, usize>>,
    spots: Spots,
}

impl Arrangement {
    /// `room` is the width in sight. The picture is wider only where a grid is, or where the room is tiny.
    pub fn draw(&mut self, memory: &Memory, room: i32) -> Picture {
        let (names, columns) = (self.names(memory), Columns::within(room));
        let heap = Heap::new(memory, &names);
        let nesting = Nesting::of(&heap);
        let mut cards = Cards { heap: &heap, nesting: &nesting, columns }.all();
        self.spots.place(&mut cards, &heap, columns);
        let arrows = arrows::arrows(&heap, &nesting, &cards, columns);
        let corners = cards.iter().map(|card| (card.rect.right(), card.rect.bottom()));
        let points = corners.chain(arrows.iter().flat_map(|arrow| arrow.points.iter().copied()));
        let (width, height) = points.fold((0, 0), |(width, height), (x, y)| (x.max(width), y.max(height)));
        Picture { width: width + 4, height: height + GAP, cards, arrows, names }
    }

    /// Closes the holes that departed objects have left, at the next picture.
    pub fn tidy(&mut self) {
        self.spots = Spots::default();
    }

    fn names(&mut self, memory: &Memory) -> BTreeMap<u64, String> {
        let mut names = BTreeMap::new();
        for object in &memory.objects {
            let numbers = self.numbers.entry(object.class.clone()).or_default();
            let next = numbers.len() + 1;
            let name = format!("{} #{}", object.class, numbers.entry(object.id).or_insert(next));
            if let Body::Grid { rows } = &object.body {
                names
                    .extend(rows.iter().enumerate().map(|(index, row)| (row.id, format!("{name}[{index}]"))));
            }
            names.insert(object.id, name);
        }
        names
    }
}
