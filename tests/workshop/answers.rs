//! The copy of a model answer that opens in the workshop, and the links that withhold it.

use fliperama::exercise::{BuiltIn, javascript_answer, without_bodies};
use fliperama::session::{Address, answers_asked, link_to};
use fliperama::shell::GameKind;
use fliperama::xray::program_cards;
use fliperama::xray::uml::mermaid;

use super::*;

fn diagram(files: &[File]) -> String {
    let files: Vec<_> = files.iter().map(|file| (file.path.as_str(), file.text.as_str())).collect();
    let (_, checked) = Workshop::check(&files);
    assert_eq!(checked.problems, []);
    mermaid(&program_cards(&checked.classes))
}

#[test]
fn a_withheld_answer_compiles_to_the_same_classes() {
    for &game in GameKind::ALL.iter() {
        let whole = BuiltIn::solution(game);
        let withheld: Vec<File> = whole.iter().cloned().map(without_bodies).collect();
        assert_eq!(diagram(&withheld), diagram(&whole));
    }
}

#[test]
fn a_withheld_answer_keeps_no_statement() {
    let answers = GameKind::ALL.iter().map(|&game| BuiltIn::solution(game)).chain([javascript_answer()]);
    for File { path, text } in answers.flatten().map(without_bodies) {
        let (step, mut heading) = (if path.ends_with(".js") { 2 } else { 4 }, "");
        for line in text.lines().filter(|line| !line.trim_start().starts_with(['/', '*'])) {
            let code = line.trim_start();
            let is_stub = ["throw new", "super(", "this("].iter().any(|start| code.starts_with(start));
            let is_in_body =
                heading.contains('(') && !code.starts_with('}') || line.len() - code.len() > step;
            assert!(is_stub || !is_in_body, "{path}: {line}");
            assert!(
                !["return ", "if (", "for (", "println", "console."].iter().any(|it| code.contains(it)),
                "{path}: {line}"
            );
            if code.ends_with('{') || code.starts_with('}') {
                heading = code.strip_suffix('{').unwrap_or_default();
            }
        }
    }
}

#[test]
fn a_link_withholds_when_asked_and_never_shows() {
    let link = |page, withholds| link_to(page, &Address::Class(GameKind::Pet), withholds);
    assert_eq!(link("https://a.example/#/map", true), "https://a.example/?answers=hidden#/pet/mark");
    assert_eq!(link("https://a.example/?answers=shown#/", false), "https://a.example/#/pet/mark");
    assert_eq!(
        link("file:///f.html?answers=hidden&v=2", true),
        "file:///f.html?v=2&answers=hidden#/pet/mark"
    );
    let asked = ["", "?v=2&answers=hidden", "?answers=shown", "?answers=maybe"].map(answers_asked);
    assert_eq!(asked, [None, Some(false), Some(true), None]);
}
