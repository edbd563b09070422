//! Feeds arbitrary bytes to the parser that `PARSER` names. `scripts/fuzz` runs it.
#![no_main]

use std::sync::LazyLock;

use fliperama::domain::chess::Match;
use fliperama::lesson::Lesson;
use fliperama::shell::decode::decode;
use fliperama::shell::pgn::PgnReader;
use fliperama::shell::script::{Checker, Script};
use fliperama::shell::{GameKind, History, link, save};
use fliperama::xray::Trace;

static PARSER: LazyLock<String> = LazyLock::new(|| std::env::var("PARSER").unwrap_or_default());

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(text) = decode(bytes) else { return };
    let games = GameKind::ALL.iter().copied();
    match PARSER.as_str() {
        "commands" => games.for_each(|kind| commands(kind.history().as_mut(), &text)),
        "scripts" => script(&text),
        "lessons" => drop(Lesson::read(&text)),
        "links" => links(&text),
        "fen" => fen(&text),
        "pgn" => {
            for game in PgnReader::new(&text, None).flatten() {
                GameKind::Chess.history().load(&game.to_log()).expect("an imported game replays");
            }
        }
        other => panic!("no parser called {other:?}"),
    }
});

fn commands(history: &mut dyn History, text: &str) {
    for line in text.lines() {
        if history.machine().job_for(line).is_none() {
            history.run(line);
        }
    }
    if let Some(entry) = history.shown() {
        Trace::of(history, &entry).rows(&[]);
    }
    let log = save::read(&save::write(history), history.kind()).expect("a save reads back");
    assert_eq!(log, history.log());
    history.load(&log).expect("a save replays");
    assert_eq!(log, history.log());
}

fn script(text: &str) {
    let Ok(script) = Script::read(text, None) else { return };
    let mut checker = Checker::new(&script);
    // A slow job is answered, not run.
    while checker.step(checker.job().map(|_| String::new())) {}
}

fn links(text: &str) {
    // Packed here as well, or the checksum would stop nearly every input at the door.
    let packed = link::pack(text).unwrap_or_default();
    for &kind in GameKind::ALL {
        for log in
            [link::read(text, kind), link::read(&packed, kind), save::read(text, kind)].iter().flatten()
        {
            let _ = kind.history().load(log);
        }
    }
}

fn fen(text: &str) {
    let Ok(game) = Match::from_fen(text) else { return };
    assert_eq!(Match::from_fen(&game.fen()).expect("a FEN reads back").fen(), game.fen());
    for step in game.legal_moves() {
        game.clone().play(step).expect("a legal move plays");
    }
    if game.ending().is_none() {
        let reply = fliperama::opponent::Job::best(&game, fliperama::opponent::Level::Beginner).run();
        assert!(game.legal_moves().iter().any(|step| step.to_string() == reply));
    }
}
