//! Saves and links. The files under `fixtures/v1` are frozen: every later release must open them.
#![cfg(test)]

mod common;

use common::{any_play, english, played, seeded, state};
use fliperama::shell::script::{Checker, Script};
use fliperama::shell::{GameKind, Log, link, save};
use proptest::prelude::*;

fn fixture(name: &str) -> String {
    std::fs::read_to_string(format!("tests/fixtures/v1/{name}")).unwrap()
}

#[test]
fn frozen_saves_and_links_open_whole() {
    for &kind in GameKind::ALL {
        let id = kind.id();
        let (saved, packed, expected) =
            (fixture(&format!("{id}.md")), fixture(&format!("{id}.link")), fixture(&format!("{id}.txt")));
        for log in [save::read(&saved, kind), link::read(packed.trim(), kind)] {
            let mut history = kind.history();
            history.load(&log.unwrap()).unwrap();
            let mut seen = vec![format!(
                "step {} of {}, undo to {:?}",
                history.cursor(),
                history.length(),
                history.undo_target()
            )];
            seen.extend(history.run("show").lines);
            history.seek(usize::MAX);
            seen.extend(history.run("show").lines);
            assert_eq!(seen.join("\n") + "\n", expected);
        }
        assert!(Checker::new(&Script::read(&saved, Some(kind)).unwrap()).finish()[0].failure.is_none());
    }
}

#[test]
fn a_cut_newer_or_foreign_save_is_refused_by_name() {
    let text = save::write(played(GameKind::Pet, "play;eat").as_ref());
    let why = |text: &str, kind| english(&save::read(text, kind).unwrap_err()).to_owned();
    assert!(why(&text.replace("$eat\n", ""), GameKind::Pet).contains("cut short"));
    assert!(why(&text[..text.find("$end").unwrap()], GameKind::Pet).contains("cut short"));
    assert!(why(&text.replace("v1", "v2"), GameKind::Pet).contains("newer"));
    assert!(why(&text, GameKind::Map).contains("another game: pet"));
    assert!(why("hello", GameKind::Pet).contains("not a saved game"));
}

#[test]
fn a_step_that_does_not_replay_leaves_the_history_as_it_was() {
    let mut history = played(GameKind::Chess, "move e4");
    for line in ["move e2e5", "perft 6", "end"] {
        let why =
            history.load(&Log::of(vec![("move d2d4".into(), false), (line.into(), false)])).unwrap_err();
        assert!(english(&why).starts_with(&format!("Step 2 (“{line}”)")));
        assert_eq!(history.log().steps, [("move e2e4".to_owned(), false)]);
    }
}

#[test]
fn no_cut_or_altered_link_opens() {
    let packed = fixture("chess.link").trim().to_owned();
    for index in 0..packed.len() {
        assert!(link::read(&packed[..index], GameKind::Chess).is_err());
        for symbol in "Aaz09-_.".chars().filter(|&symbol| !packed[index..].starts_with(symbol)) {
            assert!(
                link::read(&format!("{}{symbol}{}", &packed[..index], &packed[index + 1..]), GameKind::Chess)
                    .is_err()
            );
        }
    }
    assert!(english(&link::read(&packed, GameKind::Pet).unwrap_err()).contains("another game"));
    assert!(
        english(&link::read(&packed.replacen('1', "2", 1), GameKind::Chess).unwrap_err()).contains("newer")
    );
}

#[test]
fn a_link_inflates_to_one_megabyte_and_no_more() {
    use base64::Engine;
    let megabyte = "a".repeat(1024 * 1024);
    assert_eq!(link::unpack(&link::pack(&megabyte).unwrap()).unwrap(), megabyte);
    assert!(english(&link::pack(&format!("{megabyte}a")).unwrap_err()).contains("1 MB"));
    let mut bytes = miniz_oxide::deflate::compress_to_vec(megabyte.repeat(2).as_bytes(), 6);
    bytes.extend(crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(&bytes).to_be_bytes());
    let oversized = format!("1.{}", base64::engine::general_purpose::URL_SAFE_NO_PAD.encode(bytes));
    assert!(english(&link::unpack(&oversized).unwrap_err()).contains("1 MB"));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn saves_and_links_keep_history_and_cursor((kind, lines) in any_play(), cursor in 0_usize..40) {
        let mut history = played(kind, &lines.join(";"));
        history.join_last();
        history.seek(cursor);
        for log in [save::read(&save::write(history.as_ref()), kind), link::read(&link::write(kind, &history.log()).unwrap(), kind)] {
            let mut opened = kind.history();
            opened.load(&log.unwrap()).unwrap();
            prop_assert_eq!(opened.log(), history.log());
            prop_assert!(state(kind, opened.machine()) == state(kind, history.machine()));
        }
    }
}

#[test]
fn a_save_keeps_its_refusals_and_still_passes_as_a_test() {
    let mut history = GameKind::Pet.history();
    for line in ["play", "sleep", "eat", "sleep"].into_iter().chain(["show"; 600]) {
        history.run(line);
    }
    history.seek(1);
    let (saved, mut loaded) = (save::write(history.as_ref()), GameKind::Pet.history());
    save::load(&saved, loaded.as_mut()).unwrap();
    assert_eq!(loaded.refusals(), [(1, "sleep".to_owned()), (2, "sleep".to_owned())]);
    assert_eq!(loaded.log(), history.log());
    assert!(Checker::new(&Script::read(&saved, None).unwrap()).finish()[0].failure.is_none());
}
