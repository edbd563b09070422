//! What a page's address says of the model answers. It is in the query, which outlasts every move within the page.

use super::address::Address;

const HIDDEN: &str = "answers=hidden";
const SHOWN: &str = "answers=shown";

/// Whether a query asks for them to be shown, if it asks anything.
pub fn answers_asked(query: &str) -> Option<bool> {
    query.split(['?', '&']).find(|part| [HIDDEN, SHOWN].contains(part)).map(|part| part == SHOWN)
}

/// A teacher's own leave to see the answers is never passed on.
pub fn link_to(page: &str, address: &Address, withholds: bool) -> String {
    let mut parts = page.split('#').next().unwrap_or_default().split(['?', '&']);
    let mut link = parts.next().unwrap_or_default().to_owned();
    let query = parts.filter(|part| !["", HIDDEN, SHOWN].contains(part)).chain(withholds.then_some(HIDDEN));
    for (index, part) in query.enumerate() {
        link.extend([if index == 0 { "?" } else { "&" }, part]);
    }
    link + &address.to_string()
}
