//! A program as one text, for storage, for a file and for a link. `docs/workshop.md` describes it.

use serde::{Deserialize, Serialize};

use super::contents::Project;
use crate::shell::{Text, link};
use crate::workshop::protocol::{Chance, Input};

const VERSION: u32 = 1;

/// All that it takes to come to one step of a run again.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Replay {
    pub chance: Chance,
    pub inputs: Vec<Input>,
    pub step: u64,
}

/// Read first, since a later version may have any other shape.
#[derive(Deserialize)]
struct Head {
    fliperama_program: u32,
}

#[derive(Serialize, Deserialize)]
struct Document {
    fliperama_program: u32,
    program: Project,
    #[serde(skip_serializing_if = "Option::is_none")]
    replay: Option<Replay>,
}

pub fn write(project: &Project) -> String {
    write_document(project, None)
}

pub fn read(text: &str) -> Result<Project, Text> {
    read_document(text).map(|document| document.program)
}

pub fn write_link(project: &Project, replay: Option<Replay>) -> Result<String, Text> {
    link::pack(&write_document(project, replay))
}

pub fn read_link(packed: &str) -> Result<(Project, Option<Replay>), Text> {
    read_document(&link::unpack(packed)?).map(|document| (document.program, document.replay))
}

fn write_document(project: &Project, replay: Option<Replay>) -> String {
    let document = Document { fliperama_program: VERSION, program: project.clone(), replay };
    serde_json::to_string(&document).unwrap_or_default()
}

fn read_document(text: &str) -> Result<Document, Text> {
    let damaged = || {
        Text::new(
            "Isto não é um programa do Fliperama, ou está danificado.",
            "This is not a Fliperama program, or it is damaged.",
        )
    };
    let head: Head = serde_json::from_str(text).map_err(|_| damaged())?;
    if head.fliperama_program > VERSION {
        return Err(Text::new(
            "O programa vem de um Fliperama mais novo. Recarregue a página, com conexão, para atualizar.",
            "The program is from a newer Fliperama. Reload the page, with a connection, to update.",
        ));
    }
    let document: Document = serde_json::from_str(text).map_err(|_| damaged())?;
    // Such a path would leave the folder that a downloaded zip is unpacked in.
    let escapes = |path: &str| path.split(['/', '\\']).any(|part| matches!(part, "" | ".."));
    let files = &document.program.files;
    if files.is_empty() || files.iter().any(|file| escapes(&file.path)) {
        return Err(damaged());
    }
    Ok(document)
}
