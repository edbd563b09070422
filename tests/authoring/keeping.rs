//! The stored forms of exercises and drafts, and their addresses.

use std::sync::Arc;

use fliperama::authoring::draft::Draft;
use fliperama::editing::draft_file::DraftFile;
use fliperama::editing::shelf::{draft_id, name_apart};
use fliperama::exercise::{Exercise, Rulebook, format};
use fliperama::session::{Address, Storage};
use fliperama::shell::Language;

use super::storage::{Fault, Memory};

const V1_LINKS: &str = include_str!("../fixtures/exercises/v1-links.txt");
const V1_DRAFT: &str = include_str!("../fixtures/exercises/v1-draft.json");

#[test]
fn links_of_version_one_open_whole() {
    // A change to a base would garble these, so each is held to a checksum of all that it opens to.
    for (sum, packed) in V1_LINKS.lines().map(|line| line.split_once(' ').unwrap()) {
        let Exercise { statement, starter, exam, .. } = format::read_link(packed).unwrap();
        let texts: String = [statement]
            .into_iter()
            .chain(starter.into_iter().chain(exam.tests).map(|file| file.text))
            .collect();
        assert_eq!(
            format!("{:08x}", crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(texts.as_bytes())),
            sum
        );
        assert!(packed.starts_with(exam.rules.as_ref().map(Rulebook::game).unwrap().id()));
        assert!(
            format::read_link(&packed[..packed.len() - 9])
                .unwrap_err()
                .get(Language::English)
                .contains("cut short")
        );
    }
    assert_eq!(V1_LINKS.lines().count(), 4);
}

#[test]
fn a_draft_of_version_one_is_read_and_written_and_a_later_one_is_left_alone() {
    let storage = Arc::new(Memory::default());
    storage.set("draft:a", V1_DRAFT);
    DraftFile::open("a", storage.clone()).unwrap().change(|_| {});
    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    assert_eq!(json(&storage.get("draft:a").unwrap()), json(V1_DRAFT));
    storage.set("draft:b", r#"{"fliperama_exercise": 2}"#);
    assert!(DraftFile::open("b", storage).err().unwrap().get(Language::English).contains("newer"));
}

#[test]
fn two_tabs_add_up_and_a_refused_change_is_held() {
    let storage = Arc::new(Memory::default());
    let mut one = DraftFile::create("a".into(), Draft::default(), storage.clone());
    let mut other = DraftFile::open("a", storage.clone()).unwrap();
    one.change(|draft| draft.statement += "1");
    other.change(|draft| draft.statement += "2");
    storage.fail(Fault::Writes(0));
    one.change(|draft| draft.statement += "3");
    one.refresh();
    assert_eq!((&*one.draft().statement, one.has_unsaved()), ("123", true));
    storage.fail(Fault::None);
    one.change(|_| {});
    assert_eq!((DraftFile::ids(&*storage), one.has_unsaved()), (vec!["a".into()], false));
    storage.set("program:draft-a", "solution");
    let restore = one.delete();
    assert_eq!((DraftFile::ids(&*storage).len(), storage.get("draft:a")), (0, None));
    assert_eq!(storage.get("program:draft-a"), None);
    restore();
    assert_eq!(
        (DraftFile::ids(&*storage).len(), storage.get("program:draft-a").unwrap()),
        (1, "solution".into())
    );
}

#[test]
fn only_the_next_version_of_an_exercise_takes_its_name() {
    let exercise = |name: &str, title: &str| Exercise {
        name: name.into(),
        statement: format!("# {title}"),
        ..Exercise::default()
    };
    let mut arriving =
        [exercise("a", "Same"), exercise("b", "Other"), exercise("c", "Ours"), exercise("a", "Same")];
    name_apart(&mut arriving, &[exercise("a", "Same"), exercise("b", "First")], &[exercise("c", "Ours")]);
    assert_eq!(arriving.map(|exercise| exercise.name), ["a", "b-2", "c-2", "a-2"]);
    let id = draft_id("Pet", 0.5);
    let mut retitled = [exercise(&id, "New")];
    name_apart(&mut retitled, &[exercise(&id, "Old")], &[]);
    assert_eq!(retitled[0].name, "pet-v800000");
}

#[test]
fn each_address_reads_back() {
    for fragment in [
        "exercises",
        "exercises/a",
        "exercises/a/share/1.x",
        "exercises/a/mark",
        "exercises/a/mark/program",
        "handout/pet.1.x",
        "drafts/a",
    ] {
        let address = Address::parse(fragment);
        assert_eq!((address.to_string(), address.is_workshop()), (format!("#/{fragment}"), true));
    }
}
