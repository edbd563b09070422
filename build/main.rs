//! Reads `src/domain` and the model answers, and writes the X-ray's catalogue of classes, so that it cannot drift from the code.

mod emit;
mod exercises;
mod extract;
mod java;
mod model;
mod twins;
mod types;
mod writes;

use std::collections::BTreeSet;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=src/domain");
    println!("cargo::rerun-if-changed=lessons");
    println!("cargo::rerun-if-changed=exercises");
    // `include_dir!` cannot tell cargo about a new file.
    println!("cargo::rerun-if-changed=src/java/library");
    println!("cargo::rerun-if-changed=src/javascript/runtime");
    if env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32" {
        // The Java checker recurses as deep as a program's brackets go.
        println!("cargo::rustc-link-arg-bin=java=-zstack-size={}", 16 * 1024 * 1024);
    }
    let mut games = Vec::new();
    for folder in sorted_entries(Path::new("src/domain"))?.iter().filter(|path| path.is_dir()) {
        games.push(extract::game(folder, &sorted_entries(folder)?)?);
    }
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("privacy.md"), emit::privacy_doctests(&games))?;
    let answers = games.iter().map(answer).collect::<std::io::Result<Vec<_>>>()?;
    games.extend(answers);
    fs::write(out.join("catalogue.rs"), emit::catalogue(&games))?;
    for (file, folder) in [("lessons.rs", "lessons"), ("earlier_lessons.rs", "lessons/earlier")] {
        let folder = Path::new(folder);
        let paths = if folder.is_dir() { sorted_entries(folder)? } else { Vec::new() };
        fs::write(out.join(file), emit::lessons(&paths))?;
    }
    // Any other folder in `exercises/` is a teacher's, which packaging lists.
    for name in games.iter().map(|game| &game.id).collect::<BTreeSet<_>>() {
        let folder = &Path::new("exercises").join(name);
        fs::write(out.join(format!("exercise_{name}.rs")), exercises::exercise(folder)?)?;
        fs::write(out.join(format!("solution_{name}.rs")), exercises::files(&java_solution(folder)?)?)?;
    }
    Ok(())
}

/// A model's twin in Java.
fn answer(model: &model::Game) -> std::io::Result<model::Game> {
    let exercise = Path::new("exercises").join(&model.id);
    let mut classes = java::classes(&java_solution(&exercise)?)?;
    twins::pair(&mut classes, &model.classes);
    java::bound_arrays(&mut classes, &fs::read_to_string(exercise.join("README.md"))?);
    Ok(model::Game { id: model.id.clone(), dialect: "Java", classes })
}

/// An exercise with answers in several languages has a folder for each.
fn java_solution(exercise: &Path) -> std::io::Result<Vec<PathBuf>> {
    let own_folder = Some(exercise.join("solution/java")).filter(|folder| folder.is_dir());
    let mut paths = sorted_entries(&own_folder.unwrap_or(exercise.join("solution")))?;
    paths.retain(|path| path.extension().is_some_and(|ending| ending == "java"));
    Ok(paths)
}

fn sorted_entries(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let mut paths =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}
