//! `fliperama grade`.

use std::fs::read_to_string;

use serde_json::{Value, json};

use crate::Folder;
use crate::zipping::zip;

/// A right solution to the map, with one change.
fn solution(from: &str, to: &str) -> Vec<u8> {
    let files = crate::support::java_files("tests/grade/solutions/map/handout");
    zip(files
        .iter()
        .map(|path| (path.file_name().unwrap().display(), read_to_string(path).unwrap().replace(from, to))))
}

fn class() -> Folder {
    let entries = [
        ("Ana_1_assignsubmission_file/mapa.zip", solution("", "")),
        ("Bia_2_assignsubmission_file/mapa.zip", solution("private int total", "int total")),
        ("Caio_3_assignsubmission_file/mapa.rar", b"Rar!".to_vec()),
        ("Davi_4_assignsubmission_file/mapa.zip", solution("total", "quantos")),
    ];
    Folder::new().with("class.zip", zip(entries))
}

fn rows(folder: &Folder, arguments: &str) -> Vec<Value> {
    let outcome = folder.call(arguments);
    assert_eq!(outcome.status, 0, "{}", outcome.err);
    outcome.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_class_gets_a_line_of_json_a_student() {
    let rows = rows(&class(), "grade map class.zip --class --json");
    let brief =
        |row: &Value| json!([row["name"], row["score"], row["requirements"]["private"], row["same_as"]]);
    assert_eq!(
        Value::from_iter(rows.iter().map(brief)),
        json!([
            ["Ana", 10.0, "pass", ["Davi (4)"]],
            ["Bia", 8.33, "fail", []],
            ["Caio", 0.0, "unknown", []],
            ["Davi", 10.0, "pass", ["Ana (1)"]]
        ])
    );
    assert!(rows[2]["note"].as_str().unwrap().contains(".rar archive cannot be opened"));
}

#[test]
fn people_get_the_evidence_and_a_summary() {
    let out = class().call("grade map class.zip --class").out;
    let shown = [
        "Bia (2): 8.33 of 10\n",
        "Treinador.java:8  int total;",
        "missed most:\n  Private fields: 1 of 4",
        "  Ana (1), Davi (4)",
    ];
    assert_eq!(shown.iter().find(|text| !out.contains(**text)), None, "{out}");
}

#[test]
fn the_teachers_marks_reach_the_spreadsheet_and_the_feedback() {
    let marks = json!({"fliperama_marks": 1, "exercise": "map", "weights": {"private": 3}, "remarks": [
        {"on": {"student": "Caio (3)", "version": ""}, "overrides": {"private": "pass"}, "comment": "Send a zip."}
    ]});
    let folder = class().with("marks.json", marks.to_string());
    let out = folder.call("grade map class.zip --class --csv --marks marks.json --feedback pages").out;
    assert!(out.contains("\r\nBia;2;6,25;no;fail;") && out.contains("\r\nCaio;3;3,75;yes;pass;"), "{out}");
    let page = read_to_string(folder.0.join("pages/Caio_3_assignsubmission_file_/feedback.html")).unwrap();
    assert!(page.contains("Send a zip."));
    folder
        .call("grade pet class.zip --marks marks.json")
        .stopped(2, "fliperama: marks.json: These marks are of another");
}

#[test]
fn a_path_that_cannot_be_read_costs_no_other_its_mark() {
    let outcome = Folder::new()
        .with("ana.zip", solution("", ""))
        .call("grade map nobody ana.zip")
        .stopped(2, "nobody: ");
    assert!(outcome.out.starts_with("ana: 10 of 10\n"), "{}", outcome.out);
}
