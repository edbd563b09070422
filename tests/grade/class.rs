//! Marking a class, on reports that are made up here: no judge takes part.

#[path = "class/downloads.rs"]
mod downloads;
#[path = "class/keeping.rs"]
mod keeping;
#[path = "../session/storage.rs"]
#[allow(dead_code, reason = "the session's tests use the rest")]
mod storage;
#[path = "../support/zipping.rs"]
mod zipping;

use fliperama::exercise::BuiltIn;
use fliperama::grade::class::alike::Alike;
use fliperama::grade::class::marks::{Marks, read_weights};
use fliperama::grade::class::row::Row;
use fliperama::grade::class::rubric::Rubric;
use fliperama::grade::class::sheet::{Sheet, missed_most};
use fliperama::grade::class::student::Student;
use fliperama::grade::class::{feedback, intake, spreadsheet};
use fliperama::grade::report::{Evidence, Finding, Report, Verdict};
use fliperama::grade::words::verbatim;
use fliperama::program::{Files, Origin};
use fliperama::shell::{GameKind, Language};
use fliperama::workshop::protocol::{File, Place};

use crate::support::{mutate, solution};

/// Three columns that no game has, weighing 1, 1 and 2.
fn rubric() -> Rubric {
    let mut rubric = Rubric::of(GameKind::Pet);
    rubric.columns.truncate(3);
    for (column, (id, weight)) in rubric.columns.iter_mut().zip([("a", 1.0), ("b", 1.0), ("c", 2.0)]) {
        (column.id, column.title, column.weight) = (id.into(), verbatim(id.to_uppercase()), weight);
    }
    rubric
}

/// `verdicts` has a sign for each column: `+`, `-`, `?`, or a space for none.
fn row_of(name: &str, sources: &[File], verdicts: &str) -> Row {
    let mut files = Files::default();
    sources.iter().for_each(|file| files.add(&file.path, file.text.as_bytes(), Origin::Found).unwrap());
    let evidence = Evidence {
        steps: vec!["pet.play()".into()],
        expected: verbatim("18"),
        actual: verbatim("<script>17"),
        place: Some(Place { path: "Pet.java".into(), line: 7 }),
        ..Evidence::default()
    };
    let finding = |(id, sign)| match sign {
        '+' => Some(Finding::pass(id, verbatim("tried"))),
        '-' => Some(Finding::fail(id, evidence.clone())),
        '?' => Some(Finding::unknown(id, verbatim("not found"), &[])),
        _ => None,
    };
    let findings = ["a", "b", "c"].into_iter().zip(verdicts.chars()).filter_map(finding).collect();
    let report = Report { findings, ..Report::refused(GameKind::Map, Vec::new()) };
    intake::submission(&BuiltIn::of(GameKind::Map).starter(), Student::of_file(name, true), Ok(files))
        .judged(report)
}

fn row(name: &str, verdicts: &str) -> Row {
    row_of(name, &[File { path: "Pet.java".into(), text: "class Pet {}".into() }], verdicts)
}

#[test]
fn a_score_follows_the_weights_and_the_overrides() {
    let (rubric, mut marks) = (rubric(), Marks::default());
    let score = |marks: &Marks, row: &Row| {
        let score = Sheet { rubric: &rubric, marks }.line(row).score;
        (score.points, score.is_provisional)
    };
    let ana = row("Ana", "+-?");
    assert_eq!(score(&marks, &ana), (2.5, true));
    assert_eq!(score(&marks, &row("Bia", "- +")), (6.67, false));
    marks.change_remark(&ana.work, |remark| _ = remark.overrides.insert("c".into(), Verdict::Pass));
    assert_eq!(score(&marks, &ana), (7.5, false));
    marks.weights = read_weights(&rubric, &["0", " 1,5 ", "0.5"].map(String::from)).unwrap();
    assert_eq!(score(&marks, &ana), (2.5, false));
}

#[test]
fn a_bad_weight_is_refused_by_its_column() {
    let why = |typed: [&str; 3]| read_weights(&rubric(), &typed.map(String::from)).unwrap_err().en;
    for bad in ["", "-1", "NaN", "inf", "1001", "1.000,5", "dois"] {
        assert!(why(["1", bad, "1"]).starts_with("B: a weight is a number"), "{bad}");
    }
    assert_eq!(why(["0", "0", "-0"]), "Some weight must be above 0.");
}

#[test]
fn a_remark_counts_for_one_version_of_a_program() {
    let version =
        |text: &str| row_of("Ana", &[File { path: "A.java".into(), text: text.into() }], "---").work;
    let (first, mut marks) = (version("class A {\n}\n"), Marks::default());
    marks.change_remark(&first, |remark| remark.comment = "Almost.".into());
    assert!(marks.remark(&version("\u{feff}class A {\r\n}\r\n")).is_some());
    let second = version("class A { int x; }");
    assert_eq!((marks.remark(&second), marks.earlier_remark(&second)), (None, marks.remark(&first)));
    marks.change_remark(&first, |remark| remark.comment.clear());
    assert_eq!(marks, Marks::default());
}

#[test]
fn the_most_missed_come_first() {
    let (rubric, marks) = (rubric(), Marks::default());
    let lines = ["?-+", "?--", "++-", "+ -"]
        .map(|signs| Sheet { rubric: &rubric, marks: &marks }.line(&row("A", signs)));
    let missed = missed_most(&rubric, &lines).into_iter().map(|(column, count)| (column.id.as_str(), count));
    assert_eq!(missed.collect::<Vec<_>>(), [("c", 3), ("b", 2)]);
}

#[test]
fn programs_are_alike_only_when_a_renaming_is_all_that_parts_them() {
    let own = solution(GameKind::Map, "handout");
    let rewrite = |file: &File| {
        let text = file.text.replace("Treinador", "Coach").replace("largura", "w").replace("    ", "\t");
        File { path: file.path.replace("Treinador", "Coach"), text: format!("// Mine.\n{text}") }
    };
    let renamed: Vec<File> = own.iter().map(rewrite).collect();
    let moved =
        mutate(&mutate(&renamed, "private int total;", ""), "private int x;", "int total; private int x;");
    let starter = BuiltIn::of(GameKind::Map).starter();
    let rows = [
        row_of("Ana", &own, "+++"),
        row_of("Changed", &mutate(&own, "x >= 0", "x > 0"), "+++"),
        row_of("Bia", &mutate(&moved, "int total;", "private int total;"), "+++"),
        // One name in the place of another is no renaming, and shows in the verdicts.
        row_of("Swapped", &mutate(&own, "x < largura &&", "x < altura &&"), "+-+"),
        row_of("Idle", &starter, "???"),
        row_of("Also idle", &starter, "???"),
        row("Short", "???"),
        row("Also short", "???"),
    ];
    assert_eq!(Alike::among(&rows).0, [["Ana", "Bia"]]);
}

#[test]
fn a_row_with_no_verdict_says_why() {
    let caveat = |row: Row| row.caveat().map(|words| words.en);
    let idle = row_of("Ana", &BuiltIn::of(GameKind::Map).starter(), "+??");
    assert_eq!(caveat(idle).as_deref(), Some("It is the starter, unchanged."));
    assert_eq!(caveat(row("Bia", "???")).as_deref(), Some("not found"));
    assert_eq!(caveat(row("Caio", "??+")), None);
}

#[test]
fn the_spreadsheet_is_brazilian_in_either_language() {
    let (ana, mut marks) = (row("João Sá_301_assignsubmission_file", "+- "), Marks::default());
    marks.weights.insert("b".into(), 2.0);
    marks.change_remark(&ana.work, |remark| {
        remark.comment = "Bom; veja \"B\".\nSó isso.".into();
        remark.overrides.insert("a".into(), Verdict::Pass);
    });
    let csv = |language| spreadsheet::csv(&[&ana], Sheet { rubric: &rubric(), marks: &marks }, language);
    assert_eq!(
        csv(Language::Portuguese),
        "\u{feff}Nome;Número;Nota;Provisória;A;B;C;Alterados à mão;Comentário;Observação;Igual, salvo nomes, a\r\n\
        João Sá;301;3,33;não;cumpre;não cumpre;não se aplica;A;\"Bom; veja \"\"B\"\".\nSó isso.\";;\r\n"
    );
    assert!(csv(Language::English).contains("\r\nJoão Sá;301;3,33;no;pass;fail;"));
}

#[test]
fn names_and_comments_stay_text_in_a_spreadsheet() {
    let record = |text: &str| {
        let (row, mut marks) = (row(text, "+++"), Marks::default());
        marks.change_remark(&row.work, |remark| remark.comment = format!("\t{text}"));
        let csv = spreadsheet::csv(&[&row], Sheet { rubric: &rubric(), marks: &marks }, Language::English);
        let fields: Vec<&str> = csv.lines().nth(1).unwrap().split(';').collect();
        [fields[0].to_owned(), fields[8].to_owned()]
    };
    for text in ["=1+1", "+55", "-Ana", "@A1", "007", "1e5", "3-4", "mar-12", "Março 2", "VERDADEIRO", "R$ 5"]
    {
        assert_eq!(record(text), [format!("'{text}"), format!("'{text}")]);
    }
    for text in ["Érica D'Ávila", "Marcos 2", "Maio", "火"] {
        assert_eq!(record(text), [text, text]);
    }
}

#[test]
fn feedback_shows_the_evidence_as_text_and_names_nobody_else() {
    let own = solution(GameKind::Map, "handout");
    let rows = ["<b>Ana_301_assignsubmission_file", "bia?", "Bia*"].map(|name| row_of(name, &own, "+-?"));
    let mut marks = Marks::default();
    marks.change_remark(&rows[0].work, |remark| remark.comment = "<img src=x> & more".into());
    marks.change_remark(&rows[1].work, |remark| _ = remark.overrides.insert("b".into(), Verdict::Pass));
    let pages =
        feedback::pages(&rows.each_ref(), Sheet { rubric: &rubric(), marks: &marks }, Language::English);
    let paths: Vec<&str> = pages.iter().map(|page| page.path.as_str()).collect();
    assert_eq!(
        paths,
        ["_b_Ana_301_assignsubmission_file_/feedback.html", "feedback bia_.html", "feedback Bia__.html"]
    );
    let shown = [
        "&lt;b&gt;Ana",
        "2.5 of 10 (provisional)",
        "&lt;img src=x&gt; &amp; more",
        "pet.play()",
        "&lt;script&gt;17",
        "Pet.java:7",
        "not found",
    ];
    assert_eq!(shown.iter().find(|text| !pages[0].text.contains(**text)), None);
    assert!(!pages[0].text.to_lowercase().contains("bia"));
    assert!(pages[1].text.contains("The teacher's decision") && !pages[1].text.contains("pet.play()"));
}
