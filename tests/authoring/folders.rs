//! Finding exercises among files, and drawing their statements.

use fliperama::authoring::protocol::{Description, Found, Question};
use fliperama::exercise::{BuiltIn, Exercise, Passage, format, mermaid};
use fliperama::shell::{GameKind, Language};

use super::{COUNTER, TESTS, ask, exercise, find, upload, zipping};

const README: (&str, &str) = ("x/README.md", "# Contador\n\nSó sobe.\n");
const TRANSCRIPT: &str = "```\n#TEST_CASE zero\n$show\nn=0\n#TEST_CASE one\n$up\n$show\nn=1\n$end\n```\n";

fn describe(exercise: &Exercise) -> Description {
    ask(&Question::Describe(Box::new(exercise.clone()))).unwrap()
}

fn case_count(tests: &[(&str, &str)]) -> usize {
    describe(&exercise(&[&[README], tests].concat())).rubric.columns.len()
}

fn html(statement: &str, pictures: &[(&str, &str)]) -> String {
    let exercise = exercise(&[&[("x/README.md", statement), ("x/tests.toml", "")], pictures].concat());
    let passages = describe(&exercise).overview.statement.into_iter();
    passages
        .map(|passage| if let Passage::Html(html) = passage { html } else { "[diagram]".into() })
        .collect()
}

fn refusal(files: &[(&str, &str)]) -> String {
    let found = find(&[&[README], files].concat()).unwrap();
    assert_eq!(found.exercises, []);
    found.refusals[0].get(Language::English).into()
}

#[test]
fn a_course_is_its_folders_with_a_statement_and_tests_or_a_starter() {
    let found = find(&[
        ("course/README.md", "# The course"),
        ("course/wiki/git.md", TRANSCRIPT),
        ("course/base/Relógio/README.md", &format!("# A clock\n{TRANSCRIPT}")),
        ("course/base/Relógio/tests.toml", TESTS),
        ("course/base/Relógio/.cache/drafts/java/Shell.java", "class Shell {}"),
        ("course/base/Relógio/.cache/cheat/java/Shell.java", "class Cheat {}"),
        ("course/base/+git/README.md", "# Git\n```\n$git status\nclean\n```"),
        ("course/base/+git/tests.toml", ""),
        ("course/base/zoo/readme.md", "Animals"),
        ("course/base/zoo/starter/index.js", "// TODO"),
    ]);
    let Found { exercises, refusals, is_students_work } = found.unwrap();
    let summary = |exercise: &Exercise| {
        let starter: String = exercise.starter.iter().map(|file| file.text.as_str()).collect();
        format!(
            "{} | {} | {} | {starter}",
            exercise.name,
            exercise.title(),
            describe(exercise).rubric.columns.len()
        )
    };
    let expected = ["git | Git | 0 | ", "relogio | A clock | 2 | class Shell {}", "zoo | zoo | 0 | // TODO"];
    assert_eq!(
        (exercises.iter().map(summary).collect::<Vec<_>>(), refusals, is_students_work),
        (expected.map(String::from).into(), vec![], false)
    );
    assert!(find(&[README, ("x/tests.toml", TESTS), ("x/src/Main.java", COUNTER)]).unwrap().is_students_work);
    assert!(find(&[README, ("x/Main.java", COUNTER)]).unwrap_err().starts_with("There is no exercise here."));
}

#[test]
fn tests_come_in_any_format_and_count_once() {
    let vpl = "case=a\ninput=show\nend\noutput=\"$show\nn=0\n$end\n\"\ncase=b\ninput=up\nshow\nend\noutput=\"$up\n$show\nn=1\n$end\n\"\n";
    assert_eq!(case_count(&[("x/tests.md", TRANSCRIPT)]), 2);
    assert_eq!(case_count(&[("x/tests.toml", &format!("```toml\n{TESTS}```\n"))]), 2);
    assert_eq!(case_count(&[("x/t.tio", ">>>>>>>> a\nshow\n========\nn=0\n<<<<<<<<\n")]), 1);
    assert_eq!(case_count(&[("x/vpl_evaluate.cases", vpl), ("x/tests.toml", TESTS)]), 2);
    assert_eq!(case_count(&[("x/tests/1.in", "show"), ("x/tests/1.sol", "n=0"), ("x/tests.toml", TESTS)]), 3);
    assert_eq!(
        case_count(&[("x/tests.toml", "load = 'notes/cases.md'"), ("x/notes/cases.md", TRANSCRIPT)]),
        2
    );
    assert_eq!(
        case_count(&[("x/tests.toml", TESTS), ("x/guide.md", TRANSCRIPT), ("x/pyproject.toml", "a = 1")]),
        2
    );
    assert_eq!(
        case_count(&[("x/Tests/1.IN", "show"), ("x/Tests/1.SOL", "n=0"), ("x/tests/extras.toml", TESTS)]),
        1
    );
    assert_eq!(
        exercise(&[README, ("x/Starter/Main.java", COUNTER), ("x/Extras/a.toml", TESTS)]).extras.len(),
        1
    );
    assert_eq!(describe(&exercise(&[("x/README.md", TRANSCRIPT)])).rubric.columns.len(), 2);
    let with_extras =
        exercise(&[README, ("x/tests.toml", TESTS), ("x/extras.md", &TRANSCRIPT.replace("$up", "$down"))]);
    assert_eq!(
        [false, true].map(|extras| describe(&with_extras.clone().handout(extras)).rubric.columns.len()),
        [2, 4]
    );
}

#[test]
fn tests_that_cannot_all_be_read_refuse_their_exercise() {
    assert!(
        refusal(&[("x/tests.toml", "[[tests]]\ninput = '")])
            .starts_with("x: tests.toml: Invalid TOML on line")
    );
    assert!(
        refusal(&[("x/tests.toml", "[[test]]\ninput = 'a'\noutput = 'b'")]).contains("no [[tests]] table")
    );
    assert_eq!(refusal(&[("x/1.in", "a")]), "x: 1.in lacks its partner, 1.sol.");
    assert!(
        refusal(&[("x/tests.toml", "load = 'gone.md'")])
            .contains("loads gone.md, which is not in the folder")
    );
    assert!(refusal(&[("x/tests.toml", &TESTS.repeat(251))]).ends_with("up to 500 cases."));
    assert!(
        refusal(&[("x/tests.toml", TESTS), ("x/fliperama.json", r#"{"fliperama_exercise": 2}"#)])
            .contains("newer Fliperama")
    );
    let half = exercise(&[README, ("x/tests.toml", &format!("{TESTS}[[tests]]\ninput = 'a'\n"))]);
    assert!(
        describe(&half).overview.warnings[0].get(Language::English).contains("lacks its input or its output")
    );
    let older = TESTS.replace("n=1", "n=2");
    assert!(
        refusal(&[("x/tests.toml", TESTS), ("x/tests - Copia.toml", &older)]).contains("with other outputs")
    );
    let unknown_key = r#"{"fliperama_exercise": 1, "check": []}"#;
    assert!(
        refusal(&[("x/tests.toml", TESTS), ("x/fliperama.json", unknown_key)])
            .contains("unknown field `check`")
    );
    let misspelt = r#"{"fliperama_exercise": 1, "checks": [{"check": "privat", "class": "A"}]}"#;
    assert!(
        refusal(&[("x/tests.toml", TESTS), ("x/fliperama.json", misspelt)])
            .contains("unknown variant `privat`")
    );
}

#[test]
fn a_zip_as_windows_saves_it_is_the_same_exercise() {
    let clean = exercise(&[README, ("x/tests.toml", TESTS), ("x/starter/Main.java", COUNTER)]);
    let latin: Vec<u8> = README.1.replace('\n', "\r\n").chars().map(|symbol| symbol as u8).collect();
    let wide = [0xFEFF].into_iter().chain(TESTS.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    let entries = [
        ("README.md", latin),
        ("tests.toml", wide),
        ("starter\\Main.java", COUNTER.into()),
        ("__MACOSX/README.md", vec![0]),
    ];
    let zip = zipping::zip(entries.map(|(path, bytes)| (path.to_owned(), bytes)));
    assert_eq!(ask::<Found>(&Question::Find(vec![upload("X.zip", &zip)])).unwrap().exercises, [clean]);
    assert!(
        ask::<Found>(&Question::Find(vec![upload("X.zip", &zip[..60])]))
            .unwrap_err()
            .starts_with("X.zip: the zip does not open")
    );
}

#[test]
fn an_exercise_is_the_same_after_a_zip_and_after_a_link() {
    let checks = r#"{"fliperama_exercise": 1, "checks": [{"check": "private", "class": "Counter"}]}"#;
    let whole = exercise(&[
        ("x/README.md", "# A\n![](img/a%20b.png)"),
        ("x/img/a b.png", "picture"),
        ("x/tests.toml", TESTS),
        ("x/extras.md", TRANSCRIPT),
        ("x/fliperama.json", checks),
        ("x/starter/Main.java", "class Main {}"),
        ("x/solution/Main.java", COUNTER),
    ]);
    assert_eq!((whole.pictures.len(), whole.exam.checks.len(), whole.solution.len()), (1, 1, 1));
    for exercise in [whole.clone(), whole.clone().handout(false), whole.handout(true)] {
        let base64 = ask(&Question::Pack(format::write_folder(&exercise))).unwrap();
        let zip = super::Upload { path: "download (1).zip".into(), base64 };
        let mut opened = ask::<Found>(&Question::Find(vec![zip])).unwrap().exercises.remove(0);
        opened.exam.tests.sort_by_key(|file| file.path.len());
        assert_eq!(opened, exercise);
        assert_eq!(format::read_link(&format::write_link(&exercise).unwrap()), Ok(exercise));
    }
}

#[test]
fn no_markup_in_a_statement_runs_or_fetches() {
    let statement = "# Title\n<script>alert(1)</script>\n\nA <img src=//a.example onerror=b> <nome>.<!-- hidden -->\n\n\
        [run](javascript:alert(1)) [inside](#/pet) [out](https://a.example/\"onclick=\"b) ![far](https://a.example/a.png) \
        ![](data:image/png;base64,AAAA) ![lost](lost.png)\n\n```\"><b>\n<i>\n```\n";
    let page = html(statement, &[]);
    let tags: Vec<&str> =
        page.split('<').skip(1).filter_map(|tag| tag.split_once('>')).map(|it| it.0).collect();
    let link = |to| format!(r#"a target="_blank" rel="noopener noreferrer" href="https://a.example/{to}""#);
    let unusual: Vec<&str> = tags
        .into_iter()
        .filter(|tag| !["p", "/p", "/a", "pre", "code", "/code", "/pre"].contains(tag))
        .collect();
    assert_eq!(unusual, [link("%22onclick=%22b"), link("a.png")]);
    assert!(
        page.contains("&lt;nome&gt;")
            && page.contains("lost")
            && !page.contains("hidden")
            && !page.contains("Title")
    );
}

#[test]
fn a_teachers_comments_stay_behind_and_plain_tags_set_text_out() {
    let statement = "a<br>b <!-- key: 7 -->\n```html\n<!-- shown -->\n```\n";
    assert_eq!(
        Exercise { statement: statement.into(), ..Exercise::default() }.handout(false).statement,
        statement.replace("<!-- key: 7 -->", "")
    );
    assert!(
        html(statement, &[]).contains("a<br>b")
            && html("<b onclick=a>c</b>", &[]).contains("&lt;b onclick=a&gt;")
    );
}

#[test]
fn a_picture_is_found_however_its_name_was_saved() {
    let page = html(
        "![a](./Fig/visa\u{303}o.PNG) ![b](../logo.svg)",
        &[("x/fig/visão.png", "1"), ("logo.svg", "2")],
    );
    assert_eq!(
        page,
        "<p><img src=\"data:image/png;base64,MQ==\" alt=\"a\" /> <img src=\"data:image/svg+xml;base64,Mg==\" alt=\"b\" /></p>\n"
    );
    let forged = Exercise {
        statement: "![](a.png)".into(),
        pictures: vec![super::Upload { path: "a.png".into(), base64: "\" onload=\"b".into() }],
        ..Exercise::default()
    };
    assert!(!format!("{:?}", describe(&forged).overview.statement).contains("\\\" onload"));
}

#[test]
fn a_diagram_is_drawn_only_if_all_of_it_is_understood() {
    assert!(GameKind::ALL.iter().all(|game| mermaid::is_understood(BuiltIn::of(*game).diagram)));
    assert_eq!(html("```mermaid\nclassDiagram\nclass A\n```", &[]), "[diagram]");
    assert!(html("```mermaid\nclassDiagram\nclass A\nA *-- B\n```", &[]).contains("A *-- B"));
}
