//! `fliperama check`.

use std::io::{self, Write};
use std::path::PathBuf;

use fliperama::shell::GameKind;
use fliperama::shell::script::{Checker, Difference, Failure, Script};

use crate::files::{self, english};

/// The status: 0, 1 when a case fails, 2 when a file cannot be read or holds no case.
pub fn run(game: Option<GameKind>, paths: &[PathBuf]) -> io::Result<u8> {
    let mut out = io::stdout().lock();
    let (mut passed, mut failed, mut unreadable) = (0, 0, false);
    for path in paths {
        let file = path.display();
        let script =
            match files::read(path).and_then(|text| Script::read(&text, game).map_err(|why| english(&why))) {
                Ok(script) => script,
                Err(why) => {
                    files::warn(&format!("{file}: {why}"));
                    unreadable = true;
                    continue;
                }
            };
        for warning in &script.warnings {
            files::warn(&format!("{file}: warning: {}", english(warning)));
        }
        for (case, result) in script.cases.iter().zip(Checker::new(&script).finish()) {
            let Some(failure) = result.failure else {
                passed += 1;
                continue;
            };
            failed += 1;
            writeln!(out, "FAIL {} ({file}, line {})", printable(&case.name), failure.line)?;
            describe(&mut out, &failure)?;
        }
    }
    writeln!(out, "{passed} passed, {failed} failed")?;
    Ok(if unreadable { 2 } else { u8::from(failed > 0) })
}

fn describe(out: &mut impl Write, failure: &Failure) -> io::Result<()> {
    let show = |line: &Option<String>| line.as_deref().map_or("(no line)".into(), printable);
    writeln!(out, "  expected: {}\n  actual:   {}", show(&failure.written), show(&failure.actual))?;
    if let (Some(written), Some(actual)) = (&failure.written, &failure.actual) {
        let Difference { before, differing, .. } = Difference::of(actual, written);
        writeln!(
            out,
            "{}{}",
            " ".repeat(12 + before.chars().count()),
            "^".repeat(differing.chars().count().max(1))
        )?;
    }
    for rule in &failure.rules {
        writeln!(out, "  rule: ${}: {}", printable(&rule.command), english(&rule.text))?;
    }
    Ok(())
}

/// A file's control characters must not drive the terminal.
fn printable(text: &str) -> String {
    text.replace(char::is_control, "¤")
}
