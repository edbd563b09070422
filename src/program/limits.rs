//! The limits on what is handed in.

/// The most source files in one program.
pub const SOURCE_FILES: usize = 200;
/// The most source in one program.
pub const SOURCE_BYTES: usize = 2 * 1024 * 1024;
/// The most that a program's zips may inflate to, together.
pub const INFLATED_BYTES: usize = 100 * 1024 * 1024;
/// The most entries in a program's zips and folders, together.
pub const ENTRIES: usize = 20_000;
/// How deep zips may lie inside the outermost one.
pub const ZIP_DEPTH: usize = 2;
