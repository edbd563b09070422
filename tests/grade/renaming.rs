//! No judge keys on a name or on an order: in a disguised solution, a verdict may become unknown, but never turns.
//!
//! `FLIPERAMA_SOLUTIONS` names a further folder of `GAME/NAME/` folders. They need not be right solutions.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use fliperama::grade::report::Verdict;
use fliperama::grade::search::Dice;
use fliperama::grade::subject::{Language, Program};
use fliperama::program::tokens;
use fliperama::shell::GameKind;
use fliperama::workshop::protocol::File;

use crate::support::{grade, read_folder};

const SEED: u64 = 2024;
/// The language calls these by name, and no compiler would miss them.
const CALLED_BY_NAME: [&str; 5] = ["main", "toString", "equals", "hashCode", "constructor"];
/// Nor would anything miss these in JavaScript before it ran.
const BUILT_IN: [&str; 16] = [
    "length", "name", "get", "set", "has", "add", "push", "map", "at", "max", "min", "log", "size", "keys",
    "from", "Map",
];

type Names = BTreeMap<String, String>;

fn offset(text: &str, token: &str) -> usize {
    token.as_ptr() as usize - text.as_ptr() as usize
}

/// A meaningless name for each class, field, method and parameter.
fn new_names(program: &Program, dice: &mut Dice) -> Names {
    let start = program.start();
    let mut names = Vec::new();
    for class in &start.outline().classes {
        let methods = class.constructors.iter().chain(&class.methods);
        names.extend(methods.flat_map(|it| it.parameters.iter().map(|(name, _)| name).chain([&it.name])));
        names.extend(class.fields.iter().map(|field| &field.name).chain([&class.name]));
    }
    let is_script = start.outline().language == Language::JavaScript;
    let is_quoted = |name: &str| {
        let mut all = program.sources.iter().flat_map(|file| tokens(&file.text));
        all.any(|token| token != name && token.trim_matches(['"', '\'']) == name)
    };
    let is_fixed = |name: &str| {
        CALLED_BY_NAME.contains(&name) || is_script && (BUILT_IN.contains(&name) || is_quoted(name))
    };
    let names = names.into_iter().map(|name| name.trim_start_matches('#')).filter(|name| !is_fixed(name));
    // Only its capital marks a JavaScript function as a class.
    let initial = |name: &str| if name.starts_with(char::is_uppercase) { 'Q' } else { 'q' };
    names
        .enumerate()
        .map(|(index, name)| (name.into(), format!("{}{}z{index}q", initial(name), dice.below(1000))))
        .collect()
}

fn rename(file: &File, names: &Names) -> File {
    let (mut text, mut done) = (String::new(), 0);
    for token in tokens(&file.text) {
        let start = offset(&file.text, token);
        text += &file.text[done..start];
        text += names.get(token).map_or(token, String::as_str);
        done = start + token.len();
    }
    let path = Path::new(&file.path);
    let class =
        names.get(path.file_stem().unwrap().to_str().unwrap()).filter(|_| file.path.ends_with(".java"));
    let path = class.map_or(path.to_owned(), |class| path.with_file_name(format!("{class}.java")));
    File { path: path.to_str().unwrap().into(), text: text + &file.text[done..] }
}

/// Shuffles the members of each class in a text.
fn reorder(text: &str, dice: &mut Dice) -> String {
    let all: Vec<&str> = tokens(text).collect();
    let is_declaration = |at: &usize| all[*at] == "class" && (*at == 0 || all[at - 1] != ".");
    let Some(keyword) = (0..all.len()).find(is_declaration) else { return text.into() };
    let open = (keyword..all.len()).find(|at| all[*at] == "{").unwrap();
    let body = offset(text, all[open]) + 1;
    let (mut members, mut start, mut depth, mut assigns) = (Vec::new(), body, 0, false);
    for token in &all[open + 1..] {
        match *token {
            "{" | "(" => depth += 1,
            "}" if depth == 0 => break,
            "}" | ")" => depth -= 1,
            "=" if depth == 0 => assigns = true,
            _ => {}
        }
        if depth == 0 && (*token == ";" || *token == "}" && !assigns) {
            let end = offset(text, token) + 1;
            let is_block = tokens(&text[start..end]).find(|it| *it != "static") == Some("{");
            members.push((reorder(&text[start..end], dice), assigns || is_block));
            (start, assigns) = (end, false);
        }
    }
    // Initialisers run in order, and may read any field above them.
    let (initialisers, mut free): (Vec<_>, Vec<_>) = members.into_iter().partition(|(_, runs)| *runs);
    free.sort_by_cached_key(|_| dice.below(1000));
    let shuffled: String = free.into_iter().chain(initialisers).map(|(member, _)| member).collect();
    format!("{}{shuffled}{}", &text[..body], reorder(&text[start..], dice))
}

/// A name that the library also has is given back when the compiler misses it.
fn disguise(files: &[File], dice: &mut Dice) -> Option<Vec<File>> {
    let program = Program::of(files, None).ok().filter(|program| program.problems.is_empty())?;
    let mut names = new_names(&program, dice);
    let files: Vec<File> = program
        .sources
        .iter()
        .map(|file| File { path: file.path.clone(), text: reorder(&file.text, dice) })
        .collect();
    loop {
        let renamed: Vec<File> = files.iter().map(|file| rename(file, &names)).collect();
        let problems =
            Program::of(&renamed, None).map_or_else(|problems| problems, |program| program.problems);
        let Some(problem) = problems.first() else {
            assert!(!names.is_empty());
            return Some(renamed);
        };
        let file = renamed.iter().find(|file| file.path == problem.place.path).unwrap();
        let near = file.text.lines().skip(problem.place.line as usize - 1).take(2).collect::<String>();
        let first_in =
            |text: &str| tokens(text).find_map(|token| names.iter().find(|(_, new)| *new == token));
        let culprit = first_in(&problem.words.en.replace(['\'', '"'], " ")).or_else(|| first_in(&near));
        let culprit = culprit.unwrap_or_else(|| panic!("{problem:?}")).0.clone();
        names.remove(&culprit);
    }
}

fn folders(game: GameKind) -> Vec<PathBuf> {
    let roots =
        std::iter::once("tests/grade/solutions".into()).chain(std::env::var_os("FLIPERAMA_SOLUTIONS"));
    let listed = roots.filter_map(|root| Path::new(&root).join(game.id()).read_dir().ok()).flatten();
    let mut folders: Vec<PathBuf> = listed.map(|entry| entry.unwrap().path()).collect();
    folders.sort();
    folders
}

fn assert_no_verdict_turns(game: GameKind) {
    let (mut dice, mut turned, mut kept, mut lost) = (Dice::new(SEED), Vec::new(), 0, 0);
    for folder in folders(game) {
        let files = read_folder(&folder);
        let Some(disguised) = disguise(&files, &mut dice) else {
            println!("{}: does not compile", folder.display());
            continue;
        };
        let (before, after) = (grade(game, &files), grade(game, &disguised));
        for finding in before.findings.iter().filter(|it| it.verdict() != Verdict::Unknown) {
            let now = after.finding(&finding.id);
            let told = format!("{} {}: {now:?}", folder.display(), finding.id);
            match now.map(|it| it.verdict()) {
                Some(verdict) if verdict == finding.verdict() => kept += 1,
                Some(Verdict::Unknown) => {
                    println!("{told}");
                    lost += 1;
                }
                _ => turned.push(told),
            }
        }
    }
    println!("{}: {kept} verdicts kept, {lost} now unknown, {} turned", game.id(), turned.len());
    assert_eq!(turned, [""; 0]);
    assert!(kept > lost, "most verdicts should need no name");
}

/// On a stack as large as the command line's.
fn check(game: GameKind) {
    let thread = std::thread::Builder::new().stack_size(256 << 20);
    thread.spawn(move || assert_no_verdict_turns(game)).unwrap().join().unwrap();
}

#[test]
fn pet() {
    check(GameKind::Pet);
}

#[test]
fn map() {
    check(GameKind::Map);
}

#[test]
fn arena() {
    check(GameKind::Arena);
}

#[test]
fn chess() {
    check(GameKind::Chess);
}
