//! Reading a zip. Only its sources and inner zips are inflated, and never past their limits.

use std::io::{Cursor, Read};

use zip::ZipArchive;
use zip::result::ZipError;

use super::files::{Files, Origin, refusal};
use super::messages;
use crate::java::problem::{Cause, Problem};

type Zip<'a> = ZipArchive<Cursor<&'a [u8]>>;

/// Adds all of a zip's sources, or none: a part of a program would show errors that are not the student's.
pub(super) fn open(files: &mut Files, path: &str, bytes: &[u8], depth: usize) -> Result<(), Problem> {
    let (sources_before, scripts_before) = (files.sources.len(), files.scripts.len());
    match add_entries(files, path, bytes, depth) {
        Err(problem) if problem.cause != Cause::Limit => {
            files.sources.truncate(sources_before);
            files.scripts.truncate(scripts_before);
            files.unopened.push(problem);
            Ok(())
        }
        result => result,
    }
}

fn add_entries(files: &mut Files, path: &str, bytes: &[u8], depth: usize) -> Result<(), Problem> {
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(|error| problem(path, &error))?;
    files.count_entries(path, zip.len())?;
    for (index, name) in list(files, path, &zip)? {
        let entry_path = format!("{path}/{name}");
        let content = inflate(&mut zip, index, &entry_path)?;
        files.add_at_depth(&entry_path, &content, Origin::Found, depth + 1)?;
    }
    Ok(())
}

/// The index and the name of each file that is not junk, once all the declared sizes are seen to fit.
fn list(files: &mut Files, path: &str, zip: &Zip) -> Result<Vec<(usize, String)>, Problem> {
    let mut listed = Vec::new();
    for index in 0..zip.len() {
        let entry = zip.by_index_data(index).map_err(|error| problem(path, &error))?;
        files.count_inflated(path, entry.size())?;
        let name = entry.name().unwrap_or_else(|_| String::from_utf8_lossy(entry.name_raw()));
        let parts: Vec<&str> = name.split(['/', '\\']).filter(|part| !matches!(*part, "" | ".")).collect();
        if entry.is_file() && !parts.iter().any(|part| Files::is_junk(part)) {
            listed.push((index, parts.join("/")));
        }
    }
    Ok(listed)
}

fn inflate(zip: &mut Zip, index: usize, path: &str) -> Result<Vec<u8>, Problem> {
    let (wanted, mut content) = (Files::bytes_wanted(path, Origin::Found) as u64, Vec::new());
    if wanted == 0 {
        return Ok(content);
    }
    // The zip library stops at the declared size, which has been counted.
    let entry = zip.by_index(index).map_err(|error| problem(path, &error))?;
    entry.take(wanted).read_to_end(&mut content).map_err(|error| problem(path, &error.into()))?;
    Ok(content)
}

fn problem(path: &str, error: &ZipError) -> Problem {
    match error {
        ZipError::UnsupportedArchive(_) | ZipError::CompressionMethodNotSupported(_) => {
            refusal(Cause::Unsupported, path, messages::unsupported_zip(error))
        }
        _ => refusal(Cause::Error, path, messages::damaged_zip(error)),
    }
}
