//! `fliperama run`: its streams, its options, and the three kinds of stop.

use std::io::{Read, Write};

use crate::support::{outcome, piped};
use crate::{Folder, main};

#[test]
fn a_program_stops_by_its_own_exception_or_exit() {
    let threw = Folder::of_main("System.out.print(1);\nint x = 1 / args.length;").call("run .");
    let trace = "Exception in thread \"main\" java.lang.ArithmeticException: / by zero\n\tat Main.main(Main.java:3)\n";
    assert_eq!((threw.status, threw.out.as_str(), threw.err.as_str()), (1, "1", trace));
    assert_eq!(Folder::of_main("System.exit(42);").call("run .").status, 42);
}

#[test]
fn a_compile_error_shows_its_line_and_a_caret_in_either_language() {
    let folder = Folder::of_main("System.out.print(1);\n\tint x = idade;");
    let english =
        folder.call("run .").stopped(2, "Main.java:3: error: ").saying("\n\tint x = idade;\n\t        ^\n");
    let portuguese = outcome(folder.command("run .").env("LC_ALL", "pt_BR.UTF-8"), b"");
    assert_ne!(portuguese.stopped(2, "Main.java:3: error: ").err, english.err);
    assert_eq!(english.out, "");
}

#[test]
fn our_gap_stops_a_run_only_when_it_is_reached() {
    let folder = Folder::of_main("System.out.print(1);\nif (System.in.read() > 0) new javax.swing.JFrame();");
    folder.call("run .").printed("1");
    assert_eq!(
        outcome(&mut folder.command("run ."), b"x").stopped(3, "Main.java:3: not supported: ").out,
        "1"
    );
}

#[test]
fn an_endless_loop_is_a_limit_that_no_catch_can_hold() {
    let endless = "while (true) try { for (;;) {} } catch (Throwable any) {}";
    Folder::of_main(endless).call("run . --steps 1000000").stopped(3, "Main.java:2: limit: ");
    Folder::of_main("for (;;) {}").call("run .").stopped(3, "Main.java:2: limit: ").saying("--steps");
}

#[test]
fn endless_recursion_is_the_programs_own_error() {
    Folder::of_main("main(args);")
        .call("run .")
        .stopped(1, "Exception in thread \"main\" java.lang.StackOverflowError");
    let counting = "class Deep { int calls; void call() { calls++; call(); } }
        Deep deep = new Deep();
        try { deep.call(); } catch (StackOverflowError error) { System.out.print(deep.calls >= 5000); }";
    Folder::of_main(counting).call("run .").printed("true");
}

#[test]
fn endless_allocation_is_a_limit_and_garbage_is_not() {
    for hoarding in [
        "var all = new java.util.ArrayList<int[]>(); while (true) all.add(new int[1000]);",
        "Object[] chain = null; while (true) chain = new Object[] {chain};",
        "String text = \"x\"; while (true) text += text;",
        "long[][] table = new long[100000][100000];",
    ] {
        Folder::of_main(hoarding).call("run .").stopped(3, "Main.java:2: limit: ").saying("64 MB");
    }
    let garbage =
        "int sum = 0; for (int i = 0; i < 500; i++) sum += new byte[1 << 20].length; System.out.print(sum);";
    Folder::of_main(garbage).call("run .").printed("524288000");
}

#[test]
fn endless_output_is_a_limit() {
    let flooded = Folder::of_main("String line = \"x\".repeat(999); while (true) System.out.println(line);")
        .call("run .");
    let length = flooded.stopped(3, "Main.java:2: limit: ").saying("4 MB").out.len();
    assert!((3_990_000..=4 << 20).contains(&length), "{length}");
}

#[test]
fn deep_nesting_is_a_limit() {
    let nested = |depth| format!("System.out.print({}1{});", "(".repeat(depth), ")".repeat(depth));
    Folder::of_main(&nested(190)).call("run .").printed("1");
    let unbracketed = [format!("int x = {}1;", "- ".repeat(100_000)), "if (true) ".repeat(50_000) + ";"];
    for statements in [nested(2_000), "{".repeat(2_000) + &"}".repeat(2_000)].iter().chain(&unbracketed) {
        let stopped = Folder::of_main(statements).call("run .").stopped(3, "Main.java:2: limit: ");
        assert!(stopped.err.len() < 1_000, "a long line is cut");
    }
}

#[test]
fn a_prompt_shows_before_the_program_waits() {
    let folder = Folder::of_main(
        "System.out.print(\"Nome: \"); System.out.print(\"Oi, \" + new java.util.Scanner(System.in).nextLine());",
    );
    let mut child = piped(&mut folder.command("run ."));
    let mut prompt = [0; 6];
    child.stdout.as_mut().unwrap().read_exact(&mut prompt).unwrap();
    assert_eq!(&prompt, b"Nome: ");
    child.stdin.as_mut().unwrap().write_all("João\n".as_bytes()).unwrap();
    assert_eq!(child.wait_with_output().unwrap().stdout, "Oi, João".as_bytes());
}

#[test]
fn a_program_outlives_its_reader() {
    let folder = Folder::of_main(
        "System.in.read(); for (int i = 0; i < 9999; i++) System.out.println(i); System.exit(7);",
    );
    let mut child = piped(&mut folder.command("run ."));
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(7), Vec::new()));
}

#[test]
fn the_locale_decides_the_decimal_mark() {
    let folder =
        Folder::of_main("System.out.printf(\"%.2f\", new java.util.Scanner(System.in).nextDouble());");
    outcome(&mut folder.command("run ."), b"1.5").printed("1.50");
    outcome(&mut folder.command("run . --locale pt-BR"), b"1,5").printed("1,50");
    folder.call("run . --locale fr").stopped(2, "error: ").saying("pt-BR");
}

#[test]
fn a_run_that_used_chance_says_how_to_repeat_it() {
    let drawing = "System.out.print(Math.random() + \" \" + new java.util.Random(System.currentTimeMillis()).nextInt());";
    let folder = Folder::of_main(drawing);
    let first = folder.call("run .");
    let options = first.err[first.err.find("--seed").unwrap()..].trim_end();
    folder.call(&format!("run . {options}")).printed(&first.out);
    assert_ne!(folder.call("run . --seed 1 --clock 1").out, folder.call("run . --seed 2 --clock 1").out);
    let steady = Folder::new().with("Main.java", main("Main", "new java.util.Random(1).nextInt();"));
    assert_eq!(steady.call("run .").printed("").err, "");
}
