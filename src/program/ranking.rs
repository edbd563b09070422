//! Which of several `main` methods, or of several versions of a class, a teacher would take.

use std::cmp::Reverse;

use super::files::File;
use super::outline::{Entry, Outline};
use super::tokens::is_name;

/// What students call the class that starts a program, the likeliest last.
const MAIN_NAMES: [&str; 9] =
    ["game", "jogo", "program", "programa", "app", "principal", "solver", "shell", "main"];
const STALE_WORDS: [&str; 11] =
    ["old", "antigo", "antiga", "velho", "backup", "bak", "bkp", "copy", "copia", "cópia", "rascunho"];
const TEST_WORDS: [&str; 4] = ["test", "tests", "teste", "testes"];
/// More than the greeting that an editor writes into a new project.
const TEMPLATE_BYTES: usize = 1_000;

/// The greatest is the best. `reached` is the entry's file, with the files that it needs.
pub(super) fn of_main(outline: &Outline, entry: Entry, reached: &[&Outline]) -> impl Ord + use<> {
    let file = outline.file;
    let classes: usize = reached.iter().map(|outline| outline.class_count).sum();
    let reads_input = reached.iter().any(|outline| outline.mentions("System.in"));
    let is_template = classes <= 1 && !reads_input && file.text.len() < TEMPLATE_BYTES;
    let is_test = has_word(&file.path, &TEST_WORDS) || has_word(entry.class, &TEST_WORDS);
    let name = MAIN_NAMES.iter().position(|name| name.eq_ignore_ascii_case(entry.class));
    let kind = (file.origin, !is_stale(file), !is_template, !is_test, entry.is_classic);
    (
        kind,
        outline.public_class == Some(entry.class) || outline.public_class.is_none(),
        name,
        classes,
        reads_input,
        place(file),
    )
}

/// The greatest is the best version of a class, for the program that starts in `main`.
pub(super) fn of_version(outline: &Outline, class: &str, main: &File) -> impl Ord + use<> {
    let file = outline.file;
    let shared_folders = folders(file).zip(folders(main)).take_while(|(one, other)| one == other).count();
    (file.origin, shared_folders, !is_stale(file), file.stem() == class, place(file))
}

/// The shallowest file, then the last by name with numbers read as numbers: `v10` comes after `v9`.
fn place(file: &File) -> impl Ord + use<> {
    let runs = file.path.as_bytes().chunk_by(|left, right| left.is_ascii_digit() && right.is_ascii_digit());
    (Reverse(folders(file).count()), runs.map(|run| (run.len(), run.to_vec())).collect::<Vec<_>>())
}

fn folders(file: &File) -> impl Iterator<Item = &str> {
    file.path.rsplit_once('/').into_iter().flat_map(|(folders, _)| folders.split('/'))
}

/// `backup/Main.java`, `MainAntigo.java` or `Main (1).java`.
fn is_stale(file: &File) -> bool {
    !is_name(file.stem()) || has_word(&file.path, &STALE_WORDS)
}

/// Words are parted by anything but a letter, and by a capital.
fn has_word(text: &str, words: &[&str]) -> bool {
    let symbols: Vec<char> = text.chars().collect();
    let is_one_word = |left: &char, right: &char| {
        left.is_alphabetic() && right.is_alphabetic() && !(left.is_lowercase() && right.is_uppercase())
    };
    symbols.chunk_by(is_one_word).any(|word| words.contains(&String::from_iter(word).to_lowercase().as_str()))
}
