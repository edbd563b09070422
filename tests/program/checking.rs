//! `fliperama check --program`.

use crate::support::Outcome;
use crate::zipping::zip;
use crate::{Folder, main};

const COUNTER: &str = r#"var input = new java.util.Scanner(System.in);
    for (int count = 0; ; ) {
        System.out.print("$");
        String line = input.nextLine();
        System.out.println(line);
        switch (line) {
            case "add" -> System.out.println(++count + " ");
            case "throw" -> throw new IllegalStateException("broken");
            case "exit" -> System.exit(4);
            case "window" -> new javax.swing.JFrame();
            case "loop" -> { System.out.print("half a li"); while (true) {} }
            case "end" -> { return; }
        }
    }"#;

/// Checks the counter on a script whose lines are parted by `;`.
fn check(script: &str) -> Outcome {
    let folder = Folder::new().with("p.zip", zip([("Main.java", main("Main", COUNTER))]));
    folder.with("t", script.replace(';', "\n")).call("check --program p.zip --steps 1000000 t")
}

#[test]
fn every_format_runs_each_case_on_a_fresh_machine() {
    for case in [
        "#TEST_CASE a;$add;1;$end;",
        ">>>>>>>> a;add;end;========;$add;1;$end;<<<<<<<<;",
        "case=a;input=add;end;output=\"$add;1;$end;\";",
        "[[tests]];input = ''';  add;  end;''';output = ''';  $add;  1;  $end;''';",
    ] {
        check(&case.repeat(2)).printed("2 passed, 0 failed\n");
    }
}

#[test]
fn a_case_without_end_hands_its_state_on_and_fails_alone() {
    check("#TEST_CASE a;$add;1;#TEST_CASE b;$add;2").printed("2 passed, 0 failed\n");
    let report = check("#TEST_CASE a;$add;#TEST_CASE b;$add;2;#TEST_CASE c;$add;4;#TEST_CASE d;$add;4;$end");
    let expected = "FAIL a (t, line 2)\n  expected: (no line)\n  actual:   1\n\
                    FAIL c (t, line 8)\n  expected: 4\n  actual:   3\n            ^\n2 passed, 2 failed\n";
    assert_eq!((report.status, report.out.as_str()), (1, expected));
}

#[test]
fn an_exception_or_a_bad_status_fails_a_case() {
    let threw = check("#TEST_CASE a;$add;1;#TEST_CASE b;$throw;$end");
    assert!(
        threw.out.contains("IllegalStateException: broken\n    at Main.main(Main.java:9)"),
        "{}",
        threw.out
    );
    assert!(threw.status == 1 && threw.out.ends_with("1 passed, 1 failed\n"), "{}", threw.out);
    let exited = check("$exit");
    assert!(exited.status == 1 && exited.out.contains("status 4"), "{}", exited.out);
}

#[test]
fn our_gap_or_a_limit_is_never_a_failure() {
    for (command, start) in [("window", "Main.java:11: not supported: "), ("loop", "Main.java:12: limit: ")] {
        let report =
            check(&format!("#TEST_CASE a;$add;1;$end;#TEST_CASE b;${command};fine;$end")).stopped(3, start);
        assert!(report.out.starts_with("UNKNOWN b (t, line 6)\n"), "{}", report.out);
        assert!(report.out.ends_with("1 passed, 0 failed, 1 unknown\n"), "{}", report.out);
    }
}

#[test]
fn a_wrong_line_before_our_gap_is_still_a_failure() {
    let report = check("$add;7;$window;$end");
    assert!(report.status == 1 && report.out.ends_with("0 passed, 1 failed\n"), "{}", report.out);
}

#[test]
fn a_program_that_is_no_shell_reads_its_input_as_written() {
    let lengths = "var input = new java.util.Scanner(System.in);
        while (input.hasNextLine()) System.out.println(input.nextLine().length());";
    let folder = Folder::of_main(lengths)
        .with("t", "[[tests]]\ninput = \"ab\\n\\n  c\\n\"\noutput = \"2\\n0\\n3\\n\"");
    folder.call("check --program . t").printed("1 passed, 0 failed\n");
}

#[test]
fn no_case_is_judged_without_a_program_and_a_script() {
    let folder = Folder::of_main("int x = true;").with("t", "$add");
    assert_eq!(folder.call("check --program . t").stopped(2, "Main.java:2: error: ").out, "");
    folder.call("check --steps 5 t").stopped(2, "error: ").saying("--program");
    check("no case here").stopped(2, "t: No test case");
}

#[test]
fn a_pass_that_the_grader_would_reject_comes_with_a_warning() {
    check("```;#TEST_CASE a;$add;1;$end;```")
        .printed("1 passed, 0 failed\n")
        .saying("rejects line 2 of the output");
    assert_eq!(check("```;#TEST_CASE a;$other;$end;```").err, "");
    let spaced = Folder::of_main(r#"System.out.println("a\n\nb");"#);
    let spaced = spaced
        .with("same", ">>>>>>>>\n========\na\n\nb\n<<<<<<<<")
        .with("tight", ">>>>>>>>\n========\na\nb\n<<<<<<<<");
    assert_eq!(spaced.call("check --program . same").printed("1 passed, 0 failed\n").err, "");
    spaced.call("check --program . tight").printed("1 passed, 0 failed\n").saying("rejects line 2");
}

#[test]
fn vpl_patterns_and_folders_of_tests_judge_a_program_too() {
    check("case=a;input=add;add;end;output=1 2;case=b;input=add;end;output=/2/;output=ADD 1 end")
        .printed("2 passed, 0 failed\n");
    assert!(check("case=a;input=add;end;output=2").out.ends_with("0 passed, 1 failed\n"));
    assert!(check("case=a;input=window;add;end;output=1").out.ends_with("0 failed, 1 unknown\n"));
    let folder = Folder::of_main("System.out.println(2 * new java.util.Scanner(System.in).nextInt());");
    folder
        .with("t/a.in", "4")
        .with("t/a.sol", "8")
        .call("check --program . t")
        .printed("1 passed, 0 failed\n");
}
