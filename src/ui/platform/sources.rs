//! The bundles of the X-ray's source, and of the lessons. Each is fetched once, and lasts as long as the page.

use std::sync::OnceLock;

use super::host::read_file;
use crate::lesson;
use crate::xray::Dialect;

static BUNDLES: [OnceLock<String>; 2] = [OnceLock::new(), OnceLock::new()];

/// Nothing until it has arrived.
pub fn known(dialect: Dialect) -> Option<&'static str> {
    BUNDLES[dialect as usize].get().map(String::as_str)
}

pub async fn fetch(dialect: Dialect) -> Option<&'static str> {
    let text = read_file(dialect.bundle()).await?;
    Some(BUNDLES[dialect as usize].get_or_init(|| text).as_str())
}

/// Whether they are at hand.
pub async fn fetch_lessons() -> bool {
    if !lesson::are_shelved()
        && let Some(bundle) = read_file("lessons.txt").await
    {
        lesson::shelve(bundle);
    }
    lesson::are_shelved()
}
