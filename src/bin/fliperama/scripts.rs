//! Finding the test scripts that a path stands for.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use fliperama::program::Files;
use fliperama::shell::decode::too_large;
use fliperama::shell::limits::FILE_BYTES;
use fliperama::shell::script::{Pair, Script, opens_a_case, split_load};
use fliperama::shell::{GameKind, Text};

use crate::files::{self, english};

/// The files that `tko` looks into.
const EXTENSIONS: [&str; 5] = ["toml", "tio", "vpl", "cases", "md"];

/// What is done with each script, or with the reason why a file gave none.
pub type Visit<'a> = dyn FnMut(&Path, Result<Script, String>) -> std::io::Result<()> + 'a;

/// Visits a file and those that it loads, or all the tests in a folder and in those below it.
pub fn visit(path: &Path, game: Option<GameKind>, each: &mut Visit) -> std::io::Result<()> {
    if !path.is_dir() {
        return visit_file(path, game, each);
    }
    let mut has_visited = false;
    visit_folder(path, game, &mut |path, script| {
        has_visited = true;
        each(path, script)
    })?;
    if has_visited {
        return Ok(());
    }
    each(path, Err("No test case: the folder has no test script, and no .in and .sol files.".into()))
}

fn visit_folder(folder: &Path, game: Option<GameKind>, each: &mut Visit) -> std::io::Result<()> {
    let mut children: Vec<PathBuf> = match fs::read_dir(folder) {
        Ok(entries) => entries.flatten().map(|entry| entry.path()).collect(),
        Err(error) => return each(folder, Err(error.to_string())),
    };
    children.retain(|child| !Files::is_junk(&child.file_name().unwrap_or_default().to_string_lossy()));
    children.sort();
    if children.iter().any(|child| has_extension(child, &["in", "sol"])) {
        each(folder, read_pairs(&children, game))?;
    }
    let holds_tests = |text: String| opens_a_case(&text) || split_load(&text).is_some();
    for child in children {
        if child.is_dir() && !child.is_symlink() {
            visit_folder(&child, game, each)?;
        } else if has_extension(&child, &EXTENSIONS) && files::read(&child).map_or(true, holds_tests) {
            visit_file(&child, game, each)?;
        }
    }
    Ok(())
}

fn visit_file(path: &Path, game: Option<GameKind>, each: &mut Visit) -> std::io::Result<()> {
    let (mut path, mut seen, mut has_visited) = (path.to_owned(), BTreeSet::new(), false);
    while seen.insert(path.canonicalize().unwrap_or_else(|_| path.clone())) {
        let text = match files::read(&path) {
            Ok(text) => text,
            Err(why) => return each(&path, Err(why)),
        };
        let read = |text: &str| Script::read(text, game).map_err(|why| english(&why));
        let Some((loaded, rest)) = split_load(&text) else { return each(&path, read(&text)) };
        if opens_a_case(&rest) {
            each(&path, read(&rest))?;
            has_visited = true;
        }
        path = path.parent().unwrap_or(&path).join(loaded);
    }
    if has_visited {
        Ok(())
    } else {
        each(&path, Err("No test case: the files only load each other.".into()))
    }
}

fn read_pairs(children: &[PathBuf], game: Option<GameKind>) -> Result<Script, String> {
    let (mut pairs, mut alone, mut bytes) = (Vec::new(), Vec::new(), 0);
    let read = |path: &Path| files::read(path).map_err(|why| format!("{}: {why}", path.display()));
    for path in children.iter().filter(|child| has_extension(child, &["in", "sol"])) {
        let (input, output) = (path.with_extension("in"), path.with_extension("sol"));
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if !input.is_file() || !output.is_file() {
            let warning =
                format!("{} has no partner (.in with .sol), and was not checked.", files::printable(&name));
            alone.push(Text::from_fn(&|_| warning.clone()));
        } else if *path == output {
            let pair = Pair { name: name.into_owned(), input: read(&input)?, output: read(&output)? };
            bytes += pair.input.len() + pair.output.len();
            if bytes > FILE_BYTES {
                return Err(english(&too_large()));
            }
            pairs.push(pair);
        }
    }
    let mut script = Script::read_pairs(&pairs, game)
        .map_err(|why| english(alone.first().filter(|_| pairs.is_empty()).unwrap_or(&why)))?;
    script.warnings.extend(alone);
    Ok(script)
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|own| extensions.iter().any(|extension| own == *extension))
}
