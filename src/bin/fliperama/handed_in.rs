//! Reading submissions from the disk, one at a time.

use std::fs::{self, File};
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};

use fliperama::grade::class::batch::{Batch, MOST_ENTRIES};
use fliperama::grade::class::intake;
use fliperama::grade::class::row::Submission;
use fliperama::grade::class::student::Student;
use fliperama::program::Files;
use fliperama::workshop::protocol::File as Source;

use crate::{files, submission};

type Submissions = Result<Box<dyn Iterator<Item = Submission>>, String>;

pub fn by_one(starter: &[Source], path: &Path) -> Submissions {
    let student = Student::of_file(&name_of(path)?, path.is_dir());
    let files = submission::read(&[path.to_owned()]);
    Ok(Box::new([intake::submission(starter, student, files)].into_iter()))
}

pub fn by_class(starter: &[Source], path: &Path) -> Submissions {
    let starter = starter.to_vec();
    let mut found = Vec::new();
    list(path, name_of(path)?, 0, &mut found);
    let (names, paths): (Vec<String>, Vec<PathBuf>) = found.into_iter().unzip();
    let open =
        move |index: usize| File::open(paths.get(index).ok_or(io::ErrorKind::NotFound)?).map(BufReader::new);
    let mut batch = Batch::open(&names, open).map_err(|why| why.get(files::language()).to_owned())?;
    if let Some(note) = batch.passed_over() {
        files::warn(&files::printable(note.get(files::language())));
    }
    Ok(Box::new((0..).map_while(move |place| batch.take(&starter, place))))
}

/// Fails if there is no such file.
fn name_of(path: &Path) -> Result<String, String> {
    let real = path.canonicalize().map_err(|error| error.to_string())?;
    Ok(path.file_name().or(real.file_name()).unwrap_or_default().to_string_lossy().into_owned())
}

/// Inside a submission, links to folders are not followed: they can loop, or lead into somebody else's work.
fn list(path: &Path, name: String, depth: usize, found: &mut Vec<(String, PathBuf)>) {
    if path.is_file() {
        return found.push((name, path.to_owned()));
    } else if !path.is_dir() || (depth > 1 && path.is_symlink()) {
        return;
    }
    found.push((format!("{name}/"), path.to_owned()));
    let children = fs::read_dir(path)
        .inspect_err(|error| files::warn(&files::printable(&format!("{}: {error}", path.display()))));
    for child in children.into_iter().flatten().flatten() {
        let child_name = child.file_name().to_string_lossy().into_owned();
        if found.len() <= MOST_ENTRIES && !Files::is_junk(&child_name) {
            list(&child.path(), format!("{name}/{child_name}"), depth + 1, found);
        }
    }
}
