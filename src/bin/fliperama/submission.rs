//! Reading a student's program from the disk.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use fliperama::java::problem::{Cause, Problem};
use fliperama::program::limits::ENTRIES;
use fliperama::program::{Files, Origin, messages, refusal};

/// The sources in some files, folders and zips. There is at least one.
pub fn read(paths: &[PathBuf]) -> Result<Files, Problem> {
    let mut files = Files::default();
    for path in paths {
        if path.is_dir() {
            read_folder(&mut files, path)
        } else {
            read_file(&mut files, path, Origin::Named)
        }?;
    }
    for path in paths.iter().filter(|path| is_source(path)) {
        read_beside(&mut files, path)?;
    }
    if paths.iter().any(|path| is_script(path)) {
        read_imported(&mut files, paths)?;
    }
    files.require_source(&paths.first().map(|path| path.to_string_lossy()).unwrap_or_default())?;
    Ok(files)
}

/// Links to folders are not followed: they can loop, or lead into somebody else's work.
fn read_folder(files: &mut Files, folder: &Path) -> Result<(), Problem> {
    let children = children(folder).map_err(|error| unreadable(folder, &error))?;
    files.count_entries(&folder.to_string_lossy(), children.len())?;
    for child in children {
        if Files::is_junk(&child.file_name().unwrap_or_default().to_string_lossy()) {
            continue;
        } else if child.is_file() {
            read_file(files, &child, Origin::Found)?;
        } else if child.is_dir() && !child.is_symlink() {
            read_folder(files, &child)?;
        }
    }
    Ok(())
}

/// Like `javac Main.java`, finds each class that is still missing in the file of its name beside a source.
fn read_beside(files: &mut Files, source: &Path) -> Result<(), Problem> {
    let folder = source.parent().unwrap_or(source);
    let mut siblings = children(&Path::new(".").join(folder)).unwrap_or_default();
    siblings.retain(|path| is_source(path));
    let mut classes: Vec<&str> = siblings.iter().filter_map(|path| path.file_stem()?.to_str()).collect();
    loop {
        let lacking = files.lacking(classes.iter().copied());
        if lacking.is_empty() {
            return Ok(());
        }
        classes.retain(|class| !lacking.contains(class));
        for class in lacking {
            read_file(files, &folder.join(format!("{class}.java")), Origin::Found)?;
        }
    }
}

/// Like Node, finds the files that the scripts import. As on Windows, a name's case need not match.
fn read_imported(files: &mut Files, named: &[PathBuf]) -> Result<(), Problem> {
    let mut asked = HashSet::new();
    let mut known: HashSet<PathBuf> = named.iter().filter_map(|path| path.canonicalize().ok()).collect();
    loop {
        let wanted = files.quoted_paths().map(|(script, quoted)| Path::new(script).with_file_name(quoted));
        let wanted: Vec<PathBuf> = wanted.filter(|path| asked.insert(path.clone())).collect();
        if wanted.is_empty() {
            return Ok(());
        }
        for path in wanted.iter().flat_map(|path| scripts_meant(path)) {
            if path.canonicalize().is_ok_and(|real| known.insert(real)) {
                read_file(files, &path, Origin::Found)?;
            }
        }
    }
}

fn scripts_meant(path: &Path) -> Vec<PathBuf> {
    let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let mut meant = children(path.parent().unwrap_or(path)).unwrap_or_default();
    meant.retain(|sibling| [name(path), name(path) + ".js"].contains(&name(sibling)));
    meant.push(path.join("index.js"));
    meant.retain(|path| is_script(path));
    meant
}

fn is_script(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| ["js", "mjs", "cjs"].iter().any(|one| extension.eq_ignore_ascii_case(one)))
        && path.is_file()
}

fn read_file(files: &mut Files, path: &Path, origin: Origin) -> Result<(), Problem> {
    let (name, mut bytes) = (path.to_string_lossy(), Vec::new());
    let wanted = Files::bytes_wanted(&name, origin) as u64;
    if wanted > 0 {
        let read = File::open(path).and_then(|file| file.take(wanted).read_to_end(&mut bytes));
        read.map_err(|error| unreadable(path, &error))?;
    }
    files.add(&name, &bytes, origin)
}

/// In order, and no more than it takes to see that they are past the limit.
fn children(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.take(ENTRIES + 1).map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

fn is_source(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "java") && path.is_file()
}

fn unreadable(path: &Path, error: &io::Error) -> Problem {
    refusal(Cause::Error, &path.to_string_lossy(), messages::unreadable(error))
}
