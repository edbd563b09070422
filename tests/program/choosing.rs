//! Finding the program among all that is in a folder.

use crate::{Folder, main, pet, printing};

const BROKEN: &str = "public class Draft { int x = ; ";

#[test]
fn sources_are_found_past_junk_and_wherever_their_package_says() {
    let folder = Folder::new()
        .with("work/src/App.java", format!("package app; import model.*; {}", printing("App", "Pet.name()")))
        .with("work/elsewhere/Pet.java", format!("package model; {}", pet("Rex")))
        .with("work/src/module-info.java", "module app {}")
        .with("work/out/App.class", b"\xca\xfe\xba\xbe")
        .with("work/src/._App.java", b"\0\x05\x16\x07")
        .with("work/.idea/Main.java", printing("Main", "0"))
        .with("work/node_modules/x/Main.java", printing("Main", "0"))
        .with("__MACOSX/work/App.java", b"\0");
    assert_eq!(folder.call("run .").printed("Rex").err, "");
}

#[test]
fn every_encoding_and_line_ending_is_read() {
    let source = printing("Main", "\"ação\"");
    let utf16 =
        |bytes: fn(u16) -> [u8; 2]| format!("\u{feff}{source}").encode_utf16().flat_map(bytes).collect();
    let windows_1252 = source.replace('\n', "\r\n").chars().map(|symbol| symbol as u8).collect();
    let marked = format!("\u{feff}// a comment\r{source}").into_bytes();
    for bytes in [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), windows_1252, marked] {
        Folder::new().with("Main.java", bytes).call("run Main.java").printed("ação");
    }
}

#[cfg(unix)]
#[test]
fn links_that_loop_or_dangle_do_no_harm() {
    let folder = Folder::new().with("src/Main.java", printing("Main", "1"));
    for (target, link) in [("..", "src/up"), ("Loop.java", "src/Loop.java"), ("nowhere", "src/Gone.java")] {
        std::os::unix::fs::symlink(target, folder.0.join(link)).unwrap();
    }
    assert_eq!(folder.call("run .").printed("1").err, "");
}

#[test]
fn a_file_that_the_program_does_not_use_cannot_stop_it() {
    let folder = Folder::new()
        .with("Main.java", printing("Main", "Pet.name() /* Draft */ + \" Draft\""))
        .with("Pet.java", pet("Rex"))
        .with("Draft.java", BROKEN)
        .with("PetTest.java", "import org.junit.Test; class PetTest { @Test void named() { Pet.name(); } }");
    folder.call("run .").printed("Rex Draft").saying("Draft.java, PetTest.java");
    folder.call("run Main.java Pet.java Draft.java").stopped(2, "Draft.java:1: error: ");
    folder.with("Pet.java", "class Pet extends Draft {}").call("run .").stopped(2, "Draft.java:1: error: ");
}

#[test]
fn an_imported_or_a_member_class_hides_a_file_of_its_name() {
    let source = "import java.util.List; class Main { static class Draft {}
        public static void main(String[] args) { new Draft(); System.out.print(List.of()); } }";
    let folder =
        Folder::new().with("Main.java", source).with("Draft.java", BROKEN).with("List.java", "class List {");
    folder.call("run .").printed("[]");
}

#[test]
fn a_named_file_finds_its_classes_beside_it() {
    let folder = Folder::new()
        .with("Trial.java", printing("Trial", "Owner.pet()"))
        .with("Owner.java", "class Owner { static String pet() { return Pet.name(); } }")
        .with("Pet.java", pet("Rex"))
        .with("Main.java", printing("Main", "Pet.name() + 0"));
    assert_eq!(folder.call("run Trial.java").printed("Rex").err, "");
}

#[test]
fn the_likeliest_main_is_run_and_another_can_be_chosen() {
    let folder = Folder::new()
        .with("Main.java", printing("Main", "\"Hello, World!\""))
        .with("PetTeste.java", printing("PetTeste", "Pet.name() + \" tested\""))
        .with("Zoo.java", printing("Zoo", "Pet.name()"))
        .with("more/Other.java", format!("package more; {}", printing("Other", "2")))
        .with("Pet.java", pet("Rex"));
    folder.call("run .").printed("Rex").saying("starts in Zoo").saying("PetTeste").saying("--main");
    folder.call("run . --main PetTeste").printed("Rex tested");
    for name in ["Other", "more.Other", "Other.java", "more/Other.java", "./more/Other"] {
        folder.call(&format!("run . --main {name}")).printed("2");
    }
    folder.call("run . --main Pet").stopped(2, "Zoo.java:1: error: ").saying("PetTeste");
}

#[test]
fn one_file_can_hold_several_mains() {
    let source = printing("Trial", "1").replace("public class", "class") + &printing("Shop", "2");
    let folder = Folder::new().with("Shop.java", source);
    folder.call("run .").printed("2");
    folder.call("run . --main Trial").printed("1");
}

#[test]
fn of_several_versions_the_latest_is_run_with_its_own_classes() {
    let mut folder = Folder::new();
    for version in ["v9", "v10", "v11-backup"] {
        let main = printing("Main", "Pet.name()");
        folder = folder
            .with(&format!("{version}/Main.java"), main)
            .with(&format!("{version}/Pet.java"), pet(version));
    }
    folder.call("run .").printed("v10").saying("Class Pet comes from v10/Pet.java");
    folder.call("run . --main v9/Main.java").printed("v9");
    folder.call("run . v11-backup/Pet.java").printed("v11-backup");
}

#[test]
fn a_downloaded_copy_is_passed_over_but_runs_alone() {
    let folder = Folder::new().with("Main(1).java", printing("Main", "1"));
    folder.call("run .").printed("1");
    folder.with("Main.java", printing("Main", "2")).call("run .").printed("2");
}

#[test]
fn notes_never_displace_the_first_line() {
    for (statements, status, start) in [
        ("throw new Error();", 1, "Exception in thread \"main\" java.lang.Error"),
        ("int x = true;", 2, "Main.java:2: error: "),
        ("for (;;) {}", 3, "Main.java:2: limit: "),
    ] {
        let folder = Folder::of_main(statements).with("Other.java", main("Other", ""));
        folder.call("run . --steps 100000").stopped(status, start).saying("note: The program starts in Main");
    }
}

#[test]
fn having_nothing_to_run_is_explained() {
    Folder::new().call("run missing").stopped(2, "missing:1: error: This cannot be read");
    Folder::new().with("Main.class", "").call("run .").stopped(2, ".:1: error: There is no .java file");
    Folder::new()
        .with("Pet.java", pet(""))
        .call("run .")
        .stopped(2, "Pet.java:1: error: ")
        .saying("void main");
    Folder::new().with("Draft.java", BROKEN).call("run .").stopped(2, "Draft.java:1: error: ").saying("^");
}

#[test]
fn too_much_source_is_a_limit() {
    let add_class =
        |folder: Folder, number| folder.with(&format!("C{number}.java"), format!("class C{number} {{}}"));
    let full = (2..=200).fold(Folder::of_main(""), add_class);
    full.call("run .").printed("");
    add_class(full, 201).call("run .").stopped(3, "./Main.java:1: limit: ").saying("200");
    Folder::of_main(&" ".repeat(2 << 20))
        .call("run Main.java")
        .stopped(3, "Main.java:1: limit: ")
        .saying("2 MB");
}
