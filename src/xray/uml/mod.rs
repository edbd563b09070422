//! Lays a class diagram out in rows, for a given width, and writes it as SVG or Mermaid. Lengths are tenths of an em.

mod boxes;
mod links;
mod lookup;
mod mermaid;
mod routing;
mod rows;
mod svg;

pub use boxes::{ClassShape, Line};
pub use links::{Link, LinkKind, links};
pub use lookup::Lookup;
pub use mermaid::mermaid;
pub use routing::Route;
pub use svg::route_markup;

use self::rows::Rows;
use super::diagram::ClassCard;

/// More than this is a tangle, and no diagram. A set of classes is the bits of a `u64`.
pub const MOST_CLASSES: usize = 64;

/// What a diagram is laid out for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Paper {
    /// The drawing is wider only where a name, or the lines that pass a row, need more.
    pub room: i32,
    /// Without them a box is its name alone.
    pub has_members: bool,
    /// Of a box, which a finger may have to hit.
    pub least_side: i32,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Drawing {
    pub width: i32,
    pub height: i32,
    /// One for each class, in the order given.
    pub shapes: Vec<ClassShape>,
    pub routes: Vec<Route>,
}

impl Drawing {
    /// A base stands above its subclasses, and a whole above its parts. Classes past [`MOST_CLASSES`] are left out.
    pub fn of(classes: &[ClassCard], paper: Paper) -> Self {
        let classes = classes.get(..MOST_CLASSES).unwrap_or(classes);
        let links = links(classes);
        let ranks = links::ranks(classes.len(), &links);
        let nets = links::nets(&links, &ranks);
        let shape = |(index, class)| {
            let peers = ranks.iter().filter(|rank| **rank == ranks[index]).count();
            let mut shape = ClassShape::of(class, paper.has_members, boxes::columns(paper.room, peers));
            shape.rect.width = shape.rect.width.max(links::breadth(&nets, index)).max(paper.least_side);
            shape.rect.height = shape.rect.height.max(paper.least_side);
            shape
        };
        let mut shapes: Vec<ClassShape> = classes.iter().enumerate().map(shape).collect();
        let rows = Rows::arrange(&mut shapes, &ranks, &nets, paper.room);
        let (routes, height) = routing::route(&mut shapes, &rows, &nets);
        Self { width: rows.width, height, shapes, routes }
    }

    /// A file of its own, with every member, about as wide as a slide.
    pub fn svg(classes: &[ClassCard]) -> String {
        let drawing = Self::of(classes, Paper { room: 1100, has_members: true, least_side: 0 });
        svg::file(&drawing.shapes, &drawing.routes, (drawing.width, drawing.height))
    }
}
