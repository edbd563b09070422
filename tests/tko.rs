//! Our exports and our verdicts against the course's grader, `tko`, which `scripts/test` installs.
#![cfg(test)]
#![cfg(unix)]

mod common;
mod support;

use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use common::played;
use fliperama::shell::GameKind;
use fliperama::shell::script::{Format, Script, export};
use fliperama::shell::suite::{Bath, Suite};

const INPUT: &str = "init 9 9 9\nplay\nshow\nend\n";
const RUN: &str = "$init 9 9 9\n$play\n$show\nE:7/9, S:8/9, L:6/9, D:1, I:1\n$end\n";

struct Grader(PathBuf);

impl Grader {
    fn new(name: &str) -> Self {
        Self(support::scratch(&format!("tko-{name}")))
    }

    fn write(&self, name: &str, content: &str) -> PathBuf {
        let path = self.0.join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, content).unwrap();
        path
    }

    fn tko(&self) -> Command {
        let mut tko = Command::new("tko");
        tko.current_dir(&self.0).args(["--settings", "settings", "--offline", "--mono"]);
        tko
    }

    /// How many cases `tko` found, and whether a shell command passed them all.
    fn grade(&self, solver: &str, tests: &Path) -> (usize, bool) {
        let solver = self.write("solver", &format!("#!/bin/sh\n{solver}\n"));
        std::fs::set_permissions(&solver, std::fs::Permissions::from_mode(0o755)).unwrap();
        let report =
            support::outcome(self.tko().args(["run", "--eval", "--none"]).arg(solver).arg(tests), b"");
        let count = report.out.split_once('(').and_then(|(_, rest)| rest.split_once(')')?.0.parse().ok());
        (count.unwrap_or(0), report.out.contains(" 100%"))
    }

    fn grade_our(&self, game: GameKind, tests: &Path) -> (usize, bool) {
        self.grade(&format!("'{}' {}", env!("CARGO_BIN_EXE_fliperama"), game.id()), tests)
    }
}

fn check(arguments: &[&str], path: &Path) -> support::Outcome {
    support::outcome(support::fliperama().arg("check").args(arguments).arg(path), b"")
}

#[test]
fn tko_finds_every_case_of_each_suite_and_export_and_our_shell_passes_them() {
    let grader = Grader::new("exports");
    let plays = [
        "play;sleep;init 9 9;shower",
        "add \"Pé de Pano\" 3;esq;init Ana 4 3 42;dir",
        "add mage Conceição 9 9 1 2;heal Conceição Conceição;stance X",
        "move e4;move e4;move e5;resign",
    ];
    for (&game, commands) in GameKind::ALL.iter().zip(plays) {
        for format in Format::ALL {
            let suite = Suite { game, extras: true, bath: Bath::Shower }.export(format).unwrap();
            for export in [suite, export(played(game, commands).as_ref(), format).unwrap()] {
                let cases = Script::read(&export.text, None).unwrap().cases.len();
                let path = grader.write(&export.file_name, &export.text);
                assert_eq!(grader.grade_our(game, &path), (cases, true), "{path:?}");
            }
        }
    }
}

#[test]
fn an_output_passes_with_no_warning_exactly_when_tko_passes_it() {
    let grader = Grader::new("outputs");
    let tests = grader.write("tests.md", &format!("```\n#TEST_CASE a\n{RUN}```\n"));
    for (output, is_right) in [
        (RUN.to_owned(), true),
        (RUN.replace('\n', "\r\n"), true),
        (format!("Bem-vindo!\n{RUN}"), false),
        (format!("\n{RUN}"), false),
        (format!("{RUN}\n"), false),
        (format!("{RUN}Tchau\n"), false),
        (RUN.replace("$show", "\n$show"), false),
        (RUN.replace("$show", "# energia 7\n$show"), false),
        (RUN.replace("$show", "brincou\n$show"), false),
        (RUN.replace("$show", " $show"), false),
        (RUN.replace("$play", "$play "), false),
        (RUN.replace('$', "$ "), false),
        (RUN.replace("I:1", "I:1 "), false),
        (RUN.replace("$end\n", ""), false),
        (RUN.replace("E:7", "E:8"), false),
        ("$end\n".to_owned(), false),
    ] {
        let path = grader.write("output", &output);
        // tko dies of a broken pipe if the solver is gone before its input is written.
        let solver = format!("cat >/dev/null; cat '{}'", path.display());
        let (ours, theirs) = (check(&["--output"], &path), grader.grade(&solver, &tests));
        assert_eq!((ours.status == 0 && ours.err.is_empty(), theirs), (is_right, (1, is_right)), "{output}");
    }
}

#[test]
fn we_find_the_cases_that_tko_finds() {
    let grader = Grader::new("formats");
    // Each with an input of its own, because tko drops a case that repeats one.
    let case = |size: usize| {
        (
            INPUT.replace("play\nshow", &format!("init {size} 1")),
            format!("$init 9 9 9\n$init {size} 1\n$end\n"),
        )
    };
    let toml = |(input, output)| format!("[[tests]]\ninput = '''\n{input}'''\noutput = '''\n{output}'''\n");
    let tio = |(input, output)| format!("> INSERT a\n{input}== EXPECT\n{output}<<< FINISH\n");
    grader.write("more.toml", &toml(case(2)));
    grader.write("folder/a.in", INPUT);
    grader.write("folder/a.sol", RUN);
    for (path, cases) in [
        (grader.write("keys.toml", &format!("tags = ['a']\n{}[other]\nb = 1\n", toml(case(1)))), 1),
        (grader.write("loads.toml", &format!("load = 'more.toml'\n{}", toml(case(1)))), 2),
        (grader.write("short.tio", &tio(case(1))), 1),
        (
            grader.write(
                "README.md",
                &format!("{}```toml\n{}```\n```\n#TEST_CASE a\n{RUN}```\n", tio(case(1)), toml(case(2))),
            ),
            3,
        ),
    ] {
        let ours = check(&[], &path);
        let passed = format!("{cases} passed, 0 failed\n");
        assert_eq!((ours.out, ours.err), (passed, String::new()), "{path:?}");
        assert_eq!(grader.grade_our(GameKind::Pet, &path), (cases, true), "{path:?}");
    }
    // `tko run` takes no folder beside a solver, so `tko` first turns it into a file.
    support::outcome(grader.tko().args(["tests", "convert", "folder", "--output", "folder.toml"]), b"");
    assert_eq!(grader.grade_our(GameKind::Pet, &grader.0.join("folder.toml")), (1, true));
    assert_eq!(check(&[], &grader.0.join("folder")).out, "1 passed, 0 failed\n");
    let unfenced = grader.write("unfenced.md", &format!("#TEST_CASE a\n{RUN}"));
    assert!(grader.grade_our(GameKind::Pet, &unfenced).0 == 0 && check(&[], &unfenced).err.contains("fence"));
}
