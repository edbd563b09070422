//! Gathering a program's sources from named bytes, past whatever else was handed in with them.

use super::outline::Outline;
use super::{archive, limits, messages};
use crate::java::check::Source;
use crate::java::problem::{Cause, Message, Position, Problem};
use crate::shell::decode::decode;

/// The signature of each kind of archive that is known but not opened.
const OTHER_ARCHIVES: [(&str, &[u8]); 3] = [("rar", b"Rar!"), ("7z", b"7z\xbc\xaf"), ("gz", b"\x1f\x8b")];
const OTHER_EXTENSIONS: [&str; 5] = ["rar", "7z", "tar", "gz", "tgz"];

/// How a file came to be part of a program.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Origin {
    /// In a folder or a zip, or beside a file that was named.
    Found,
    /// The user named it, so it wins over any rival.
    Named,
}

pub(super) struct File {
    /// With `/` between its parts.
    pub path: String,
    pub text: String,
    pub origin: Origin,
    /// As it was saved.
    bytes: usize,
}

impl File {
    pub fn name(&self) -> &str {
        name_of(&self.path)
    }

    pub fn stem(&self) -> &str {
        self.name().rsplit_once('.').map_or(self.name(), |(stem, _)| stem)
    }
}

/// The sources gathered so far, and how much of each limit they have used.
#[derive(Default)]
pub struct Files {
    pub(super) sources: Vec<File>,
    /// Archives that could not be opened; they matter only when there is no source outside them.
    pub(super) unopened: Vec<Problem>,
    pub(super) scripts: Vec<File>,
    /// The limit that the scripts are past. It matters only if they are the program, and not, say, Javadoc's.
    too_many_scripts: Option<Problem>,
    inflated_bytes: usize,
    entries: usize,
}

impl Files {
    /// Whether a file or a folder is a tool's, and never holds the program.
    pub fn is_junk(name: &str) -> bool {
        (name.starts_with('.') && name != "." && name != "..")
            || matches!(name, "__MACOSX" | "node_modules" | "module-info.java" | "package-info.java")
    }

    /// How much of a file [`add`](Self::add) needs to see: enough to tell that it is past its limit.
    pub fn bytes_wanted(path: &str, origin: Origin) -> usize {
        match extension_of(path).as_str() {
            "java" | "js" | "mjs" | "cjs" => limits::SOURCE_BYTES + 1,
            "zip" => limits::INFLATED_BYTES + 1,
            _ if origin == Origin::Named => limits::INFLATED_BYTES + 1,
            _ => 0,
        }
    }

    /// Takes a source, opens a zip, and passes over anything else. Only a limit makes it fail.
    pub fn add(&mut self, path: &str, bytes: &[u8], origin: Origin) -> Result<(), Problem> {
        self.add_at_depth(&path.replace('\\', "/"), bytes, origin, 0)
    }

    /// Makes every source so far part of the program, whether or not its `main` needs it.
    pub fn keep_all(&mut self) {
        self.sources.iter_mut().for_each(|file| file.origin = Origin::Named);
    }

    /// Counts the entries of a folder or a zip against their limit.
    pub fn count_entries(&mut self, path: &str, count: usize) -> Result<(), Problem> {
        self.entries = self.entries.saturating_add(count);
        within(self.entries, limits::ENTRIES, path, messages::too_many_entries)
    }

    /// Those of some class names that the sources use and do not declare, which javac would look for in files.
    pub fn lacking<'a>(&self, classes: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
        let outlines: Vec<Outline> = self.sources.iter().map(Outline::of).collect();
        let is_used = |class| outlines.iter().any(|outline| outline.uses(&outline.package, class));
        let is_declared = |class| outlines.iter().any(|outline| outline.classes.contains(&class));
        classes.filter(|class| is_used(class) && !is_declared(class)).collect()
    }

    /// Why there is nothing to run in what was handed in under a name, if there is not.
    pub fn require_source(&self, name: &str) -> Result<(), Problem> {
        if self.is_javascript() {
            return self.too_many_scripts.clone().map_or(Ok(()), Err);
        } else if !self.sources.is_empty() {
            return Ok(());
        }
        Err(self
            .unopened
            .first()
            .cloned()
            .unwrap_or_else(|| refusal(Cause::Error, name, messages::no_source())))
    }

    /// Java wins over JavaScript, unless only the JavaScript was named.
    pub fn is_javascript(&self) -> bool {
        let best = |files: &[File]| files.iter().map(|file| file.origin).max();
        best(&self.scripts).max(self.too_many_scripts.as_ref().map(|_| Origin::Found)) > best(&self.sources)
    }

    /// The JavaScript sources, without the folder that holds them all, and whether each was named.
    pub fn into_javascript(mut self) -> Vec<(Source, bool)> {
        self.scripts.sort_by(|one, other| one.path.cmp(&other.path));
        strip_root(&mut self.scripts);
        let source =
            |file: File| (Source { path: file.path.into(), text: file.text }, file.origin == Origin::Named);
        self.scripts.into_iter().map(source).collect()
    }

    /// The path of each JavaScript source, with each relative path that it quotes, as in `require("./Mage")`.
    pub fn quoted_paths(&self) -> impl Iterator<Item = (&str, &str)> {
        self.scripts.iter().flat_map(|file| {
            let quoted =
                file.text.split(['"', '\'']).filter(|text| text.starts_with("./") || text.starts_with("../"));
            quoted.map(|path| (file.path.as_str(), path))
        })
    }

    pub(super) fn count_inflated(&mut self, path: &str, bytes: u64) -> Result<(), Problem> {
        self.inflated_bytes =
            self.inflated_bytes.saturating_add(usize::try_from(bytes).unwrap_or(usize::MAX));
        within(self.inflated_bytes, limits::INFLATED_BYTES, path, messages::too_much_inflated)
    }

    pub(super) fn add_at_depth(
        &mut self,
        path: &str,
        bytes: &[u8],
        origin: Origin,
        depth: usize,
    ) -> Result<(), Problem> {
        let extension = extension_of(path);
        let signed = OTHER_ARCHIVES.iter().find(|(_, signature)| bytes.starts_with(signature));
        let other_archive =
            signed.map(|(kind, _)| *kind).or(OTHER_EXTENSIONS.into_iter().find(|kind| *kind == extension));
        if extension == "java" {
            return add_source(&mut self.sources, path, bytes, origin);
        } else if let Some(kind) = other_archive {
            self.unopened.push(refusal(Cause::Unsupported, path, messages::unsupported_archive(kind)));
        } else if extension == "zip" || bytes.starts_with(b"PK\x03\x04") {
            within(depth, limits::ZIP_DEPTH, path, messages::zips_too_deep)?;
            within(bytes.len(), limits::INFLATED_BYTES, path, messages::too_much_inflated)?;
            return archive::open(self, path, bytes, depth);
        } else if matches!(extension.as_str(), "js" | "mjs" | "cjs") && self.too_many_scripts.is_none() {
            self.too_many_scripts = add_source(&mut self.scripts, path, bytes, origin).err();
        }
        Ok(())
    }
}

fn add_source(sources: &mut Vec<File>, path: &str, bytes: &[u8], origin: Origin) -> Result<(), Problem> {
    if let Some(same) = sources.iter_mut().find(|file| file.path == path) {
        same.origin = same.origin.max(origin);
        return Ok(());
    }
    let total = sources.iter().map(|file| file.bytes).sum::<usize>().saturating_add(bytes.len());
    within(total, limits::SOURCE_BYTES, path, messages::too_much_source)?;
    within(sources.len() + 1, limits::SOURCE_FILES, path, messages::too_many_sources)?;
    let text = decode(bytes).map_err(|_| refusal(Cause::Limit, path, messages::too_much_source()))?;
    sources.push(File { path: path.to_owned(), text, origin, bytes: bytes.len() });
    Ok(())
}

/// Cuts off the folders that all paths share, whose names say nothing about any one file, and gives them.
pub(super) fn strip_root(files: &mut [File]) -> String {
    let first = files.first().map_or("", |file| &file.path);
    let mut roots = first.rmatch_indices('/').map(|(offset, _)| &first[..=offset]);
    let root =
        roots.find(|root| files.iter().all(|file| file.path.starts_with(root))).unwrap_or("").to_owned();
    for file in files {
        file.path.drain(..root.len());
    }
    root
}

/// A problem with a whole file. It is put on line 1, so that every stop reads alike, and in no column.
pub fn refusal(cause: Cause, path: &str, message: Message) -> Problem {
    Problem { cause, file: path.into(), position: Position { line: 1, column: 0 }, message }
}

fn within(used: usize, limit: usize, path: &str, message: fn() -> Message) -> Result<(), Problem> {
    if used > limit { Err(refusal(Cause::Limit, path, message())) } else { Ok(()) }
}

fn name_of(path: &str) -> &str {
    path.rsplit_once('/').map_or(path, |(_, name)| name)
}

fn extension_of(path: &str) -> String {
    name_of(path).rsplit_once('.').map(|(_, extension)| extension.to_ascii_lowercase()).unwrap_or_default()
}
