//! What the workshop's screen holds, as plain state: the student's program, its saving and its run, and a
//! teacher's marks. No browser.

pub mod console;
pub mod ledger;
pub mod project;
