//! One class's box: its lines of text, in a monospaced font, and the size that they take.

use crate::xray::diagram::{ClassCard, Member};
use crate::xray::memory::Rect;

pub(super) const LETTER: i32 = 6;
pub(super) const LINE: i32 = 12;
/// Left and right of the text.
pub(super) const MARGIN: i32 = 4;
/// Above and below a compartment's text.
pub(super) const PADDING: i32 = 2;
/// Between the boxes of a row.
pub(super) const GAP: i32 = 8;
/// Boxes share a row only where each gets this much.
const NARROWEST: i32 = 170;
const HANGING: &str = "  ";

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct ClassShape {
    pub rect: Rect,
    /// The name, then the fields and the methods if it shows any.
    pub compartments: Vec<Vec<Line>>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Line {
    pub text: String,
    pub is_bold: bool,
    pub is_static: bool,
    pub is_abstract: bool,
    /// The name of the method that it is part of, if any.
    pub method: String,
}

impl ClassShape {
    pub(super) fn of(class: &ClassCard, has_members: bool, columns: usize) -> Self {
        let plain = |text| Line { text, ..Line::default() };
        let mut title: Vec<Line> = class.stereotype.iter().map(|word| plain(format!("«{word}»"))).collect();
        title.push(Line { is_bold: true, is_abstract: class.is_abstract, ..plain(class.name.clone()) });
        let mut compartments = vec![title];
        if has_members {
            compartments[0].extend(wrap(&class.note, columns).into_iter().map(plain));
        }
        if has_members && class.fields.iter().chain(class.all_methods()).next().is_some() {
            compartments.push(class.fields.iter().flat_map(|field| lines(field, columns)).collect());
            compartments.push(class.all_methods().flat_map(|method| lines(method, columns)).collect());
        }
        let widest = compartments.iter().flatten().map(|line| text_width(&line.text)).max().unwrap_or(0);
        let height = compartments.iter().map(|lines| compartment_height(lines)).sum();
        Self { rect: Rect { x: 0, y: 0, width: widest + 2 * MARGIN + 2, height }, compartments }
    }
}

pub(super) fn compartment_height(lines: &[Line]) -> i32 {
    lines.len() as i32 * LINE + 2 * PADDING
}

/// The letters of East Asian scripts are twice as wide.
pub(super) fn text_width(text: &str) -> i32 {
    text.chars().map(|letter| if letter >= '\u{2e80}' { 2 * LETTER } else { LETTER }).sum()
}

/// How many letters fit a line, in a box that has so many of its rank, and a line passing beside them.
pub(super) fn columns(room: i32, peers: usize) -> usize {
    let abreast = (room / NARROWEST).min(peers as i32).max(1);
    let passing = if peers as i32 > abreast { 2 * GAP } else { 0 };
    (((room - passing) / abreast - GAP - 2 * MARGIN - 2) / LETTER).max(12) as usize
}

fn lines(member: &Member, columns: usize) -> impl Iterator<Item = Line> {
    let head = member.text.split_once('(').map_or("", |(head, _)| head);
    wrap(&member.text, columns).into_iter().map(move |text| Line {
        text,
        is_bold: false,
        is_static: member.is_static,
        is_abstract: member.is_abstract,
        method: head.rsplit(' ').next().unwrap_or_default().to_owned(),
    })
}

/// Breaks between parameters where that is enough, and else between words.
fn wrap(text: &str, columns: usize) -> Vec<String> {
    let length = |text: &str| text.trim_end().chars().count();
    let pieces = text.split_inclusive(['(', ',']).flat_map(|piece| {
        let is_long = length(piece) + HANGING.len() > columns;
        piece.split_inclusive(move |letter| is_long && letter == ' ')
    });
    let mut lines: Vec<String> = Vec::new();
    for piece in pieces {
        match lines.last_mut() {
            // The sign of visibility never stands alone.
            Some(line) if length(line) == 1 || line.chars().count() + length(piece) <= columns => {
                *line += piece
            }
            Some(_) => lines.push(format!("{HANGING}{}", piece.trim_start())),
            None => lines.push(piece.to_owned()),
        }
    }
    lines.iter().map(|line| line.trim_end().to_owned()).collect()
}
