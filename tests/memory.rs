//! No file within the limits makes memory run away: each is checked, or refused by name, under a cap.
#![cfg(test)]
#![cfg(target_os = "linux")]

mod support;

use std::process::Command;

use fliperama::shell::limits::{CASES, FILE_BYTES, SCRIPT_LINES};

/// Of address space, which is more than is ever resident.
const CAP_KB: usize = 700 * 1024;

/// The status, and all that `check` said.
fn check_under_the_cap(name: &str, flags: &str, content: &str) -> (i32, String) {
    assert!(content.len() <= FILE_BYTES);
    let path = support::scratch(&format!("memory-{name}")).join("file");
    std::fs::write(&path, content).unwrap();
    let mut command = Command::new("sh");
    command.args(["-c", &format!("ulimit -v {CAP_KB} && exec \"$0\" check {flags} \"$1\"")]);
    let outcome = support::outcome(command.arg(env!("CARGO_BIN_EXE_fliperama")).arg(&path), b"");
    std::fs::remove_file(path).unwrap();
    (outcome.status, outcome.err + outcome.out.lines().last().unwrap_or_default())
}

fn filled(start: &str, unit: &str) -> String {
    start.to_owned() + &unit.repeat((FILE_BYTES - start.len()) / unit.len())
}

#[test]
fn a_file_that_would_take_gigabytes_is_refused_by_its_limit() {
    let dotted: String = (0..100_000).map(|key| format!("k{key}{} = 1\n", ".a".repeat(70))).collect();
    for (name, flags, content) in [
        ("dotted", "", format!("[[tests]]\n{dotted}")),
        ("inline", "", filled("[[tests]]\na = [", "{a=1},")),
        (
            "escapes",
            "",
            format!("{}\"", &filled("[[tests]]\noutput = ''\ninput = \"", "a\\n")[..FILE_BYTES - 3]),
        ),
        ("markers", "", filled("", "#__case\n$a\nbbbbbbbbbbbbbbbbbbbbb\n")),
        ("vpl", "", filled("", "case=aaaaaaaaaa\ninput=a\noutput=b\n")),
        ("outputs", "", filled("case=a\ninput=a\n", "output=bbbbbbbbbb\n")),
        ("runs", "--output", filled("", "$aaaaaaaaaaaaaaa\n$end\n")),
        ("lines", "", filled("", "$a\n")),
    ] {
        let (status, said) = check_under_the_cap(name, flags, &content);
        assert!(status == 2 && said.contains("past the limit of"), "{name}: {status} {said}");
    }
}

#[test]
fn the_largest_files_that_are_accepted_fit() {
    let failing = "#__case\n$play\n$eat\n$clean\n$init 9 9 9\n$show\nE:0\n$end\n".repeat(CASES);
    let tables = "[[tests]]\ninput = 'play'\noutput = 'no'\n".repeat(CASES);
    for (name, content, failed) in
        [("cases", failing, CASES), ("tables", tables, CASES), ("commands", "$a\n".repeat(SCRIPT_LINES), 1)]
    {
        let (status, said) = check_under_the_cap(name, "", &content);
        assert!(
            status == 1 && said.ends_with(&format!("0 passed, {failed} failed")),
            "{name}: {status} {said}"
        );
    }
}
