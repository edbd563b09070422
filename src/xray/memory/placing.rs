//! Where each card stands. An object keeps its spot for the whole run, unless one above it grows into it.

use std::collections::{BTreeMap, VecDeque};

use super::cards::ROW;
use super::columns::{Columns, GAP};
use super::heap::{Heap, has_fields, slots, target};
use super::picture::{Card, Rect, Subject};

/// The room left under a collection, so that its next few items move nothing.
const ROOM_TO_GROW: i32 = 2 * ROW;
/// How much further down a card may go, to stand in the column after its referrer's.
const DETOUR: i32 = 5 * ROW;

#[derive(Debug, Clone, Copy)]
struct Spot {
    /// As tall as its card has ever been, with the gap below.
    room: Rect,
    /// The last picture that it was in.
    used: u64,
}

#[derive(Debug, Default)]
pub struct Spots {
    columns: Columns,
    spots: BTreeMap<u64, Spot>,
    pictures: u64,
}

impl Spots {
    pub fn place(&mut self, cards: &mut [Card], heap: &Heap<'_>, columns: Columns) {
        if self.columns != columns {
            *self = Self { columns, ..Self::default() };
        }
        self.pictures += 1;
        let (mut objects, mut y) = (BTreeMap::new(), GAP);
        for card in cards {
            if let Subject::Object(id) = card.subject {
                objects.insert(id, card);
            } else {
                card.rect.y = y + if card.hidden_above > 0 { ROW } else { 0 };
                y = card.rect.bottom() + GAP;
            }
        }
        let mut taken = Vec::new();
        let sizes: BTreeMap<u64, Rect> = objects.iter().map(|(id, card)| (*id, card.rect)).collect();
        self.keep_old_spots(&sizes, &mut taken);
        let mut newcomers = in_order_of_discovery(heap);
        // A board is what its program is about, so it gets the first choice.
        newcomers.sort_by_key(|(id, _)| sizes.get(id).is_none_or(|size| size.width <= columns.width));
        for (id, referrer) in newcomers {
            let Some(size) = sizes.get(&id).filter(|_| self.current(id).is_none()) else { continue };
            let can_grow = heap.object(id).is_some_and(|it| !has_fields(it) && size.height > ROW);
            let spare = if can_grow && size.width <= columns.width { ROOM_TO_GROW } else { 0 };
            let room = Rect { height: size.height + GAP + spare, ..*size };
            let room = self.best_room(room, referrer.and_then(|id| self.current(id)), &taken);
            self.take(id, room, &mut taken);
        }
        for (id, card) in objects {
            let Rect { x, y, .. } = self.current(id).unwrap_or_default();
            card.rect = Rect { x, y, ..card.rect };
        }
    }

    fn current(&self, id: u64) -> Option<Rect> {
        self.spots.get(&id).filter(|spot| spot.used == self.pictures).map(|spot| spot.room)
    }

    /// `taken` stays sorted from the top down.
    fn take(&mut self, id: u64, room: Rect, taken: &mut Vec<Rect>) {
        self.spots.insert(id, Spot { room, used: self.pictures });
        taken.insert(taken.partition_point(|other| other.y <= room.y), room);
    }

    /// Those of the last picture come first. One that returns to find its spot taken is a newcomer.
    fn keep_old_spots(&mut self, sizes: &BTreeMap<u64, Rect>, taken: &mut Vec<Rect>) {
        let mut known: Vec<_> =
            sizes.iter().filter_map(|(id, size)| Some((*id, size, *self.spots.get(id)?))).collect();
        let was_shown = |spot: &Spot, pictures: u64| spot.used + 1 == pictures;
        known.sort_by_key(|(_, _, spot)| (!was_shown(spot, self.pictures), spot.room.y));
        for (id, size, spot) in known {
            let wanted =
                Rect { width: size.width, height: spot.room.height.max(size.height + GAP), ..spot.room };
            let room = first_free(wanted, taken);
            if room == wanted || was_shown(&spot, self.pictures) {
                self.take(id, room, taken);
            }
        }
    }

    /// Beside its referrer if it can be, and otherwise as high as there is room.
    fn best_room(&self, room: Rect, referrer: Option<Rect>, taken: &[Rect]) -> Rect {
        let columns = self.columns;
        let (after, y) = referrer.map_or((1, GAP), |it| (columns.at(it.x) + columns.span(it.width), it.y));
        let last = (columns.count - columns.span(room.width)).max(1);
        let in_column =
            |column: i32| (column, first_free(Rect { x: columns.left(column), y, ..room }, taken));
        let best =
            (1..=last).map(in_column).min_by_key(|(column, it)| it.y + (column - after).abs() * DETOUR);
        best.map_or(room, |(_, room)| room)
    }
}

fn first_free(mut room: Rect, taken: &[Rect]) -> Rect {
    for other in taken {
        if room.overlaps(*other) {
            room.y = other.bottom();
        }
    }
    room
}

/// Every object, after the one that first refers to it.
fn in_order_of_discovery(heap: &Heap<'_>) -> Vec<(u64, Option<u64>)> {
    let mut unseen: BTreeMap<u64, _> = heap.memory.objects.iter().map(|object| (object.id, object)).collect();
    let mut waiting: VecDeque<_> = heap.roots().filter_map(|(_, slot)| Some((target(slot)?, None))).collect();
    let mut order = Vec::new();
    while let Some((id, referrer)) = waiting.pop_front().or_else(|| Some((*unseen.keys().next()?, None))) {
        let Some(object) = unseen.remove(&id) else { continue };
        order.push((id, referrer));
        waiting.extend(slots(object).into_iter().filter_map(|slot| Some((target(slot)?, Some(id)))));
    }
    order
}
