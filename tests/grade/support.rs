//! Reading, changing and grading the solutions under `tests/grade`.

use std::path::Path;

use fliperama::grade::report::{Corrections, Report, Verdict};
use fliperama::shell::GameKind;
use fliperama::workshop::protocol::File;

/// The sources in a folder and below it.
pub fn read_folder(folder: &Path) -> Vec<File> {
    let (mut files, mut waiting) = (Vec::new(), vec![folder.to_owned()]);
    while let Some(path) = waiting.pop() {
        if path.is_dir() {
            waiting.extend(std::fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else if path
            .extension()
            .is_some_and(|it| ["java", "js", "mjs", "cjs"].iter().any(|known| it == *known))
        {
            let text = String::from_utf8_lossy(&std::fs::read(&path).unwrap()).into_owned();
            files.push(File { path: path.strip_prefix(folder).unwrap().to_str().unwrap().into(), text });
        }
    }
    files.sort_by(|one, other| one.path.cmp(&other.path));
    files
}

/// The right solution in `tests/grade/solutions/GAME/NAME`.
pub fn solution(game: GameKind, name: &str) -> Vec<File> {
    read_folder(&Path::new("tests/grade/solutions").join(game.id()).join(name))
}

/// Replaces a text that occurs exactly once.
pub fn mutate(files: &[File], from: &str, to: &str) -> Vec<File> {
    assert_eq!(files.iter().map(|file| file.text.matches(from).count()).sum::<usize>(), 1, "{from}");
    files.iter().map(|file| File { path: file.path.clone(), text: file.text.replace(from, to) }).collect()
}

/// On a stack as large as the command line's.
pub fn grade_with(game: GameKind, files: &[File], corrections: &Corrections) -> Report {
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(256 << 20);
        thread
            .spawn_scoped(scope, || fliperama::grade::grade(game, files, corrections))
            .unwrap()
            .join()
            .unwrap()
    })
}

pub fn grade(game: GameKind, files: &[File]) -> Report {
    grade_with(game, files, &Corrections::new())
}

/// The ids of the requirements that got a verdict.
pub fn ids(report: &Report, verdict: Verdict) -> Vec<&str> {
    report.findings.iter().filter(|it| it.verdict() == verdict).map(|it| it.id.as_str()).collect()
}

/// Exactly these fail, and none is unknown.
#[track_caller]
pub fn assert_fails(report: &Report, expected: &[&str]) {
    let found = (ids(report, Verdict::Fail), ids(report, Verdict::Unknown));
    assert_eq!(found, (expected.to_vec(), Vec::new()), "{report:#?}");
}
