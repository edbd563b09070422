//! Finding the exercises among some files, and reading each.

use std::collections::BTreeSet;

use base64::Engine as _;
use base64::engine::general_purpose::STANDARD;

use super::contents::{Exam, Exercise, slug, title_of};
use super::format::{SETTINGS, Settings, at, picture_path, picture_type, read_versioned, resolve};
use super::markdown::picture_addresses;
use super::scripts::scripts_in;
use super::tree::{DRAFTS, SCRIPTS, SOURCES, Tree, has_ending, text_of};
use crate::java::problem::Problem;
use crate::program::{Files, Origin};
use crate::shell::script::{opens_a_case, split_load};
use crate::shell::{Text, text};
use crate::workshop::protocol::{File, Upload};
use crate::workshop::sources_of;

const STATEMENT: &str = "README.md";
const MOST_EXERCISES: usize = 500;
const MOST_PICTURES: usize = 100;
const STATEMENT_BYTES: usize = 1024 * 1024;
/// The folders that hold an exercise's programs.
const PROGRAMS: [&str; 3] = ["starter", DRAFTS, "solution"];

pub struct Folder<'a> {
    tree: &'a Tree,
    pub path: &'a str,
}

impl<'a> Folder<'a> {
    /// Those with a statement, and tests or a starter. Where there is none, tests alone will do.
    pub fn all_in(tree: &'a Tree) -> Result<Vec<Self>, Text> {
        let holding = |is_wanted: fn(&str) -> bool| {
            let files = tree.within("").map(|(path, _)| path.rsplit_once('/').unwrap_or(("", path)));
            let paths: BTreeSet<&str> =
                files.filter(|(_, name)| is_wanted(name)).map(|(path, _)| path).collect();
            let paths =
                paths.into_iter().filter(|path| !path.split('/').any(|part| PROGRAMS.contains(&part)));
            paths.map(|path| Self { tree, path }).filter(Self::is_an_exercise).collect::<Vec<_>>()
        };
        let mut found = holding(|name| name.eq_ignore_ascii_case(STATEMENT));
        if found.is_empty() {
            found = holding(|name| has_ending(name, &SCRIPTS) || has_ending(name, &["md"]));
        }
        match found.len() {
            0 => Err(Text::new(
                "Não há nenhum exercício aqui. Um exercício é uma pasta com README.md, e com testes ou starter/.",
                "There is no exercise here. An exercise is a folder with README.md, and with tests or starter/.",
            )),
            1..=MOST_EXERCISES => Ok(found),
            _ => Err(text!(
                "O limite é de {MOST_EXERCISES} exercícios.",
                "The limit is {MOST_EXERCISES} exercises."
            )),
        }
    }

    /// Whether it holds sources besides its starter and its solution, as a student's copy does.
    pub fn holds_work(&self) -> bool {
        let is_given = |path: &str| PROGRAMS.iter().any(|folder| path.starts_with(&format!("{folder}/")));
        self.tree.within(self.path).any(|(path, _)| has_ending(path, &SOURCES) && !is_given(path))
    }

    pub fn read(&self) -> Result<Exercise, Text> {
        let statement = self.statement()?.unwrap_or_default();
        if statement.len() > STATEMENT_BYTES {
            return Err(Text::new(
                "O enunciado passa do limite de 1 MB.",
                "The statement is past the limit of 1 MB.",
            ));
        }
        let (extras, mut tests): (Vec<File>, _) =
            self.scripts()?.into_iter().partition(|file| is_extra(&file.path));
        // The course repeats its tests in the statement, so those count only where there are no others.
        if tests.is_empty() && !self.has_script_files() && opens_a_case(&statement) {
            tests.push(File { path: "tests.md".into(), text: statement.clone() });
        }
        scripts_in(&tests).and(scripts_in(&extras))?;
        let Settings { mut checks, rules, .. } = self.settings()?;
        let mut seen = BTreeSet::new();
        checks.retain(|check| seen.insert(check.id()));
        let starter = Some(self.program("starter")?).filter(|files| !files.is_empty());
        let folder_name = self.path.rsplit('/').next().filter(|name| !name.is_empty());
        Ok(Exercise {
            name: slug(&folder_name.map(str::to_owned).or_else(|| title_of(&statement)).unwrap_or_default()),
            pictures: self.pictures(&statement),
            starter: starter.map_or_else(|| self.program(DRAFTS), Ok)?,
            solution: self.program("solution")?,
            exam: Exam { tests, checks, rules },
            statement,
            extras,
        })
    }

    fn is_an_exercise(&self) -> bool {
        let has_programs = PROGRAMS.iter().any(|folder| self.files_in(folder).next().is_some());
        let holds_cases = |(path, bytes)| text_of(path, bytes).is_ok_and(|text| opens_a_case(&text));
        has_programs
            || self.has_script_files()
            || self.near_files().filter(|it| has_ending(it.0, &["md"])).any(holds_cases)
    }

    /// Even an empty one, as the course has for an exercise with no tests.
    fn has_script_files(&self) -> bool {
        let is_script = |path: &str| {
            has_ending(path, &SCRIPTS)
                && (!has_ending(path, &["toml"]) || path.to_lowercase().contains("test"))
        };
        self.near_files().any(|(path, _)| is_script(path))
    }

    fn files_in(&self, inner: &str) -> impl Iterator<Item = (&'a str, &'a [u8])> + use<'a> {
        self.tree.within(&resolve(self.path, inner))
    }

    /// Its own, and those of its `tests/` and `extras/`.
    fn near_files(&self) -> impl Iterator<Item = (&'a str, &'a [u8])> + use<'a> {
        self.files_in("").filter(|(path, _)| {
            !path.contains('/') || path.starts_with("tests/") || path.starts_with("extras/")
        })
    }

    fn statement(&self) -> Result<Option<String>, Text> {
        let found = self.near_files().find(|(path, _)| path.eq_ignore_ascii_case(STATEMENT));
        found.map(|(path, bytes)| text_of(path, bytes)).transpose()
    }

    /// Beside a file in a grader's own format, Markdown is taken for prose unless its name says otherwise.
    fn scripts(&self) -> Result<Vec<File>, Text> {
        let is_markdown_script = |path: &str| {
            let is_named_so = path.contains("test") || is_extra(path);
            has_ending(path, &["md"])
                && !path.starts_with("readme")
                && (is_named_so || !self.has_script_files())
        };
        let mut waiting: Vec<(String, &[u8])> = self
            .near_files()
            .filter(|(path, _)| has_ending(path, &SCRIPTS) || is_markdown_script(&path.to_lowercase()))
            .map(|(path, bytes)| (path.to_owned(), bytes))
            .collect();
        let (mut scripts, mut next) = (Vec::new(), 0);
        while let Some((path, bytes)) = waiting.get(next).cloned() {
            next += 1;
            let text = text_of(&path, bytes)?;
            let load = split_load(&text);
            if let Some((loaded, _)) = &load {
                let loaded = resolve(&resolve(&path, ".."), loaded);
                let bytes = self.tree.bytes(&resolve(self.path, &loaded)).ok_or_else(|| {
                    text!(
                        "{path} carrega {loaded}, que não está na pasta.",
                        "{path} loads {loaded}, which is not in the folder."
                    )
                })?;
                if waiting.iter().all(|(known, _)| *known != loaded) {
                    waiting.push((loaded, bytes));
                }
            }
            let text = load.map_or(text, |(_, rest)| rest);
            if has_ending(&path, &["in", "sol"]) || opens_a_case(&text) || is_meant_as_tests(&path, &text) {
                // The statement is written to a folder under its own name, and would not be read as tests again.
                let path = if path.eq_ignore_ascii_case(STATEMENT) { "tests.md".into() } else { path };
                scripts.push(File { path, text });
            }
        }
        Ok(scripts)
    }

    fn settings(&self) -> Result<Settings, Text> {
        let Some((path, bytes)) = self.near_files().find(|(path, _)| *path == SETTINGS) else {
            return Ok(Settings::default());
        };
        read_versioned(&text_of(path, bytes)?).map_err(|why| at(path, &why))
    }

    fn program(&self, inner: &str) -> Result<Vec<File>, Text> {
        let explain = |Problem { file, message, .. }| {
            Text::from_fn(&|it| format!("{inner}/{file}: {}", it.pick(&message.portuguese, &message.english)))
        };
        let mut files = Files::default();
        for (path, bytes) in self.files_in(inner) {
            files.add(path, bytes, Origin::Found).map_err(explain)?;
        }
        Ok(sources_of(files).map_err(explain)?.0)
    }

    fn pictures(&self, statement: &str) -> Vec<Upload> {
        let addresses: BTreeSet<String> =
            picture_addresses(statement).filter(|it| picture_type(it).is_some()).collect();
        let picture = |address: String| {
            let bytes = self.tree.bytes(&picture_path(self.path, &address))?;
            Some(Upload { base64: STANDARD.encode(bytes), path: address })
        };
        addresses.into_iter().take(MOST_PICTURES).filter_map(picture).collect()
    }
}

fn is_extra(path: &str) -> bool {
    path.to_lowercase().split('/').any(|part| part.starts_with("extras"))
}

/// Such a file is kept though it opens no case, so that reading it says what is wrong with it.
fn is_meant_as_tests(path: &str, text: &str) -> bool {
    path.to_lowercase().contains("test")
        && text.lines().any(|line| !matches!(line.trim().chars().next(), None | Some('#')))
}
