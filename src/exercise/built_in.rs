//! The built-in exercises, as `build/` read them from `exercises/`.

use crate::shell::{GameKind, Language};
use crate::workshop::protocol::File;

pub struct BuiltIn {
    portuguese: Statement,
    english: Statement,
    /// In Mermaid's notation.
    pub diagram: &'static str,
    starter: &'static [(&'static str, &'static str)],
}

/// The diagram goes between its two parts, which are HTML of our own, with headings from `h3` down.
pub struct Statement {
    pub title: &'static str,
    pub introduction: &'static str,
    pub details: &'static str,
}

impl BuiltIn {
    pub fn of(game: GameKind) -> &'static Self {
        match game {
            GameKind::Pet => &include!(concat!(env!("OUT_DIR"), "/exercise_pet.rs")),
            GameKind::Map => &include!(concat!(env!("OUT_DIR"), "/exercise_map.rs")),
            GameKind::Arena => &include!(concat!(env!("OUT_DIR"), "/exercise_arena.rs")),
            GameKind::Chess => &include!(concat!(env!("OUT_DIR"), "/exercise_chess.rs")),
        }
    }

    pub fn statement(&self, language: Language) -> &Statement {
        language.pick(&self.portuguese, &self.english)
    }

    /// Its statement as it is written. Like the solution, it is no field.
    pub fn markdown(game: GameKind, language: Language) -> &'static str {
        macro_rules! written {
            ($folder:literal) => {
                language.pick(
                    include_str!(concat!("../../exercises/", $folder, "/README.md")),
                    include_str!(concat!("../../exercises/", $folder, "/README.en.md")),
                )
            };
        }
        match game {
            GameKind::Pet => written!("pet"),
            GameKind::Map => written!("map"),
            GameKind::Arena => written!("arena"),
            GameKind::Chess => written!("chess"),
        }
    }

    pub fn starter(&self) -> Vec<File> {
        files(self.starter)
    }

    /// The model answer in Java. It is no field, so that a module which never asks for it does not carry it.
    pub fn solution(game: GameKind) -> Vec<File> {
        files(match game {
            GameKind::Pet => include!(concat!(env!("OUT_DIR"), "/solution_pet.rs")),
            GameKind::Map => include!(concat!(env!("OUT_DIR"), "/solution_map.rs")),
            GameKind::Arena => include!(concat!(env!("OUT_DIR"), "/solution_arena.rs")),
            GameKind::Chess => include!(concat!(env!("OUT_DIR"), "/solution_chess.rs")),
        })
    }
}

fn files(texts: &[(&str, &str)]) -> Vec<File> {
    texts.iter().map(|&(path, text)| File { path: path.into(), text: text.into() }).collect()
}
