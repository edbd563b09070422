//! The answers under our judges, and on the real JDK and Node.

use std::path::PathBuf;
use std::process::Command;

use fliperama::shell::GameKind;

use crate::play::session;
use crate::support::{fliperama, java_files, outcome, scratch};

const JAVASCRIPT: &str = "exercises/arena/solution/javascript";
const QUICK_START: [&str; 2] = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"];

fn java_folder(game: GameKind) -> String {
    format!("exercises/{}/solution{}", game.id(), if game == GameKind::Arena { "/java" } else { "" })
}

fn answers() -> impl Iterator<Item = (GameKind, String)> {
    GameKind::ALL.iter().map(|&game| (game, java_folder(game))).chain([(GameKind::Arena, JAVASCRIPT.into())])
}

/// With no warning, of the code or of its Javadoc.
fn compile(game: GameKind) -> PathBuf {
    let classes = scratch(&format!("answer-{}", game.id()));
    let mut javac = Command::new("javac");
    javac.args(QUICK_START.map(|option| format!("-J{option}")));
    javac.args(["-encoding", "UTF-8", "-Xlint:all", "-Xdoclint:all,-missing", "-Werror", "-d"]).arg(&classes);
    let compiled = outcome(javac.args(java_files(&java_folder(game))), b"");
    assert_eq!(compiled.status, 0, "{}", compiled.err);
    classes
}

fn assert_plays_as_our_game(game: GameKind, program: &mut Command) {
    let input = session(game).join("\n") + "\nend\n";
    let (ours, theirs) =
        (outcome(fliperama().arg(game.id()), input.as_bytes()), outcome(program, input.as_bytes()));
    assert_eq!((theirs.status, theirs.err.as_str()), (0, ""));
    assert!(ours.out.contains("fail: ") && ours.out.ends_with("$end\n"));
    for (ours, theirs) in ours.out.split('$').zip(theirs.out.split('$')) {
        assert_eq!(theirs, ours);
    }
    assert_eq!(theirs.out.len(), ours.out.len());
}

#[test]
fn each_answer_earns_ten_and_passes_its_exercises_tests() {
    for (game, folder) in answers() {
        let graded = outcome(fliperama().args(["grade", game.id(), &folder, "--json"]), b"");
        let report: serde_json::Value = serde_json::from_str(&graded.out).unwrap();
        assert_eq!(report["score"].as_f64(), Some(10.0), "{folder}: {}", report["requirements"]);
        let tests = format!("exercises/{}/tests.md", game.id());
        let checked = outcome(fliperama().args(["check", "--program", &folder, &tests]), b"");
        assert_eq!(checked.status, 0, "{}", checked.out);
    }
}

#[test]
fn on_the_jdk_each_answer_plays_as_our_game_does() {
    for &game in GameKind::ALL {
        let classes = compile(game);
        let java = |main: &str| {
            let mut java = Command::new("java");
            java.args(QUICK_START).arg("-cp").arg(&classes).arg(main);
            java
        };
        assert_plays_as_our_game(game, &mut java("Main"));
        if game == GameKind::Chess {
            let tested = outcome(&mut java("MainTestes"), b"");
            assert_eq!((tested.status, tested.out.matches("ok: ").count()), (0, 13), "{}", tested.out);
        }
    }
}

#[test]
fn on_node_the_arenas_answer_plays_as_our_game_does() {
    assert_plays_as_our_game(GameKind::Arena, Command::new("node").arg(format!("{JAVASCRIPT}/index.js")));
}
