//! What the workshop's screen holds, as plain state: the student's program, its saving and its run, and a
//! teacher's marks and drafts. No browser.

pub mod console;
pub mod draft_file;
pub mod ledger;
pub mod project;
pub mod shelf;
