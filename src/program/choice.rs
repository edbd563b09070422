//! Choosing what to compile and where to start, and saying so.

use std::rc::Rc;

use super::files::{Files, Origin, refusal, strip_root};
use super::linking::Links;
use super::outline::{Entry, Outline};
use super::tokens::is_name;
use super::{Program, messages, ranking};
use crate::java::check::{Source, check};
use crate::java::problem::{Cause, Message, Problem};

/// How many paths a note lists.
const LISTED: usize = 8;

/// The sources of one program, out of all that were handed in.
pub struct Choice {
    /// Each under its bare name, unless another has the same.
    pub sources: Vec<Source>,
    /// What was chosen over what.
    pub notes: Vec<Message>,
    /// The path and the class of the chosen `main`.
    main: Option<(Rc<str>, String)>,
}

#[derive(Clone, Copy)]
struct Candidate<'a> {
    index: usize,
    outline: &'a Outline<'a>,
    entry: Entry<'a>,
}

impl Choice {
    /// Takes the likeliest `main`, or the one in the class or file that is asked for, and the files it needs.
    pub fn of(mut files: Files, main: Option<&str>) -> Result<Self, Problem> {
        files.sources.sort_by(|one, other| one.path.cmp(&other.path));
        let root = strip_root(&mut files.sources);
        let outlines: Vec<Outline> = files.sources.iter().map(Outline::of).collect();
        let links = Links::of(&outlines);
        let candidates = candidates(&outlines, &links);
        let chosen = choose(&candidates, main, &root)?;
        // Files that were named are compiled, as by javac. Without a main all are, to show their errors.
        let others = (0..outlines.len())
            .filter(|&index| chosen.is_none() || outlines[index].file.origin == Origin::Named);
        let mut taken = links.reach(chosen.map(|chosen| chosen.index).into_iter().chain(others));
        taken.sort_by_key(|outline| &outline.file.path);

        let mut notes =
            Vec::from_iter(chosen.filter(|_| main.is_none()).and_then(|one| one.note(&candidates)));
        notes.extend(notes_on_the_rest(&outlines, &taken));
        notes.extend(files.unopened.iter().take(LISTED).map(|problem| messages::passed_over(&problem.file)));
        let source = |outline: &&Outline| Source {
            path: short_path(outline, &taken),
            text: outline.file.text.clone(),
        };
        Ok(Self {
            sources: taken.iter().map(source).collect(),
            notes,
            main: chosen.map(|chosen| (short_path(chosen.outline, &taken), chosen.entry.class.to_owned())),
        })
    }

    /// The path and the class of the chosen `main`.
    pub fn main(&self) -> Option<(&str, &str)> {
        self.main.as_ref().map(|(path, class)| (&**path, class.as_str()))
    }

    /// The program, or its problems in javac's order.
    pub fn compile(&self) -> Result<Program, Vec<Problem>> {
        let checked = check(&self.sources)?;
        let world = checked.world();
        let methods = checked.main_methods();
        let chosen = methods.iter().find(|&&method| {
            let owner = world.method(method).owner;
            let is_there = |(path, class): &(Rc<str>, String)| {
                world.path_of(owner) == path && **world.class(owner).name() == **class
            };
            self.main.as_ref().is_some_and(is_there)
        });
        let Some(&main) = chosen.or(methods.first()) else {
            let path = self.sources.first().map_or("", |source| &source.path);
            return Err(vec![refusal(Cause::Error, path, messages::no_main())]);
        };
        Ok(Program { checked, main })
    }
}

impl Candidate<'_> {
    /// `Main`, `app.Main`, `Main.java` or `v2/Main.java`, which may start with the folder that was named.
    fn answers_to(&self, name: &str, root: &str) -> bool {
        let (class, path) = (self.entry.class, format!("/{root}{}", self.outline.file.path));
        let ending =
            format!("/{}", name.trim_start_matches("./").trim_end_matches(".java").replace('\\', "/"));
        name == class
            || name == format!("{}.{class}", self.outline.package)
            || (name.contains(['/', '\\']) || name.ends_with(".java"))
                && path.trim_end_matches(".java").ends_with(&ending)
    }

    fn label(&self) -> String {
        format!("{} ({})", self.entry.class, self.outline.file.path)
    }

    fn note(&self, candidates: &[Candidate]) -> Option<Message> {
        let mut others: Vec<String> = candidates.iter().map(Candidate::label).collect();
        others.retain(|label| *label != self.label());
        (!others.is_empty()).then(|| messages::main_chosen(self.label(), list(&others)))
    }
}

/// Every `main`, the likeliest first.
fn candidates<'a>(outlines: &'a [Outline<'a>], links: &Links) -> Vec<Candidate<'a>> {
    let mut ranked = Vec::new();
    for (index, outline) in outlines.iter().enumerate().filter(|(_, outline)| !outline.entries.is_empty()) {
        let reached = links.reach([index].into_iter());
        let rank = |&entry| (ranking::of_main(outline, entry, &reached), Candidate { index, outline, entry });
        ranked.extend(outline.entries.iter().map(rank));
    }
    ranked.sort_by(|(one, _), (other, _)| other.cmp(one));
    ranked.into_iter().map(|(_, candidate)| candidate).collect()
}

fn choose<'a>(
    candidates: &[Candidate<'a>],
    main: Option<&str>,
    root: &str,
) -> Result<Option<Candidate<'a>>, Problem> {
    let (Some(name), Some(best)) = (main, candidates.first()) else { return Ok(candidates.first().copied()) };
    let asked = candidates.iter().find(|candidate| candidate.answers_to(name, root));
    asked.map(|asked| Some(*asked)).ok_or_else(|| {
        let labels: Vec<String> = candidates.iter().map(Candidate::label).collect();
        refusal(Cause::Error, best.outline.file.name(), messages::no_such_main(name, list(&labels)))
    })
}

/// Which version of each class was taken, and which other files were left out. Exact copies go unsaid.
fn notes_on_the_rest(outlines: &[Outline], taken: &[&Outline]) -> Vec<Message> {
    let is_taken = |outline: &Outline| taken.iter().any(|one| one.file.text == outline.file.text);
    let mut rest: Vec<&Outline> = outlines.iter().filter(|outline| !is_taken(outline)).collect();
    let paths = |some: &[&Outline]| list(&Vec::from_iter(some.iter().map(|one| one.file.path.clone())));
    let mut notes = Vec::new();
    for outline in taken {
        for class in &outline.classes {
            let versions: Vec<&Outline> =
                rest.extract_if(.., |other| other.declares(&outline.package, class)).collect();
            if !versions.is_empty() {
                notes.push(messages::version_chosen(class, &outline.file.path, paths(&versions)));
            }
        }
    }
    rest.retain(|outline| outline.entries.is_empty());
    notes.extend((!rest.is_empty()).then(|| messages::left_out(paths(&rest))));
    notes
}

fn short_path(outline: &Outline, taken: &[&Outline]) -> Rc<str> {
    let file = outline.file;
    match outline.public_class {
        // A download renames a file to `Main (1).java` or `Ana_file_Main.java`, which a teacher would undo.
        Some(class) if !is_name(file.stem()) || file.stem().ends_with(&format!("_{class}")) => {
            format!("{class}.java").into()
        }
        _ if taken.iter().filter(|other| other.file.name() == file.name()).count() == 1 => file.name().into(),
        _ => file.path.as_str().into(),
    }
}

fn list(items: &[String]) -> String {
    let shown = items.iter().take(LISTED).map(String::as_str).chain(items.get(LISTED).map(|_| "…"));
    shown.collect::<Vec<_>>().join(", ")
}
