//! The limits of the protocol.

use super::characters::is_direction_control;

/// The largest file that is read or written.
pub const FILE_BYTES: usize = 16 * 1024 * 1024;
/// The most lines in one test script.
pub const SCRIPT_LINES: usize = 2_000_000;
/// The most cases in one test script.
pub const CASES: usize = 100_000;
/// The most `output=` in one VPL case.
pub const VPL_OUTPUTS: usize = 100;
/// The most keys, values and signs in a `tests.toml`.
pub const TOML_TOKENS: usize = 3_000_000;
/// The most dots of dotted keys, and inline tables, in a `tests.toml`.
pub const TOML_NESTED_TABLES: usize = 20_000;
/// The longest line of commands, in characters.
pub const LINE_CHARS: usize = 1_000;
/// The most steps in one history.
pub const STEPS: usize = 100_000;
/// The most that a link may inflate to.
pub const LINK_BYTES: usize = 1024 * 1024;
/// The deepest that PGN variations may nest.
pub const VARIATION_DEPTH: usize = 100;
/// The longest name, in characters.
pub const NAME_CHARS: usize = 24;

/// The start of some input, short enough to quote in a message.
pub fn excerpt(input: &str) -> String {
    const SHOWN: usize = 40;
    let mut shown: String = input
        .chars()
        .take(SHOWN)
        .map(|c| if c.is_control() || is_direction_control(c) { '\u{fffd}' } else { c })
        .collect();
    shown.extend(input.chars().nth(SHOWN).map(|_| '…'));
    shown
}
