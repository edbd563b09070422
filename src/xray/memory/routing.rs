//! The way of each arrow: down the gutters, and across a column only where it has no card.

use std::collections::BTreeMap;

use super::columns::{Columns, GUTTER};
use super::picture::{Card, Rect};

/// How far into a gutter each lane is, in the order that they are given out.
const LANES: [i32; 6] = [13, 19, 7, 16, 10, 22];
/// What a corner costs, as a length.
const CORNER: i32 = 10;

/// One end of an arrow: a whole card, or a part of one.
#[derive(Debug, Clone, Copy)]
pub struct End {
    pub card: Rect,
    /// In the picture, not in the card.
    pub part: Option<Rect>,
}

impl End {
    /// From the tail to the height at which it leaves its card. A cell's arrow runs along the line under its row.
    fn way_out(self) -> Vec<(i32, i32)> {
        let part = self.part.unwrap_or(self.card);
        if part.width == self.card.width {
            return vec![(part.right() - 5, part.y + 8)];
        }
        vec![(part.right() - 4, part.bottom() - 4), (part.right() - 4, part.bottom())]
    }

    /// From the height at which it enters, to the head. Heights differ from those of tails, so that no two merge.
    fn way_in(self, is_from_the_left: bool) -> Vec<(i32, i32)> {
        match self.part.filter(|part| part.width < self.card.width) {
            Some(cell) => vec![(cell.x + 5, cell.y - 2), (cell.x + 5, cell.y + 5)],
            None => {
                let Rect { x, y, width, .. } = self.part.unwrap_or(self.card);
                vec![if is_from_the_left { (x, y + 6) } else { (x + width, y + 10) }]
            }
        }
    }
}

/// Down one gutter, across at some height, and down another.
#[derive(Clone, Copy)]
struct Way {
    gutters: (i32, i32),
    /// Of the tail, the crossing and the head.
    heights: [i32; 3],
    is_from_the_left: bool,
}

/// The part of a lane that one arrow takes.
struct Stretch {
    top: i32,
    bottom: i32,
    target: u64,
}

pub struct Router {
    columns: Columns,
    cards: Vec<Rect>,
    /// By gutter and lane.
    used: BTreeMap<(i32, i32), Vec<Stretch>>,
}

impl Router {
    pub fn new(cards: &[Card], columns: Columns) -> Self {
        Self { columns, cards: cards.iter().map(|card| card.rect).collect(), used: BTreeMap::new() }
    }

    pub fn route(&mut self, from: End, to: End, target: u64) -> Vec<(i32, i32)> {
        let Way { gutters: (first, second), heights: [start, crossing, end], is_from_the_left } =
            self.best_way(from, to, target);
        let (first_x, second_x) =
            (self.lane(first, start, crossing, target), self.lane(second, crossing, end, target));
        let mut points = from.way_out();
        points.extend([(first_x, start), (first_x, crossing)]);
        if first != second {
            points.extend([(second_x, crossing), (second_x, end)]);
        }
        points.extend(to.way_in(is_from_the_left));
        straightened(points)
    }

    fn gutter_after(&self, card: Rect) -> i32 {
        self.columns.at(card.x) + self.columns.span(card.width) - 1
    }

    /// The shortest that is clear of cards. Only very wide cards can leave none, and then it is the shortest.
    fn best_way(&self, from: End, to: End, target: u64) -> Way {
        let (first, start) = (self.gutter_after(from.card), from.way_out().last().map_or(0, |point| point.1));
        // Arrows to different objects cross a gap at different heights.
        let in_gap = 3 + 2 * (target % 4) as i32;
        let mut ways = Vec::new();
        for (second, is_from_the_left) in
            [(self.columns.at(to.card.x) - 1, true), (self.gutter_after(to.card), false)]
        {
            let end = to.way_in(is_from_the_left).first().map_or(0, |point| point.1);
            let gaps = self.cards.iter().flat_map(|card| [card.y - in_gap, card.bottom() + in_gap]);
            let crossings =
                [end].into_iter().chain([start].into_iter().chain(gaps).filter(|_| first != second));
            let way = |crossing| Way {
                gutters: (first, second),
                heights: [start, crossing, end],
                is_from_the_left,
            };
            ways.extend(crossings.map(way));
        }
        ways.sort_by_cached_key(|way| self.length(*way));
        let fallback = Way { gutters: (first, first), heights: [start; 3], is_from_the_left: true };
        ways.iter().find(|way| self.is_clear(**way)).or(ways.first()).copied().unwrap_or(fallback)
    }

    fn length(&self, Way { gutters: (first, second), heights: [start, crossing, end], .. }: Way) -> i32 {
        let upright = |length: i32| if length == 0 { 0 } else { length.abs() + 2 * CORNER };
        upright(crossing - start) + upright(end - crossing) + self.columns.left((first - second).abs())
    }

    fn is_clear(&self, Way { gutters: (first, second), heights: [start, crossing, end], .. }: Way) -> bool {
        let strip = |gutter: i32, from: i32, to: i32| {
            let x = self.columns.gutter(gutter);
            Rect::between((x, from), (x + GUTTER, to))
        };
        let middle = |gutter: i32| self.columns.gutter(gutter) + GUTTER / 2;
        let across = Rect::between((middle(first), crossing - 2), (middle(second), crossing + 2));
        let stretches = [across, strip(first, start, crossing), strip(second, crossing, end)];
        !stretches.iter().any(|stretch| self.cards.iter().any(|card| card.overlaps(*stretch)))
    }

    /// Arrows to one object share a lane, and those to others keep out of it while there is another.
    fn lane(&mut self, gutter: i32, from: i32, to: i32, target: u64) -> i32 {
        let (top, bottom) = (from.min(to), from.max(to));
        let cost = |lane: &i32| {
            let uses = self.used.get(&(gutter, *lane)).map_or(&[][..], Vec::as_slice);
            let met = || uses.iter().filter(|used| used.top <= bottom + 4 && top <= used.bottom + 4);
            (met().filter(|used| used.target != target).count(), !met().any(|used| used.target == target))
        };
        let lane = LANES.into_iter().min_by_key(cost).unwrap_or_default();
        self.used.entry((gutter, lane)).or_default().extend((top < bottom).then_some(Stretch {
            top,
            bottom,
            target,
        }));
        self.columns.gutter(gutter) + lane
    }
}

/// Without the points at which it does not turn.
fn straightened(points: Vec<(i32, i32)>) -> Vec<(i32, i32)> {
    let mut corners: Vec<(i32, i32)> = Vec::new();
    for (x, y) in points {
        if let [.., before, last] = corners[..]
            && ((before.0 == x && last.0 == x) || (before.1 == y && last.1 == y))
        {
            corners.pop();
        }
        corners.push((x, y));
    }
    corners
}
