//! The exercise that `fliperama grade` is given: a built-in one, or any other from the disk.

use std::fs;
use std::path::Path;

use fliperama::exercise::{BuiltIn, Exercise, Folder, Tree, scripts_in};
use fliperama::grade::cases::rubric;
use fliperama::grade::class::rubric::Rubric;
use fliperama::grade::protocol::Standard;
use fliperama::shell::{GameKind, Text};
use fliperama::workshop::protocol::File;

use crate::files;

const NAMES_SHOWN: usize = 3;

pub struct Yardstick {
    pub standard: Standard,
    pub rubric: Rubric,
    pub starter: Vec<File>,
}

impl Yardstick {
    /// A game's name wins over a folder's, which `./pet` names.
    pub fn read(name: &Path, has_extras: bool) -> Result<Self, String> {
        if let Some(game) = name.to_str().and_then(GameKind::from_id) {
            let starter = BuiltIn::of(game).starter();
            return Ok(Self { standard: Standard::Handout(game), rubric: Rubric::of(game), starter });
        }
        let exercise = read_exercise(name)?.handout(has_extras);
        if !exercise.is_judged() {
            return Err(say(Text::new(
                "O exercício não tem casos de teste, então não há nota a dar.",
                "The exercise has no test case, so there is no score to give.",
            )));
        }
        for warning in
            scripts_in(&exercise.exam.tests).map_err(say)?.into_iter().flat_map(|script| script.warnings)
        {
            files::warn(&files::printable(&format!("{}: {}", name.display(), say(warning))));
        }
        Ok(Self {
            rubric: rubric(&exercise).map_err(say)?,
            standard: Standard::Cases(exercise.exam),
            starter: exercise.starter,
        })
    }
}

fn read_exercise(path: &Path) -> Result<Exercise, String> {
    let real =
        path.canonicalize().map_err(|error| format!("{error}; the games are pet, map, arena and chess"))?;
    let (mut tree, name) = (Tree::default(), real.file_name().unwrap_or_default().to_string_lossy());
    // The user may name a hidden folder, though none inside it is entered.
    let name = name.trim_start_matches('.');
    gather(&mut tree, &real, name)?;
    let folders = Folder::all_in(&tree).map_err(say)?;
    match (&folders[..], folders.iter().find(|folder| folder.path == name)) {
        ([only], _) | (_, Some(only)) => only.read().map_err(say),
        _ => {
            let names: Vec<&str> = folders.iter().take(NAMES_SHOWN).map(|folder| folder.path).collect();
            let (count, names) = (folders.len(), names.join(", "));
            Err(files::language().pick(
                format!("Há {count} exercícios aqui. Indique a pasta de um só, como: {names}"),
                format!("There are {count} exercises here. Name the folder of just one, such as: {names}"),
            ))
        }
    }
}

/// Links to folders are not followed, since they can loop. Only the outermost path may be a zip.
fn gather(tree: &mut Tree, path: &Path, name: &str) -> Result<(), String> {
    let unreadable = |error: std::io::Error| format!("{}: {error}", path.display());
    if path.is_file() && (Tree::wants(name) || !name.contains('/')) {
        Tree::default().count(0, path.metadata().map_err(unreadable)?.len()).map_err(say)?;
        tree.add(name, fs::read(path).map_err(unreadable)?).map_err(say)?;
    } else if path.is_dir() && !path.is_symlink() && Tree::enters(name) {
        for child in fs::read_dir(path).map_err(unreadable)? {
            let child = child.map_err(unreadable)?;
            tree.count(1, 0).map_err(say)?;
            gather(tree, &child.path(), &format!("{name}/{}", child.file_name().to_string_lossy()))?;
        }
    }
    Ok(())
}

fn say(text: Text) -> String {
    text.get(files::language()).to_owned()
}
