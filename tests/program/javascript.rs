//! JavaScript programs.

use std::fs;
use std::process::Command;

use fliperama::workshop::protocol::Answer;

use crate::Folder;
use crate::support::{Outcome, fliperama, outcome};
use crate::zipping::zip;

fn run(text: &str) -> Outcome {
    Folder::new().with("main.js", text).call("run main.js --steps 100000000")
}

#[test]
fn programs_print_and_end_as_on_node() {
    let input = fs::read("tests/javascript/programs/input.txt").unwrap();
    let mains =
        fs::read_dir("tests/javascript/programs").unwrap().map(|entry| entry.unwrap().path().join("main.js"));
    let mains: Vec<_> = mains.filter(|main| main.exists()).collect();
    assert!(mains.len() > 5);
    for main in mains {
        let node = outcome(Command::new("node").env_remove("FORCE_COLOR").arg(&main), &input);
        let ours = outcome(fliperama().arg("run").arg(&main), &input);
        for (ours, node) in ours.out.lines().zip(node.out.lines()) {
            assert_eq!(ours, node, "{main:?}");
        }
        assert_eq!((ours.status, ours.out), (node.status, node.out), "{main:?} {}", ours.err);
    }
}

#[test]
fn each_way_to_ask_gets_its_line_of_a_pipe() {
    for text in [
        "const ask = require('prompt-sync')(); console.log(ask('a') + ask('b'))",
        "const sync = require('readline-sync'); console.log(sync.question('a') + sync.questionInt('b'))",
        "import { createInterface } from 'readline/promises';
         const lines = createInterface(process.stdin, process.stdout), first = await lines.question('a');
         await new Promise((resolve) => setTimeout(resolve, 3_600_000));
         console.log(first + await lines.question('b'))",
    ] {
        outcome(&mut Folder::new().with("a.js", text).command("run a.js"), b"x\r\n2").printed("abx2\n");
    }
}

#[test]
fn an_uncaught_error_is_the_programs_own() {
    let start = "Exception in thread \"main\" ";
    run("class Mage { hit(foe) {\n foe.life--; } }\nnew Mage().hit();").stopped(
        1,
        &format!(
            "{start}TypeError: Cannot read properties of undefined (reading 'life')\n\tat hit (main.js:2)"
        ),
    );
    run("const mage = {};\nmage.hit();").stopped(1, start).saying("mage.hit is not a function");
    run("\nrequire('./Mage')").stopped(1, start).saying("Cannot find module './Mage'").saying("(main.js:2)");
    run("\nimport './Mage.js'").stopped(1, start).saying("(main.js:2)");
    run("queueMicrotask(() => { throw 'text' })").stopped(1, &format!("{start}'text'"));
    run("JSON.parse('{')").stopped(1, &format!("{start}SyntaxError"));
    run("const f = () => f() + 1; f()")
        .stopped(1, start)
        .saying("RangeError: Maximum call stack size exceeded");
    run("let n = 0; const f = () => { n++; f() }; try { f() } catch { console.log(n > 5000) }")
        .printed("true\n");
}

#[test]
fn a_syntax_error_is_on_its_line_and_nothing_runs() {
    for mage in [
        "\n\nlet a = ;",
        "class A {\n}\n}\n\nlet b;",
        "export class A {\n\n f( { }",
        "class A { #a }\n\nnew A().#a;\nlet b;",
    ] {
        let folder =
            Folder::new().with("main.js", "console.log(1); import('./Mage.js')").with("Mage.js", mage);
        assert_eq!(folder.call("run .").stopped(2, "Mage.js:3: error: ").out, "");
    }
    let folder = Folder::new()
        .with("main.js", "\nimport { Mage } from './Mage.js'")
        .with("Mage.js", "export default 1");
    folder.call("run .").stopped(2, "main.js:2: error: Mage.js does not export Mage");
    let folder = Folder::new().with("main.js", "let = = 1");
    outcome(folder.command("run .").env("LC_ALL", "pt_BR"), b"")
        .stopped(2, "main.js:1: error: erro de sintaxe");
}

#[test]
fn what_we_lack_is_our_gap_and_cannot_be_caught() {
    for text in [
        "require('chalk')",
        "require('fs').writeFileSync('a', '')",
        "require('fs').readFileSync('main.js')",
        "fetch('a')",
        "(1).toLocaleString()",
    ] {
        let stopped = run(&format!("try {{\n{text} }} catch {{}} finally {{ console.log(1) }}"));
        assert_eq!(stopped.stopped(3, "main.js:2: not supported: ").out, "");
    }
    run("\nimport { spawn } from 'node:child_process'").stopped(3, "main.js:2: not supported: ");
    run("\nalert(1)").stopped(3, "main.js:2: not supported: ");
}

#[test]
fn whatever_is_endless_is_stopped_by_name() {
    for (text, words) in [
        ("for (;;) try { for (;;) Math.abs(1); } catch {}", "steps"),
        ("(async () => { for (;;) await Math.abs(1); })()", "steps"),
        ("setInterval(() => {}, 1000)", "steps"),
        ("/(a+)+b/.test('a'.repeat(60))", "steps"),
        ("for (;;) console.log('x'.repeat(999))", "4 MB"),
        ("const all = []; for (;;) all.push(Array(9999).fill(1))", "64 MB"),
        ("for (let all; ; ) all = { all }", "64 MB"),
    ] {
        run(text).stopped(3, "main.js:1: limit: ").saying(words);
    }
    run("let n = 0;\n\nwhile (n >= 0) {\n n++;\n}").stopped(3, "main.js:3: limit: ").saying("--steps");
}

#[test]
fn chance_and_the_clock_can_be_repeated() {
    let folder = Folder::new().with("a.js", "console.log(Math.random(), Date.now(), +new Date())");
    let with = |seed: u8| folder.call(&format!("run a.js --seed {seed} --clock 77")).out;
    assert!(with(1) == with(1) && with(1) != with(2) && with(1).ends_with(" 77 77\n"));
    folder.call("run a.js").saying("--seed");
}

#[test]
fn the_entry_is_the_file_that_uses_the_others() {
    let files = [
        ("t/src/batalha.js", "console.log(require('../lib/mage').name)"),
        ("t/src/batalha (1).js", "console.log('older')"),
        ("t/lib/Mage.js", "\u{feff}module.exports = class Mage {}"),
        ("t/test.js", "console.log('test')"),
        ("t/node_modules/x/index.js", "broken("),
    ];
    let folder = files
        .iter()
        .fold(Folder::new().with("a.zip", zip(files)), |folder, (path, text)| folder.with(path, text));
    for path in ["t", "a.zip"] {
        folder
            .call(&format!("run {path}"))
            .printed("Mage\n")
            .saying("starts in src/batalha.js")
            .saying("test.js");
    }
    assert_eq!(folder.call("run t/src/batalha.js").printed("Mage\n").err, "");
    folder.call("run t --main test").printed("test\n");
    folder.call("run t --main other").stopped(2, "other:1: error: ");
}

#[test]
fn scripts_beside_java_neither_win_nor_count_against_it() {
    let folder = Folder::of_main("System.out.print(1);").with("doc/jquery.js", " ".repeat(3_000_000));
    folder.call("run .").printed("1");
    folder.call("run doc").stopped(3, "doc/jquery.js:1: limit: ");
}

#[test]
fn a_test_script_passes_fails_or_is_unknown() {
    let counter = "let count = 0;
        require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
            console.log('$' + line);
            if (line === 'add') console.log(++count);
            if (line === 'web') require('http');
        });";
    for (cases, status) in [("$add\n1\n$add\n2\n", 0), ("$add\n2\n", 1), ("$web\n1\n", 3)] {
        let folder = Folder::new().with("a.js", counter).with("t", format!("#TEST_CASE a\n{cases}$end\n"));
        let checked = folder.call("check --program a.js t");
        assert_eq!(checked.status, status, "{checked:?}");
    }
}

#[test]
fn the_pages_engine_answers_in_the_workshops_protocol() {
    let answers = outcome(Command::new("node").arg("tests/javascript/answers.js"), b"");
    assert_eq!(answers.out.lines().count(), 12, "{}", answers.err);
    for line in answers.out.lines() {
        let answer: Answer = serde_json::from_str(line).unwrap();
        assert_eq!(serde_json::to_value(answer).unwrap(), line.parse::<serde_json::Value>().unwrap());
    }
}
