//! The bundles of source that the X-ray shows. Each is fetched once, and lasts as long as the page.

use std::sync::OnceLock;

use super::host::read_file;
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
