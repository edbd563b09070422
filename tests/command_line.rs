//! The binary, from outside.
#![cfg(test)]

mod support;

/// The status, stdout and stderr.
fn run(arguments: &[&str], input: &[u8]) -> (i32, String, String) {
    let support::Outcome { status, out, err } = support::outcome(support::fliperama().args(arguments), input);
    (status, out, err)
}

fn file(name: &str, content: &str) -> String {
    let path = format!("{}/{name}", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&path, content).unwrap();
    path
}

#[test]
fn the_shell_echoes_piped_lines_and_stops_at_end() {
    let expected = "$ Sleep\nfail: nao esta com sono\n$end\n";
    assert_eq!(run(&[], b" Sleep\r\nend\nplay\n"), (0, expected.into(), String::new()));
    let utf16: Vec<u8> = "\u{feff} Sleep\r\nend".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(run(&["pet"], &utf16).1, expected);
    assert_eq!(run(&["map"], b"add Jo\xe3o\rlist").1, "$add João\n$list\n1. João (nivel 1)\n");
    assert_eq!(run(&["poker"], b"").0, 2);
}

#[test]
fn check_counts_cases_and_sets_the_status() {
    let (good, bad) =
        (file("good", "$esq\nfail: posicao invalida"), file("bad", "#TEST_CASE sleepy\n$sleep\nzzz"));
    assert_eq!(run(&["check", &good], b""), (0, "1 passed, 0 failed\n".into(), String::new()));
    let (status, out, _) = run(&["check", &good, &bad], b"");
    assert!(status == 1 && out.starts_with("FAIL sleepy") && out.ends_with("1 passed, 1 failed\n"), "{out}");
    assert!(
        out.contains("line 3")
            && out.contains("expected: zzz")
            && out.contains("actual:   fail: nao esta com sono")
    );
    for arguments in
        [&["check", "--game", "pet", &good][..], &["check", "no-such-file"], &["check", &file("empty", "")]]
    {
        let (status, _, err) = run(arguments, b"");
        assert!(status == 2 && !err.is_empty());
    }
}

#[test]
fn import_keeps_the_good_games_and_its_output_passes_check() {
    let (status, out, err) =
        run(&["import", &file("two.pgn", "[White \"A\"]\n1. f3 e5 2. g4 Qh4# 0-1\n1. e4 e4 *")], b"");
    assert!(status == 1 && err.starts_with("game 2, ply 2: “e4”"), "{err}");
    assert!(
        out.contains("#TEST_CASE A - ?\n$init\n$move f2f3\n")
            && out.contains("xeque-mate: pretas vencem\n$fen\n")
    );
    assert_eq!(run(&["check", &file("imported", &out)], b"").1, "1 passed, 0 failed\n");
    assert_eq!(run(&["import", &file("none.pgn", "{ only a comment }")], b"").0, 1);
}

#[test]
fn check_output_expects_what_the_rules_give() {
    let paste = file("paste", "Hello\n$sleep\nzzz\n$end\n");
    let (status, out, err) = run(&["check", "--output", &paste], b"");
    assert!(status == 1 && out.contains("expected: fail: nao esta com sono\n  actual:   zzz"), "{out}");
    assert!(err.contains("warning: On line 1 "), "{err}");
}

#[test]
fn check_reads_a_folder_and_follows_load() {
    let folder = support::scratch("test-folders");
    let toml = "load = '../more/tests.toml'\n[[tests]]\ninput = 'play'\noutput = '$play'";
    for (path, content) in [
        ("pairs/1.in", "play"),
        ("pairs/1.sol", "$play"),
        ("pairs/2.in", "sleep"),
        ("pairs/2.sol", "$sleep\nzzz"),
        ("pairs/3.in", "play"),
        ("task/README.md", "Run it:\n$ tko run"),
        ("prose/README.md", "No tests."),
        ("task/tests.toml", "load = '../more/tests.toml'"),
        ("more/tests.toml", toml),
    ] {
        std::fs::create_dir_all(folder.join(path).parent().unwrap()).unwrap();
        std::fs::write(folder.join(path), content).unwrap();
    }
    let check = |name| run(&["check", folder.join(name).to_str().unwrap()], b"");
    let (status, out, err) = check("pairs");
    assert!(status == 1 && out.starts_with("FAIL 2.sol") && out.ends_with("1 passed, 1 failed\n"), "{out}");
    assert!(err.contains("3.in has no partner"), "{err}");
    assert_eq!(check("task"), (0, "1 passed, 0 failed\n".into(), String::new()));
    assert!(check(".").1.ends_with("3 passed, 1 failed\n"));
    assert_eq!(check("prose").0, 2);
}

#[test]
fn a_suite_is_printed_with_the_word_and_in_the_format_asked_for() {
    let (status, out, _) = run(&["suite", "pet", "--bath", "shower", "--format", "vpl"], b"");
    assert!(
        status == 0 && out.contains("\ncase=") && out.contains("\nshower\n") && !out.contains("\nclean\n")
    );
}

/// As VPL does, `script` runs the shell on a terminal that does not echo.
#[test]
#[cfg(target_os = "linux")]
fn on_a_terminal_the_shell_echoes_only_when_asked() {
    let on_a_terminal = |arguments: &str| {
        let line = format!("'{}' {arguments}", env!("CARGO_BIN_EXE_fliperama"));
        let mut script = std::process::Command::new("script");
        script.args(["--quiet", "--echo", "never", "--command", &line, "/dev/null"]);
        support::outcome(&mut script, b"play\nend\n").out.replace('\r', "")
    };
    assert_eq!(on_a_terminal("pet"), "$$");
    assert_eq!(on_a_terminal("--echo pet"), "$play\n$end\n");
}
