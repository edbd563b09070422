//! The names under which opened exercises are kept, and how far the student has come in each.

use crate::exercise::{Exercise, slug};
use crate::grade::report::Score;
use crate::session::Storage;

/// Of the name of what a draft is a copy of.
const SOURCE_CHARS: usize = 16;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Progress {
    Untouched,
    Begun,
    /// At the latest check.
    Scored(Score),
}

impl Progress {
    /// `key` is the exercise's name in storage.
    pub fn of(key: &str, storage: &dyn Storage) -> Self {
        match storage.get(&format!("score:{key}")).and_then(|text| serde_json::from_str(&text).ok()) {
            Some(score) => Self::Scored(score),
            None if storage.get(&format!("program:{key}")).is_some() => Self::Begun,
            None => Self::Untouched,
        }
    }

    /// A check gives it again, so storage may refuse it.
    pub fn record(key: &str, score: Score, storage: &dyn Storage) {
        storage.set(&format!("score:{key}"), &serde_json::to_string(&score).unwrap_or_default());
    }
}

/// One with the name and the title of a kept exercise is its next version, and takes over the student's program. So is
/// one from the same draft, whatever its title. Any other whose name is taken gets a number.
pub fn name_apart(arriving: &mut [Exercise], kept: &[Exercise], reserved: &[Exercise]) {
    let mut taken: Vec<String> = reserved.iter().map(|exercise| exercise.name.clone()).collect();
    for exercise in arriving {
        let (title, is_unique) = (exercise.title(), is_from_a_draft(&exercise.name));
        let is_anothers = |name: &String| {
            kept.iter().any(|known| known.name == *name && known.title() != title && !is_unique)
        };
        let numbered = (2..).map(|number| format!("{}-{number}", exercise.name));
        let mut names = std::iter::once(exercise.name.clone()).chain(numbered);
        let name = names.find(|name| !taken.contains(name) && !is_anothers(name)).unwrap_or_default();
        taken.push(name.clone());
        exercise.name = name;
    }
}

/// A draft's id, which is also its exercise's name. `chance` is from 0 to 1.
pub fn draft_id(source: &str, chance: f64) -> String {
    let source: String = source.chars().take(SOURCE_CHARS).collect();
    format!("{}-v{:06x}", slug(&source), (chance * f64::from(1 << 24)) as u32)
}

fn is_from_a_draft(name: &str) -> bool {
    name.rsplit_once("-v").is_some_and(|(_, end)| end.len() == 6 && u32::from_str_radix(end, 16).is_ok())
}
