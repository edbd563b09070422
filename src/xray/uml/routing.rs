//! Stacks the rows, and draws the lines. They run level only in the channels between rows, and so cross no box.

use super::boxes::{ClassShape, LINE};
use super::links::{LABEL_OFFSET, Link, Net};
use super::rows::{EDGE, Row, Rows, order};

/// Between the level lines of a channel.
const TRACK: i32 = 6;
/// Kept free of level lines above or below a box, where a head or a multiplicity goes.
const HEAD_ROOM: i32 = LINE + 2;

type Point = (i32, i32);

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Route {
    pub link: Link,
    /// Its corners, ending at its head.
    pub points: Vec<Point>,
}

impl Route {
    /// Whether its head points up, at the underside of a box.
    pub(super) fn rises(&self) -> bool {
        matches!(self.points[..], [.., before, head] if head.1 < before.1)
    }

    /// The top left of its multiplicity.
    pub fn label_at(&self) -> Point {
        let (x, y) = self.points.last().copied().unwrap_or_default();
        (x + LABEL_OFFSET, if self.rises() { y + 1 } else { y - LINE - 1 })
    }
}

/// A net's way across one channel.
struct Crossing {
    net: usize,
    from: i32,
    /// Where it goes on down, or back up for a loop.
    to: Vec<i32>,
    /// Counted from the top.
    track: i32,
}

impl Crossing {
    fn span(&self) -> (i32, i32) {
        self.to.iter().fold((self.from, self.from), |(left, right), &x| (left.min(x), right.max(x)))
    }
}

/// Gives each shape its `y`, and returns the lines and the height of it all.
pub(super) fn route(shapes: &mut [ClassShape], rows: &Rows, nets: &[Net]) -> (Vec<Route>, i32) {
    // Each net's corners so far, from its upper end.
    let mut trunks: Vec<Vec<Point>> = vec![Vec::new(); nets.len()];
    let (mut routes, mut top, none) = (Vec::new(), EDGE, Row::default());
    for (index, row) in rows.rows.iter().enumerate() {
        row.classes.iter().for_each(|&class| shapes[class].rect.y = top);
        let bottom = row.classes.iter().map(|&class| shapes[class].rect.bottom()).max().unwrap_or(top);
        let next = rows.rows.get(index + 1).unwrap_or(&none);
        let crossings = crossings(row, next);
        let heads_above = row.leaving.iter().any(|&(net, _)| nets[net].branches[0].1.to == nets[net].upper);
        let heads_below = next.arriving.iter().any(|&(net, class, _)| nets[net].branches[0].1.to == class);
        let clearance = |has_heads| if has_heads { HEAD_ROOM } else { TRACK };
        let level = |track: i32| bottom + clearance(heads_above) + track * TRACK;
        top = level(crossings.iter().map(|it| it.track).max().unwrap_or(0)) + clearance(heads_below);
        for Crossing { net, from, to, track } in crossings {
            let (Net { upper, branches }, trunk, y) = (&nets[net], &mut trunks[net], level(track));
            let underside = shapes[*upper].rect.bottom();
            trunk.extend(trunk.is_empty().then_some((from, underside)));
            trunk.push((from, y));
            for &(lower, link) in branches {
                let arrival = next.arriving.iter().find(|end| (end.0, end.1) == (net, lower));
                let way_back = to.first().filter(|_| lower == *upper).map(|&x| (x, underside));
                let Some(end) = arrival.map(|end| (end.2, top)).or(way_back) else { continue };
                let mut points = [&trunk[..], &[(end.0, y), end]].concat();
                if link.to != lower {
                    points.reverse();
                }
                points.dedup();
                routes.push(Route { link: link.clone(), points });
            }
            trunk.extend(next.passing.iter().filter(|lane| lane.0 == net).map(|lane| (lane.1, y)));
        }
    }
    let corners = routes.iter().flat_map(|route| &route.points).map(|point| point.1);
    let lowest = corners.chain(shapes.iter().map(|shape| shape.rect.bottom())).max();
    (routes, lowest.map_or(0, |lowest| lowest + EDGE))
}

/// The nets between two rows, each on a track where it touches no other's level line.
fn crossings(row: &Row, next: &Row) -> Vec<Crossing> {
    let mut waiting: Vec<Crossing> = Vec::new();
    for &(net, x) in row.passing.iter().chain(&row.leaving) {
        if let Some(same) = waiting.last_mut().filter(|last| last.net == net) {
            same.to.push(x);
            continue;
        }
        let ends = next.arriving.iter().map(|end| (end.0, end.2)).chain(next.passing.iter().copied());
        let to = ends.filter(|end| end.0 == net).map(|end| end.1).collect();
        waiting.push(Crossing { net, from: x, to, track: 0 });
    }
    // Of two that head the same way, the one in front turns first, and so they do not cross.
    order(&mut waiting, |it| if it.span().1 > it.from { -it.from } else { it.from });
    let mut placed: Vec<Crossing> = Vec::new();
    while !waiting.is_empty() {
        // One that goes down where another comes down must wait until that one has turned.
        let is_free = |one: &Crossing| {
            let is_in_the_way = |other: &Crossing| one.to.iter().any(|x| (x - other.from).abs() < TRACK / 2);
            !waiting.iter().any(|other| other.net != one.net && is_in_the_way(other))
        };
        let mut crossing = waiting.remove(waiting.iter().position(is_free).unwrap_or(0));
        let (left, right) = crossing.span();
        let touched =
            placed.iter().filter(|other| other.span().0 < right + TRACK && left < other.span().1 + TRACK);
        crossing.track = touched.map(|other| other.track + 1).max().unwrap_or(0);
        placed.push(crossing);
    }
    placed
}
