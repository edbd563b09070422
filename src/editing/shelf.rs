//! The names under which opened exercises are kept, and how far the student has come in each.

use crate::exercise::Task;
use crate::grade::report::Score;
use crate::session::Storage;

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

/// One with the name and the title of a kept exercise is its next version, and takes over the student's program.
/// Any other whose name is taken gets a number.
pub fn name_apart(arriving: &mut [Task], kept: &[Task], reserved: &[Task]) {
    let mut taken: Vec<String> = reserved.iter().map(|task| task.name.clone()).collect();
    for task in arriving {
        let title = task.title();
        let is_anothers =
            |name: &String| kept.iter().any(|known| known.name == *name && known.title() != title);
        let numbered = (2..).map(|number| format!("{}-{number}", task.name));
        let mut names = std::iter::once(task.name.clone()).chain(numbered);
        let name = names.find(|name| !taken.contains(name) && !is_anothers(name)).unwrap_or_default();
        taken.push(name.clone());
        task.name = name;
    }
}
