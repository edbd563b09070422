//! The numbers that an object holds, directly or in the objects that it holds.

use crate::grade::subject::{ClassId, Handle, Language, Outline, Subject, Value, View};

const DEEPEST: usize = 3;
/// A longer array or collection holds no gauges.
const MOST_ITEMS: usize = 8;
const MOST_OBJECTS: usize = 24;
/// Numbers are cut here, so that no sum of them overflows.
const LARGEST: i64 = 1 << 40;

/// The way to a number: each holder's class, and the field, index or key taken in it.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Trail(pub Vec<(Option<ClassId>, String)>);

impl Trail {
    /// The keys from the innermost of the student's classes on, or from its holder's if `is_long`.
    pub fn label(&self, outline: &Outline, is_long: bool) -> String {
        let classes =
            self.0.iter().enumerate().rev().filter_map(|(index, (class, _))| Some((index, (*class)?)));
        let Some((start, class)) = classes.take(1 + usize::from(is_long)).last() else {
            return String::new();
        };
        let keys = self.0.iter().skip(start).map(|(_, key)| key.as_str());
        std::iter::once(outline.name_of(class)).chain(keys).collect::<Vec<_>>().join(".")
    }

    pub fn has_key(&self, is_wanted: impl Fn(&str) -> bool) -> bool {
        self.0.iter().any(|(_, key)| is_wanted(key))
    }

    /// The innermost of the student's classes on the way to both.
    pub fn common_holder(&self, other: &Self) -> Option<ClassId> {
        let shared = self.0.iter().zip(&other.0).take_while(|(one, other)| one == other).count();
        self.0.iter().take(shared + 1).rev().find_map(|(class, _)| *class)
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Cells(pub Vec<(Trail, i64)>);

impl Cells {
    pub fn of(subject: &dyn Subject, root: Handle) -> Self {
        let mut cells = Self::default();
        cells.gather(subject, root, &Trail::default(), &mut Vec::new());
        cells
    }

    pub fn get(&self, trail: &Trail) -> Option<i64> {
        self.0.iter().find(|(known, _)| known == trail).map(|(_, value)| *value)
    }

    /// How many of some numbers are here.
    pub fn count_of(&self, numbers: &[i64]) -> usize {
        numbers.iter().filter(|number| self.0.iter().any(|(_, value)| value == *number)).count()
    }

    fn gather(&mut self, subject: &dyn Subject, object: Handle, trail: &Trail, seen: &mut Vec<Handle>) {
        if trail.0.len() > DEEPEST || seen.len() > MOST_OBJECTS || seen.contains(&object) {
            return;
        }
        seen.push(object);
        let (class, parts) = parts(subject, object).unwrap_or_default();
        for (key, value) in parts {
            let mut longer = trail.clone();
            longer.0.push((class, key));
            // JavaScript computes with a number that was left as text.
            match (value.int().or_else(|| value.text()?.parse().ok()), value.object()) {
                (Some(number), _) => self.0.push((longer, number.clamp(-LARGEST, LARGEST))),
                (_, Some(inner)) => self.gather(subject, inner, &longer, seen),
                _ => {}
            }
        }
    }
}

type Parts = (Option<ClassId>, Vec<(String, Value)>);

fn parts(subject: &dyn Subject, object: Handle) -> Option<Parts> {
    let outline = subject.outline();
    let keyed: Vec<_> = match subject.view(object)? {
        View::Object { class: Some(class), mut fields } => {
            let statics = outline.fields_of(class).filter(|field| field.is_static && !field.is_final);
            fields.extend(statics.filter_map(|it| Some((it.name.clone(), subject.get(object, &it.name)?))));
            return Some((Some(class), fields));
        }
        View::Object { fields, .. } => return (outline.language != Language::Java).then_some((None, fields)),
        View::Items(items) => {
            items.into_iter().enumerate().map(|(at, item)| (at.to_string(), item)).collect()
        }
        View::Entries(entries) => (entries.into_iter())
            .filter_map(|entry| match entry {
                (Value::Text(key) | Value::Constant(_, key), value) => Some((key, value)),
                _ => None,
            })
            .collect(),
    };
    (keyed.len() <= MOST_ITEMS).then_some((None, keyed))
}
