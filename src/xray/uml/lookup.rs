//! The search for a method, from an object's class up to the class whose body runs.

use crate::xray::diagram::ClassCard;

/// Classes go by their ids.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Lookup {
    pub method: String,
    /// The class of the object.
    pub start: String,
    /// The class whose body ran.
    pub owner: String,
    /// A call through `super` passes the override by.
    pub is_super: bool,
}

impl Lookup {
    /// The places of the classes that were asked, ending at the owner; none if the diagram lacks any of them.
    pub fn path(&self, classes: &[ClassCard]) -> Vec<usize> {
        let place = |id: &String| classes.iter().position(|class| class.id == *id);
        let first = if self.is_super { &self.owner } else { &self.start };
        let mut ways: Vec<Vec<usize>> = place(first).map(|first| vec![first]).into_iter().collect();
        let mut seen = Vec::new();
        while let Some(way) = ways.pop() {
            let Some(&last) = way.last().filter(|last| !seen.contains(*last)) else { continue };
            if classes[last].id == self.owner {
                return way;
            }
            seen.push(last);
            // The base class is asked before any interface, so it goes on the stack last.
            let above = classes[last].implements.iter().chain(&classes[last].extends);
            ways.extend(above.filter_map(place).map(|above| [&way[..], &[above]].concat()));
        }
        Vec::new()
    }
}
