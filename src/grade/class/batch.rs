//! Reading a class's files one student at a time, so that a large class needs no more memory than a small one.

use std::io::{self, Read, Seek, SeekFrom};

use zip::ZipArchive;

use super::group::Group;
use super::intake::submission;
use super::roster::{Portion, Roster, extension};
use super::row::Submission;
use crate::grade::words::{Words, words};
use crate::java::problem::{Cause, Problem};
use crate::program::limits::INFLATED_BYTES;
use crate::program::{Files, Origin, messages, refusal};
use crate::say;
use crate::workshop::protocol::File;

/// The most files and folders in a class, apart from those of tools.
pub const MOST_ENTRIES: usize = 200_000;
const MOST_SUBMISSIONS: usize = 1_000;
/// The most source in a class that is held whole.
const MOST_SOURCE_BYTES: usize = 50 * 1024 * 1024;
const NAMES_SHOWN: usize = 8;
/// Windows in Brazil names a zip's entries in code page 850. These are its letters, as the usual 437 reads them.
const MISREAD_LETTERS: [(char, char); 12] = [
    ('╞', 'ã'),
    ('╟', 'Ã'),
    ('Σ', 'õ'),
    ('σ', 'Õ'),
    ('╡', 'Á'),
    ('╢', 'Â'),
    ('╖', 'À'),
    ('╥', 'Ê'),
    ('╓', 'Í'),
    ('α', 'Ó'),
    ('Γ', 'Ô'),
    ('Θ', 'Ú'),
];

/// Opens a file, by its place among the paths that were given.
type Opener<R> = Box<dyn Fn(usize) -> io::Result<R>>;

/// A path in a zip, and its place there.
type Entry = (usize, String);

pub struct Batch<R> {
    roster: Roster,
    open: Opener<R>,
    zips: Vec<ZipArchive<R>>,
    /// In step with the paths that the roster was made of.
    spots: Vec<Spot>,
}

#[derive(Clone, Copy)]
enum Spot {
    Loose(usize),
    Zipped { zip: usize, entry: usize },
}

impl<R: Read + Seek> Batch<R> {
    /// `paths` are as [`Roster::of`] takes them. A zip is the class if it comes alone, or from Moodle.
    pub fn open(paths: &[String], open: impl Fn(usize) -> io::Result<R> + 'static) -> Result<Self, Words> {
        let mut batch =
            Self { roster: Roster::default(), open: Box::new(open), zips: Vec::new(), spots: Vec::new() };
        let (mut listed, is_alone) = (Vec::new(), paths.len() == 1 && !paths.concat().contains('/'));
        for (index, path) in paths.iter().enumerate() {
            let may_be_a_class = extension(path) == "zip" && path.matches('/').count() < 2;
            match may_be_a_class.then(|| batch.list_zip(index)) {
                Some(Ok((zip, entries))) if is_alone || Roster::is_download(&entries) => {
                    for (entry, name) in entries {
                        batch.spots.push(Spot::Zipped { zip: batch.zips.len(), entry });
                        listed.push(format!("{path}/{name}"));
                    }
                    batch.zips.push(zip);
                }
                Some(Err(why)) if is_alone => return Err(damaged_class(&why)),
                _ => {
                    batch.spots.push(Spot::Loose(index));
                    listed.push(path.clone());
                }
            }
            if listed.len() > MOST_ENTRIES {
                return Err(Group::too_large());
            }
        }
        batch.roster = Roster::of(&listed);
        match batch.roster.portions.len() {
            0 => Err(words(
                "Não há nenhuma entrega aqui. Cada aluno precisa de uma pasta, um zip ou um arquivo .java ou .js.",
                "There is no submission here. Each student needs a folder, a zip, or a .java or .js file.",
            )),
            1..=MOST_SUBMISSIONS => Ok(batch),
            _ => Err(Group::too_large()),
        }
    }

    /// Names the loose files that are nobody's submission, if there are any.
    pub fn passed_over(&self) -> Option<Words> {
        let names = &self.roster.passed_over;
        let shown =
            names.iter().take(NAMES_SHOWN).map(String::as_str).chain(names.get(NAMES_SHOWN).map(|_| "…"));
        let shown = shown.collect::<Vec<_>>().join(", ");
        (!names.is_empty()).then(|| {
            say!(
                "Estes arquivos não são programas, e ficaram de fora: {shown}",
                "These files are no programs, and were left out: {shown}"
            )
        })
    }

    /// What the student at a place in the roster handed in.
    pub fn take(&mut self, starter: &[File], place: usize) -> Option<Submission> {
        let portion = self.roster.portions.get(place)?.clone();
        let mut submission = submission(starter, portion.student.clone(), self.gather(&portion));
        submission.notes.extend((portion.earlier > 0).then(|| {
            let count = portion.earlier + 1;
            say!(
                "Vale a última das {count} entregas no VPL.",
                "The last of {count} submissions to VPL counts."
            )
        }));
        Some(submission)
    }

    /// Every submission, for the page, which must come back to any of them.
    pub fn take_all(mut self, starter: &[File]) -> Result<Group, Words> {
        let (mut submissions, mut bytes) = (Vec::new(), 0);
        while let Some(submission) = self.take(starter, submissions.len()) {
            bytes += submission.files.iter().flatten().map(|file| file.text.len()).sum::<usize>();
            if bytes > MOST_SOURCE_BYTES {
                return Err(words(
                    "O limite é de 50 MB de código-fonte. Corrija a turma em partes, ou com fliperama grade.",
                    "The limit is 50 MB of source. Mark the class in parts, or with fliperama grade.",
                ));
            }
            submissions.push(submission);
        }
        Ok(Group::new(submissions, self.passed_over()))
    }

    fn gather(&mut self, portion: &Portion) -> Result<Files, Problem> {
        let (mut files, mut bytes_left) = (Files::default(), INFLATED_BYTES as u64);
        files.count_entries("", portion.files.len())?;
        for (index, path) in &portion.files {
            let wanted = Files::bytes_wanted(path, Origin::Found) as u64;
            let bytes = match wanted {
                0 => Some(Vec::new()),
                _ => self
                    .read(*index, wanted, bytes_left)
                    .map_err(|error| refusal(Cause::Error, path, messages::unreadable(error)))?,
            };
            let bytes = bytes.ok_or_else(|| refusal(Cause::Limit, path, messages::too_much_inflated()))?;
            bytes_left = bytes_left.saturating_sub(bytes.len() as u64);
            files.add(path, &bytes, Origin::Found)?;
        }
        files.require_source("")?;
        Ok(files)
    }

    /// The start of a file; nothing, and at no cost, if that would be past `most`.
    fn read(&mut self, index: usize, wanted: u64, most: u64) -> io::Result<Option<Vec<u8>>> {
        let read = |file: &mut dyn Read, size: u64| {
            let length = size.min(wanted);
            if length > most {
                return Ok(None);
            }
            let mut bytes = Vec::with_capacity(length as usize);
            file.take(length + 1).read_to_end(&mut bytes).map(|_| Some(bytes))
        };
        match *self.spots.get(index).ok_or(io::ErrorKind::NotFound)? {
            Spot::Loose(index) => {
                let mut file = (self.open)(index)?;
                let size = file.seek(SeekFrom::End(0))?;
                file.rewind()?;
                read(&mut file, size)
            }
            Spot::Zipped { zip, entry } => {
                let mut file = self.zips.get_mut(zip).ok_or(io::ErrorKind::NotFound)?.by_index(entry)?;
                let size = file.size();
                read(&mut file, size)
            }
        }
    }

    fn list_zip(&self, index: usize) -> io::Result<(ZipArchive<R>, Vec<Entry>)> {
        let zip = ZipArchive::new((self.open)(index)?)?;
        let names = zip.file_names_raw().zip(zip.file_names()).map(|(raw, read)| {
            str::from_utf8(raw).map_or_else(|_| tidy(&in_brazil(&read.unwrap_or_default())), tidy)
        });
        let mut entries: Vec<Entry> = names.enumerate().collect();
        entries.dedup_by(|one, other| one.1 == other.1);
        Ok((zip, entries))
    }
}

fn in_brazil(name: &str) -> String {
    let letter = |symbol| MISREAD_LETTERS.iter().find(|pair| pair.0 == symbol).map_or(symbol, |pair| pair.1);
    name.chars().map(letter).collect()
}

/// With `/` between its parts and after a folder. What is a tool's leaves only the folder that it lies in.
fn tidy(name: &str) -> String {
    let mut parts: Vec<&str> =
        name.split(['/', '\\']).filter(|part| !matches!(*part, "" | "." | "..")).collect();
    let junk = parts.iter().position(|part| Files::is_junk(part));
    parts.truncate(junk.unwrap_or(parts.len()));
    let is_folder = (junk.is_some() || name.ends_with(['/', '\\'])) && !parts.is_empty();
    parts.join("/") + if is_folder { "/" } else { "" }
}

fn damaged_class(cause: &io::Error) -> Words {
    say!(
        "O zip da turma está danificado ou incompleto ({cause}). Baixe-o de novo.",
        "The class's zip is damaged or cut short ({cause}). Download it again."
    )
}
