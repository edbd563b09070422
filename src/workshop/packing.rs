//! Files into the workshop, and out of it.

use std::io::{Cursor, Write};

use base64::Engine as _;
use base64::engine::general_purpose::STANDARD;
use zip::ZipWriter;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;

use super::messages;
use super::protocol::{Answer, Cause, File, Problem, Upload, Words};
use crate::java;
use crate::program::{Choice, Files, Origin};

pub fn open(uploads: &[Upload]) -> Result<Answer, Problem> {
    let mut files = Files::default();
    for upload in uploads.iter().filter(|upload| !upload.path.split('/').any(Files::is_junk)) {
        let bytes = STANDARD
            .decode(&upload.base64)
            .map_err(|error| Problem::of_no_file(Cause::Unsupported, messages::unreadable_question(error)))?;
        files.count_entries(&upload.path, 1)?;
        files.add(&upload.path, &bytes, Origin::Named)?;
    }
    files.require_source(uploads.first().map_or("", |upload| &upload.path))?;
    let (files, notes) = sources_of(files)?;
    Ok(Answer::Opened { files, notes })
}

/// Every source, but only one version of each class, with notes on what was chosen over what.
pub fn sources_of(mut files: Files) -> Result<(Vec<File>, Vec<Words>), java::problem::Problem> {
    let (sources, notes) = if files.is_javascript() {
        (files.into_javascript().into_iter().map(|(source, _)| source).collect(), Vec::new())
    } else {
        files.keep_all();
        let Choice { sources, notes, .. } = Choice::of(files, None)?;
        (sources, notes)
    };
    Ok((
        sources.into_iter().map(|source| File { path: source.path.to_string(), text: source.text }).collect(),
        // The page has its own way to choose a main.
        notes.into_iter().filter(|note| note.code != "main_chosen").map(Into::into).collect(),
    ))
}

pub fn zip(files: &[File]) -> Result<Answer, Problem> {
    match write_zip(files.iter().map(|file| (file.path.as_str(), &file.text))) {
        Ok(bytes) => Ok(Answer::Zipped { base64: STANDARD.encode(bytes) }),
        Err(error) => Err(Problem::of_no_file(Cause::Error, messages::cannot_zip(error))),
    }
}

pub fn write_zip<'a>(files: impl IntoIterator<Item = (&'a str, impl AsRef<[u8]>)>) -> ZipResult<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        zip.start_file(path, SimpleFileOptions::default())?;
        zip.write_all(bytes.as_ref())?;
    }
    Ok(zip.finish()?.into_inner())
}
