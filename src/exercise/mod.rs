//! The built-in exercises, as `build/` read them from `exercises/`.

mod answer;
mod mermaid;

pub use answer::{javascript_answer, without_bodies};

use crate::shell::{GameKind, Language};
use crate::workshop::protocol::{Class, File};

pub struct Exercise {
    portuguese: Statement,
    english: Statement,
    /// In Mermaid's notation.
    diagram: &'static str,
    starter: &'static [(&'static str, &'static str)],
}

/// The diagram goes between its two parts, which are HTML of our own, with headings from `h3` down.
pub struct Statement {
    pub title: &'static str,
    pub introduction: &'static str,
    pub details: &'static str,
}

impl Exercise {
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

    /// The classes of its diagram, which are in no file.
    pub fn classes(&self) -> Vec<Class> {
        mermaid::classes(self.diagram)
    }

    /// Each holder in its diagram, the multiplicity, and the class that is held.
    pub fn associations(&self) -> Vec<[&'static str; 3]> {
        mermaid::associations(self.diagram)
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
