//! The students whose programs are the same after renaming.

use std::collections::BTreeMap;

use super::row::{Likeness, Row};
use crate::grade::words::{Words, words};

/// Groups of two or more, each student by their key, in the order of the class.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Alike(pub Vec<Vec<String>>);

impl Alike {
    pub fn among<'a>(rows: impl IntoIterator<Item = &'a Row>) -> Self {
        let mut groups = BTreeMap::<_, Vec<(usize, &str)>>::new();
        for (place, row) in rows.into_iter().enumerate() {
            if let Likeness::Shape(shape) = &row.likeness {
                // A shape is blind to one variable in the place of another. If that changes a verdict, it is no renaming.
                let failed = row.report.findings.iter().filter(|finding| finding.evidence().is_some());
                let failed: Vec<&str> = failed.map(|finding| finding.id.as_str()).collect();
                groups.entry((shape, failed)).or_default().push((place, &row.work.student));
            }
        }
        let mut groups: Vec<_> = groups.into_values().filter(|group| group.len() > 1).collect();
        groups.sort();
        Self(groups.iter().map(|group| group.iter().map(|(_, key)| (*key).to_owned()).collect()).collect())
    }

    /// The others in a student's group.
    pub fn same_as(&self, row: &Row) -> Vec<&str> {
        let own = &row.work.student;
        let group = self.0.iter().filter(|group| group.contains(own)).flatten();
        group.filter(|other| *other != own).map(String::as_str).collect()
    }

    pub fn explained() -> Words {
        words(
            "Estes programas só diferem em nomes, comentários, espaços e na ordem dos membros. Isso não diz por quê: trabalho em grupo ou um modelo comum dão o mesmo.",
            "These programs differ only in names, comments, layout and the order of members. That does not say why: group work or a shared template gives the same.",
        )
    }
}
