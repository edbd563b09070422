//! Shared by the test files.
#![allow(dead_code, reason = "each test file uses its own part")]

use fliperama::shell::{GameKind, History, Language, Machine, Text};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub const KIWIPETE: &str = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";

/// Seeded, so that a failure comes back on every machine.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..Default::default() }
}

/// A history after commands parted by `;`.
pub fn played(kind: GameKind, commands: &str) -> Box<dyn History> {
    let mut history = kind.history();
    for line in commands.split(';').filter(|line| !line.is_empty()) {
        history.run(line);
    }
    history
}

/// The reply to the last of some commands, its lines parted by `|`.
pub fn reply(kind: GameKind, commands: &str) -> String {
    let (earlier, last) = commands.rsplit_once(';').unwrap_or(("", commands));
    played(kind, earlier).run(last).lines.join("|")
}

/// Every field of a game, private ones included.
pub fn state(kind: GameKind, machine: &dyn Machine) -> fliperama::xray::Value {
    let value = fliperama::xray::Value::of(kind, machine);
    assert!(value.is_ok(), "{value:?}");
    value.unwrap_or(fliperama::xray::Value::Null)
}

/// What the X-ray shows of a method, given the text of its file.
pub fn source_in(file: &str, class: &fliperama::xray::Class, method: &fliperama::xray::Method) -> String {
    let bundle = format!("\u{c}{}/{}\n{file}", class.game, method.file);
    method.source(class, &bundle).into_iter().map(|(_, text)| text).collect()
}

pub fn english(text: &Text) -> &str {
    text.get(Language::English)
}

/// Names that look like the markup of some format, as a command must spell them.
pub const AWKWARD_NAMES: [&str; 18] = [
    "Ana",
    "\"Pé de Pano\"",
    "\"<img onerror=x>\"",
    "'''",
    "```",
    "#hash",
    "$end",
    "#TEST_CASE",
    ">>>>>>>>",
    "<<<<<<<<",
    "========",
    "case=x",
    "output=",
    "[[tests]]",
    "a\\b'`",
    "\" lead\"",
    "\"vs\"",
    "火🔥",
];

/// A game, and lines that are mostly well formed for it.
pub fn any_play() -> impl Strategy<Value = (GameKind, Vec<String>)> {
    prop::sample::select(GameKind::ALL)
        .prop_flat_map(|kind| (Just(kind), prop::collection::vec(any_line(kind), 0..80)))
}

pub fn any_line(kind: GameKind) -> impl Strategy<Value = String> {
    let templates: &[&str] = match kind {
        GameKind::Pet => &[
            "play",
            "eat",
            "eat",
            "clean",
            "shower",
            "sleep",
            "show",
            "init 2% 1% 3%",
            "init % %",
            "init % % %",
        ],
        GameKind::Map => &[
            "dir",
            "baixo",
            "move esq",
            "up",
            "dir",
            "baixo",
            "catch",
            "goto % %",
            "add @ %",
            "add @",
            "release %",
            "list",
            "show",
            "init @ % % %",
        ],
        GameKind::Arena => &[
            "add character @ 1% % %",
            "add thief @ 1% 1% %",
            "add mage @ 2% % % %",
            "add warrior @ 2% 1% % %",
            "attack @ @",
            "attack @ @",
            "heal @ @",
            "stance @",
            "battle @ vs @",
            "auto",
            "auto",
            "retreat",
            "remove @",
            "edit @ mage @ 2% % % %",
            "show",
            "status",
        ],
        _ => &[
            "move ~2~4",
            "move ~7~5",
            "move ~3",
            "move ~6",
            "move N~3",
            "move C~6",
            "move ~4",
            "move ~5",
            "move ~%~%",
            "players @ @",
            "moves",
            "fen",
            "init",
            "draw",
        ],
    };
    (prop::sample::select(templates), prop::collection::vec(0_usize..1000, 6)).prop_map(
        |(template, picks)| {
            let mut picks = picks.into_iter();
            let mut fill = |symbol: char| match symbol {
                '%' => (picks.next().unwrap_or(0) % 9).to_string(),
                '@' => AWKWARD_NAMES[picks.next().unwrap_or(0) % AWKWARD_NAMES.len()].to_owned(),
                '~' => char::from(b'a' + (picks.next().unwrap_or(0) % 8) as u8).to_string(),
                other => other.to_string(),
            };
            template.chars().map(&mut fill).collect()
        },
    )
}
