//! An arrow for each reference, but for those that hold their target inside them.

use std::collections::BTreeMap;

use super::columns::Columns;
use super::heap::{Heap, target};
use super::nesting::{CROWD, Nesting, is_crowded};
use super::picture::{Arrow, Card, Content, Rect, Subject};
use super::routing::{End, Router};

/// Where the slots and the objects are.
#[derive(Default)]
struct Ends<'a> {
    slots: BTreeMap<&'a str, End>,
    objects: BTreeMap<u64, End>,
}

impl<'a> Ends<'a> {
    fn of(cards: &'a [Card]) -> Self {
        let mut ends = Self::default();
        for card in cards {
            if let Subject::Object(id) = card.subject {
                ends.objects.insert(id, End { card: card.rect, part: None });
            }
            for part in &card.parts {
                let rect = Rect { x: card.rect.x + part.rect.x, y: card.rect.y + part.rect.y, ..part.rect };
                let end = End { card: card.rect, part: Some(rect) };
                if let Some(entry) = part.entry() {
                    ends.slots.insert(&entry.slot, end);
                    ends.objects.extend(entry.chip.as_ref().map(|chip| (chip.id, end)));
                } else if let Content::Index(_, Some(row)) = part.content {
                    ends.objects.insert(row, end);
                }
            }
        }
        ends
    }
}

pub fn arrows(heap: &Heap<'_>, nesting: &Nesting, cards: &[Card], columns: Columns) -> Vec<Arrow> {
    let ends = Ends::of(cards);
    let mut found = Vec::new();
    let mut crowds: BTreeMap<u64, usize> = BTreeMap::new();
    for (owner, slot) in heap.all_slots().filter(|(_, slot)| !nesting.is_home(slot)) {
        let Some(target) = target(slot) else { continue };
        let object = if let Subject::Object(id) = owner { heap.object(id) } else { None };
        let (from_chip, to_chip) = (object.and_then(|it| nesting.chip_of(it.id)), nesting.chip_of(target));
        let from = from_chip.map_or_else(|| ends.slots.get(slot.id.as_str()), |chip| ends.objects.get(&chip));
        let (Some(from), Some(to)) = (from, ends.objects.get(&to_chip.unwrap_or(target))) else { continue };
        if from_chip.is_some() && from_chip == to_chip {
            continue;
        }
        let is_from_a_crowd = from_chip.is_some() || object.is_some_and(is_crowded);
        *crowds.entry(target).or_default() += usize::from(is_from_a_crowd);
        let (slot, is_changed) = (slot.id.clone(), slot.is_changed);
        let arrow = Arrow { slot, owner, target, points: Vec::new(), is_changed, is_quiet: is_from_a_crowd };
        found.push((arrow, *from, *to));
    }
    for (arrow, ..) in &mut found {
        arrow.is_quiet &= nesting.is_nested(arrow.target) || crowds.get(&arrow.target) > Some(&CROWD);
    }
    // The objects' arrows change least, so they choose their lanes first.
    found.sort_by_key(|(arrow, ..)| (arrow.is_quiet, matches!(arrow.owner, Subject::Frame(_))));
    let mut router = Router::new(cards, columns);
    let route = |(arrow, from, to): (Arrow, End, End)| Arrow {
        points: router.route(from, to, arrow.target),
        ..arrow
    };
    found.into_iter().map(route).collect()
}
