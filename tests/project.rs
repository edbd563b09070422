//! The workshop's program in the page: its files, its stored form, its saving and its console.
#![cfg(test)]

#[path = "project/console.rs"]
mod console;
#[path = "project/no_lost_work.rs"]
mod no_lost_work;
#[path = "session/storage.rs"]
mod storage;

use std::sync::Arc;

use fliperama::editing::project::format::{self, Replay};
use fliperama::editing::project::{EARLIER_KEPT, Project, Workspace};
use fliperama::session::{Address, Offer, Storage};
use fliperama::shell::{GameKind, Language, link};
use fliperama::workshop::protocol::{Chance, File, Input};
use storage::{Fault, Memory};

const V1: &str = include_str!("fixtures/programs/v1.json");

fn files(paths: &[&str], text: &str) -> Vec<File> {
    paths.iter().map(|path| File { path: path.to_string(), text: text.into() }).collect()
}

fn program(text: &str) -> Project {
    Project::new(files(&["Main.java"], text))
}

fn paths(project: &Project) -> Vec<&str> {
    project.files.iter().map(|file| file.path.as_str()).collect()
}

fn tab(lasting: &Arc<Memory>, for_tab: &Arc<Memory>) -> Workspace {
    Workspace::new("pet", program("starter"), lasting.clone(), for_tab.clone())
}

fn earlier(workspace: &Workspace) -> Vec<Project> {
    workspace.earlier().iter().map(|version| format::read(&version.text).unwrap()).collect()
}

#[test]
fn version_1_opens_whole_from_storage_and_from_a_link() {
    let lasting = Arc::new(Memory::default());
    lasting.set("program:pet", V1);
    lasting.set("earlier-programs:pet", include_str!("fixtures/programs/v1-earlier.json"));
    let workspace = tab(&lasting, &Arc::default());
    let project = workspace.project().clone();
    assert_eq!(paths(&project), ["Main.java", "zoo/Pet.java"]);
    assert_eq!((project.main.as_deref(), project.locale.as_str()), (Some("Main"), "pt-BR"));
    assert_eq!(format::write(&project), V1.trim());
    assert_eq!(earlier(&workspace), std::slice::from_ref(&project));

    let chance = Chance { seed: 7, clock: 1_700_000_000_000 };
    let replay = Replay { chance, inputs: vec![Input::Line("Ana".into()), Input::End], step: 1 };
    assert_eq!(
        format::read_link(include_str!("fixtures/programs/v1.link").trim()),
        Ok((project, Some(replay)))
    );
}

#[test]
fn what_is_no_program_is_refused_with_its_cause() {
    let why = |text: &str| {
        format::read_link(&link::pack(text).unwrap()).unwrap_err().get(Language::English).to_owned()
    };
    assert!(why(r#"{"fliperama_program":2,"anything":[]}"#).contains("newer"));
    let escaping = format::write(&Project::new(files(&["../Main.java"], "")));
    for text in ["", "pet 0", &V1[..40], &format::write(&Project::default()), &escaping] {
        assert!(why(text).contains("damaged"), "{text}");
    }
}

#[test]
fn a_stored_text_that_does_not_open_is_offered_and_outlasts_an_edit() {
    let lasting = Arc::new(Memory::default());
    lasting.set("program:pet", "from the future");
    lasting.set("earlier-programs:pet", "a broken list");
    let mut workspace = tab(&lasting, &Arc::default());
    assert_eq!(workspace.take_notices()[0].offer, Some(Offer::Download("from the future".into())));
    workspace.edit(program("mine"));
    let kept: Vec<_> =
        tab(&lasting, &Arc::default()).earlier().into_iter().map(|version| version.text).collect();
    assert_eq!(kept, ["from the future", "a broken list"]);
}

#[test]
fn a_link_replaces_nothing_and_its_edits_are_kept_once() {
    let (lasting, for_tab) = (Arc::default(), Arc::default());
    let mut workspace = tab(&lasting, &for_tab);
    workspace.edit(program("mine"));
    let replay = Replay { chance: Chance::default(), inputs: Vec::new(), step: 3 };
    let packed = format::write_link(&program("theirs"), Some(replay.clone())).unwrap();
    assert_eq!(workspace.visit(&packed), Ok(Some(replay)));
    assert_eq!(earlier(&workspace), []);
    workspace.edit(program("theirs, a"));

    let mut reloaded = tab(&lasting, &for_tab);
    assert_eq!(reloaded.project(), &program("mine"));
    assert_eq!(reloaded.visit(&packed), Ok(None));
    assert_eq!(reloaded.project(), &program("theirs, a"));
    reloaded.edit(program("theirs, ab"));
    assert_eq!(earlier(&reloaded), [program("theirs, ab")]);

    let mut other = tab(&lasting, &Arc::default());
    other.visit(&packed).unwrap();
    assert_eq!(other.project(), &program("theirs"));
}

#[test]
fn the_oldest_earlier_program_makes_room_and_is_offered() {
    let mut workspace = tab(&Arc::default(), &Arc::default());
    for number in 0..=EARLIER_KEPT {
        workspace.replace(program(&number.to_string()));
    }
    assert_eq!((earlier(&workspace).len(), workspace.take_notices()), (EARLIER_KEPT, Vec::new()));
    workspace.replace(program("last"));
    assert_eq!(workspace.take_notices()[0].offer, Some(Offer::Download(format::write(&program("0")))));
}

#[test]
fn deleting_an_earlier_program_makes_room_for_the_unsaved_one() {
    let lasting = Arc::new(Memory::default());
    let mut workspace = tab(&lasting, &Arc::default());
    workspace.edit(program(&"old ".repeat(50)));
    workspace.replace(program("new"));
    lasting.fail(Fault::Room(0));
    workspace.edit(program("new and longer"));
    assert_eq!(workspace.unsaved(), [format::write(&program("new and longer"))]);
    workspace.forget(&workspace.earlier()[0]);
    assert!(workspace.unsaved().is_empty());
    assert_eq!(tab(&lasting, &Arc::default()).project(), &program("new and longer"));
}

#[test]
fn a_new_file_gets_its_ending_and_a_bad_name_is_refused() {
    let mut project = program("");
    assert_eq!(project.add(" zoo\\Pet "), Ok("zoo/Pet.java".into()));
    assert_eq!(project.files[1].text, "package zoo;\n\npublic class Pet {\n\n}\n");
    for name in ["", "main", "a b", "../A", "/A", "A.js", ".A", "A?", &"A".repeat(201)] {
        assert!(project.add(name).is_err(), "{name}");
    }
    assert_eq!(project.rename("Main.java", "MAIN"), Ok("MAIN.java".into()));
    project.remove("zoo/Pet.java");
    project.remove("MAIN.java");
    assert_eq!(paths(&project), ["MAIN.java"]);
    assert_eq!(Project::new(files(&["main.js"], "")).add("Ação"), Ok("Ação.js".into()));
}

#[test]
fn opened_files_lose_their_wrapping_and_go_to_their_package() {
    let flat = Project::unwrapped(files(&["Pet.java", "old/Pet.java"], "package br.zoo;"));
    assert_eq!(paths(&flat), ["br/zoo/Pet.java", "old/Pet.java"]);
    let wrapped = ["07.zip/poo/src/zoo/Pet.java", "07.zip/poo/src/zoo/Main.java"];
    assert_eq!(
        paths(&Project::unwrapped(files(&wrapped, "package zoo;"))),
        ["zoo/Pet.java", "zoo/Main.java"]
    );
    assert_eq!(paths(&Project::unwrapped(files(&wrapped, ""))), ["Pet.java", "Main.java"]);
    assert_eq!(paths(&Project::unwrapped(files(&["/../a/A.js", "b/B.js"], ""))), ["a/A.js", "b/B.js"]);
}

#[test]
fn the_workshop_has_its_addresses() {
    for (fragment, game, packed) in [
        ("#/code", None, None),
        ("#/code/share/1.x", None, Some("1.x")),
        ("#/pet/exercise", Some(GameKind::Pet), None),
        ("#/chess/exercise/share/1.x", Some(GameKind::Chess), Some("1.x")),
    ] {
        let address = Address::Workshop(game, packed.map(String::from));
        assert_eq!((Address::parse(fragment), address.to_string()), (address, fragment.to_owned()));
    }
    for (fragment, address) in [
        ("#/map/mark", Address::Class(GameKind::Map)),
        ("#/map/mark/program", Address::Submission(GameKind::Map)),
    ] {
        assert_eq!((Address::parse(fragment), address.to_string()), (address, fragment.to_owned()));
    }
    assert_eq!(Address::parse("#/nowhere/exercise"), Address::Unknown);
}
