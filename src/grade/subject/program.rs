//! Loading a submission: as much of it as compiles.

use super::driver::Driver;
use super::interface::Subject;
use super::{java, javascript};
use crate::grade::report::{Finding, Outcome};
use crate::grade::words::Words;
use crate::java::check::{Source, check};
use crate::program::{Choice, Files, Origin, tokens};
use crate::workshop::protocol::{File, Place, Problem};

/// Each round leaves out the files that fail, which may break those that use them in the next.
const MOST_ROUNDS: usize = 6;
const MOST_PROBLEMS: usize = 10;
const LONGEST_LINE: usize = 200;

/// A submission that can be run.
pub struct Program {
    /// Nothing has run in it.
    subject: Box<dyn Subject>,
    /// Under the paths that places give.
    pub sources: Vec<File>,
    /// The files that do not compile, and those that need them.
    pub left_out: Vec<File>,
    /// What is wrong in those.
    pub problems: Vec<Problem>,
    pub notes: Vec<Words>,
}

impl Clone for Program {
    fn clone(&self) -> Self {
        let (sources, left_out) = (self.sources.clone(), self.left_out.clone());
        Self {
            subject: self.subject.fork(),
            sources,
            left_out,
            problems: self.problems.clone(),
            notes: self.notes.clone(),
        }
    }
}

impl Program {
    /// `main` names the class or the file to start in, if the user chose one.
    pub fn of(files: &[File], main: Option<&str>) -> Result<Self, Vec<Problem>> {
        let mut gathered = Files::default();
        for file in files {
            gathered.add(&file.path, file.text.as_bytes(), Origin::Found).map_err(alone)?;
        }
        Self::load(gathered, "", main)
    }

    /// `name` is what to call the submission if it holds no source.
    pub fn load(mut files: Files, name: &str, main: Option<&str>) -> Result<Self, Vec<Problem>> {
        files.require_source(name).map_err(alone)?;
        if files.is_javascript() {
            return Self::of_javascript(files, main);
        }
        // A class counts even if no `main` uses it.
        files.keep_all();
        Self::of_java(&Choice::of(files, main).map_err(alone)?)
    }

    fn of_javascript(files: Files, main: Option<&str>) -> Result<Self, Vec<Problem>> {
        let sources: Vec<File> = files.into_javascript().iter().map(|(source, _)| file(source)).collect();
        let (subject, mut problems) = javascript::load(&sources, main).map_err(alone)?;
        let is_broken = |file: &&File| problems.iter().any(|problem| problem.place.path == file.path);
        let left_out: Vec<File> = sources.iter().filter(is_broken).cloned().collect();
        problems.truncate(MOST_PROBLEMS);
        if subject.outline().classes.is_empty() && !problems.is_empty() {
            return Err(problems);
        }
        Ok(Self { subject, sources, notes: note_on(&left_out).into_iter().collect(), left_out, problems })
    }

    fn of_java(choice: &Choice) -> Result<Self, Vec<Problem>> {
        let (mut sources, mut left_out, mut problems) = (choice.sources.clone(), Vec::new(), Vec::new());
        for _ in 0..MOST_ROUNDS {
            let found = match check(&sources) {
                Ok(checked) => {
                    let mut notes: Vec<Words> = choice.notes.iter().cloned().map(Into::into).collect();
                    notes.extend(note_on(&left_out));
                    let (subject, sources) = (java::load(checked, choice.main()), sources.iter().map(file));
                    return Ok(Self { subject, sources: sources.collect(), left_out, problems, notes });
                }
                Err(found) => found,
            };
            let is_broken = |source: &mut Source| found.iter().any(|problem| problem.file == source.path);
            left_out.extend(sources.extract_if(.., is_broken).map(|source| file(&source)));
            // Later rounds tell of classes that we took away, which is no mistake of the student's.
            if problems.is_empty() {
                problems.extend(found.into_iter().take(MOST_PROBLEMS).map(Problem::from));
            }
            if sources.is_empty() {
                break;
            }
        }
        Err(problems)
    }

    /// The program with nothing done yet.
    pub fn start(&self) -> Driver {
        Driver::new(self.subject.fork())
    }

    /// Whether a file that was left out uses a class, and so may hold rules that seem to be missing.
    pub fn lacks_a_user_of(&self, class: &str) -> bool {
        self.left_out.iter().any(|file| tokens(&file.text).any(|token| token == class))
    }

    /// Gives a failure the text of its line.
    pub fn quote_source(&self, finding: &mut Finding) {
        if let Outcome::Fail(evidence) = &mut finding.outcome {
            evidence.source = evidence.place.as_ref().map(|place| self.line_at(place)).unwrap_or_default();
        }
    }

    /// Trimmed, and cut if it is long.
    pub fn line_at(&self, place: &Place) -> String {
        let file = self.sources.iter().find(|file| file.path == place.path);
        let line = file.and_then(|file| file.text.lines().nth((place.line as usize).checked_sub(1)?));
        line.unwrap_or_default().trim().chars().take(LONGEST_LINE).collect()
    }
}

fn alone(problem: impl Into<Problem>) -> Vec<Problem> {
    vec![problem.into()]
}

fn file(source: &Source) -> File {
    File { path: source.path.to_string(), text: source.text.clone() }
}

fn note_on(left_out: &[File]) -> Option<Words> {
    let paths = left_out.iter().map(|file| file.path.as_str()).collect::<Vec<_>>().join(", ");
    (!left_out.is_empty()).then(|| {
        crate::say!(
            "O programa não compila inteiro. Foi corrigido sem estes arquivos: {paths}.",
            "The program does not compile as a whole. It was judged without these files: {paths}."
        )
    })
}
