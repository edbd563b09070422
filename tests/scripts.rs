//! Test scripts: reading every format, finding the first wrong line, and exporting.
#![cfg(test)]

mod common;

use common::{any_play, english, played, seeded};
use fliperama::shell::GameKind;
use fliperama::shell::decode::decode;
use fliperama::shell::script::{Checker, Difference, Failure, Format, Script, export, visible};
use fliperama::shell::suite::{Bath, Suite};
use proptest::prelude::*;

const SHOWN: &str = "E:7/9, S:8/9, L:6/9, D:1, I:1";

fn failures(text: &str) -> Vec<Option<Failure>> {
    Checker::new(&Script::read(text, None).unwrap())
        .finish()
        .into_iter()
        .map(|result| result.failure)
        .collect()
}

fn passes(text: &str) -> Vec<bool> {
    failures(text).iter().map(Option::is_none).collect()
}

fn refusal(text: &str, game: Option<GameKind>) -> String {
    english(&Script::read(text, game).unwrap_err()).to_owned()
}

/// One case in each format and dialect.
fn samples(shown: &str) -> [String; 7] {
    let (input, output) =
        ("init 9 9 9\nplay\nshow\nend\n", format!("$init 9 9 9\n$play\n$show\n{shown}\n$end\n"));
    [
        format!("Prose.\n```bash\n#TEST_CASE ação\n# a comment\n{output}```\nMore prose.\n"),
        format!("#__case ação\n{output}"),
        format!(">>>>>>>> ação\n{input}========\n{output}<<<<<<<<\n"),
        format!(">>>>>>>> INSERT ação\n{input}======== EXPECT\n{output}<<<<<<<< FINISH\n"),
        format!("Case = ação\ninput={input}output=\"{output}\"\ngrade reduction=10%\n"),
        format!("[[tests]]\nlabel = 'ação'\ninput = '''\n{input}'''\noutput = '''\n{output}'''\n"),
        format!(
            "Prose.\n```toml\n[[tests]]\nlabel = 'ação'\ninput = '''\n{input}'''\noutput = '''\n{output}'''\n```\n"
        ),
    ]
}

#[test]
fn every_format_reads_however_it_was_saved() {
    for (right, wrong) in samples(SHOWN).iter().zip(samples(&SHOWN.replace("E:7", "E:8"))) {
        let savings: [fn(&str) -> Vec<u8>; 9] = [
            |text| text.into(),
            |text| text.replace('\n', "\r\n").chars().map(|c| c as u8).collect(),
            |text| text.replace('\n', "\r").into(),
            |text| format!("\u{feff}{text}").into(),
            |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
            |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
            |text| text.lines().map(|line| format!("\t  {line}  \n")).collect::<String>().into(),
            |text| text.replace(' ', "\u{a0}").into(),
            |text| {
                text.lines().map(|line| format!("\u{1b}[1;32m{line}\u{1b}[0m\n")).collect::<String>().into()
            },
        ];
        for save in savings {
            let text = decode(&save(right)).unwrap();
            assert_eq!(Script::read(&text, None).unwrap().cases[0].name, "ação", "{text}");
            assert_eq!(passes(&text), [true], "{text}");
            let line = wrong.lines().position(|line| line.starts_with("E:8")).unwrap() + 1;
            assert_eq!(failures(&decode(&save(&wrong)).unwrap())[0].as_ref().unwrap().line, line, "{wrong}");
        }
    }
}

#[test]
fn a_case_without_end_hands_its_state_on() {
    let text = format!(
        "#__case a\n$init 9 9 9\n#__case b\n$play\n$show\n{SHOWN}\n$end#__case c\n$show\nE:20/20, S:10/10, L:15/15, D:0, I:0\n$end- prose\n$play"
    );
    assert_eq!(passes(&text), [true; 3]);
    assert_eq!(passes("```\n#TEST_CASE a\n$play\n```\nProse between.\n```\n$play\n$end\n```"), [true]);
    assert_eq!(passes("#TEST_CASE a\n$dir\n$sair\n#TEST_CASE b\n$esq\nfail: posicao invalida"), [true; 2]);
}

#[test]
fn a_failure_gives_the_line_both_sides_and_the_rule() {
    let failure = |text| failures(text).remove(0).unwrap();
    let wrong_age = failure(
        "java Main\n$init 20 10 15\n$show\nE:20/20, S:10/10, L:15/15, D:0, I:0\n$clean\n$clean\n$sleep\n$show\nE:20/20, S:7/10, L:15/15, D:0, I:9\n",
    );
    assert_eq!((wrong_age.line, wrong_age.commands_run), (9, 6));
    assert_eq!(wrong_age.actual.unwrap(), "E:20/20, S:7/10, L:15/15, D:0, I:10");
    assert!(english(&wrong_age.rules[1].text).contains("age +6 (the energy regained)"));
    let missing = failure("$init 2 9 9\n$play\n$end");
    assert_eq!((missing.written, missing.actual.as_deref()), (None, Some("fail: pet morreu de fraqueza")));
    let surplus = failure("$play\nfail: oops\n$play");
    assert_eq!(
        (surplus.written.as_deref(), surplus.actual, surplus.commands_run),
        (Some("fail: oops"), None, 1)
    );
    assert_eq!(passes(">>>>>>>>\nplay\nend\n========\n$play\n$end\nextra\n<<<<<<<<"), [false]);
    assert_eq!(
        Difference::of("I:10, é", "I:9, é"),
        Difference { before: "I:", differing: "10", after: ", é" }
    );
    assert_eq!(visible("a b\t"), "a·b→");
}

#[test]
fn what_cannot_run_is_named_and_never_green() {
    assert!(refusal("only prose", None).starts_with("No test case"));
    assert!(refusal("#TEST_CASE empty\n", None).starts_with("No test case"));
    assert!(refusal("# fliperama v2 pet\n$play", None).contains("newer Fliperama: format v2"));
    assert!(refusal("# fliperama v1 map\n$show", Some(GameKind::Pet)).contains("another game: map"));
    assert!(refusal("$init\n$move e2e4\n$move e7e5", Some(GameKind::Pet)).contains("another game: chess"));
    assert!(refusal(">>>>>>>> a\nplay\n========\n$play\n", None).contains("line 1 lacks its <<<<<<<<"));
    assert!(refusal(&format!("{0}x{0}", samples(SHOWN)[2]), None).contains("closes a case that no"));
    assert!(refusal("[[tests]]\ninput = 'play'\n", None).contains("lacks its input or its output"));
    assert!(refusal("[[tests]]\n\ninput = \n", None).contains("Invalid TOML on line 3"));
    assert!(english(&decode(&vec![b' '; 16 * 1024 * 1024 + 1]).unwrap_err()).contains("16 MB"));
}

#[test]
fn a_wrong_pet_script_stays_a_pet_script() {
    for text in
        ["$init 0 0 0\n$show\nE:0/0", "$dance\nfail: comando invalido", "$init\n$show\nE:1", "$init 5\n"]
    {
        assert_eq!(Script::read(text, Some(GameKind::Pet)).unwrap().game, GameKind::Pet, "{text}");
    }
}

#[test]
fn an_unknown_command_does_not_make_it_a_pet_script() {
    assert_eq!(
        passes("$init Ana\n$move dir\n$move cima\nfail: posicao invalida\n$voar\nfail: comando invalido"),
        [true]
    );
    assert_eq!(passes("$move dir\nfail: comando invalido\n$list\nfail: comando invalido"), [false]);
    assert!(Script::read("$init\n$move e2e5\nfail: comando invalido", Some(GameKind::Chess)).is_ok());
}

#[test]
fn no_case_or_command_is_dropped_in_silence() {
    assert_eq!(
        passes("```bash title=\"x\"\n#TEST_CASE a\n$end\n```\n#TEST_CASE b\n```\n$show\nWRONG\n$end\n```"),
        [true, false]
    );
    assert_eq!(passes("```\n#TEST_CASE a\n$play\n```\n$show\nWRONG"), [false]);
    assert_eq!(passes("$end_game\n$show\nWRONG"), [false]);
    assert_eq!(passes("$play\n$end\n$ java Main\n$show\nWRONG"), [true, false]);
    assert_eq!(passes("#TEST_CASE a\n$dir\n$sair\n$show\nWRONG\n$end"), [false]);
    assert!(refusal("$end", None).starts_with("Nothing to check"));
    let [.., vpl, toml, fenced] = samples(SHOWN);
    for (text, warning) in [
        ("```\n#TEST_CASE a\n$play\n$ end\n$ show\nWRONG\n```".to_owned(), "Line 5 has a command outside"),
        ("Prose.\n#TEST_CASE a\n$play\n$end".to_owned(), "line 2 is outside a ``` fence"),
        (format!("{toml}{}", toml.replace("tests", "test")), "“test” on line 16 leads to tests outside"),
        (format!("{toml}[[tests]]\ninput = 'play'"), "line 16 lacks its input or its output"),
        (format!("load = 'more.toml'\n{toml}"), "“load” on line 1"),
        (format!("{fenced}{}", fenced.replace("```toml", "```")), "Line 21 seems to open a case"),
        (format!("input=play\n{vpl}"), "line 1 has no output="),
        (format!("{vpl}program arguments=-x"), "Line 13 tells VPL how to run"),
        ("case=a\ninput=play\noutput=\"$play\n".to_owned(), "line 3 never close"),
    ] {
        let warnings = Script::read(&text, None).unwrap().warnings;
        assert!(
            matches!(&warnings[..], [only] if english(only).contains(warning)),
            "{warnings:?} for {text}"
        );
    }
}

#[test]
fn a_readme_may_mix_the_formats_that_tko_reads() {
    let [markdown, _, _, tio, _, _, fenced] = samples(SHOWN);
    let short = tio.replace(">>>>>>>>", ">").replace("========", "==").replace("<<<<<<<<", "<<<");
    let other_keys = fenced.replace("[[tests]]", "tags = ['a']\ncase = 'b'\n[[tests]]");
    let readme = format!("$ tko run\n{short}{markdown}{}", other_keys.replace("E:7", "E:8"));
    assert_eq!(passes(&readme), [true, true, false]);
    assert_eq!(Script::read(&readme, None).unwrap().warnings, []);
    assert_eq!(passes(&format!("> INSERT a coin\n{markdown}")), [true]);
    assert_eq!(passes("tests = [{ input = 'play', output = '$play' }]"), [true]);
}

#[test]
fn vpl_has_four_kinds_of_output_and_takes_any_of_several() {
    for (output, passed) in [
        ("e 7 9 S 8 9 l 6 9, d=1 I 1 END", true),
        ("e 7 9 s 8 9 l 6 9 d 1 i 1", false),
        ("9 9 9 7 9 8 9 6 9 1 1", true),
        ("7 9 8 9 6 9 1 1", false),
        ("* 6.0001 9 1 1", true),
        ("* 6.01 9 1 1", false),
        ("/E:7.9, S:[[:digit:]]/", true),
        ("/e:7/", false),
        ("/^e:7.*1$/im", true),
        ("/play.*show\\n/", true),
        ("/play.*show/m", false),
        ("/E:\\d/", false),
        ("*\"D:1, I:1\n$end\"", true),
        ("\"D:1, I:1\n$end\"", false),
        ("\"no\"\noutput=/no/\noutput=i 1 end", true),
        ("\"no\"\noutput=/no/", false),
        ("no\noutput end=STOP\noutput=/I:1|\ncase=/STOP", true),
    ] {
        let text =
            format!("case=a\ninput=init 9 9 9\nplay\nshow\nend\noutput={output}\nfail message=Oh\nno\n");
        assert_eq!(passes(&text), [passed], "{output}");
    }
    assert!(refusal("case=a\ninput=play\noutput=/(/", None).contains("regular expression on line 3"));
    assert_eq!(passes("case=a\ninput=init Bia 2 2\nshow\noutput=Bia 0 0"), [true]);
    let one = "case=a\ninput=play\noutput=\"$play\"";
    assert_eq!(passes(&format!("{one}\n\u{feff}{one}\u{feff}{one}")), [true; 3]);
}

#[test]
fn a_failure_lists_each_rule_that_nothing_has_shown_to_hold() {
    let rules = |text: &str| -> Vec<String> {
        failures(text).remove(0).unwrap().rules.into_iter().map(|rule| rule.command).collect()
    };
    let long = format!("$init 900 900 900\n$clean\n{}$show\nE:1", "$play\n$eat\n".repeat(40));
    assert_eq!(rules(&long), ["init 900 900 900", "clean", "play", "eat", "show"]);
    assert_eq!(rules("$init A 1 1\n$add B\n$show\n|T |\nA (0, 0)\n$list\nequipe vazia"), ["add B", "list"]);
}

#[test]
fn a_vpl_export_has_the_name_and_the_size_that_vpl_needs() {
    let exported = |steps| {
        let history = played(GameKind::Map, &format!("init A 100 100{}", ";dir".repeat(steps)));
        export(history.as_ref(), Format::Vpl).unwrap()
    };
    assert_eq!((exported(11).file_name.as_str(), exported(11).warnings), ("vpl_evaluate.cases", Vec::new()));
    assert!(english(&exported(12).warnings[0]).contains("256 KB"));
}

#[test]
fn layout_inside_a_case_changes_nothing() {
    let indented = |text: &str| text.replace('\n', "\n    ");
    let [_, _, tio, _, vpl, toml, _] = samples(SHOWN);
    assert_eq!(passes(&format!("{tio}    {}", indented(&tio))), [true; 2]);
    assert_eq!(passes(&indented(&toml)), [true]);
    assert_eq!(
        passes(&vpl.replace("output=", "output=\n").replace("grade reduction", "Program arguments")),
        [true]
    );
    assert_eq!(passes("case=a\ninput=play\noutput=$play\n# comment"), [true]);
}

#[test]
fn trailing_spaces_pass_with_a_warning() {
    let script = Script::read(&format!("$init 9 9 9\n$play\n$show\n{SHOWN} \n"), None).unwrap();
    assert!(english(&script.warnings[0]).contains("line 4"));
    assert_eq!(Script::read(&samples(SHOWN)[0], None).unwrap().warnings, []);
}

#[test]
fn an_export_starts_with_init_and_shows_each_change() {
    let text =
        export(played(GameKind::Pet, "play;sleep;dance;show").as_ref(), Format::Markdown).unwrap().text;
    let commands: Vec<&str> = text.lines().filter(|line| line.starts_with('$')).collect();
    assert_eq!(commands, ["$init 20 10 15", "$show", "$play", "$show", "$sleep", "$show", "$end"]);
}

#[test]
fn the_suites_pass() {
    for &game in GameKind::ALL {
        let (required, all) = (Suite::of(game), Suite { game, extras: true, bath: Bath::Shower });
        assert_eq!(required.text(), std::fs::read_to_string(format!("suites/{}.md", game.id())).unwrap());
        assert!(!required.text().contains("extra") && !all.text().contains("$clean"));
        for (suite, format) in Format::ALL.into_iter().flat_map(|format| [(required, format), (all, format)])
        {
            let text = suite.export(format).unwrap().text;
            assert_eq!(passes(&text), vec![true; suite.text().matches("#TEST_CASE").count()]);
            assert_eq!(Script::read(&text, None).unwrap().warnings, []);
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_export_reads_back_and_passes((kind, lines) in any_play()) {
        let history = played(kind, &lines.join(";"));
        for format in Format::ALL {
            let text = export(history.as_ref(), format).unwrap().text;
            let script = Script::read(&decode(text.as_bytes()).unwrap(), None).unwrap();
            prop_assert_eq!((script.format, script.game), (format, kind), "{}", text);
            prop_assert_eq!(&script.warnings, &[], "{}", text);
            for result in Checker::new(&script).finish() {
                prop_assert_eq!(result.failure, None, "{}", text);
            }
            let mut commands = script.cases.iter().flat_map(|case| &case.commands);
            for (line, _) in history.log().steps {
                prop_assert!(commands.any(|command| command.text == line), "{} is missing from {}", line, text);
            }
        }
    }
}

#[test]
fn the_workers_report_lists_failures_first_with_the_commands_that_lead_to_them() {
    use fliperama::shell::checking::{Question, Report, answer};
    let text = "#TEST_CASE a\n$eat\n$end\n#TEST_CASE b\n$play\n#TEST_CASE c\n$show\nwrong\n$end".to_owned();
    let question =
        postcard::to_allocvec(&Question::Check { game: GameKind::Pet, text, is_output: false }).unwrap();
    let report: Result<Report, fliperama::shell::Text> =
        postcard::from_bytes(&answer(&question).unwrap()).unwrap();
    let Report { passed, count, listed, commands, .. } = report.unwrap();
    assert_eq!((passed, count, listed[0].name.as_str()), (2, 3, "c"));
    assert_eq!(commands[listed[0].game_start..listed[0].commands.end], ["play", "show", "end"]);
}
