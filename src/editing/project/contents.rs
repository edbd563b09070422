//! The files of a program, and the choices that go with them.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::shell::{Text, text};
use crate::workshop::protocol::File;

/// The first is the default, as on the command line.
pub const LOCALES: [&str; 2] = ["en-US", "pt-BR"];
const NAME_CHARS: usize = 200;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Project {
    pub files: Vec<File>,
    /// Where a run starts, if not where the engine would choose.
    pub main: Option<String>,
    pub locale: String,
}

impl Project {
    pub fn new(files: Vec<File>) -> Self {
        Self { files, main: None, locale: LOCALES[0].to_owned() }
    }

    /// Takes files out of the folders that only wrap them.
    pub fn unwrapped(mut files: Vec<File>) -> Self {
        for file in &mut files {
            let parts = file.path.split('/').filter(|part| !matches!(*part, "" | "." | ".."));
            file.path = parts.collect::<Vec<_>>().join("/");
        }
        while let Some(length) = wrapper(&files).map(str::len) {
            files.iter_mut().for_each(|file| _ = file.path.drain(..=length));
        }
        Self::new(files).in_package_folders()
    }

    /// Moves each Java file to the folder in which `javac` looks for it, unless another file is there.
    pub fn in_package_folders(mut self) -> Self {
        for place in 0..self.files.len() {
            if let Some(path) = package_path(&self.files[place]).filter(|path| self.file(path).is_none()) {
                self.files[place].path = path;
            }
        }
        self
    }

    /// Otherwise it is JavaScript.
    pub fn is_java(&self) -> bool {
        self.files.iter().any(|file| file.path.ends_with(".java"))
    }

    pub fn file(&self, path: &str) -> Option<&File> {
        self.files.iter().find(|file| file.path == path)
    }

    /// Adds a file, or gives a new text to the one of that path.
    pub fn put(&mut self, file: File) {
        match self.files.iter_mut().find(|known| known.path == file.path) {
            Some(known) => *known = file,
            None => self.files.push(file),
        }
    }

    /// The file to show first: the one with the most left to do, or else the likeliest to hold `main`.
    pub fn first_path(&self) -> String {
        let claim = |file: &&File| {
            let is_entry = file.text.contains("void main(") || file.path.to_lowercase().starts_with("main.");
            Reverse((file.text.matches("// TODO").count(), is_entry))
        };
        self.files.iter().min_by_key(claim).map(|file| file.path.clone()).unwrap_or_default()
    }

    /// Adds a file under a name as it was typed, and gives its path. In Java it holds an empty class.
    pub fn add(&mut self, typed: &str) -> Result<String, Text> {
        let path = self.free_path(typed, "")?;
        let text = path.strip_suffix(".java").map(empty_class).unwrap_or_default();
        self.files.push(File { path: path.clone(), text });
        Ok(path)
    }

    /// Gives the new path.
    pub fn rename(&mut self, old: &str, typed: &str) -> Result<String, Text> {
        let path = self.free_path(typed, old)?;
        self.files.iter_mut().filter(|file| file.path == old).for_each(|file| file.path.clone_from(&path));
        Ok(path)
    }

    /// The last file stays.
    pub fn remove(&mut self, path: &str) {
        if self.files.iter().any(|file| file.path != path) {
            self.files.retain(|file| file.path != path);
        }
    }

    /// A path that any system can unzip, in the program's language, which no file but `own` has.
    fn free_path(&self, typed: &str, own: &str) -> Result<String, Text> {
        let typed = typed.trim().replace('\\', "/");
        let is_sound = |part: &str| {
            !part.is_empty()
                && !part.starts_with('.')
                && part.chars().all(|c| c.is_alphanumeric() || "_$-.".contains(c))
        };
        if !typed.split('/').all(is_sound) || typed.chars().count() > NAME_CHARS {
            return Err(text!(
                "Use até {NAME_CHARS} letras, dígitos, _ ou -, sem espaços, com / entre as pastas.",
                "Use up to {NAME_CHARS} letters, digits, _ or -, with no spaces, and / between folders."
            ));
        }
        let endings: &[&str] = if self.is_java() { &[".java"] } else { &[".js", ".mjs", ".cjs"] };
        let ending = endings[0];
        let path = if typed.contains('.') { typed } else { typed + ending };
        if !endings.iter().any(|ending| path.ends_with(ending)) {
            return Err(text!(
                "Neste programa, o nome termina em {ending}.",
                "In this program, a name ends in {ending}."
            ));
        }
        if self.files.iter().any(|file| file.path != own && file.path.to_lowercase() == path.to_lowercase()) {
            return Err(text!("Já existe um arquivo {path}.", "There is already a file {path}."));
        }
        Ok(path)
    }
}

/// The folder that holds every file.
fn wrapper(files: &[File]) -> Option<&str> {
    let folder = files.first()?.path.split_once('/')?.0;
    let is_inside = |file: &File| file.path.split_once('/').is_some_and(|(first, _)| first == folder);
    files.iter().all(is_inside).then_some(folder)
}

fn package_path(file: &File) -> Option<String> {
    let name = file.path.rsplit('/').next().filter(|name| name.ends_with(".java"))?;
    let declared = file.text.lines().find_map(|line| line.trim().strip_prefix("package ")?.split_once(';'));
    let package = declared.map_or("", |(package, _)| package);
    let words = package.split(|c: char| !c.is_alphanumeric() && !"_$".contains(c));
    Some(words.filter(|word| !word.is_empty()).chain([name]).collect::<Vec<_>>().join("/"))
}

fn empty_class(stem: &str) -> String {
    match stem.rsplit_once('/') {
        Some((folders, name)) => format!("package {};\n\n{}", folders.replace('/', "."), empty_class(name)),
        None => format!("public class {stem} {{\n\n}}\n"),
    }
}
