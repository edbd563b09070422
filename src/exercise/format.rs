//! An exercise as one text, for storage and for a link, and as the files of a folder.

use base64::Engine as _;
use base64::engine::general_purpose::STANDARD;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::contents::{Exercise, Structure, slug};
use super::rulebook::Rulebook;
use crate::shell::{GameKind, Text, link, text};
use crate::workshop::protocol::{File, Upload};

const VERSION: u32 = 1;
/// A slug, and the number that may tell it from another.
const LONGEST_NAME: usize = 64;
/// What a folder holds beyond its statement, tests and programs.
pub(super) const SETTINGS: &str = "fliperama.json";

/// By a file's ending. In an `<img>`, an SVG neither runs nor fetches.
const PICTURE_TYPES: [(&str, &str); 6] =
    [("png", "png"), ("jpg", "jpeg"), ("jpeg", "jpeg"), ("gif", "gif"), ("webp", "webp"), ("svg", "svg+xml")];

pub const TOO_MUCH: Text =
    Text::new("O limite é de 100 MB e 20.000 arquivos.", "The limit is 100 MB and 20,000 files.");

/// Read first, since a later version may have any other shape.
#[derive(Deserialize)]
struct Head {
    fliperama_exercise: u32,
}

#[derive(Serialize)]
struct Versioned<'a, T> {
    fliperama_exercise: u32,
    #[serde(flatten)]
    content: &'a T,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Settings {
    /// Named here so that any other key, which is a misspelt one, can be refused.
    #[serde(skip_serializing)]
    fliperama_exercise: u32,
    pub checks: Vec<Structure>,
    pub rules: Option<Rulebook>,
}

/// Some JSON object, with the version among its keys.
pub fn write_versioned<T: Serialize>(content: &T) -> String {
    serde_json::to_string(&Versioned { fliperama_exercise: VERSION, content }).unwrap_or_default()
}

pub fn read_versioned<T: DeserializeOwned>(text: &str) -> Result<T, Text> {
    let damaged = |cause: serde_json::Error| {
        text!(
            "Isto não é um exercício do Fliperama, ou está danificado ({cause}).",
            "This is not a Fliperama exercise, or it is damaged ({cause})."
        )
    };
    if serde_json::from_str::<Head>(text).map_err(damaged)?.fliperama_exercise > VERSION {
        return Err(Text::new(
            "O exercício vem de um Fliperama mais novo. Atualize-o.",
            "The exercise is from a newer Fliperama. Update it.",
        ));
    }
    serde_json::from_str(text).map_err(damaged)
}

pub fn read(text: &str) -> Result<Exercise, Text> {
    let mut exercise: Exercise = read_versioned(text)?;
    if exercise.name.len() > LONGEST_NAME || exercise.name.split('-').any(|word| slug(word) != word) {
        exercise.name = slug(&exercise.name);
    }
    // No path may leave the folder that a downloaded zip is unpacked in.
    let files =
        [&mut exercise.starter, &mut exercise.solution, &mut exercise.extras, &mut exercise.exam.tests];
    files.into_iter().flatten().for_each(|file| file.path = resolve("", &file.path));
    Ok(exercise)
}

/// A variant is packed as its difference from a base, which makes it short enough for a QR code.
pub fn write_link(exercise: &Exercise) -> Result<String, Text> {
    let text = write_versioned(exercise);
    match exercise.exam.rules.as_ref().map(Rulebook::game) {
        Some(game) => Ok(format!("{}.{}", game.id(), link::pack_after(base(game), &text)?)),
        None => link::pack(&text),
    }
}

pub fn read_link(packed: &str) -> Result<Exercise, Text> {
    read(&match packed.split_once('.').and_then(|(id, rest)| Some((GameKind::from_id(id)?, rest))) {
        Some((game, rest)) => link::unpack_after(base(game), rest)?,
        None => link::unpack(packed)?,
    })
}

/// Each is an unchanged variant, cut to fit deflate's window.
/// Links that were handed out need every byte of these, so they never change, whatever becomes of the exercises.
fn base(game: GameKind) -> &'static str {
    match game {
        GameKind::Pet => include_str!("bases/pet.json"),
        GameKind::Map => include_str!("bases/map.json"),
        GameKind::Arena => include_str!("bases/arena.json"),
        GameKind::Chess => include_str!("bases/chess.json"),
    }
}

/// The files of its folder, which is named for it.
pub fn write_folder(exercise: &Exercise) -> Vec<Upload> {
    let settings = Settings {
        checks: exercise.exam.checks.clone(),
        rules: exercise.exam.rules.clone(),
        ..Settings::default()
    };
    let mut loose = vec![File { path: "README.md".into(), text: exercise.statement.clone() }];
    if settings != Settings::default() {
        loose.push(File { path: SETTINGS.into(), text: write_versioned(&settings) });
    }
    // It is this file that makes a folder an exercise, and keeps the statement's examples from counting.
    if exercise.exam.tests.is_empty() {
        loose.push(File { path: "tests.toml".into(), text: String::new() });
    }
    let places = [
        ("", &loose),
        ("", &exercise.exam.tests),
        ("", &exercise.extras),
        ("starter/", &exercise.starter),
        ("solution/", &exercise.solution),
    ];
    let texts = places.into_iter().flat_map(|(folder, files)| {
        files.iter().map(move |File { path, text }| Upload {
            path: format!("{}/{folder}{path}", exercise.name),
            base64: STANDARD.encode(text),
        })
    });
    let pictures = exercise
        .pictures
        .iter()
        .map(|picture| Upload { path: picture_path(&exercise.name, &picture.path), ..picture.clone() });
    let mut files: Vec<Upload> = texts.chain(pictures).collect();
    files.sort_by(|one, other| one.path.cmp(&other.path));
    files.dedup_by(|one, other| one.path == other.path);
    files
}

/// What follows `image/` in its media type.
pub fn picture_type(path: &str) -> Option<&'static str> {
    let ending = path.split(['?', '#']).next()?.rsplit_once('.')?.1;
    PICTURE_TYPES.iter().find(|(known, _)| known.eq_ignore_ascii_case(ending)).map(|(_, kind)| *kind)
}

/// A refusal, after the file or the folder that it is about.
pub fn at(path: &str, why: &Text) -> Text {
    text!("{path}: {why}", "{path}: {why}", why = why)
}

/// Where the picture is that a statement in some folder gives an address for.
pub(super) fn picture_path(folder: &str, address: &str) -> String {
    let path = address.split(['?', '#']).next().unwrap_or_default();
    resolve(folder, &percent_encoding::percent_decode_str(path).decode_utf8_lossy())
}

/// With `/` between its parts, and no `.` or `..` among them.
pub(super) fn resolve(folder: &str, path: &str) -> String {
    let mut parts = Vec::new();
    for part in folder.split('/').chain(path.split(['/', '\\'])) {
        match part {
            "" | "." => {}
            ".." => _ = parts.pop(),
            _ => parts.push(part),
        }
    }
    parts.join("/")
}
