//! The files that may belong to exercises, out of folders and zips.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};

use zip::ZipArchive;

use super::contents::unaccented;
use super::format::{SETTINGS, TOO_MUCH, at, picture_type, resolve};
use crate::program::Files;
use crate::program::limits::{ENTRIES, INFLATED_BYTES};
use crate::shell::decode::decode;
use crate::shell::{Text, text};

/// Where the course keeps its starters. No other hidden folder is entered.
pub(super) const DRAFTS: &str = ".cache/drafts/java";
pub(super) const SCRIPTS: [&str; 6] = ["toml", "tio", "vpl", "cases", "in", "sol"];
pub(super) const SOURCES: [&str; 4] = ["java", "js", "mjs", "cjs"];

const MEANINGFUL_FOLDERS: [&str; 4] = ["tests", "extras", "starter", "solution"];

#[derive(Default)]
pub struct Tree {
    files: BTreeMap<String, Vec<u8>>,
    bytes: usize,
    entries: usize,
}

impl Tree {
    /// Whether anything in a folder could be wanted.
    pub fn enters(path: &str) -> bool {
        let hidden = path.find(".cache").map(|start| path.split_at(start));
        let (before, after) = match hidden {
            Some((before, rest)) if DRAFTS.starts_with(rest) => (before, ""),
            Some((before, rest)) => (before, rest.strip_prefix(DRAFTS).unwrap_or(rest)),
            None => (path, ""),
        };
        !before.split('/').chain(after.split('/')).any(Files::is_junk)
    }

    pub fn wants(path: &str) -> bool {
        let is_text = has_ending(path, &SCRIPTS) || has_ending(path, &SOURCES) || has_ending(path, &["md"]);
        Self::enters(path) && (is_text || picture_type(path).is_some() || path.ends_with(SETTINGS))
    }

    /// A zip stands for a folder of its name.
    pub fn add(&mut self, path: &str, bytes: Vec<u8>) -> Result<(), Text> {
        let path = resolve("", path);
        if has_ending(&path, &["zip"]) {
            return self.add_zip(&path, &bytes);
        }
        self.count(1, bytes.len() as u64)?;
        if Self::wants(&path) {
            self.files.insert(usual_case(&path), bytes);
        }
        Ok(())
    }

    /// Holds some more files and folders, or their bytes, against the limits.
    pub fn count(&mut self, entries: usize, bytes: u64) -> Result<(), Text> {
        self.entries = self.entries.saturating_add(entries);
        self.bytes = self.bytes.saturating_add(usize::try_from(bytes).unwrap_or(usize::MAX));
        if self.entries > ENTRIES || self.bytes > INFLATED_BYTES {
            return Err(TOO_MUCH);
        }
        Ok(())
    }

    fn add_zip(&mut self, path: &str, bytes: &[u8]) -> Result<(), Text> {
        let damaged = |cause: zip::result::ZipError| {
            text!("{path}: o zip não abre ({cause}).", "{path}: the zip does not open ({cause}).")
        };
        let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        self.count(zip.len(), 0)?;
        let folder = path.rsplit_once('.').map_or(path, |(stem, _)| stem);
        for index in 0..zip.len() {
            let entry = zip.by_index_data(index).map_err(damaged)?;
            let name = entry.name().unwrap_or_else(|_| String::from_utf8_lossy(entry.name_raw()));
            let (inner, size) = (resolve(folder, &resolve("", &name)), entry.size());
            if entry.is_file() && Self::wants(&inner) {
                self.count(0, size)?;
                let (file, mut content) = (zip.by_index(index).map_err(damaged)?, Vec::new());
                file.take(size + 1).read_to_end(&mut content).map_err(|error| damaged(error.into()))?;
                self.files.insert(usual_case(&inner), content);
            }
        }
        Ok(())
    }

    /// All that lies in a folder, however deep, each by its path from there.
    pub(super) fn within(&self, folder: &str) -> impl Iterator<Item = (&str, &[u8])> + use<'_> {
        let start = if folder.is_empty() { String::new() } else { format!("{folder}/") };
        let after = self.files.range(start.clone()..);
        after.map_while(move |(path, bytes)| Some((path.strip_prefix(&start)?, &bytes[..])))
    }

    /// As on Windows and macOS, a name's case and the form of its accents need not match.
    pub(super) fn bytes(&self, path: &str) -> Option<&[u8]> {
        let alike = || {
            let wanted = unaccented(path);
            let is_alike =
                |known: &str| picture_type(known) == picture_type(path) && unaccented(known) == wanted;
            self.files.iter().find(|(known, _)| is_alike(known)).map(|(_, bytes)| bytes)
        };
        self.files.get(path).or_else(alike).map(Vec::as_slice)
    }
}

/// Windows and macOS let the folders and the endings that mean something here be written in any case.
fn usual_case(path: &str) -> String {
    let (folders, name) = path.rsplit_once('/').unwrap_or(("", path));
    let usual =
        |part| MEANINGFUL_FOLDERS.into_iter().find(|it| it.eq_ignore_ascii_case(part)).unwrap_or(part);
    let name = match name.rsplit_once('.') {
        Some((stem, ending)) if has_ending(name, &SCRIPTS) => format!("{stem}.{}", ending.to_lowercase()),
        _ => name.to_owned(),
    };
    resolve(&folders.split('/').map(usual).collect::<Vec<_>>().join("/"), &name)
}

pub(super) fn text_of(path: &str, bytes: &[u8]) -> Result<String, Text> {
    decode(bytes).map_err(|why| at(path, &why))
}

pub(super) fn has_ending(path: &str, endings: &[&str]) -> bool {
    path.rsplit_once('.')
        .is_some_and(|(_, own)| endings.iter().any(|ending| own.eq_ignore_ascii_case(ending)))
}
