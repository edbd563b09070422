//! Puts the boxes in rows, from left to right. A line that passes a row gets a lane of its own between the boxes.

use super::boxes::{ClassShape, GAP};
use super::links::Net;

/// Around the drawing, for the width of a stroke.
pub(super) const EDGE: i32 = 1;
/// A line would rather stay straight than a box stay under it.
const LANE_WEIGHT: i64 = 1000;

pub(super) struct Rows {
    pub rows: Vec<Row>,
    pub width: i32,
}

/// Nets go by their places in the list, each with the `x` at which it meets the row.
#[derive(Default)]
pub(super) struct Row {
    pub classes: Vec<usize>,
    /// At the top of a box: the net, the class and the `x`.
    pub arriving: Vec<(usize, usize, i32)>,
    pub passing: Vec<(usize, i32)>,
    /// At the bottom of a box. A loop is here twice.
    pub leaving: Vec<(usize, i32)>,
}

#[derive(Clone, Copy)]
enum Thing {
    Class(usize),
    Lane(usize),
}

struct Arranger<'a> {
    shapes: &'a mut [ClassShape],
    nets: &'a [Net<'a>],
    room: i32,
    waiting: Vec<usize>,
    /// The nets that come down to the next row, and where.
    descending: Vec<(usize, i32)>,
}

impl Rows {
    /// Gives each shape its `x`.
    pub fn arrange(shapes: &mut [ClassShape], ranks: &[usize], nets: &[Net], room: i32) -> Self {
        let waiting = (0..shapes.len()).collect();
        let mut arranger = Arranger { shapes, nets, room: room - 2 * EDGE, waiting, descending: Vec::new() };
        let mut rows = Vec::new();
        while let Some(rank) = arranger.waiting.iter().map(|&class| ranks[class]).min() {
            let peers = arranger.waiting.iter().copied().filter(|&class| ranks[class] == rank).collect();
            rows.push(arranger.row(peers));
        }
        let lanes = || rows.iter().flat_map(|row| &row.passing).map(|lane| lane.1);
        let shift = EDGE - lanes().chain(shapes.iter().map(|shape| shape.rect.x)).min().unwrap_or(0);
        let right = lanes().chain(shapes.iter().map(|shape| shape.rect.right())).max().unwrap_or(0);
        shapes.iter_mut().for_each(|shape| shape.rect.x += shift);
        for row in &mut rows {
            row.arriving.iter_mut().for_each(|end| end.2 += shift);
            row.passing.iter_mut().chain(&mut row.leaving).for_each(|end| end.1 += shift);
        }
        Self { rows, width: right + shift + EDGE }
    }
}

impl Arranger<'_> {
    fn row(&mut self, mut classes: Vec<usize>) -> Row {
        // Those that nothing joins come first, so that no line has to pass them.
        order(&mut classes, |&class| if self.is_linked(class) { self.wanted(class) } else { i32::MIN });
        let fitting = (1..=classes.len()).rfind(|&count| self.fits(&classes[..count])).unwrap_or(1);
        classes.truncate(classes.len().div_ceil(classes.len().div_ceil(fitting)));
        let mut things: Vec<_> =
            classes.iter().map(|&class| (Thing::Class(class), self.wanted(class))).collect();
        for (net, x) in self.lanes(&classes) {
            // Among boxes that want the very same place, the lane goes in the middle.
            let (before, level) =
                (things.partition_point(|it| it.1 < x), things.partition_point(|it| it.1 <= x));
            things.insert(before.midpoint(level), (Thing::Lane(net), x));
        }
        let mut row = Row::default();
        for ((thing, _), x) in things.iter().zip(self.pack(&things)) {
            match *thing {
                Thing::Class(class) => self.shapes[class].rect.x = x,
                Thing::Lane(net) => row.passing.push((net, x)),
            }
        }
        classes.iter().for_each(|&class| self.connect(class, &mut row));
        self.waiting.retain(|class| !classes.contains(class));
        self.descending = row.passing.iter().chain(&row.leaving).copied().collect();
        Row { classes, ..row }
    }

    fn is_linked(&self, class: usize) -> bool {
        self.nets.iter().any(|net| net.upper == class) || !self.reaching(class).is_empty()
    }

    /// The descending nets that end at a class.
    fn reaching(&self, class: usize) -> Vec<(usize, i32)> {
        let ends_there = |(net, _): &(usize, i32)| self.nets[*net].branches.iter().any(|end| end.0 == class);
        self.descending.iter().copied().filter(ends_there).collect()
    }

    /// Where its middle should be: under the lines that come to it.
    fn wanted(&self, class: usize) -> i32 {
        let above = self.reaching(class);
        above.iter().map(|net| net.1).sum::<i32>().checked_div(above.len() as i32).unwrap_or(self.room / 2)
    }

    /// The descending nets that would have to pass a row of these.
    fn lanes(&self, classes: &[usize]) -> Vec<(usize, i32)> {
        let is_further = |class: &usize| self.waiting.contains(class) && !classes.contains(class);
        let goes_on = |(net, _): &(usize, i32)| self.nets[*net].branches.iter().any(|end| is_further(&end.0));
        self.descending.iter().copied().filter(goes_on).collect()
    }

    fn fits(&self, classes: &[usize]) -> bool {
        let boxes: i32 = classes.iter().map(|&class| self.shapes[class].rect.width + GAP).sum();
        boxes - GAP <= self.room && boxes + (self.lanes(classes).len() as i32 - 1) * GAP <= self.room
    }

    /// The left of each thing, in order and as near as can be to where it is wanted: neighbours that collide move as one.
    fn pack(&self, things: &[(Thing, i32)]) -> Vec<i32> {
        // Of each block: how many things, their weight, and the weighted sum of where they want the row to start.
        let (mut blocks, mut offsets, mut used) = (Vec::<(usize, i64, i64)>::new(), Vec::new(), 0);
        for &(thing, middle) in things {
            let (width, weight) = match thing {
                Thing::Class(class) => (self.shapes[class].rect.width, 1),
                Thing::Lane(_) => (0, LANE_WEIGHT),
            };
            let mut block = (1, weight, weight * i64::from(middle - width / 2 - used));
            while let Some(last) = blocks.pop_if(|last| last.2 * block.1 > block.2 * last.1) {
                block = (block.0 + last.0, block.1 + last.1, block.2 + last.2);
            }
            blocks.push(block);
            offsets.push(used);
            used += width + GAP;
        }
        let slack = i64::from(self.room + GAP - used).max(0);
        let starts = blocks.into_iter().flat_map(|(count, weight, sum)| {
            std::iter::repeat_n(((sum + weight / 2) / weight).clamp(0, slack) as i32, count)
        });
        starts.zip(offsets).map(|(start, offset)| start + offset).collect()
    }

    /// Spreads the lines that meet a box along its top and its bottom.
    fn connect(&self, class: usize, row: &mut Row) {
        let rect = self.shapes[class].rect;
        let spread =
            |place: usize, count: usize| rect.x + rect.width * (place as i32 + 1) / (count as i32 + 1);
        let mut above = self.reaching(class);
        order(&mut above, |net| net.1);
        row.arriving
            .extend(above.iter().enumerate().map(|(place, net)| (net.0, class, spread(place, above.len()))));
        let mut under = Vec::new();
        for (index, net) in self.nets.iter().enumerate().filter(|(_, net)| net.upper == class) {
            under.extend(std::iter::repeat_n(
                index,
                1 + net.branches.iter().filter(|end| end.0 == class).count(),
            ));
        }
        row.leaving.extend(under.iter().enumerate().map(|(place, &net)| (net, spread(place, under.len()))));
    }
}

/// A stable sort by insertion: the lists are short, and the library's sort weighs kilobytes for each type.
pub(super) fn order<T>(items: &mut [T], key: impl Fn(&T) -> i32) {
    for end in 1..items.len() {
        let place = items[..end].partition_point(|item| key(item) <= key(&items[end]));
        items[place..=end].rotate_right(1);
    }
}
