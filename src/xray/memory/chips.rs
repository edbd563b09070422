//! The few words that a chip has room for, chosen by what tells the objects of one holder apart.

use std::collections::{BTreeMap, BTreeSet};

use super::heap::{Heap, has_fields, slots};
use super::nesting::Nesting;
use super::picture::Chip;
use crate::workshop::protocol::{Body, Object, Slot, Value};

/// By the id of the slot that each is drawn in.
pub fn chips(heap: &Heap<'_>, nesting: &Nesting, holder: &Object) -> BTreeMap<String, Chip> {
    let homes = slots(holder).into_iter().filter(|slot| nesting.is_home(slot));
    let (homes, objects): (Vec<&Slot>, Vec<&Object>) =
        homes.filter_map(|slot| Some((slot, heap.referred(slot)?))).unzip();
    let is_grid = matches!(holder.body, Body::Grid { .. });
    let occupant = occupant_field(heap, &objects).filter(|_| is_grid);
    let face = |object| occupant.map_or(Some(object), |name| heap.referred(field(object, name)?));
    let faces: Vec<Option<&Object>> = objects.iter().copied().map(face).collect();
    let telling = telling_field(&faces.iter().copied().flatten().collect::<Vec<_>>());
    let chip = |(object, face): (&Object, Option<&Object>)| {
        let told = telling.as_ref().zip(face).and_then(|((name, _), face)| plain(field(face, name)?));
        let values = || slots(object).into_iter().filter_map(plain).collect::<Vec<_>>().join(" ");
        Chip {
            id: object.id,
            class: object.class.clone(),
            face: face.map(|face| face.class.clone()).unwrap_or_default(),
            holds_face: face
                .is_some_and(|it| it.id != object.id && nesting.chip_of(it.id) == Some(object.id)),
            detail: if is_grid { told.unwrap_or_default().trim_matches('"').to_owned() } else { values() },
            is_tinted: telling
                .as_ref()
                .is_some_and(|(_, kinds)| kinds.len() == 2 && kinds.last().copied() == told),
            facts: heap.facts(object),
        }
    };
    homes.into_iter().map(|slot| slot.id.clone()).zip(objects.iter().copied().zip(faces).map(chip)).collect()
}

fn field<'a>(object: &'a Object, name: &str) -> Option<&'a Slot> {
    slots(object).into_iter().find(|slot| slot.name == name)
}

fn plain(slot: &Slot) -> Option<&str> {
    if let Value::Plain { text } = &slot.value { Some(text) } else { None }
}

/// Where all are of one class, the field that is null in some and holds an object in others.
fn occupant_field<'a>(heap: &Heap<'_>, objects: &[&'a Object]) -> Option<&'a str> {
    let first = objects.first().filter(|first| objects.iter().all(|it| it.class == first.class))?;
    slots(first).into_iter().map(|slot| slot.name.as_str()).find(|name| {
        let held = || objects.iter().filter_map(|object| field(object, name));
        held().any(|slot| slot.value == Value::Null)
            && held().any(|it| heap.referred(it).is_some_and(has_fields))
    })
}

/// The field that sorts them into the fewest kinds, and most evenly, with those kinds: a colour, not a `hasMoved`.
fn telling_field<'a>(objects: &[&'a Object]) -> Option<(&'a str, BTreeSet<&'a str>)> {
    let tally = |slot: &'a Slot| {
        let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
        for object in objects {
            *counts.entry(plain(field(object, &slot.name)?)?).or_default() += 1;
        }
        Some((slot.name.as_str(), counts))
    };
    let tallies = slots(objects.first()?).into_iter().filter_map(tally);
    let (name, counts) = tallies
        .min_by_key(|(_, counts)| (counts.len() == 1, counts.len(), counts.values().max().copied()))?;
    Some((name, counts.into_keys().collect()))
}
