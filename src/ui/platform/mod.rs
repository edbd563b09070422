//! What the page needs of the browser, with its failures turned into values.

pub mod address;
pub mod answers;
pub mod dom;
pub mod files;
pub mod focus;
pub mod host;
pub mod sources;
pub mod storage;
pub mod time;
