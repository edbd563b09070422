//! Imports point one way: down the layers, and never in a circle among the files of a folder.
#![cfg(test)]

#[path = "layers/imports.rs"]
mod imports;

use std::collections::BTreeSet;
use std::path::Path;

use imports::{Crate, Module};

/// A layer may use only those before it. The opponent comes before the shell, whose `best` and `auto` it answers.
const LAYERS: [&str; 15] = [
    "domain",
    "opponent",
    "shell",
    "java",
    "javascript",
    "program",
    "workshop",
    "exercise",
    "grade",
    "authoring",
    "xray",
    "lesson",
    "session",
    "editing",
    "ui",
];
/// Layers that use no other.
const SELF_CONTAINED: [&str; 2] = ["domain", "java"];
/// Where an import may close a circle, by how the name of the importing file starts.
const MUTUAL: [&str; 3] = [
    // As in the exercises: a board holds pieces that ask the board, and a base class is cast to its subclasses.
    "domain/arena/",
    "domain/chess/",
    // A submission's files hold zips, which hold files.
    "program/files",
];

fn against_the_order(sources: &Crate) -> Vec<String> {
    let rank = |layer: &String| {
        LAYERS.iter().position(|known| known == layer).unwrap_or_else(|| panic!("{layer} is in no layer"))
    };
    let mut faults = Vec::new();
    for (from, to) in sources.imports() {
        if let ([user, ..], [used, ..]) = (&from[..], &to[..])
            && user != "bin"
            && user != used
            && (SELF_CONTAINED.contains(&user.as_str()) || rank(used) > rank(user))
        {
            faults.push(format!("{} uses {}", from.join("/"), to.join("/")));
        }
    }
    faults
}

/// The two children of one folder that hold two files. A folder's own file is its child `mod`.
fn siblings((from, to): (Module, Module)) -> (String, String) {
    let shared = from.iter().zip(&to).take_while(|(one, other)| one == other).count();
    let child = |module: &Module| {
        [&module[..shared], &[module.get(shared).cloned().unwrap_or("mod".into())]].concat().join("/")
    };
    (child(&from), child(&to))
}

/// The imports that lie on a circle.
fn circles(sources: &Crate) -> Vec<String> {
    let is_checked = |(from, _): &(String, String)| {
        // A stage of the Java machine is one unit: its files extend one struct, or recurse as the grammar does.
        let is_within_a_stage = from.starts_with("java/") && from.matches('/').count() > 1;
        !is_within_a_stage && !MUTUAL.iter().any(|start| from.starts_with(start))
    };
    let edges: BTreeSet<_> = sources.imports().into_iter().map(siblings).filter(is_checked).collect();
    let leads_to = |start: &String, goal: &String| {
        let (mut seen, mut open) = (BTreeSet::new(), vec![start]);
        while let Some(node) = open.pop() {
            open.extend(edges.iter().filter(|(from, to)| from == node && seen.insert(to)).map(|(_, to)| to));
        }
        seen.contains(goal)
    };
    let on_a_circle = edges.iter().filter(|(from, to)| from != to && leads_to(to, from));
    on_a_circle.map(|(from, to)| format!("{from} -> {to}")).collect()
}

#[test]
fn a_layer_uses_only_those_below_it() {
    assert_eq!(against_the_order(&Crate::read(Path::new("src"))), [""; 0]);
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    assert_eq!(circles(&Crate::read(Path::new("src"))), [""; 0]);
}

#[test]
fn both_checks_see_through_a_re_export() {
    let mut sources = Crate::default();
    for (module, source) in [
        ("shell", "pub use a::A; pub use b::B;"),
        ("shell/a", "use super::{B}; pub struct A;"),
        ("shell/b", "pub struct B(crate::shell::A);"),
        ("shell/c", "use super::A;"),
        ("java", "use crate::shell::B;"),
        ("opponent", "fn f(_: crate::shell::A) {}"),
    ] {
        sources.add(module.split('/').map(String::from).collect(), source);
    }
    assert_eq!(circles(&sources), ["shell/a -> shell/b", "shell/b -> shell/a"]);
    assert_eq!(against_the_order(&sources), ["java uses shell/b", "opponent uses shell/a"]);
}

#[test]
fn the_domain_has_no_browser_no_io_and_hides_no_field_from_the_x_ray() {
    let children = |folder: std::path::PathBuf| {
        std::fs::read_dir(folder).into_iter().flatten().map(|one| one.unwrap().path())
    };
    for path in children("src/domain".into()).flat_map(children) {
        let source = std::fs::read_to_string(path).unwrap();
        for word in ["leptos", "web_sys", "std::io", "std::fs", "println!", "#[serde(", "macro_rules!"] {
            assert!(!source.contains(word), "{word}");
        }
    }
}
