//! Who handed in what, in each layout that a class comes in.

use std::io::Cursor;

use fliperama::grade::class::batch::Batch;
use fliperama::grade::class::group::Group;
use fliperama::grade::class::row::Submission;

use super::zipping::zip;

fn read(files: Vec<(String, Vec<u8>)>) -> Result<Group, String> {
    let (paths, contents): (Vec<_>, Vec<_>) = files.into_iter().unzip();
    let batch = Batch::open(&paths, move |index| Ok(Cursor::new(contents[index].clone())));
    batch.and_then(|batch| batch.take_all(&[])).map_err(|why| why.en)
}

/// A source declares the class of its name, and a zip holds `Zipped.java`.
fn files(paths: &[&str]) -> Vec<(String, Vec<u8>)> {
    let content = |path: &str| match path.rsplit(['/', '_']).next().unwrap().split_once('.') {
        Some((_, "zip")) => zip(files(&["project/src/Zipped.java"])),
        Some((class, _)) => format!("class {class} {{}}").into_bytes(),
        None => Vec::new(),
    };
    paths.iter().map(|path| (path.to_string(), content(path))).collect()
}

fn zipped(entries: Vec<(String, Vec<u8>)>) -> Vec<(String, Vec<u8>)> {
    vec![("class.zip".into(), zip(entries))]
}

/// Each student with their sources, or with why they have none.
fn roll(files: Vec<(String, Vec<u8>)>) -> Vec<String> {
    let line = |one: &Submission| {
        let names = |files: &Vec<_>| {
            Vec::from_iter(files.iter().map(|file: &super::File| file.path.clone())).join(" ")
        };
        let held = one.files.as_ref().map_or_else(|problem| format!("{:.24}", problem.words.en), names);
        format!("{}: {held}", one.student.key())
    };
    read(files).unwrap().submissions.iter().map(line).collect()
}

/// As a zip, as the folder that it unpacks to, and as that folder zipped again.
#[track_caller]
fn assert_roll(paths: &[&str], expected: &[&str]) {
    let inside = |folder: &str| {
        Vec::from_iter(files(paths).into_iter().map(|(path, bytes)| (format!("{folder}/{path}"), bytes)))
    };
    assert_eq!(roll(zipped(files(paths))), expected);
    assert_eq!(roll(inside("Turma A")), expected);
    assert_eq!(roll(zipped(inside("2026/Turma A"))), expected);
}

#[test]
fn an_assignment_comes_in_folders_or_flat() {
    let expected = [
        "Ana Lima (12): Main.java Pet.java",
        "Ana Lima (31): Zipped.java",
        "Érica (7): There is no .java file h",
    ];
    for prefix in ["file/", "file_/", "file_"] {
        let paths = [
            format!("Érica_7_assignsubmission_{}onlinetext.html", prefix.replace("file", "onlinetext")),
            format!("Ana Lima_31_assignsubmission_{prefix}work.zip"),
            format!("Ana Lima_12_assignsubmission_{prefix}Pet.java"),
            format!("Ana Lima_12_assignsubmission_{prefix}Main.java"),
        ];
        assert_roll(&paths.each_ref().map(String::as_str), &expected);
    }
    assert_roll(&["Ana_1_assignsubmission_file/src/Pet.java"], &["Ana (1): Pet.java"]);
}

#[test]
fn the_last_submission_to_vpl_counts() {
    let paths = [
        "Lima Ana 12 alima/2026-03-02-09-00-00/New.java",
        "Lima Ana 12 alima/2026-03-02-09-00-00.ceg/execution.txt",
        "Lima Ana 12 alima/2026-02-28-23-59-59/Old.java",
        "Sá Jr_ Rui 13 554433/2026-03-01-10-00-00/Main.java",
        "Group Azul 4 /2026-03-01-10-00-00/Pet.java",
        "Report.txt",
    ];
    assert_roll(
        &paths,
        &["Group Azul (4): Pet.java", "Lima Ana (12): New.java", "Sá Jr Rui (13): Main.java"],
    );
    let group = read(zipped(files(&paths))).unwrap();
    assert_eq!(group.submissions[1].notes[0].en, "The last of 2 submissions to VPL counts.");
    assert_eq!(group.passed_over, None);
}

#[test]
fn folders_zips_and_sources_are_a_student_each() {
    let paths = [
        "10/src/Pet.java",
        "2/Pet.java",
        "2/.idea/Junk.java",
        "__MACOSX/2/._Pet.java",
        "Caio.js",
        "bia.zip",
        "bia/Pet.java",
        "notas.xlsx",
    ];
    assert_roll(
        &paths,
        &["2: Pet.java", "10: Pet.java", "bia: Pet.java", "bia (#2): Zipped.java", "Caio: Caio.js"],
    );
    assert!(read(zipped(files(&paths))).unwrap().passed_over.unwrap().en.ends_with("left out: notas.xlsx"));
    assert_eq!(roll(files(&["ana.zip", "bia.zip"])), ["ana: Zipped.java", "bia: Zipped.java"]);
}

#[test]
fn one_program_is_not_taken_for_a_class() {
    assert_eq!(roll(zipped(files(&["Main.java", "Pet.java"]))), ["class: Main.java Pet.java"]);
    assert_eq!(roll(files(&["ana/src/Pet.java", "ana/docs/a.txt"])), ["ana: Pet.java"]);
}

#[test]
fn a_bad_submission_costs_its_own_row() {
    let mut all = files(&["a.rar", "b/Pet.class", "e/Pet.java"]);
    all.push(("c.zip".into(), zip(files(&["Pet.java"]))[..40].to_vec()));
    all.push(("d/Pet.java".into(), vec![b' '; 3 << 20]));
    let rows = roll(zipped(all));
    let starts = [
        "a: A .rar archive",
        "b: There is no .java",
        "c: The zip is damaged",
        "d: The source is past",
        "e: Pet.java",
    ];
    assert!(
        rows.len() == 5 && rows.iter().zip(starts).all(|(row, start)| row.starts_with(start)),
        "{rows:?}"
    );
}

#[test]
fn what_is_no_class_is_refused_whole() {
    let cut = vec![("class.zip".into(), zip(files(&["a/Pet.java"]))[..40].to_vec())];
    assert!(read(cut).unwrap_err().starts_with("The class's zip is damaged"));
    assert!(read(files(&["notas.pdf"])).unwrap_err().starts_with("There is no submission here"));
    let crowd = (0..1001).map(|number| (format!("{number}/Pet.java"), Vec::new())).collect();
    assert!(read(crowd).unwrap_err().starts_with("The limit is 1,000 submissions"));
}

#[test]
fn names_that_windows_zipped_keep_their_accents() {
    let mut bytes = zip(files(&["JoXo/Pet.java", "Rui/Pet.java"]));
    while let Some(start) = bytes.windows(4).position(|window| window == b"JoXo") {
        bytes[start + 2] = 0xC6;
    }
    assert_eq!(roll(vec![("class.zip".into(), bytes)]), ["João: Pet.java", "Rui: Pet.java"]);
}
