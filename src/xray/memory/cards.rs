//! Each card's size and insides. Text is monospaced, so it is measured by counting.

use std::collections::BTreeMap;

use super::chips::chips;
use super::columns::{Columns, GUTTER};
use super::heap::{Heap, slots, target};
use super::nesting::{Nesting, is_crowded};
use super::picture::{Card, Chip, Content, Entry, Part, Rect, Status, Subject};
use crate::workshop::protocol::{Body, Object, Row, Slot, Value};

pub const ROW: i32 = 16;
const LETTER: i32 = 6;
const INDEX: i32 = 12;
const CHIP_HEIGHT: i32 = 28;
const CHIP_WIDTHS: (i32, i32) = (30, 52);
/// The most letters of a value in a cell.
const CELL_LETTERS: i32 = 8;
/// An array of nulls up to this long is drawn as it will be once it holds objects.
const FEW_NULLS: usize = 12;

fn letters(text: &str) -> i32 {
    text.chars().take(1000).count() as i32
}

/// A title breaks between these.
pub fn title_pieces(title: &str) -> impl Iterator<Item = &str> {
    title.split_inclusive(['.', '(', '<', ' '])
}

pub struct Cards<'a> {
    pub heap: &'a Heap<'a>,
    pub nesting: &'a Nesting,
    pub columns: Columns,
}

impl Cards<'_> {
    /// All at the origin.
    pub fn all(&self) -> Vec<Card> {
        let memory = self.heap.memory;
        let statics = memory.statics.iter().map(|group| {
            self.variables(
                Subject::Statics(group.class.clone()),
                format!("static {}", group.class),
                &group.slots,
            )
        });
        let frames = memory.frames.iter().enumerate().map(|(index, frame)| Card {
            status: match frame.place.line {
                0 => None,
                line if index + 1 == memory.frames.len() => Some(Status::Running(line)),
                line => Some(Status::Waiting(line)),
            },
            hidden_above: if index == 1 { memory.hidden_frames } else { 0 },
            ..self.variables(Subject::Frame(index), frame.title.clone(), &frame.slots)
        });
        let objects = memory.objects.iter().filter(|object| !self.nesting.is_nested(object.id));
        statics.chain(frames).chain(objects.map(|object| self.object(object))).collect()
    }

    fn variables(&self, subject: Subject, title: String, slots: &[Slot]) -> Card {
        let mut card = self.blank(subject, title);
        slots.iter().for_each(|slot| self.add_row(&mut card, self.entry(slot.name.clone(), slot, None)));
        card
    }

    fn blank(&self, subject: Subject, title: String) -> Card {
        let title_height = ROW * self.title_lines(&title).min(3);
        let rect = Rect { width: self.columns.width, height: title_height, ..Rect::default() };
        Card {
            subject,
            title,
            class: None,
            status: None,
            hidden_above: 0,
            rect,
            title_height,
            parts: Vec::new(),
        }
    }

    fn letters_in_a_row(&self) -> i32 {
        self.columns.width / LETTER - 1
    }

    fn lines(&self, text: &str) -> i32 {
        (letters(text) - 1).max(0) / self.letters_in_a_row() + 1
    }

    /// As a browser fills them: a piece that does not fit starts a line, and is cut only if it is longer than one.
    fn title_lines(&self, title: &str) -> i32 {
        let (row, mut lines, mut used) = (self.letters_in_a_row(), 1, 0);
        for piece in title_pieces(title) {
            if used > 0 && used + letters(piece.trim_end()) > row {
                (lines, used) = (lines + 1, 0);
            }
            let cuts = self.lines(piece.trim_end()) - 1;
            (lines, used) = (lines + cuts, used + letters(piece) - cuts * row);
        }
        lines
    }

    fn object(&self, object: &Object) -> Card {
        let mut card = Card {
            class: Some(object.class.clone()),
            status: object.is_garbage.then_some(Status::Garbage).or(object.is_new.then_some(Status::New)),
            ..self.blank(Subject::Object(object.id), self.heap.name(object.id))
        };
        let mut chips =
            if is_crowded(object) { chips(self.heap, self.nesting, object) } else { BTreeMap::new() };
        let entry = |(name, slot): (String, &Slot)| self.entry(name, slot, chips.remove(&slot.id));
        let mut entries =
            self.heap.named_slots(object).into_iter().map(entry).collect::<Vec<_>>().into_iter();
        match &object.body {
            Body::Fields { groups } => {
                for group in groups.iter().filter(|group| !group.slots.is_empty()) {
                    if groups.len() > 1 || group.class != object.class {
                        add_line(&mut card, INDEX, Content::DeclaredBy(group.class.clone()));
                    }
                    entries.by_ref().take(group.slots.len()).for_each(|entry| self.add_row(&mut card, entry));
                }
            }
            Body::Opaque { text } if text.is_empty() => {}
            Body::Opaque { text } => {
                add_line(&mut card, ROW * self.lines(text).min(3), Content::Text(text.clone()))
            }
            Body::Grid { rows } => self.add_grid(&mut card, rows, entries.collect()),
            _ if entries.len() == 0 => add_line(&mut card, ROW, Content::Empty),
            Body::Items { .. } if fit_in_cells(object, entries.as_slice()) => {
                self.add_cells(&mut card, entries.collect())
            }
            _ => entries.for_each(|entry| self.add_row(&mut card, entry)),
        }
        if object.hidden_items > 0 {
            add_line(&mut card, ROW, Content::More(object.hidden_items));
        }
        card
    }

    fn entry(&self, name: String, slot: &Slot, chip: Option<Chip>) -> Entry {
        let family = chip.iter().flat_map(|chip| self.nesting.family(chip.id));
        let mut inside = family.filter_map(|id| self.heap.object(id)).flat_map(slots);
        let is_changed = slot.is_changed || inside.any(|slot| slot.is_changed);
        drop(inside);
        Entry {
            slot: slot.id.clone(),
            name,
            declared_type: slot.declared_type.clone(),
            is_private: slot.is_private,
            is_changed,
            text: self.heap.text(slot),
            is_null: slot.value == Value::Null,
            target: target(slot),
            chip,
        }
    }

    fn add_row(&self, card: &mut Card, entry: Entry) {
        let needed = letters(&entry.name) + 2 * i32::from(entry.is_private) + 1 + letters(&entry.text);
        if entry.chip.is_some() {
            add_line(card, CHIP_HEIGHT, Content::Row(entry));
        } else if entry.target.is_some() || entry.is_null || needed <= self.letters_in_a_row() {
            add_line(card, ROW, Content::Row(entry));
        } else {
            add_line(card, ROW * (1 + self.lines(&entry.text).min(2)), Content::TallRow(entry));
        }
    }

    /// Side by side under their indices, in as many lines as it takes.
    fn add_cells(&self, card: &mut Card, entries: Vec<Entry>) {
        let has_names = entries.iter().any(|entry| entry.target.is_some());
        let least = if has_names { CHIP_WIDTHS.0 + LETTER } else { cell_width(&entries) };
        let in_a_line = (card.rect.width / least).max(1);
        let (top, width) = (card.rect.height, card.rect.width / in_a_line);
        let index_height = if entries.iter().any(|entry| !entry.name.is_empty()) { INDEX } else { 0 };
        let height = if has_names { CHIP_HEIGHT } else { ROW };
        for (place, entry) in (0..).zip(entries) {
            let (x, y) = (place % in_a_line * width, top + place / in_a_line * (index_height + height));
            if index_height > 0 {
                let index = Content::Index(place.to_string(), None);
                add(card, Rect { x, y, width, height: index_height }, index);
            }
            add(card, Rect { x, y: y + index_height, width, height }, Content::Cell(entry));
        }
    }

    fn add_grid(&self, card: &mut Card, rows: &[Row], entries: Vec<Entry>) {
        let count = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0) as i32;
        let (width, height) = if entries.iter().any(|entry| entry.is_null || entry.target.is_some()) {
            let room = self.columns.width * 2 + GUTTER - INDEX;
            ((room / count.max(1)).clamp(CHIP_WIDTHS.0, CHIP_WIDTHS.1), CHIP_HEIGHT)
        } else {
            (cell_width(&entries), ROW)
        };
        let top = card.rect.height;
        for x in 0..count {
            let rect = Rect { x: INDEX + x * width, y: top, width, height: INDEX };
            add(card, rect, Content::Index(x.to_string(), None));
        }
        let mut entries = entries.into_iter();
        for (number, row) in (0..).zip(rows) {
            let y = top + INDEX + number * height;
            add(
                card,
                Rect { x: 0, y, width: INDEX, height },
                Content::Index(number.to_string(), Some(row.id)),
            );
            for (x, entry) in (0..).zip(entries.by_ref().take(row.cells.len())) {
                add(card, Rect { x: INDEX + x * width, y, width, height }, Content::Cell(entry));
            }
        }
    }
}

/// Short values do, and so does a crowd of references to objects that are drawn elsewhere.
fn fit_in_cells(holder: &Object, entries: &[Entry]) -> bool {
    if entries.iter().any(|entry| entry.target.is_some()) {
        return is_crowded(holder) && entries.iter().all(|entry| entry.chip.is_none());
    }
    let awaits_objects = entries.len() <= FEW_NULLS && entries.iter().any(|entry| entry.is_null);
    !awaits_objects && entries.iter().all(|entry| letters(&entry.text) <= CELL_LETTERS)
}

fn cell_width(entries: &[Entry]) -> i32 {
    let longest = entries.iter().map(|entry| letters(&entry.text)).max().unwrap_or(0);
    longest.clamp(2, CELL_LETTERS) * LETTER + 4
}

fn add_line(card: &mut Card, height: i32, content: Content) {
    add(card, Rect { x: 0, y: card.rect.height, width: card.rect.width, height }, content);
}

fn add(card: &mut Card, rect: Rect, content: Content) {
    card.rect.width = card.rect.width.max(rect.right());
    card.rect.height = card.rect.height.max(rect.bottom());
    card.parts.push(Part { rect, content });
}
