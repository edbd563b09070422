//! What the workshop's screen holds, as plain state: the student's program, its saving, and its run. No browser.

pub mod console;
pub mod project;
