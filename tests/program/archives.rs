//! Programs in zips.

use crate::support::Outcome;
use crate::zipping::zip;
use crate::{Folder, pet, printing};

/// In a zip's central directory: the signature of an entry, and where two of its fields lie.
const CENTRAL_ENTRY: &[u8] = b"PK\x01\x02";
const FLAGS: usize = 8;
const INFLATED_SIZE: usize = 24;

/// The zip with a field of its last entry overwritten.
fn patched(mut zip: Vec<u8>, field: usize, value: &[u8]) -> Vec<u8> {
    let entry = zip.windows(4).rposition(|window| window == CENTRAL_ENTRY).unwrap();
    zip[entry + field..][..value.len()].copy_from_slice(value);
    zip
}

fn sound() -> Vec<u8> {
    zip([
        ("./Programação/src/Main.java", printing("Main", "Pet.name()")),
        ("Programação\\src\\Pet.java", pet("Rex")),
        ("__MACOSX/Programação/src/._Main.java", "\0".to_owned()),
    ])
}

fn run(bytes: Vec<u8>) -> Outcome {
    Folder::new().with("a.zip", bytes).call("run a.zip")
}

#[test]
fn a_zip_is_opened_wherever_it_is_and_whatever_its_name() {
    assert_eq!(run(sound()).printed("Rex").err, "");
    Folder::new().with("handed/in.ZIP", sound()).call("run .").printed("Rex");
    Folder::new().with("download", sound()).call("run download").printed("Rex");
}

#[test]
fn zips_nest_two_deep() {
    let wrapped = |inner| zip([("in.zip", inner)]);
    run(wrapped(wrapped(sound()))).printed("Rex");
    run(wrapped(wrapped(wrapped(sound())))).stopped(3, "a.zip/in.zip/in.zip/in.zip:1: limit: ");
}

#[test]
fn a_bomb_is_a_limit() {
    let zeros = vec![0; 51 << 20];
    let half = zip([("zeros.bin", &zeros)]);
    run(zip([("1.zip", &half), ("2.zip", &half)])).stopped(3, "a.zip/2.zip:1: limit: ").saying("100 MB");
    run(zip([("Main.java", &zeros)])).stopped(3, "a.zip/Main.java:1: limit: ").saying("2 MB");
    run(zip((0..20_001).map(|number| (number, "")))).stopped(3, "a.zip:1: limit: ").saying("20,000");
}

#[test]
fn a_size_that_lies_is_refused() {
    let declaring =
        |size: u32| patched(zip([("Main.java", vec![b' '; 3 << 20])]), INFLATED_SIZE, &size.to_le_bytes());
    run(declaring(100)).stopped(2, "a.zip/Main.java:1: error: The zip is damaged");
    run(declaring(u32::MAX - 1)).stopped(3, "a.zip:1: limit: ").saying("100 MB");
}

#[test]
fn a_zip_that_cannot_be_opened_gives_no_part_of_a_program() {
    run(sound()[..200].to_vec()).stopped(2, "a.zip:1: error: The zip is damaged");
    let locked =
        patched(zip([("Main.java", printing("Main", "Pet.name()")), ("Pet.java", pet(""))]), FLAGS, &[1]);
    run(locked).stopped(3, "a.zip/Pet.java:1: not supported: ").saying("password");
}

#[test]
fn other_archives_are_named_and_matter_only_when_they_are_all_there_is() {
    run(b"Rar!\x1a\x07\0".to_vec()).stopped(3, "a.zip:1: not supported: A .rar archive");
    let folder = Folder::new().with("a.7z", "");
    folder.call("run .").stopped(3, "./a.7z:1: not supported: A .7z archive");
    let folder = folder.with("b.zip", "cut").with("Main.java", printing("Main", "1"));
    folder.call("run .").printed("1").saying("a.7z").saying("b.zip");
}
