//! Judging what a student's program printed.
#![cfg(test)]

mod common;

use common::english;
use fliperama::shell::script::{Checker, Script};

const RUN: &str = "$init 9 9 9\n$play\n$show\nE:7/9, S:8/9, L:6/9, D:1, I:1\n$end\n";

/// Which runs pass, and the warnings.
fn judged(text: &str) -> (Vec<bool>, String) {
    let script = Script::read_output(text, None).unwrap();
    let passed = Checker::new(&script).finish().iter().map(|result| result.failure.is_none()).collect();
    (passed, script.warnings.iter().map(english).collect())
}

#[test]
fn what_a_terminal_adds_is_no_fault() {
    let each_echo = |form: fn(&str) -> String| -> String {
        RUN.lines().map(|line| line.strip_prefix('$').map_or(line.to_owned(), form) + "\n").collect()
    };
    for paste in [
        RUN.to_owned(),
        format!("$ javac Shell.java\n$ java Shell < in.txt\n{RUN}$ "),
        format!("\u{1b}]0;title\u{7}\u{1b}[01;32mana@lab\u{1b}[00m:~/poo$ java Shell\n{RUN}\u{1b}[?2004hana@lab:~/poo$"),
        format!("PS C:\\poo> java Shell\n{RUN}PS C:\\poo> "),
        format!("C:\\poo>java Shell\n{RUN}\nC:\\poo>"),
        format!("ana@mac poo % node shell.js\n{RUN}"),
        format!("\"C:\\Program Files\\Java\\bin\\java.exe\" -cp out Shell\n{RUN}\nProcess finished with exit code 0\n"),
        each_echo(|command| format!("{command}\n${command}")),
        each_echo(|command| format!("${command}\n{command}")),
        format!("init 9 9 9\nplay\nshow\nend\n{RUN}"),
        RUN.lines().map(|line| format!("    {line}\n")).collect(),
        "$add thief Debug 1 1 1\n$add thief #1 1 1 1\n$show\nDebug (Thief) V:1, A:1, D:1\n#1 (Thief) V:1, A:1, D:1\n$end".into(),
    ] {
        assert_eq!(judged(&paste), (vec![true], String::new()), "{paste}");
    }
}

#[test]
fn what_only_the_grader_rejects_is_a_warning_that_names_its_line() {
    for (paste, warning) in [
        (format!("Bem-vindo!\n{RUN}"), "On line 1 there is text before"),
        (format!("{RUN}Tchau\n"), "On line 6 there is text before the first command or after $end"),
        (RUN.replace("$show", "\n$show"), "On line 3 there is a blank line"),
        (
            RUN.replace("$show", "# energia 7\nDEBUG: ok\n$show"),
            "On line 3 (and 1 more) there is a debug line",
        ),
        (RUN.replace('$', "$ "), "On line 1 (and 3 more) there is a space after the $"),
        (RUN.replace("I:1", "I:1 "), "On line 4 there are spaces"),
        (RUN.replace("$end\n", ""), "On line 4 the output stops without"),
        (RUN.replace("$end\n", "$endana@lab:~$ "), "On line 5 no line break follows"),
        (format!("{RUN}$end\n"), "The run on line 6 has only its end"),
    ] {
        let (passed, warnings) = judged(&paste);
        assert!(passed == [true] && warnings.starts_with(warning), "{passed:?} {warnings} for {paste}");
    }
}

#[test]
fn every_run_and_every_reply_is_checked() {
    let wrong = RUN.replace("E:7", "E:8");
    assert_eq!(judged(&format!("{RUN}\n$ java Shell\n{wrong}{RUN}")).0, [true, false, true]);
    assert_eq!(judged(&format!("{RUN}{wrong}").replace('$', "$ ")).0, [true, false]);
    assert_eq!(judged(&RUN.replace("$show", "fail: pet esta morto\n$show")).0, [false]);
    for nothing in ["$end\n", "Bem-vindo!\n", "$ java Shell\n$ end\n"] {
        assert!(english(&Script::read_output(nothing, None).unwrap_err()).starts_with("Nothing to check"));
    }
}

#[test]
fn the_rules_give_the_expected_line() {
    let script = Script::read_output(&RUN.replace("E:7", "E:8"), None).unwrap();
    let failure = Checker::new(&script).finish().remove(0).failure.unwrap();
    assert_eq!(script.expected_and_actual(&failure).map(|line| &line.unwrap()[..3]), ["E:7", "E:8"]);
}
