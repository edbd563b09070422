//! The lessons that come with the program.

/// The files under `lessons/`: an id and a text each.
pub static BUILT_IN: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/lessons.rs"));

/// The files under `lessons/earlier/`: released texts that have since changed, which links may still build on.
pub(super) static EARLIER: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/earlier_lessons.rs"));
